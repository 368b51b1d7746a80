"""Draws what can still be behind the doors: for the door under the cursor, or for all four kinds."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, NOWHERE, face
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
    from engine.ui.canvas import Canvas, Layer

_COLUMNS = const(5)  # the door, and the four cards that it may hide


class DoorOdds:
    """A row of pictures for a door, with the number that each would play under it."""

    def __init__(self, canvas: "Canvas", layer: "Layer", x: int, y: int, doors: int) -> None:
        """It has room for one door, or for four."""
        self._canvas = canvas
        self._all = doors > 1
        self.pictures = canvas.tiles(layer, canvas.sheet("clues"), x, y + 9, BLANK_TILE, _COLUMNS, 2 * doors)
        self._heading = canvas.text(layer, x, y, 10, PALE, 1, INK)
        self._heading.show(phrase(b"Not found"))
        self._chance = canvas.text(layer, x, y + 6 + 17 * doors, 9, PALE, 1, INK)

    def show(self, game: "Dungeon", clues: "Clues", place: int, same_cards: bool) -> None:
        """With `same_cards`, at most the cursor has changed since it was last shown."""
        door = DOORS[game.cards[place]]
        is_open = game.face_up[place]
        count = 0 if is_open else clues.count(place)
        if self._all:
            for row in range(4):
                if not same_cards:
                    self._show_row(row, row + 1, clues, NOWHERE)
                here = row + 1 == door and not is_open
                put(self.pictures, (2 * row + 1) * _COLUMNS, THIS_DOOR_TILE if here else BLANK_TILE)
        elif is_open:
            self._heading.show(phrase(b"Flips to:"))
            put(self.pictures, 0, DOOR_CLUE1_TILE + door - 1)
            for cell in range(1, 2 * _COLUMNS):
                put(self.pictures, cell, PLAYS1_TILE + door - 1 if cell == _COLUMNS else BLANK_TILE)
        else:
            self._heading.show(phrase(b"It hides") if count == 1 else phrase(b"May hide"))
            put(self.pictures, _COLUMNS, BLANK_TILE)
            self._show_row(0, door, clues, place)
        self._show_chance(count, count and clues.count(place, True))

    def _show_row(self, row: int, door: int, clues: "Clues", place: int) -> None:
        """What may be at a place, or with none, what has not been found."""
        at = 2 * _COLUMNS * row
        put(self.pictures, at, DOOR_CLUE1_TILE + door - 1)
        for index in range(4):
            card = BEHIND[door][index]
            shown = not clues.is_found(card) if place == NOWHERE else clues.may_be(place, card)
            at += 1
            put(self.pictures, at, KEY_CLUE_TILE + min(index, 2) if shown else FOUND_TILE)
            put(self.pictures, at + _COLUMNS, PLAYS1_TILE + face(card) - 1 if shown else BLANK_TILE)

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
