"""Draws what can still be behind the doors: for the door under the cursor, or for all four numbers."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, NOWHERE
from engine.games.dungeon.screens.board import clue_tile
from engine.games.dungeon.screens.line import Line
from engine.phrases import phrase
from engine.tiles.clues import NO_CHEST_TILE, NO_KEY_TILE, NO_MONSTER_TILE
from engine.ui.canvas import GOLD, GREEN, INK, PALE, PINK, WHITE, WOOD, put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Sheet

_RULED_OUT = bytes((NO_KEY_TILE, NO_CHEST_TILE, NO_MONSTER_TILE, NO_MONSTER_TILE))
_ROW = const(16)


class Ledger:
    """It is 50 wide, and 41 high with one row or 90 with four."""

    def __init__(
        self,
        canvas: "Canvas",
        layer: "Group",
        x: int,
        y: int,
        sheet: "Sheet",
        game: "Dungeon",
        clues: "Clues",
        rows: int,
    ) -> None:
        self._canvas = canvas
        self._game = game
        self._clues = clues
        self._rows = rows
        self._wanted = bytearray(_RULED_OUT * rows)
        self._next_row = 0  # to compare with what is shown
        if rows == 1:
            self._grid = canvas.tiles(layer, sheet, x, y + 17, NO_KEY_TILE, 4)
            self._door = Line(canvas, layer, x, y, 6, WHITE)
            self._verb = Line(canvas, layer, x, y + 8, 8, PALE)
            self._odds = Line(canvas, layer, x, y + 33, 9, PALE)
            self.lines = [self._door, self._verb, self._odds]
            return
        canvas.text(layer, x, y, 10, PALE, 1, INK).show(phrase(b"By door"))
        self._top = y + 13
        canvas.text(layer, x - 2, self._top, 1, WHITE, 7, WOOD).show(phrase(b"1\n\n2\n\n3\n\n4"))
        self._digit = canvas.text(layer, x - 2, self._top, 1, INK, 1, GOLD)
        self._grid = canvas.tiles(layer, sheet, x + 3, y + 9, NO_KEY_TILE, 4, rows)
        self._door = Line(canvas, layer, x, y + 74, 6, WHITE)
        self._verb = self._odds = Line(canvas, layer, x, y + 82, 9, PALE)
        self.lines = [self._door, self._odds]

    def update(self) -> None:
        """Note which cards have been found."""
        if self._rows > 1:
            for cell in range(16):
                card = BEHIND[cell // 4 + 1][cell & 3]
                self._wanted[cell] = _RULED_OUT[cell & 3] if self._clues.is_found(card) else clue_tile(card)
            self._next_row = 0

    def point(self, place: int) -> None:
        if place == NOWHERE:
            return
        clues = self._clues
        door = DOORS[self._game.cards[place]]
        count = loot = 0
        for cell in range(4):
            card = BEHIND[door][cell]
            possible = clues.may_be(place, card)
            count += possible
            loot += possible and cell < 2
            if self._rows == 1:
                self._wanted[cell] = clue_tile(card) if possible else _RULED_OUT[cell]
                self._next_row = 0
        if self._rows > 1:
            self._digit.number(0, door)
            self._digit.grid.y = self._canvas.pixels(self._top + (door - 1) * _ROW)
        self._door.set(phrase(b"Door %"), door)
        odds = self._odds
        if self._game.face_up[place]:
            odds.set(b"")
            odds.tint(PALE)
            self._verb.set(phrase(b"is open"))
            return
        self._verb.set(phrase(b"hides") if count == 1 else phrase(b"may hide"))
        odds.tint(GREEN if loot == count else PALE if loot else PINK)
        if loot == count:
            odds.set(phrase(b"Sure loot"))
        elif loot:
            odds.set(phrase(b"%% loot"), (100 * loot + 1) // count)
        else:
            odds.set(phrase(b"No loot"))

    def paint(self) -> bool:
        """Bring one row up to date. False if all are."""
        if self._next_row == self._rows:
            return False
        for cell in range(self._next_row * 4, self._next_row * 4 + 4):
            put(self._grid, cell, self._wanted[cell])
        self._next_row += 1
        return True
