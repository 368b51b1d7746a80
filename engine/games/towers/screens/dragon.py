"""A dragon's visit: it flies in, a person answers it with one of three cards, and it eats, lands or flees."""

from micropython import const

from engine.games.towers.rules.game import CHASE
from engine.games.towers.rules.pieces import DRAGON, GRIFFIN
from engine.games.towers.screens.choices import FEED, PERCH, answer_of
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.effects import AWAY
from engine.phrases import phrase
from engine.tiles.figures import DRAGON_TILE, GRIFFIN_TILE, MEAL_TILE
from engine.tiles.icons import BARRED_TILE
from engine.ui.canvas import GOLD, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.screens.table import TowersTable

_HOVER = const(0x37)  # the place in the sky where it waits


def announce(table: "TowersTable") -> None:
    view = table.view
    table.panel.show_seat(0, view.game.castles[0])
    view.say(0, phrase(b"A dragon is coming!"))
    view.tint(0, GOLD)
    tempted = view.castle.has_place(DRAGON)
    view.say(1, phrase(b"It wants gold, or a perch.") if tempted else phrase(b"It finds nothing here."))
    table.effects.send_dragon(_HOVER)


def point_at_answer(table: "TowersTable", choices: "Choices") -> None:
    """The answers take the cards' place, and the caption has the least that this one costs."""
    view = table.view
    panel = table.panel
    game = view.game
    move = choices.current()
    answer = answer_of(move)
    place = choices.best_bag if move == FEED else choices.best_perch if move == PERCH else move
    table.effects.send_dragon(_HOVER)
    panel.show_card(0, MEAL_TILE, BARRED_TILE * (choices.best_bag < 0), 0)
    panel.show_card(1, DRAGON_TILE, BARRED_TILE * (choices.best_perch < 0), 0)
    panel.show_card(2, GRIFFIN_TILE, BARRED_TILE * (not game.castle.holds(GRIFFIN)), 0)
    panel.point_at_card(2 if move == CHASE else answer - FEED)
    view.castle_view.point(-1 if move == CHASE else cell_of(game.castle, DRAGON, place))
    if move == CHASE:
        view.say(0, phrase(b"Send your griffin to chase it."))
        view.say(1, phrase(b"The griffin does not come back."))
        return
    gain = choices.score_with(place) - view.score
    which = phrase(b"this") if choices.answer else b"a"
    if answer == FEED:
        view.say(0, phrase(b"Feed the dragon % gold bag."), which)
        twice = game.scorings_left() == 2
        view.say(1, phrase(b"You lose % in each round.") if twice else phrase(b"You lose % points."), -gain)
    else:
        view.say(0, phrase(b"Let it perch on % tower."), which)
        words = (
            phrase(b"That closes it, but scores %.") if gain else phrase(b"That closes the tower for good.")
        )
        view.say(1, words, gain)


def show_outcome(table: "TowersTable", move: int) -> None:
    answer = answer_of(move)
    if answer == PERCH:
        table.say(phrase(b"The dragon settles in to stay."))
        reveal(table.effects.dragon, False)
    else:
        table.say(
            phrase(b"It eats the gold, and is off.") if answer == FEED else phrase(b"The dragon flees!")
        )
        table.effects.send_dragon(AWAY)
