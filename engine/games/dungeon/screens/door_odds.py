"""Draws what can still be behind the doors: for the door under the cursor, or for all four numbers."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS
from engine.games.dungeon.screens.board import clue_tile
from engine.phrases import phrase
from engine.tiles.clues import NO_CHEST_TILE, NO_KEY_TILE, NO_MONSTER_TILE
from engine.ui.canvas import GOLD, GREEN, INK, PALE, PINK, WHITE, WOOD, put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer, Sheet
    from engine.ui.text import Text

_RULED_OUT = bytes((NO_KEY_TILE, NO_CHEST_TILE, NO_MONSTER_TILE, NO_MONSTER_TILE))
_ROW = const(16)


def _show_chance(canvas: "Canvas", text: "Text", loot: int, count: int) -> None:
    canvas.colour(text, GREEN if loot == count else PALE if loot else PINK)
    if loot == count:
        text.show(phrase(b"Sure loot"))
    elif loot:
        text.show(phrase(b"%% loot"), (100 * loot + 1) // count)
    else:
        text.show(phrase(b"No loot"))


class OneDoor:
    """The cards that the door under the cursor may hide. It is 50 wide and 41 high."""

    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, y: int, sheet: "Sheet") -> None:
        self._canvas = canvas
        self.pictures = canvas.tiles(layer, sheet, x, y + 17, NO_KEY_TILE, 4)
        self._door = canvas.text(layer, x, y, 6, WHITE, 1, INK)
        self._verb = canvas.text(layer, x, y + 8, 8, PALE, 1, INK)
        self._chance = canvas.text(layer, x, y + 33, 9, PALE, 1, INK)

    def show(self, game: "Dungeon", clues: "Clues", place: int) -> None:
        door = DOORS[game.cards[place]]
        count = loot = 0
        for cell in range(4):
            card = BEHIND[door][cell]
            possible = clues.may_be(place, card)
            count += possible
            loot += possible and cell < 2
            put(self.pictures, cell, clue_tile(card) if possible else _RULED_OUT[cell])
        self._door.show(phrase(b"Door %"), door)
        if game.face_up[place]:
            self._verb.show(phrase(b"is open"))
            self._chance.show(b"")
        else:
            self._verb.show(phrase(b"hides") if count == 1 else phrase(b"may hide"))
            _show_chance(self._canvas, self._chance, loot, count)


class AllDoors:
    """For each door number, the cards that have not been found. It is 50 wide and 90 high."""

    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, y: int, sheet: "Sheet") -> None:
        self._canvas = canvas
        self._top = y + 13
        canvas.text(layer, x, y, 10, PALE, 1, INK).show(phrase(b"By door"))
        canvas.text(layer, x - 2, self._top, 1, WHITE, 7, WOOD).show(phrase(b"1\n\n2\n\n3\n\n4"))
        self._digit = canvas.text(layer, x - 2, self._top, 1, INK, 1, GOLD)
        self.pictures = canvas.tiles(layer, sheet, x + 3, y + 9, NO_KEY_TILE, 4, 4)
        self._door = canvas.text(layer, x, y + 74, 6, WHITE, 1, INK)
        self._chance = canvas.text(layer, x, y + 82, 9, PALE, 1, INK)

    def show(self, game: "Dungeon", clues: "Clues", place: int) -> None:
        for cell in range(16):
            card = BEHIND[cell // 4 + 1][cell & 3]
            put(self.pictures, cell, _RULED_OUT[cell & 3] if clues.is_found(card) else clue_tile(card))
        door = DOORS[game.cards[place]]
        self._digit.number(0, door)
        self._digit.y = self._canvas.pixels(self._top + (door - 1) * _ROW)
        self._door.show(phrase(b"Door %"), door)
        if game.face_up[place]:
            self._canvas.colour(self._chance, PALE)
            self._chance.show(phrase(b"is open"))
        else:
            _show_chance(self._canvas, self._chance, clues.count(place, True), clues.count(place))
