"""Draws a castle in its landscape, with a cursor."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL
from engine.games.towers.rules.pieces import BEANSTALK, BRIDGE, DRAGON, FLOOR, KING, ROOF, SPENT_BAG
from engine.tiles.masonry import (
    BLANK_TILE,
    CLIMBED_HEDGE_TILE,
    CLOTH1_TILE,
    CLOUD_TILE,
    EATEN_ROOM_TILE,
    FLAGS1_TILE,
    FOOTING6_TILE,
    FOOTING10_RIGHT_TILE,
    FOOTING_RIGHT_TILE,
    FREE_ROOM_TILE,
    GRASS_TILE,
    HEDGE_TILE,
    KING_ROOM_TILE,
    LIT_TILE,
    MERLONS_TILE,
    PERCHED_TILE,
    ROOM_TILE,
    SLATES_TILE,
    SPAN_TILE,
    SPOT_TILE,
    SPROUT_TILE,
    STALK_TILE,
    WALL1_TILE,
    WINGS_TILE,
)
from engine.ui.canvas import put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.ui.canvas import Canvas, Layer

# How a place can be marked.
OPEN_SKY = const(1)  # a piece could be built there
OPEN_ROOM = const(2)  # or put in that floor
LIT = const(3)  # it scores

_ACROSS = const(16)  # tiles: two a column, and one at each side
_LEVELS = const(15)  # the ground, twelve floors, a roof and its flags
_TALLEST_STALK = const(7)
_CLOUDS = (0x25, 0x46)  # places, out of the beanstalks' way
_CLIMBED = (HEDGE_TILE + 1, MERLONS_TILE + 1, SPAN_TILE + 1)  # in the order of their climbed tiles
_CLOUD_LEVELS = const(7)


class CastleView:
    def __init__(self, canvas: "Canvas", layer: "Layer", earth: int) -> None:
        """`earth` is the y under the foundations."""
        sheet = canvas.sheet("masonry")
        self._half = sheet.width  # of a column's width, in pixels
        self._storey = storey = sheet.height
        self._short = canvas.height < 152  # has the screen no room above the highest floor?
        self._ground = ground = canvas.pixels(earth - 8)  # the top of level 0
        self.horizon = earth - 12  # the top of the hedge
        self.world = world = canvas.layer(layer)
        self.grid = grid = canvas.tiles(world, sheet, 0, 0, BLANK_TILE, _ACROSS, _LEVELS)
        grid.x = -3
        grid.y = ground - storey * (_LEVELS - 1)
        for side in (0, _ACROSS - 1):
            grid[(_LEVELS - 1) * _ACROSS + side] = GRASS_TILE + (not side)
        grid[(_LEVELS - 1) * _ACROSS - 1] = HEDGE_TILE
        self._cursor = canvas.tiles(world, canvas.sheet("frame"), 0, 0)
        self._cursor.hidden = True
        self._marks = [0] * COLUMNS  # a bit for each level
        self._mark = 0  # they are all of one kind
        self.sprout = 0  # the height of a beanstalk that is to be placed
        self._heights = bytearray((_CLOUD_LEVELS,) * COLUMNS)  # by column: above this many levels is only sky

    def reset(self, castle: "Castle") -> None:
        """Get ready to show that castle, with no marks and no cursor.

        On a short screen the ground sinks out of sight, to show what crowns the tallest tower.
        """
        sunk = False
        for column in range(COLUMNS):
            self._marks[column] = 0
            sunk |= self._short and castle.top[column] + (castle.crown[column] > 0) >= TOP_LEVEL
        self.world.y = self._storey * sunk
        self.sprout = 0
        self.point(-1)

    def mark_levels(self, column: int, levels: int, mark: int) -> None:
        """`levels` has a bit for each. Marks come and go in the next `show`."""
        self._mark = mark
        self._marks[column] |= levels

    def show(self, castle: "Castle") -> None:
        for column in range(COLUMNS):
            self.show_column(castle, column)
        for level in range(1, _TALLEST_STALK + 1):  # the first beanstalk is at the screen's edge
            tile = self._climbed(HEDGE_TILE + 1 if level == 1 else BLANK_TILE, level, castle.beanstalk[0])
            put(self.grid, (_LEVELS - 1 - level) * _ACROSS, tile)

    def _climbed(self, tile: int, level: int, height: int) -> int:
        """That right half, with any beanstalk or sprout that reaches it. They grow behind rooms."""
        if level > (height or self.sprout):
            return tile
        if not tile:
            return (STALK_TILE if height else SPROUT_TILE) + (level == (height or self.sprout))
        return CLIMBED_HEDGE_TILE + _CLIMBED.index(tile) if height and tile in _CLIMBED else tile

    def show_column(self, castle: "Castle", column: int) -> None:
        grid = self.grid
        shown = grid.cells
        cells = castle.cells
        numbers = castle.numbers
        marks = self._marks[column]
        top = castle.top[column]
        crown = castle.crown[column]
        walls = (CLOTH1_TILE if castle.banner[column] else WALL1_TILE) - 1
        footing = 1 if self.world.y else 0  # one that has sunk is drawn a level up, until it is built on
        stalk = column & 1 and (castle.beanstalk[column + 1] or self.sprout)
        height = max(top + (3 if crown else 2), stalk + 1)
        while marks >> height:
            height += 1
        levels = max(height, self._heights[column])
        self._heights[column] = height
        at = (_LEVELS - 1) * _ACROSS + 2 * column + 1
        for place in range(column << 4, (column << 4) + levels):
            level = place & 15
            piece = cells[place]
            mark = marks >> level & 1 and self._mark
            right = 0
            if piece == BRIDGE:
                left = SPAN_TILE
            elif piece:
                left = walls + numbers[place]
                if piece == FLOOR:
                    right = FREE_ROOM_TILE if mark == OPEN_ROOM else ROOM_TILE
                else:
                    right = EATEN_ROOM_TILE if piece == SPENT_BAG else KING_ROOM_TILE - KING + piece
            elif level <= footing and not column & 1:
                number = numbers[column << 4]
                left = FOOTING6_TILE - 6 + min(number, 9)  # the 10 follows the 8
                right = FOOTING10_RIGHT_TILE if number == 10 else FOOTING_RIGHT_TILE
            elif crown and level == top + 1:
                left = SLATES_TILE if crown == ROOF else PERCHED_TILE
            elif crown == DRAGON and level == top + 2:
                left = WINGS_TILE
            elif crown and level == top + 2 and castle.flags_on(column):
                left = FLAGS1_TILE + 2 * (castle.flags - 1)
            elif mark == OPEN_SKY:
                left = SPOT_TILE
            elif level == top + 1 and top > castle.base[column]:
                left = MERLONS_TILE
            elif level < 2:
                left = HEDGE_TILE if level else GRASS_TILE
            elif place in _CLOUDS:
                left = CLOUD_TILE
            else:
                left = BLANK_TILE
            right = right or left and left + 1  # the blank tile is 0
            if level <= stalk and level:
                right = self._climbed(right, level, castle.beanstalk[column + 1])
            if mark == LIT:
                left = LIT_TILE
            if shown[at] != left or shown[at + 1] != right:
                shown[at] = left
                shown[at + 1] = right
                grid.touch_cell(at)
            at -= _ACROSS

    def x_of(self, place: int) -> int:
        """With `y_of`, a place's top left corner in the `world`, in screen pixels."""
        return self._half * (2 * (place >> 4) + 1) - 3

    def y_of(self, place: int) -> int:
        return self._ground - self._storey * (place & 15)

    def point(self, place: int) -> None:
        """Frame a place, or none with a negative one."""
        cursor = self._cursor
        if place >= 0:
            cursor.x = self.x_of(place) - self._storey // 4
            cursor.y = self.y_of(place) - self._storey // 4
        reveal(cursor, place >= 0)


def cell_of(castle: "Castle", piece: int, place: int) -> int:
    """Where `piece` will be seen if it is drawn at `place`."""
    top = castle.top[place >> 4]
    if piece != FLOOR and place & 15:
        return place
    return place & 0xF0 | (1 if piece == BEANSTALK else top + 1 if piece == FLOOR or piece >= ROOF else top)
