"""The panel beside the castle: the state of play, the three cards, the pad, and a list that covers them."""

from micropython import const

from engine.games.towers.rules.game import LAST_STRIKE, TURNS
from engine.games.towers.rules.pieces import (
    DRAGON,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    TROLL,
    feature,
    resource,
)
from engine.games.towers.rules.scoring import score
from engine.games.towers.screens.pad import next_to_fill
from engine.games.towers.screens.words import card_figure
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
from engine.ui.canvas import GOLD, NIGHT, PINK, SLATE, WHITE, put, reveal
from engine.ui.effort import EFFORT, HALF

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.ui.canvas import Canvas, Reel

PANEL_X = const(102)
PANEL_COLUMNS = const(11)
NO_ROW = const(255)
_LIST_Y = const(3)
_CARD_Y = const(30)
_CARD_PITCH = const(19)
_PAD_Y = const(59)
_PAD_CELLS = const(7)  # five boxes, an equals sign and the item
_POWERS_Y = const(93)


class Panel:
    def __init__(self, canvas: "Canvas", parent: "Group", figures: "Reel") -> None:
        self._canvas = canvas
        x = PANEL_X + 1
        canvas.box(parent, PANEL_X, 0, 160 - PANEL_X, canvas.height - 25, NIGHT)
        self.layer = layer = canvas.layer(parent, True)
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
        self.cover = canvas.layer(parent, True)
        canvas.box(self.cover, PANEL_X, 0, 160 - PANEL_X, 103, NIGHT)
        self.list = canvas.text(self.cover, x + 1, _LIST_Y, PANEL_COLUMNS, WHITE, 12, NIGHT)
        self._pointer = canvas.tiles(parent, canvas.icons, 0, 0)
        self._pointer.hidden = True

    def draw_status(self, game: "Towers", seat: int, castle: "Castle", name: bytes) -> None:
        status = self._status
        status.line(0, name or phrase(b"Round %"), game.round + 1)
        turns = game.last_turn or TURNS
        status.line(1, phrase(b"Turn %/%"), min(game.turns_done + 1, turns), turns)
        words = phrase(b"Score % x2") if game.scorings_left() == 2 else phrase(b"Score %")
        status.line(2, words, game.banked(seat) + score(game, seat, castle))

    def draw_card(self, slot: int, card: int, face: int, castle: "Castle", barred: bool) -> None:
        """Under its picture go its resource, and a cross, or the item if one box would earn one."""
        canvas = self._canvas
        if self._faces[slot].color_index != face:
            canvas.colour(self._faces[slot], face)
            EFFORT[0] += HALF
        self._figures[slot].show(card_figure(card) if card else BLANK_TILE)
        kind = resource(card)
        carries = card and feature(card) != DRAGON
        earns = carries and castle.boxes_left(next_to_fill(castle, kind)) == 1
        icons = self._resources[slot]
        put(icons, 0, GOLD_TILE + kind if carries else BLANK_TILE)
        put(icons, 1, BARRED_TILE if barred else BAG_TILE + kind if earns else BLANK_TILE)
        canvas.move(icons, PANEL_X + _CARD_PITCH * slot + (2 if earns or barred else 6), _CARD_Y + 18)

    def draw_pad_row(self, row: int, castle: "Castle") -> None:
        column = self.rows[row]
        pad = self._pad
        changed = False
        for cell in range(_PAD_CELLS):
            tile = BLANK_TILE
            if column != NO_ROW:
                kind = PAD_RESOURCE[column]
                box = cell - (_PAD_CELLS - 2 - PAD_BOXES[column])
                if cell == _PAD_CELLS - 1:
                    tile = STALK2_TILE + PAD_BOXES[column] - 2 if PAD_HEIGHT[column] else BAG_TILE + kind
                elif cell == _PAD_CELLS - 2:
                    tile = BEANSTALK_TILE if PAD_HEIGHT[column] else EARNS_TILE
                elif box >= 0:
                    tile = (GOLD_TILE if box < castle.pad[column] else GOLD_BOX_TILE) + kind
            if pad[row * _PAD_CELLS + cell] != tile:
                pad[row * _PAD_CELLS + cell] = tile
                changed = True
        EFFORT[0] += 18 * changed

    def draw_powers(self, castle: "Castle", may_end: bool) -> None:
        """Beside them go the strikes, or the word for ending the turn."""
        self._canvas.colour(self._corner.grid, GOLD if may_end else PINK)
        if may_end:
            self._corner.show(phrase(b"End"))
        elif not castle.strikes:
            self._corner.show(b"")
        else:
            for strike in range(LAST_STRIKE):
                self._corner.write(strike, b"~" if strike < castle.strikes else b"`")
        for power in range(4):
            put(self._powers, power, TROLL_TILE + power if castle.holds(TROLL + power) else BLANK_TILE)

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
        EFFORT[0] += 6

    def hide_pointer(self) -> None:
        reveal(self._pointer, False)
