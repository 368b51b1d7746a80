"""The player's keep: a ruin, which trophies rebuild piece by piece."""

from micropython import const

from engine.tiles.keep import (
    ARCHWAY_TILE,
    BANNER_TILE,
    BATTLEMENT_TILE,
    BLANK_TILE,
    BLUE_EAVES_TILE,
    BLUE_SPIRE_TILE,
    DRAGON_TILE,
    EAVES_TILE,
    FLAG_TILE,
    GATE_TILE,
    GATE_TOP_TILE,
    GATEWAY_TILE,
    KING_TILE,
    MOON_TILE,
    PENNANT_TILE,
    QUEEN_TILE,
    RUBBLE_TILE,
    SPIRE_TILE,
    STOREY_TILE,
    WALL_RUBBLE_TILE,
    WALL_TILE,
    WALL_TOP_TILE,
    WINDOW_TILE,
)
from engine.ui.canvas import put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.canvas import Canvas, Layer

WIDTH = const(64)
PIECES = const(32)

# Its parts, from left to right.
_WEST = const(0)
_WEST_WALL = const(1)
_HALL = const(2)
_EAST_WALL = const(3)
_EAST = const(4)
_WALLS = (_WEST_WALL, _EAST_WALL)  # which are half as wide
_LEFTS = (0, 16, 24, 40, 48)
_HEIGHTS = (7, 3, 9, 3, 7)  # in storeys

# Each change is the piece that brings it, a part, a storey counted from the ground, and a tile.
# fmt: off
_CHANGES = bytes((
    0, _WEST, 0, STOREY_TILE,
    0, _HALL, 0, GATEWAY_TILE,
    0, _HALL, 1, ARCHWAY_TILE,
    1, _EAST, 0, STOREY_TILE,
    2, _HALL, 1, GATE_TOP_TILE,
    2, _HALL, 0, GATE_TILE,
    3, _WEST_WALL, 0, WALL_TILE,
    4, _EAST_WALL, 0, WALL_TILE,
    5, _WEST, 1, STOREY_TILE,
    6, _HALL, 2, STOREY_TILE,
    7, _EAST, 1, STOREY_TILE,
    8, _WEST, 2, STOREY_TILE,
    9, _HALL, 3, STOREY_TILE,
    10, _WEST, 2, WINDOW_TILE,
    11, _WEST_WALL, 1, WALL_TILE,
    12, _WEST_WALL, 2, WALL_TOP_TILE,
    13, _EAST, 2, STOREY_TILE,
    14, _WEST, 3, STOREY_TILE,
    15, _EAST_WALL, 1, WALL_TILE,
    15, _EAST_WALL, 2, WALL_TOP_TILE,
    16, _WEST, 4, BLUE_EAVES_TILE,
    16, _WEST, 5, BLUE_SPIRE_TILE,
    17, _HALL, 2, BANNER_TILE,
    18, _EAST, 3, STOREY_TILE,
    19, _HALL, 4, STOREY_TILE,
    20, _EAST, 1, WINDOW_TILE,
    21, _EAST, 4, STOREY_TILE,
    22, _HALL, 5, STOREY_TILE,
    23, _EAST, 5, BATTLEMENT_TILE,
    24, _HALL, 3, WINDOW_TILE,
    25, _WEST, 6, PENNANT_TILE,
    26, _HALL, 6, EAVES_TILE,
    26, _HALL, 7, SPIRE_TILE,
    27, _EAST, 3, WINDOW_TILE,
    28, _HALL, 5, WINDOW_TILE,
    29, _WEST_WALL, 2, KING_TILE,
    30, _EAST_WALL, 2, QUEEN_TILE,
    31, _EAST, 6, DRAGON_TILE,
    32, _HALL, 8, FLAG_TILE,
))
# fmt: on


class KeepPicture:
    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, ground: int) -> None:
        self._x = x
        self._ground = ground
        sheet = canvas.sheet("keep")
        canvas.tiles(layer, sheet, 149, 5, MOON_TILE)
        self._parts = [
            canvas.tiles(layer, sheet, x + left, ground - 8 * _HEIGHTS[part], BLANK_TILE, 1, _HEIGHTS[part])
            for part, left in enumerate(_LEFTS)
        ]

    def show(self, pieces: int) -> "tuple[int, int]":
        """Return the corner of the latest change. Whatever has no top yet ends in rubble."""
        storeys = [[BLANK_TILE] * height for height in _HEIGHTS]
        for at in range(0, len(_CHANGES), 4):
            if _CHANGES[at] > pieces:
                break
            _, part, storey, tile = _CHANGES[at : at + 4]
            storeys[part][storey] = tile
        x = self._x + _LEFTS[part] - 4 * (part in _WALLS)
        y = self._ground - 8 - 8 * storey
        for part, tiles in enumerate(storeys):
            top = tiles.index(BLANK_TILE) if BLANK_TILE in tiles else -1
            if top == 0 or top > 0 and tiles[top - 1] not in (BATTLEMENT_TILE, SPIRE_TILE, BLUE_SPIRE_TILE):
                tiles[top] = WALL_RUBBLE_TILE if part in _WALLS else RUBBLE_TILE
            for storey, tile in enumerate(tiles):
                put(self._parts[part], len(tiles) - 1 - storey, tile)
        return x, y
