"""Draws what can still be behind the doors: for the door under the cursor, or for all four kinds."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, face
from engine.phrases import phrase
from engine.tiles.clues import (
    BLANK_TILE,
    DOOR_CLUE1_TILE,
    FOUND_TILE,
    KEY_CLUE_TILE,
    PLAYS1_TILE,
    THIS_DOOR_TILE,
)
from engine.ui.canvas import GREEN, INK, PALE, PINK, put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer, Sheet

_COLUMNS = const(5)  # the door, and the four cards that it may hide


class DoorOdds:
    """A row of pictures for a door, with the number that each would play under it."""

    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, y: int, sheet: "Sheet", doors: int) -> None:
        """It has room for one door, or for four."""
        self._canvas = canvas
        self._all = doors > 1
        self.pictures = canvas.tiles(layer, sheet, x, y + 9, BLANK_TILE, _COLUMNS, 2 * doors)
        self._heading = canvas.text(layer, x, y, 10, PALE, 1, INK)
        self._chance = canvas.text(layer, x, y + 7 + 16 * doors, 9, PALE, 1, INK)

    def show(self, game: "Dungeon", clues: "Clues", place: int) -> None:
        door = DOORS[game.cards[place]]
        is_open = game.face_up[place]
        count = clues.count(place)
        for row in range(4 if self._all else 1):
            kind = row + 1 if self._all else door
            at = 2 * _COLUMNS * row
            put(self.pictures, at, DOOR_CLUE1_TILE + kind - 1)
            under = BLANK_TILE
            if is_open and not self._all:
                under = PLAYS1_TILE + door - 1
            elif self._all and kind == door and not is_open:
                under = THIS_DOOR_TILE
            put(self.pictures, at + _COLUMNS, under)
            for index in range(4):
                card = BEHIND[kind][index]
                picture = under = BLANK_TILE
                if not clues.is_found(card) if self._all else not is_open and clues.may_be(place, card):
                    picture = KEY_CLUE_TILE + min(index, 2)
                    under = PLAYS1_TILE + face(card) - 1
                elif self._all or not is_open:
                    picture = FOUND_TILE
                at += 1
                put(self.pictures, at, picture)
                put(self.pictures, at + _COLUMNS, under)
        if self._all:
            self._heading.show(phrase(b"Not found"))
        elif is_open:
            self._heading.show(phrase(b"If shut:"))
        else:
            self._heading.show(phrase(b"It hides") if count == 1 else phrase(b"May hide"))
        self._show_chance(0 if is_open else count, clues.count(place, True))

    def _show_chance(self, count: int, loot: int) -> None:
        if not count:
            self._chance.show(b"")
            return
        self._canvas.colour(self._chance, GREEN if loot == count else PALE if loot else PINK)
        if loot == count:
            self._chance.show(phrase(b"Sure loot"))
        elif loot:
            self._chance.show(phrase(b"%% loot"), (100 * loot + 1) // count)
        else:
            self._chance.show(phrase(b"No loot"))
