"""Shows a person's choices on the sheet, and moves the cursor among them."""

from micropython import const

from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import MARK, MARKING, PIXIE_DUST, PLACING, TAKE
from engine.games.towers.rules.pieces import BANNER, BEANSTALK, BRIDGE, FLOOR, WINDOW
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain_box, explain_card, explain_place
from engine.games.towers.views.castle_view import OPEN_ROOM, OPEN_SKY, cell_of
from engine.games.towers.views.panel import figure_of
from handheld.keys import DOWN, LEFT, RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.turn import Turn


def mark_places(table: "Turn") -> None:
    game = table.game
    piece = game.piece
    choices = table.choices
    castle_view = table.view.castle_view
    if game.stage != PLACING or piece == BANNER:  # which takes no place
        return
    if piece == BEANSTALK:
        castle_view.sprout = game.number
        return
    for index in range(choices.count):
        move = choices.moves[index]
        if move < TAKE and not (piece == FLOOR and move & 15):  # which would spend a creature
            cell = cell_of(game.castle, piece, move)
            castle_view.mark_levels(
                cell >> 4, 1 << (cell & 15), OPEN_ROOM if FLOOR < piece <= WINDOW else OPEN_SKY
            )


def move_cursor(table: "Turn", key: int) -> None:
    game = table.game
    choices = table.choices
    by = 1 if key == RIGHT or key == DOWN else -1
    sideways = key == LEFT or key == RIGHT
    place = choices.current()
    if place < TAKE and not game.dragon_due:
        if sideways:
            choices.step_to_column(by)
        else:
            choices.step(-by)
            while choices.current() >> 4 != place >> 4:
                choices.step(-by)
        if FLOOR < game.piece < BRIDGE:
            table.view.castle_view.show_column(game.castle, place >> 4)
    elif sideways and game.pixie_boxes:
        choices.list_marks(choices.kind + by & 3, table.session.advised(), by)
        table.panel.show_pad(choices)
    elif sideways and game.stage == MARKING and choices.kind < 0:  # End and the pixie stand side by side
        choices.index = (choices.count - 1) * (key == RIGHT)
    else:
        choices.step(by)
    point(table)
    explain(table)


def point(table: "Turn") -> None:
    """At the choice in hand."""
    view = table.view
    game = table.game
    choices = table.choices
    move = choices.current()
    if game.dragon_due and game.stage == PLACING:
        dragon.point_at_answer(table)
    elif move < TAKE:
        cell = cell_of(game.castle, game.piece, move)
        view.castle_view.point(cell)
        if FLOOR < game.piece < BRIDGE:  # it is shown in its place
            view.castle_view.show_column(choices.try_out(move), move >> 4)
        else:
            wizard = game.piece == FLOOR and move & 15 != WITH_TROLL and move & 15
            table.effects.hang(cell, figure_of(game.piece, wizard or game.number))
    elif move < MARK:
        table.panel.point_at_card((move - TAKE) % 3)
    else:
        table.panel.point_at_row(choices.index if move < PIXIE_DUST else -1, move == PIXIE_DUST)


def explain(table: "Turn") -> None:
    """Say what the choice in hand would do."""
    move = table.choices.current()
    if table.game.dragon_due and table.game.stage == PLACING:
        dragon.explain_answer(table)
    elif move < TAKE:
        explain_place(table.view, table.choices)
    elif move < MARK:
        explain_card(table.view, move)
    else:
        explain_box(table.view, table.choices)
