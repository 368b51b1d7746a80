"""The panel beside the castle: the round, the score, the three cards and the pad."""

from micropython import const

from engine.games.towers.rules.game import MARK, ONE_ROUND_WIN, SOLO_WIN, TAKE, TURNS
from engine.games.towers.rules.pieces import DECK_SIZE, PAD_BOXES, PAD_HEIGHT, PAD_RESOURCE, resource
from engine.games.towers.views.pad import next_to_fill, one_box_earns
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X
from engine.games.towers.views.words import card_figure
from engine.phrases import phrase
from engine.tiles.icons import (
    BAG_TILE,
    BARRED_TILE,
    BEANSTALK_TILE,
    BLANK_TILE,
    EARNS_TILE,
    GOLD_BOX_TILE,
    GOLD_TILE,
    STALK2_TILE,
    TROLL_TILE,
)
from engine.ui.canvas import BLUE, GOLD, NIGHT, PINK, SLATE, STONE, WHITE, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Reel

NO_ROW = const(255)
END_ROW = const(4)  # under the pad's rows, with the strikes and the creatures
_LEFT = const(PANEL_X + 1)
_CARD_PITCH = const(19)
_PAD_DROP = const(27)  # from the top of the cards
_MOST_BOXES = const(5)
_PAD_CELLS = const(_MOST_BOXES + 2)  # with an equals sign and the item
_STRIKES = (b"", b"~``", b"~~`", b"~~~")  # the font draws these as crosses and blanks


class Panel:
    def __init__(self, view: "View", figures: "Reel") -> None:
        self._view = view
        self._canvas = canvas = view.app.canvas
        layer = view.sheet
        self._top = top = 34 if canvas.height < 152 else 52  # of the cards
        self.status = canvas.text(layer, _LEFT + 1, 1, PANEL_COLUMNS, WHITE, top // 8, NIGHT)
        canvas.box(layer, _LEFT, top, 56, 26, SLATE)
        self._glow = canvas.box(layer, 0, 0, 18, 26, GOLD)  # behind a card
        self._bar = canvas.box(layer, 0, 0, 57, 8, BLUE)  # behind a row
        lefts = range(_LEFT + 1, 160, _CARD_PITCH)
        self._figures = [canvas.sprite(layer, figures, left, top + 1) for left in lefts]
        self.resources = [canvas.tiles(layer, canvas.icons, 0, 0, BLANK_TILE, 2) for _ in lefts]
        self.pad = canvas.tiles(layer, canvas.icons, _LEFT, top + _PAD_DROP, BLANK_TILE, _PAD_CELLS, 5)
        self.rows = bytearray(4)  # the pad columns to show
        self._corner = canvas.text(layer, _LEFT + 4, top + _PAD_DROP + 8 * END_ROW, 3, PINK)

    def show_seat(self, seat: int, castle: "Castle", took: int = 0) -> None:
        """A castle with its cards and pad. `took` is the seat's first move of this turn, once it is made."""
        self._view.turn_to(seat, castle)
        self._view.castle_view.show(castle)
        self.show(took)

    def show(self, took: int, may_end: bool = False) -> None:
        """For each resource, the pad has the row that is being filled."""
        view = self._view
        game = view.game
        castle = view.castle
        status = self.status
        turns = game.last_turn or TURNS
        turn = min(game.turns_done + 1, turns)
        status.line(0, phrase(b"Round %"), game.round + 1)
        status.line(1, phrase(b"Turn %/%"), turn, turns)
        if not view.faces:
            status.line(2, phrase(b"Score  &"), game.banked(0) + view.score)
            if not view.goal_bar:
                status.line(3, phrase(b"Target &"), ONE_ROUND_WIN if game.last_turn else SOLO_WIN)
        reveal(self._bar, False)
        taken = TAKE <= took < MARK
        self.point_at_card((took - TAKE) % 3 if taken else -1, STONE)
        before = game.before[view.seat]
        for slot in range(3):
            card = game.cards[slot]
            if card:
                kind = resource(card)
                barred = not (taken or game.dragon_due) and game.card_refusal(before, card)
                sign = BARRED_TILE if barred else BAG_TILE + kind if one_box_earns(before, kind) else 0
                self.show_card(slot, card_figure(card), GOLD_TILE + kind, sign)
            else:  # a dragon's card lies after those that were flipped before it
                due = game.dragon_due and (not slot or game.cards[slot - 1])
                self.show_card(slot, card_figure(DECK_SIZE) if due else BLANK_TILE, BLANK_TILE, BLANK_TILE)
        for kind in range(4):
            self.rows[kind] = next_to_fill(castle, kind)
            put(self.pad, END_ROW * _PAD_CELLS + 3 + kind, TROLL_TILE + kind if castle.powers[kind] else 0)
        self.show_pad()
        self._canvas.colour(self._corner, WHITE if may_end else PINK)
        self._corner.show(phrase(b"End") if may_end else _STRIKES[castle.strikes])

    def show_card(self, slot: int, figure: int, icon: int, sign: int) -> None:
        """Under its picture go its resource, and a cross, or the item if one box would earn one."""
        self._figures[slot].show(figure)
        icons = self.resources[slot]
        put(icons, 0, icon)
        put(icons, 1, sign)
        self._canvas.move(icons, PANEL_X + _CARD_PITCH * slot + (2 if sign else 6), self._top + 17)

    def show_pad(self) -> None:
        pad = self.pad
        for row in range(4):
            column = self.rows[row]
            start = row * _PAD_CELLS
            if column == NO_ROW:
                for cell in range(start, start + _PAD_CELLS):
                    put(pad, cell, BLANK_TILE)
                continue
            kind = PAD_RESOURCE[column]
            sign = start + _MOST_BOXES
            first = sign - PAD_BOXES[column]
            empty = first + self._view.castle.pad[column]
            for cell in range(start, sign):
                put(pad, cell, 0 if cell < first else (GOLD_TILE if cell < empty else GOLD_BOX_TILE) + kind)
            put(pad, sign, BEANSTALK_TILE if PAD_HEIGHT[column] else EARNS_TILE)
            put(pad, sign + 1, STALK2_TILE - 2 + PAD_BOXES[column] if PAD_HEIGHT[column] else BAG_TILE + kind)

    def point_at_card(self, slot: int, colour: int = GOLD) -> None:
        """Or at none, with a negative slot."""
        self._canvas.colour(self._glow, colour)
        self._canvas.move(self._glow, _LEFT + _CARD_PITCH * max(slot, 0), self._top)
        reveal(self._glow, slot >= 0)

    def point_at_row(self, row: int, cell: int = 0) -> None:
        """From that cell to the edge of the screen."""
        self._canvas.move(self._bar, _LEFT + 8 * cell, self._top + _PAD_DROP + 8 * row)
        reveal(self._bar, True)
