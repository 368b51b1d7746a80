"""Shows a person's choices on the sheet, and moves the cursor among them."""

from micropython import const

from engine.games.towers.rules.game import DONE, MARK, MARKING, PIXIE_DUST, PLACING, TAKE
from engine.games.towers.rules.pieces import BRIDGE, FLOOR, WINDOW
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain
from engine.games.towers.views.castle_view import OPEN_ROOM, OPEN_SKY, cell_of
from engine.games.towers.views.panel import NO_ROW
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.views.view import View


def show_choices(view: "View", choices: "Choices") -> None:
    """The position of the seat that is due, with where the cursor can go and where it is."""
    game = view.game
    view.turn_to(game.seat, game.castle)
    if game.stage == PLACING:
        _mark_places(view, choices)
    view.castle_view.show(_preview(view, choices))
    if game.stage == PLACING and game.dragon_due:
        dragon.list_answers(view, choices)
    else:
        _list_rows(view, choices)
        view.panel.show(view, game.first_move(), game.stage == MARKING and not game.refusal(DONE))
    _point(view, choices)


def move_cursor(view: "View", choices: "Choices", key: int, advised: int) -> None:
    by = 1 if key == RIGHT or key == DOWN else -1
    sideways = key == LEFT or key == RIGHT
    place = choices.current()
    if place < TAKE:
        if sideways:
            choices.step_to_column(by)
        else:
            choices.step_in_column(1 if key == UP else -1)
        preview = _preview(view, choices)
        view.castle_view.show_column(preview, place >> 4)
        view.castle_view.show_column(preview, choices.current() >> 4)
    elif sideways and view.game.pixie_boxes:
        choices.list_marks(choices.kind + by & 3, advised, by)
        _list_rows(view, choices)
        view.panel.show_pad(view.castle)
    else:
        choices.step(by)
    _point(view, choices)


def _preview(view: "View", choices: "Choices") -> "Castle":
    """The castle with the piece under the cursor, if there is one. A dragon is not shown until it lands."""
    move = choices.current()
    return choices.try_out(move) if move < TAKE and not view.game.dragon_due else view.castle


def _mark_places(view: "View", choices: "Choices") -> None:
    piece = view.game.piece
    if WINDOW < piece < BRIDGE:  # a banner or a beanstalk takes no place of its own
        return
    mark = OPEN_ROOM if FLOOR < piece <= WINDOW else OPEN_SKY
    for index in range(choices.count):
        if choices.moves[index] < TAKE:
            view.castle_view.mark(cell_of(view.castle, piece, choices.moves[index]), mark)


def _list_rows(view: "View", choices: "Choices") -> None:
    """While a box is due, the pad lists the rows of its resource."""
    if choices.kind >= 0:
        for row in range(4):
            listed = row < choices.count and choices.moves[row] < PIXIE_DUST
            view.panel.rows[row] = choices.moves[row] - MARK if listed else NO_ROW


def _point(view: "View", choices: "Choices") -> None:
    game = view.game
    move = choices.current()
    if game.dragon_due and game.stage == PLACING:
        dragon.point_at_answer(view, choices)
        return
    if move < TAKE:
        view.castle_view.point(cell_of(game.castle, game.piece, move))
    elif move < MARK:
        view.panel.point_at_card((move - TAKE) % 3)
    elif move < PIXIE_DUST:
        view.panel.point_at_pad(choices.index)
    else:
        view.panel.point_at_end(move == PIXIE_DUST)
    explain(view, choices)
