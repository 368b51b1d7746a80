"""Shows a person's choices on the sheet, and moves the cursor among them."""

from micropython import const

from engine.games.towers.rules.game import DONE, MARK, MARKING, PIXIE_DUST, PLACING, TAKE
from engine.games.towers.rules.pieces import BRIDGE, FLOOR, WINDOW
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain
from engine.games.towers.views.castle_view import OPEN_ROOM, OPEN_SKY, cell_of
from engine.games.towers.views.panel import END_ROW, NO_ROW
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.screens.table import TowersTable

_PIXIE_CELL = const(5)


def show_choices(table: "TowersTable", choices: "Choices") -> None:
    """The position of the seat that is due, with where the cursor can go and where it is."""
    view = table.view
    game = view.game
    piece = game.piece
    view.turn_to(game.seat, game.castle)
    if game.stage == PLACING and not WINDOW < piece < BRIDGE:  # a banner or a beanstalk takes no place
        mark = OPEN_ROOM if FLOOR < piece <= WINDOW else OPEN_SKY
        for index in range(choices.count):
            if choices.moves[index] < TAKE:
                view.castle_view.mark(cell_of(game.castle, piece, choices.moves[index]), mark)
    view.castle_view.show(game.castle)
    table.panel.show(game.first_move(), game.stage == MARKING and not game.refusal(DONE))
    _list_rows(table, choices)
    _point(table, choices)


def move_cursor(table: "TowersTable", choices: "Choices", key: int) -> None:
    by = 1 if key == RIGHT or key == DOWN else -1
    sideways = key == LEFT or key == RIGHT
    place = choices.current()
    if place < TAKE:
        if sideways:
            choices.step_to_column(by)
        else:
            choices.step_in_column(1 if key == UP else -1)
        table.view.castle_view.show_column(table.game.castle, place >> 4)
    elif sideways and table.game.pixie_boxes:
        choices.list_marks(choices.kind + by & 3, table.session.advised(), by)
        _list_rows(table, choices)
    else:
        choices.step(by)
    _point(table, choices)


def _list_rows(table: "TowersTable", choices: "Choices") -> None:
    """While a box is due, the pad lists the rows of its resource."""
    if choices.kind >= 0:
        for row in range(4):
            listed = row < choices.count and choices.moves[row] < PIXIE_DUST
            table.panel.rows[row] = choices.moves[row] - MARK if listed else NO_ROW
        table.panel.show_pad()


def _point(table: "TowersTable", choices: "Choices") -> None:
    view = table.view
    game = view.game
    move = choices.current()
    if game.dragon_due and game.stage == PLACING:
        dragon.point_at_answer(table, choices)
        return
    if move < TAKE:
        cell = cell_of(game.castle, game.piece, move)
        view.castle_view.point(cell)
        if FLOOR < game.piece < BRIDGE:
            view.castle_view.show_column(choices.try_out(move), move >> 4)
        else:
            table.effects.lift(choices.try_out(move), cell)
    elif move < MARK:
        table.panel.point_at_card((move - TAKE) % 3)
    else:
        table.panel.point_at_row(
            choices.index if move < PIXIE_DUST else END_ROW, _PIXIE_CELL * (move == PIXIE_DUST)
        )
    explain(view, choices)
