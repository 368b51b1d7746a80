"""Draws a castle in its landscape. Each column has its own grids, so that a change redraws little."""

from micropython import const

from engine.games.towers.castle import COLUMNS, TOP_LEVEL
from engine.games.towers.pieces import BRIDGE, FLOOR, ROOF
from engine.ui.canvas import SKY, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.games.towers.castle import Castle
    from engine.ui.canvas import Canvas, Sheet

# Tiles of assets/castle.txt, where a floor's tile is its number.
_BRIDGE_TILE = const(10)
_FOUNDATIONS = b"\x0b\x0c\x0d\0\x0e"  # by number - 6
_OCCUPANTS = b"\0\0\x0f\x10\x11\x12\x14\0\0\0\0\0\0\0\0\0\x13"  # by piece
_VINE = const(21)
_VINE_TOP = const(22)
_SPOT = const(23)
# Of assets/figures.txt.
_BATTLEMENT = const(1)
_ROOF0 = const(2)
_PERCHED = const(6)
_BANNER = const(25)
_CURSOR = const(26)
# Of assets/ground.txt.
_HILLS = const(0)
_CLOUD_LEFT = const(1)
_GRASS = const(3)

_LEFT = const(2)
_TALLEST_VINE = const(7)
_LEVELS = const(13)


class CastleView:
    def __init__(self, canvas: "Canvas", layer: "Group", figures: "Sheet") -> None:
        self._canvas = canvas
        self._ground = ground = canvas.height - (16 if canvas.height < 136 else 24)  # the top of level 0
        landscape = canvas.sheet("ground")
        canvas.box(layer, 0, 8, 116, ground, SKY)
        for x, y in ((6, 14), (70, 26)):
            canvas.tiles(layer, landscape, x, y, _CLOUD_LEFT, 2)[1] = _CLOUD_LEFT + 1
        canvas.tiles(layer, landscape, 0, ground - 16, _HILLS, 8)
        canvas.tiles(layer, landscape, 0, ground, _GRASS, 8)
        self.behind = canvas.layer(layer)  # for what the tallest and outermost towers may overlap

        sheet = canvas.sheet("castle")
        lefts = range(_LEFT, _LEFT + 16 * COLUMNS, 16)
        top = ground - 8 * TOP_LEVEL
        self._crowns = [canvas.tiles(layer, figures, x, 0) for x in lefts]
        self._storeys = [canvas.tiles(layer, sheet, x, top, 0, 1, _LEVELS) for x in lefts]
        self._rooms = [canvas.tiles(layer, sheet, x, top, 0, 1, _LEVELS) for x in lefts]
        y = ground - 8 * _TALLEST_VINE
        self._vines = [canvas.tiles(layer, sheet, x - 8, y, 0, 1, _TALLEST_VINE) for x in lefts[::2]]
        self._banners = [canvas.tiles(layer, figures, x, 0) for x in lefts]
        self._banners[-1].flip_x = True  # on the right it would hang over the panel's words
        self._spots = canvas.tiles(layer, sheet, _LEFT, top - 8, 0, COLUMNS, _LEVELS)
        self._cursor = canvas.tiles(layer, figures, 0, 0, _CURSOR)
        self._cursor.hidden = True
        self._drawn_tops = bytearray(COLUMNS)
        self._spotted = bytearray(COLUMNS * TOP_LEVEL)
        self._spot_count = 0

    def draw(self, castle: "Castle") -> None:
        for column in range(COLUMNS):
            self.draw_column(castle, column)

    def draw_column(self, castle: "Castle", column: int, floors_only: bool = False) -> None:
        storeys = self._storeys[column]
        rooms = self._rooms[column]
        top = castle.top[column]
        place = column << 4
        for level in range(1, max(top, self._drawn_tops[column]) + 1):
            piece = castle.cells[place + level]
            tile = _BRIDGE_TILE if piece == BRIDGE else castle.numbers[place + level]
            row = TOP_LEVEL - level
            if storeys[row] != tile:
                storeys[row] = tile
            if rooms[row] != _OCCUPANTS[piece]:
                rooms[row] = _OCCUPANTS[piece]
        self._drawn_tops[column] = top
        if floors_only:
            return

        x = _LEFT + 16 * column
        y = self._ground - 8 * top
        crown = castle.crown[column]
        if crown == ROOF:
            tile = _ROOF0 + castle.flags_on(column)
        elif crown:
            tile = _PERCHED
        else:  # a battlement in the top line would muddle its words
            tile = _BATTLEMENT if top > castle.base[column] and y > 8 else 0
        put(self._crowns[column], 0, tile)
        self._canvas.move(self._crowns[column], x, y - 16)
        put(self._banners[column], 0, _BANNER * castle.banner[column])
        if castle.banner[column]:
            self._canvas.move(self._banners[column], x + (3 if column < COLUMNS - 1 else -4), y)

        if not column & 1:
            put(storeys, TOP_LEVEL, _FOUNDATIONS[castle.numbers[place] - 6])
            vine = self._vines[column >> 1]
            tip = _TALLEST_VINE - castle.beanstalk[column]
            for row in range(_TALLEST_VINE):
                tile = _VINE if row > tip else _VINE_TOP if row == tip else 0
                if vine[row] != tile:
                    vine[row] = tile

    def point(self, place: int) -> None:
        """Frame a cell, or none with a negative place."""
        if place >= 0:
            self._canvas.move(self._cursor, _LEFT + place // 16 * 16, self._ground - 8 * (place & 15) - 4)
        reveal(self._cursor, place >= 0)

    def spot(self, place: int) -> None:
        """Mark a cell above the ground as another legal place."""
        cell = (_LEVELS - (place & 15)) * COLUMNS + (place >> 4)
        if not self._spots[cell]:
            self._spots[cell] = _SPOT
            self._spotted[self._spot_count] = cell
            self._spot_count += 1

    def clear_marks(self) -> None:
        self.point(-1)
        for index in range(self._spot_count):
            self._spots[self._spotted[index]] = 0
        self._spot_count = 0


def cell_of(castle: "Castle", piece: int, place: int) -> int:
    """Where `piece` will be seen if it is drawn at `place`."""
    top = castle.top[place >> 4]
    if piece != FLOOR and place & 15:
        return place
    return place & 0xF0 | (top + 1 if piece == FLOOR or piece >= ROOF else max(top, 1))
