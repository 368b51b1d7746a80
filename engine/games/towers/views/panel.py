"""The panel beside the castle: the round, the strikes, the score, the three cards and the pad."""

from micropython import const

from engine.games.towers.rules.game import MARK, MARKING, ONE_ROUND_WIN, PLACING, SOLO_WIN, TAKE, TURNS
from engine.games.towers.rules.pieces import (
    BRIDGE,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_COLUMNS,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PAD_START,
    TROLL,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.screens.choices import answer_of
from engine.games.towers.views.pad import count_alike, has_room, next_to_fill
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X, STRIKES
from engine.phrases import phrase
from engine.tiles.figures import BRIDGE_TILE, DRAGON_TILE, FLOOR1_TILE, GRIFFIN_TILE, KING_TILE, MEAL_TILE
from engine.tiles.figures import TROLL_TILE as TROLL_FIGURE
from engine.tiles.icons import (
    BAG_TILE,
    BARRED_TILE,
    BEANSTALK_TILE,
    BLANK_TILE,
    EARNS_TILE,
    END_TILE,
    GOLD_BOX_TILE,
    GOLD_TILE,
    STALK2_TILE,
    TROLL_TILE,
    TWICE_TILE,
)
from engine.ui.canvas import BLUE, GOLD, NIGHT, SLATE, STONE, WHITE, put, reveal
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.views.effects import Effects
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Reel

_LEFT = const(PANEL_X + 1)
_CARD_PITCH = const(19)
_PAD_DROP = const(27)  # from the top of the cards
_MOST_BOXES = const(5)
_PAD_CELLS = const(_MOST_BOXES + 2)  # with an equals sign and the item
_END_ROW = const(4)  # under the pad's rows, with the creatures
_CREATURE_CELLS = b"\3\4\6\5"  # the pixie is last, so that its bar covers no other
_PIXIE_CELL = const(6)
_ANSWERS = (MEAL_TILE, DRAGON_TILE, GRIFFIN_TILE)


class Panel:
    def __init__(self, view: "View", art: "Reel") -> None:
        self._view = view
        self._canvas = canvas = view.app.canvas
        layer = view.sheet
        self._top = top = 34 if canvas.height < 152 else 52  # of the cards
        self.two_to_a_row = top < 52 and view.game.seats > 2  # the seats' scores
        if view.faces:  # behind the score of the seat in view
            self.plate = canvas.box(layer, _LEFT, 17, 27 if self.two_to_a_row else 57, 8, SLATE)
        rows = min(top // 8, max(4, 2 + view.game.seats))  # the heading's two, and the scores
        self.status = canvas.text(layer, _LEFT + 1, 1, PANEL_COLUMNS, WHITE, rows, NIGHT * (not view.faces))
        canvas.box(layer, _LEFT, top, 56, 26, SLATE)
        self._glow = canvas.box(layer, _LEFT, top, 18, 26, GOLD)  # behind a card
        self._bar = canvas.box(layer, _LEFT, top + _PAD_DROP, 57, 8, BLUE)  # behind a row
        lefts = range(_LEFT + 1, 160, _CARD_PITCH)
        self.figures = [canvas.sprite(layer, art, left, top + 1, UNREAD) for left in lefts]
        self.pad = canvas.tiles(layer, canvas.icons, _LEFT, top + _PAD_DROP, BLANK_TILE, _PAD_CELLS, 5)
        self.resources = [canvas.tiles(layer, canvas.icons, 0, 0, BLANK_TILE, 2) for _ in lefts]
        self.turn = -1  # for which the cards were drawn, with the person who was choosing
        self._heading = -1  # the turn and the strikes, as they are written
        self._rows = [-1] * 4  # of the pad, as they are drawn

    def show(self, took: int, choices: "Choices | None") -> None:
        """`took` is the seat's first move of this turn, if any."""
        view = self._view
        game = view.game
        turn = game.flipped << 3 | (view.seat + 1 if choices else 0)
        if turn != self.turn:
            self.turn = turn
            self._show_turn(choices)
        self._show_heading()
        if not view.faces:
            total = game.banked(0) + view.score
            target = ONE_ROUND_WIN if game.last_turn else SOLO_WIN
            words = phrase(b"Score  &\nTarget &") if total < target else phrase(b"Score  &\nTarget met!")
            self.status.write(
                2 * PANEL_COLUMNS, phrase(b"Score  &") if view.goal_bar else words, total, target
            )
        self.point_at_card((took - TAKE) % 3 if TAKE <= took < MARK else -1, STONE)
        self.show_pad(choices)
        reveal(self._bar, False)
        may_end = choices and game.stage == MARKING and choices.legal > 1 and game.pixie_boxes < 2
        for half in range(2):
            put(self.pad, _END_ROW * _PAD_CELLS + half, END_TILE + half if may_end else 0)

    def _show_heading(self) -> None:
        """Strikes stand here, where nothing flies, and then the round and the turn share a line."""
        game = self._view.game
        strikes = self._view.castle.strikes
        turns = game.last_turn or TURNS
        turn = min(game.turns_done + 1, turns)
        heading = (turn << 1 | game.round) << 2 | strikes
        if heading != self._heading:
            self._heading = heading
            words = phrase(b"Rd% %/%") if strikes else phrase(b"Round %")
            self.status.line(0, words, game.round + 1, turn, turns)
            self.status.line(1, STRIKES[strikes] or phrase(b"Turn %/%"), turn, turns)

    def _show_turn(self, choices: "Choices | None") -> None:
        """Under a card go its resource, and a cross, or the item if one box would earn one."""
        view = self._view
        game = view.game
        before = game.before[view.seat]
        for slot in range(3):
            card = game.cards[slot]
            icon = sign = 0
            if choices and game.dragon_due:  # the kinds of answer take the cards' place
                figure = _ANSWERS[slot]
                icon = BARRED_TILE * (game.stage == PLACING)
                for index in range(choices.count):
                    icon *= answer_of(choices.moves[index]) != slot
            elif card:
                figure = figure_of(feature(card), floor_number(card))
                kind = resource(card)
                icon = GOLD_TILE + kind
                if choices and game.card_refusal(before, card):
                    sign = BARRED_TILE
                elif (
                    choices and before.boxes_left(next_to_fill(before, kind)) == 1 and has_room(before, card)
                ):
                    sign = BAG_TILE + kind
            else:  # a dragon's card lies after those that were flipped before it
                figure = DRAGON_TILE if not slot or game.cards[slot - 1] else BLANK_TILE
            self.figures[slot].show(figure)
            icons = self.resources[slot]
            put(icons, 0, icon)
            put(icons, 1, sign)
            self._canvas.move(icons, PANEL_X + _CARD_PITCH * slot + (2 if sign else 6), self._top + 17)

    def show_pad(self, choices: "Choices | None") -> None:
        """While a box is due, the rows of its resource. Otherwise the row that each resource is filling."""
        pad = self.pad
        game = self._view.game
        castle = game.castles[min(self._view.seat, game.people - 1)]  # it stays a person's while rivals build
        for row in range(4):
            if choices and choices.kind >= 0:
                column = choices.moves[row] - MARK if row < choices.count else PAD_COLUMNS
            else:
                column = next_to_fill(castle, row)
                if castle.pad[column] == PAD_BOXES[column]:  # all are used up
                    column = PAD_COLUMNS
            put(
                pad,
                _END_ROW * _PAD_CELLS + _CREATURE_CELLS[row],
                TROLL_TILE + row if castle.powers[row] else 0,
            )
            start = row * _PAD_CELLS
            sign = start + _MOST_BOXES
            filled = castle.pad[column] if column < PAD_COLUMNS else 0
            alike = count_alike(castle, column) if column < PAD_START[2] else 1
            if self._rows[row] == (column << 3 | filled) << 2 | alike:
                continue
            self._rows[row] = (column << 3 | filled) << 2 | alike
            kind = equals = item = boxes = 0
            if column < PAD_COLUMNS:
                kind = PAD_RESOURCE[column]
                boxes = PAD_BOXES[column]
                equals = BEANSTALK_TILE if PAD_HEIGHT[column] else EARNS_TILE
                item = STALK2_TILE - 2 + boxes if PAD_HEIGHT[column] else BAG_TILE + kind
            for cell in range(start, sign):
                box = cell - sign + boxes
                put(pad, cell, 0 if box < 0 else (GOLD_TILE if box < filled else GOLD_BOX_TILE) + kind)
            if alike > 1:
                put(pad, sign - boxes - 1, TWICE_TILE - 2 + alike)
            put(pad, sign, equals)
            put(pad, sign + 1, item)

    def fill_box(self, effects: "Effects", choices: "Choices") -> int:
        """The resource flies from under its card to the chosen row. Return for how many frames."""
        column = choices.current() - MARK
        icons = self.resources[(self._view.game.first_move() - TAKE) % 3]
        put(icons, 0, GOLD_TILE + PAD_RESOURCE[column])
        put(icons, 1, 0)
        self.turn = -1
        tile = self._canvas.tile
        box = _MOST_BOXES - self._view.castle.boxes_left(column)
        return effects.start(icons, self.pad.x + box * tile, self.pad.y + choices.index * tile, 5)

    def point_at_card(self, slot: int, colour: int = GOLD) -> None:
        """Or at none, with a negative slot."""
        if slot >= 0:
            self._canvas.colour(self._glow, colour)
            self._canvas.move(self._glow, _LEFT + _CARD_PITCH * slot, self._top)
        reveal(self._glow, slot >= 0)

    def point_at_row(self, row: int, pixie: bool) -> None:
        """Row -1 has "End" and the pixie."""
        y = self._top + _PAD_DROP + 8 * (row % (_END_ROW + 1))
        self._canvas.move(self._bar, _LEFT + 8 * _PIXIE_CELL * pixie, y)
        reveal(self._bar, True)


def figure_of(piece: int, number: int) -> int:
    """The sheet has the floors, the bridge and roof, the royals and the creatures, each in order."""
    if piece == FLOOR:
        return FLOOR1_TILE - 1 + number
    if piece >= TROLL:
        return TROLL_FIGURE - TROLL + piece
    return (BRIDGE_TILE - BRIDGE if piece >= BRIDGE else KING_TILE - KING) + piece
