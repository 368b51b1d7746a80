"""The panel beside the castle: the state of play, the three cards, the pad, or a list in their place."""

from micropython import const

from engine.games.towers.rules.game import MARK, STRIKE, TAKE, TURNS
from engine.games.towers.rules.pieces import (
    DECK_SIZE,
    DRAGON,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    feature,
    resource,
)
from engine.games.towers.views.pad import next_to_fill, one_box_earns
from engine.games.towers.views.words import card_figure
from engine.phrases import phrase
from engine.tiles.icons import (
    BAG_TILE,
    BARRED_TILE,
    BEANSTALK_TILE,
    BLANK_TILE,
    DOWN_POINTER_TILE,
    EARNS_TILE,
    GOLD_BOX_TILE,
    GOLD_TILE,
    SLIM_POINTER_TILE,
    STALK2_TILE,
    TROLL_TILE,
)
from engine.ui.canvas import GOLD, NIGHT, PINK, SLATE, STONE, WHITE, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Canvas, Layer, Reel

PANEL_X = const(102)
PANEL_COLUMNS = const(11)
NO_ROW = const(255)
_LIST_Y = const(3)
_CARD_Y = const(30)
_CARD_PITCH = const(19)
_PAD_Y = const(59)
_MOST_BOXES = const(5)
_PAD_CELLS = const(_MOST_BOXES + 2)  # with an equals sign and the item
_POWERS_Y = const(93)
_STRIKES = (b"", b"~``", b"~~`", b"~~~")  # the font draws these as crosses and blanks


class Panel:
    def __init__(self, canvas: "Canvas", parent: "Layer", figures: "Reel") -> None:
        self._canvas = canvas
        x = PANEL_X + 1
        canvas.box(parent, PANEL_X, 0, 160 - PANEL_X, canvas.height - 25, NIGHT)
        self._layer = layer = canvas.layer(parent)
        self._status = canvas.text(layer, x + 1, 1, PANEL_COLUMNS, WHITE, 3, NIGHT)
        lefts = range(x, 160, _CARD_PITCH)
        for left in lefts:
            canvas.box(layer, left, _CARD_Y + 17, 18, 10, SLATE)
        self._faces = [canvas.box(layer, left, _CARD_Y - 1, 18, 18, SLATE) for left in lefts]
        self._figures = [canvas.sprite(layer, figures, left + 1, _CARD_Y) for left in lefts]
        self._resources = [canvas.tiles(layer, canvas.icons, 0, 0, BLANK_TILE, 2) for _ in lefts]
        self._pad = canvas.tiles(layer, canvas.icons, x, _PAD_Y, BLANK_TILE, _PAD_CELLS, 4)
        self.rows = bytearray(4)  # the pad columns to show
        self._corner = canvas.text(layer, x + 7, _POWERS_Y, 3, PINK, 1, NIGHT)
        self._powers = canvas.tiles(layer, canvas.icons, x + 24, _POWERS_Y, BLANK_TILE, 4)
        self.list = canvas.text(parent, x + 1, _LIST_Y, PANEL_COLUMNS, WHITE, 12, NIGHT)
        self._pointer = canvas.tiles(parent, canvas.icons, 0, 0)
        self._pointer.hidden = True

    def reset(self, castle: "Castle") -> None:
        """No pointer, and for each resource the row that is being filled."""
        reveal(self._pointer, False)
        for kind in range(4):
            self.rows[kind] = next_to_fill(castle, kind)

    def open_list(self) -> None:
        self.list.show(b"")
        reveal(self.list, True)
        reveal(self._layer, False)

    def show(self, view: "View", took: int, may_end: bool = False) -> None:
        reveal(self.list, False)
        reveal(self._layer, True)
        game = view.game
        status = self._status
        status.line(0, view.heading(), game.round + 1)
        turns = game.last_turn or TURNS
        status.line(1, phrase(b"Turn %/%"), min(game.turns_done + 1, turns), turns)
        words = phrase(b"Score % x2") if game.scorings_left() == 2 else phrase(b"Score %")
        status.line(2, words, game.banked(view.seat) + view.score)
        for slot in range(3):
            self._show_card(game, slot, game.before[view.seat], took)
        self.show_pad(view.castle)
        self._show_powers(view.castle, may_end)

    def _show_card(self, game: "Towers", slot: int, castle: "Castle", took: int) -> None:
        """The card that was taken is gold. Until then, those that fit are white.

        Under its picture go its resource, and a cross, or the item if one box would earn one.
        """
        card = game.cards[slot]
        barred = False
        if game.dragon_due:  # its card lies after those that were flipped before it
            face = GOLD if not card and (not slot or game.cards[slot - 1]) else SLATE
            card = DECK_SIZE if face == GOLD else card
        elif TAKE <= took < MARK:
            face = GOLD if took == TAKE + slot else STONE if took == STRIKE + slot else SLATE
        else:
            barred = card > 0 and game.card_refusal(castle, card) is not None
            face = SLATE if barred or not card else WHITE
        canvas = self._canvas
        canvas.colour(self._faces[slot], face)
        self._figures[slot].show(card_figure(card) if card else BLANK_TILE)
        kind = resource(card)
        carries = card and feature(card) != DRAGON
        earns = carries and one_box_earns(castle, kind)
        icons = self._resources[slot]
        put(icons, 0, GOLD_TILE + kind if carries else BLANK_TILE)
        put(icons, 1, BARRED_TILE if barred else BAG_TILE + kind if earns else BLANK_TILE)
        canvas.move(icons, PANEL_X + _CARD_PITCH * slot + (2 if earns or barred else 6), _CARD_Y + 18)

    def show_pad(self, castle: "Castle") -> None:
        pad = self._pad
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
            empty = first + castle.pad[column]
            for cell in range(start, sign):
                put(
                    pad,
                    cell,
                    BLANK_TILE if cell < first else (GOLD_TILE if cell < empty else GOLD_BOX_TILE) + kind,
                )
            put(pad, sign, BEANSTALK_TILE if PAD_HEIGHT[column] else EARNS_TILE)
            put(pad, sign + 1, STALK2_TILE - 2 + PAD_BOXES[column] if PAD_HEIGHT[column] else BAG_TILE + kind)

    def _show_powers(self, castle: "Castle", may_end: bool) -> None:
        """Beside them go the strikes, or the word for ending the turn."""
        self._canvas.colour(self._corner, GOLD if may_end else PINK)
        self._corner.show(phrase(b"End") if may_end else _STRIKES[castle.strikes])
        for power in range(4):
            put(self._powers, power, TROLL_TILE + power if castle.powers[power] else BLANK_TILE)

    def point_at_card(self, slot: int) -> None:
        self._point(DOWN_POINTER_TILE, 6 + _CARD_PITCH * slot, _CARD_Y - 5)

    def point_at_pad(self, row: int) -> None:
        self._point(SLIM_POINTER_TILE, 33 - 8 * PAD_BOXES[self.rows[row]], _PAD_Y + 8 * row)

    def point_at_end(self, pixie: bool) -> None:
        self._point(SLIM_POINTER_TILE, 33 if pixie else 0, _POWERS_Y)

    def point_at_list(self, row: int) -> None:
        self._point(SLIM_POINTER_TILE, -6, _LIST_Y + 8 * row)

    def _point(self, tile: int, x: int, y: int) -> None:
        put(self._pointer, 0, tile)
        self._canvas.move(self._pointer, PANEL_X + x, y)
        reveal(self._pointer, True)
