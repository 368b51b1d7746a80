"""A dragon's visit: it flies in, a person answers it in one of three ways, and it eats, lands or flees."""

from micropython import const

from engine.games.towers.rules.castle import PLACES
from engine.games.towers.rules.game import CHASE
from engine.games.towers.rules.pieces import DRAGON, GRIFFIN
from engine.games.towers.screens.choices import FEED, PERCH, answer_of
from engine.games.towers.views.castle_view import HOVER, cell_of
from engine.phrases import phrase
from engine.ui.canvas import GOLD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.views.view import View

_AWAY = const(PLACES + 0x1C)  # behind the panel
# The rows of the panel's list.
_FEED_ROW = const(2)
_PERCH_ROW = const(5)
_CHASE_ROW = const(9)


def announce(view: "View") -> None:
    view.show(0, view.game.castles[0])
    view.say(0, phrase(b"A dragon is coming!"))
    view.tint(0, GOLD)
    if view.castle.has_place(DRAGON):
        view.say(1, phrase(b"It wants gold, or a perch."))
    else:
        view.say(1, phrase(b"It finds nothing here."))
    view.castle_view.send_dragon(HOVER)


def list_answers(view: "View", choices: "Choices") -> None:
    """Each with what it costs at best, or why it cannot be given."""
    game = view.game
    text = view.panel.list
    view.panel.open_list()
    view.castle_view.send_dragon(HOVER)
    text.show(phrase(b"A dragon!\n\nFeed\n no gold\n\nPerch\n no tower\n\n\nChase\n no griffin"))
    if choices.best_bag >= 0:
        text.line(_FEED_ROW + 1, phrase(b" % points"), _gain_in_all(view, choices, choices.best_bag))
    if choices.best_perch >= 0:
        floors = game.castle.floors_to_use(choices.best_perch >> 4)
        text.write(
            (_PERCH_ROW + 1) * text.columns,
            phrase(b" blocks %\n floor%"),
            floors,
            b"" if floors == 1 else b"s",
        )
        gain = _gain_in_all(view, choices, choices.best_perch)
        text.line(_PERCH_ROW + 3, phrase(b" +% points") if gain else b"", gain)
    if game.castle.holds(GRIFFIN):
        text.line(_CHASE_ROW + 1, phrase(b" -1 griffin"))


def _gain_in_all(view: "View", choices: "Choices", place: int) -> int:
    return (choices.score_with(place) - view.score) * view.game.scorings_left()


def point_at_answer(view: "View", choices: "Choices") -> None:
    game = view.game
    move = choices.current()
    answer = answer_of(move)
    place = choices.best_bag if move == FEED else choices.best_perch if move == PERCH else move
    view.panel.point_at_list(_FEED_ROW if answer == FEED else _PERCH_ROW if answer == PERCH else _CHASE_ROW)
    view.castle_view.point(-1 if move == CHASE else cell_of(game.castle, DRAGON, place))
    if move == CHASE:
        view.say(0, phrase(b"Your griffin chases it off,"))
        view.say(1, phrase(b"and does not come back."))
        return
    gain = choices.score_with(place) - view.score
    if answer == FEED:
        view.say(0, phrase(b"It eats % gold bag and goes."), phrase(b"this") if choices.answer else b"a")
        twice = game.scorings_left() == 2
        view.say(
            1, phrase(b"You lose % in each of 2 rounds.") if twice else phrase(b"You lose % points."), -gain
        )
    else:
        floors = game.castle.floors_to_use(place >> 4)
        view.say(0, phrase(b"It closes % tower for good."), phrase(b"this") if choices.answer else b"a")
        words = phrase(b"That blocks % floor%. Scores %.") if gain else phrase(b"That blocks up to % floor%.")
        view.say(1, words, floors, b"" if floors == 1 else b"s", gain)


def show_outcome(view: "View", move: int) -> None:
    answer = answer_of(move)
    if answer == FEED:
        view.say(0, phrase(b"It eats the gold, and is off."))
    else:
        view.say(
            0, phrase(b"The dragon settles in to stay.") if answer == PERCH else phrase(b"The dragon flees!")
        )
    view.say(1, b"")
    if answer == PERCH:
        view.castle_view.hide_dragon()
    else:
        view.castle_view.send_dragon(_AWAY)
