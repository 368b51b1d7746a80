"""The panel beside the castle: the state of play, and under it the three cards, the pad or a list."""

from micropython import const

from engine.games.towers.pieces import (
    BRIDGE,
    DECK_SIZE,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_START,
    ROOF,
    TROLL,
    feature,
    resource,
)
from engine.games.towers.rules import TURNS
from engine.phrases import phrase
from engine.released.towers.words import (
    CREATURE_ICONS,
    ITEM_ICONS,
    RESOURCE_ICONS,
    RESOURCE_NAMES,
    card_figure,
)
from engine.ui.canvas import INK, NIGHT, PALE, RED, STONE, WHITE, put, reveal
from engine.ui.page import Menu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.app import App
    from engine.games.towers.castle import Castle
    from engine.games.towers.rules import Towers
    from engine.ui.canvas import Sheet
    from engine.ui.text import Text, Value

DEAL_FRAMES = const(6)
_X = const(114)
_COLUMNS = const(9)
_ROWS = const(9)
_POWER_SLOTS = const(5)


def write_boxes(text: "Text", at: int, castle: "Castle", column: int) -> int:
    """Write a pad column's boxes, and return the cell after them."""
    for box in range(PAD_BOXES[column]):
        at = text.write(at, b"]" if box < castle.pad[column] else b"[")
    return at


class Panel:
    def __init__(self, app: "App", behind: "Group", layer: "Group", figures: "Sheet") -> None:
        self._canvas = canvas = app.canvas
        gap = (canvas.height - 120) // 8  # spare height goes between the parts
        self._pitch = pitch = 24 + gap
        self._top = top = 32 + 2 * gap
        canvas.box(behind, _X, 8, 160 - _X, canvas.height - 8, NIGHT)
        self.status = canvas.text(layer, _X + 1, 8 + gap, _COLUMNS, WHITE, 3)
        self._strikes = canvas.text(layer, 0, 24 + gap, 3, RED)
        self._strikes.grid.x = self.status.grid.x + 6 * canvas.font[1]
        self._powers = canvas.tiles(layer, canvas.icons, _X + 4, top + 3 * pitch + gap, 0, _POWER_SLOTS)

        self._hand = canvas.layer(layer)
        self._cards = [canvas.layer(self._hand) for _ in range(3)]
        self._faces = []
        self._figures = []
        self._resources = []
        self._reasons = []
        for slot in range(3):
            card = self._cards[slot]
            y = top + slot * pitch
            self._faces.append(canvas.box(card, _X + 3, y + 1, 43, 23, WHITE))
            self._figures.append(canvas.tiles(card, figures, _X + 4, y + 4))
            self._resources.append(canvas.tiles(card, canvas.icons, 0, 0))
            self._reasons.append(canvas.text(card, _X + 21, y + 8, 5, INK, 2))

        self._list = canvas.layer(layer, True)
        self.lines = canvas.text(self._list, _X + 1, top + 1, _COLUMNS, PALE, _ROWS)
        self._items = canvas.tiles(self._list, canvas.icons, _X + 32, top + 1, 0, 1, _ROWS)
        self.menu = Menu(app, layer, _X - 3, top + 1)

    def show_status(self, game: "Towers", seat: int, castle: "Castle", points: int) -> None:
        status = self.status
        if game.seats == 1:
            status.line(0, phrase(b"Round %"), game.round + 1)
        else:
            status.line(0, phrase(b"P% Rnd %"), seat + 1, game.round + 1)
        turn = min(game.turns_done + 1, TURNS)
        status.line(1, phrase(b"Turn %/18") if turn < 10 else phrase(b"% of 18"), turn)
        status.blank(status.write(18, phrase(b"*%"), points), 24)
        for strike in range(3):
            status.write(24 + strike, b" " if strike < castle.strikes() else b"`")
            self._strikes.write(strike, b"~" if strike < castle.strikes() else b" ")
        slot = 0
        for creature in range(TROLL, GRIFFIN + 1):
            for _ in range(min(castle.holds(creature), _POWER_SLOTS - slot)):
                put(self._powers, slot, CREATURE_ICONS + creature - TROLL)
                slot += 1
        for empty in range(slot, _POWER_SLOTS):
            put(self._powers, empty, 0)

    def show_heading(self, words: bytes, a: int) -> None:
        """In place of the state of play."""
        self.status.show(words, a)
        self._strikes.show(b"")
        for slot in range(_POWER_SLOTS):
            put(self._powers, slot, 0)

    def deal_cards(self, game: "Towers", castle: "Castle") -> None:
        """Draw the cards as `castle` can use them."""
        dragon = game.dragon_due  # its card lies after those flipped so far
        for slot in range(3):
            card = game.cards[slot]
            if dragon and not card:
                dragon = False
                card = DECK_SIZE
            reveal(self._cards[slot], card != 0)
            if not card:
                continue
            reason = b""
            barred = False
            if not game.dragon_due and game.card_refusal(castle, card, False):
                piece = feature(card)
                barred = True
                if piece == FLOOR:
                    barred = bool(game.card_refusal(castle, card))
                    reason = phrase(b"too\nhigh") if barred else phrase(b"use\npower")
                else:
                    reason = (
                        phrase(b"no\nspan")
                        if piece == BRIDGE
                        else phrase(b"no\ntower")
                        if piece == ROOF
                        else phrase(b"no\nroom")
                    )
            self._canvas.colour(self._faces[slot], STONE if barred else WHITE)
            put(self._figures[slot], 0, card_figure(card))
            put(self._resources[slot], 0, 0 if card == DECK_SIZE else RESOURCE_ICONS + resource(card))
            y = self._top + slot * self._pitch
            self._canvas.move(self._resources[slot], _X + (36 if reason else 28), y + (2 if reason else 8))
            self._reasons[slot].show(reason)

    def slide_cards(self, frames: int) -> None:
        for slot in range(3):
            self._canvas.move(self._cards[slot], max(0, frames + slot - 2) * 8 if frames else 0, 0)

    def show_cards(self) -> None:
        reveal(self._list, False)
        reveal(self._hand, True)

    def point_at_card(self, slot: int) -> None:
        """Slot 3 is the powers."""
        y = self._top + slot * self._pitch
        self._canvas.move(self.menu.pointer, _X - 4, y + 8 if slot < 3 else y + self._pitch - 24)
        reveal(self.menu.pointer, True)

    def show_list(self, words: bytes, a: "Value" = 0, b: int = 0) -> None:
        reveal(self._hand, False)
        reveal(self._list, True)
        self.lines.show(words, a, b)
        for row in range(_ROWS):
            put(self._items, row, 0)

    def show_pad(self, castle: "Castle", kind: int, any_kind: bool) -> None:
        """A heading, a row for each pad column of one resource, and a row to skip it."""
        reveal(self._hand, False)
        reveal(self._list, True)
        lines = self.lines
        lines.line(0, phrase(b" <%>") if any_kind else phrase(b" %"), RESOURCE_NAMES[kind])
        for row in range(1, _ROWS):
            column = PAD_START[kind] + row - 1
            at = row * _COLUMNS
            if column < PAD_START[kind + 1]:
                lines.blank(write_boxes(lines, lines.write(at, b" "), castle, column), at + 8)
                if castle.pad[column] == PAD_BOXES[column]:
                    lines.write(at + 8, b"$")
                else:
                    lines.write(at + 8, b"%" if PAD_HEIGHT[column] else b" ", PAD_HEIGHT[column])
                put(self._items, row, ITEM_ICONS + kind)
            else:
                lines.line(row, phrase(b" Skip") if column == PAD_START[kind + 1] else b"")
                put(self._items, row, 0)
