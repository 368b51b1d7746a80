"""The sheet that the game is played on: a castle, the panel beside it, and a caption under both.

Screens say what it is to show. It then draws the parts that are stale, as many in a frame as there is
time for. After a load the castle and the panel stay hidden until they are filled in, and so are sent once.
"""

from struct import pack_into

from micropython import const

from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.game import MARK, STRIKE, TAKE
from engine.games.towers.rules.pieces import DECK_SIZE
from engine.games.towers.screens.castle_view import CastleView
from engine.games.towers.screens.pad import next_to_fill
from engine.games.towers.screens.panel import Panel
from engine.ui.canvas import GOLD, INK, SLATE, STONE, WHITE
from engine.ui.effort import EFFORT, LITTLE, SLOW

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from displayio import Group

    from engine.app import App
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.ui.text import Value

    class Extra(Protocol):
        def draw(self, view: "View") -> None:
            """One more part of the sheet."""


# The parts, in the order of drawing. The castle's columns come first.
STALKS = const(7)
_CAPTION = const(8)  # two lines
_CARDS = const(10)
PAD = const(13)  # four rows
_POWERS = const(17)
_STATUS = const(18)
_EXTRAS = const(19)  # up to four
_PANEL = const(23)
_COVER = const(24)
_ALL = const((2 << _COVER) - 1)
CASTLE_PARTS = const((1 << STALKS) - 1)


def _reveal_group(group: "Group", shown: bool) -> None:
    if group.hidden == shown:
        group.hidden = not shown
        EFFORT[0] += SLOW


class View:
    def __init__(self, app: "App", game: "Towers", with_wishes: bool = True) -> None:
        self.app = app
        self.game = game
        canvas = app.canvas
        self.layer = canvas.layer(app.stage, True)
        self.sheet = canvas.layer(self.layer)  # a wide screen's spare room is all on its left
        canvas.move(self.sheet, canvas.right - 160, 0)
        figures = canvas.reel("figures")
        self.castle_view = CastleView(canvas, self.sheet, figures)
        self.panel = Panel(canvas, self.sheet, figures)
        top = canvas.height - 25
        canvas.box(self.layer, 0, top, 160, 16, INK)
        self.caption = [canvas.text(self.layer, 3, top + 8 * row, 31, WHITE, 1, INK) for row in range(2)]
        self._said: list[Any] = [b"", None, None, None, WHITE] * 2
        self.extras: list[Extra] = []
        self.names: Sequence[bytes] = (b"",)  # by seat; a person alone needs none

        self.seat = 0
        self.castle = self.preview = game.castles[0]  # a preview also has the piece under the cursor
        self.took = 0  # the seat's first move of this turn, once it is made
        self.listing = False  # does the panel's list cover the rest of it?
        self.may_end = False  # is ending the turn one of the choices?
        self.stale = 0  # a bit for each part
        if canvas.height >= 160:
            from engine.games.towers.screens.margins import add_margins

            add_margins(self, with_wishes)

    def show(self, seat: int, castle: "Castle", took: int = 0) -> None:
        """A castle with its pad, and nothing pointed at or marked."""
        self.seat = seat
        self.castle = self.preview = castle
        self.took = took
        self.listing = self.may_end = False
        self.stale = _ALL
        self.clear_marks()
        self.castle_view.make_room(castle)
        self.castle_view.point(-1)
        self.panel.hide_pointer()
        if not self.game.dragon_due:
            self.castle_view.send_dragon(-1)
        for kind in range(4):
            self.panel.rows[kind] = next_to_fill(castle, kind)

    def clear_marks(self) -> None:
        pack_into("112s", self.castle_view.marks, 0, b"")  # a slice would allocate
        self.stale |= CASTLE_PARTS

    def say(self, row: int, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        said = self._said
        at = 5 * row
        said[at] = words
        said[at + 1] = a
        said[at + 2] = b
        said[at + 3] = c
        said[at + 4] = WHITE
        self.stale |= 1 << _CAPTION + row

    def tint(self, row: int, colour: int) -> None:
        """What was last said on that line."""
        self._said[5 * row + 4] = colour

    def paint(self) -> None:
        """One frame's share."""
        while self.stale and EFFORT[0] <= LITTLE:
            self.draw_next()
            EFFORT[0] += 2
        self.app.hurried = True

    def draw_next(self) -> None:
        part = 0
        while not self.stale >> part & 1:
            part += 1
        self.stale ^= 1 << part
        castle = self.castle
        if part < COLUMNS:
            self.castle_view.draw_column(self.preview, part)
        elif part == STALKS:
            self.castle_view.draw_stalks(self.preview)
            _reveal_group(self.castle_view.world, True)
        elif part < _CARDS:
            self.draw_caption(part - _CAPTION)
        elif part == _PANEL:
            _reveal_group(self.panel.layer, True)
        elif part == _COVER:
            _reveal_group(self.panel.cover, self.listing)
        elif part >= _EXTRAS:
            if part - _EXTRAS < len(self.extras):
                self.extras[part - _EXTRAS].draw(self)
        elif self.listing:
            pass  # the rest is covered
        elif part < PAD:
            self._draw_card(part - _CARDS)
        elif part < _POWERS:
            self.panel.draw_pad_row(part - PAD, castle)
        elif part == _POWERS:
            self.panel.draw_powers(castle, self.may_end)
        else:
            self.panel.draw_status(self.game, self.seat, castle, self.names[self.seat])

    def draw_caption(self, row: int) -> None:
        said = self._said
        at = 5 * row
        self.stale &= ~(1 << _CAPTION + row)
        self.app.canvas.colour(self.caption[row].grid, said[at + 4])
        self.caption[row].show(said[at], said[at + 1], said[at + 2], said[at + 3])
        EFFORT[0] += LITTLE

    def _draw_card(self, slot: int) -> None:
        """The card that was taken is gold. Until then, those that fit are white."""
        game = self.game
        card = game.cards[slot]
        before = game.before[self.seat]
        barred = False
        if game.dragon_due:  # its card lies after those that were flipped before it
            face = GOLD if not card and (not slot or game.cards[slot - 1]) else SLATE
            card = DECK_SIZE if face == GOLD else card
        elif TAKE <= self.took < MARK:
            face = GOLD if self.took == TAKE + slot else SLATE if self.took != STRIKE + slot else STONE
        else:
            barred = bool(card and game.card_refusal(before, card))
            face = SLATE if barred or not card else WHITE
        self.panel.draw_card(slot, card, face, before, barred)
