"""A dragon's visit: it flies in, a person answers it, and it eats, lands or flees."""

from micropython import const

from engine.games.towers.rules.game import GO_ON
from engine.games.towers.rules.pieces import DRAGON
from engine.games.towers.screens.choices import FEED, GRIFFIN_ANSWER, PERCH, answer_of
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.effects import AWAY
from engine.phrases import phrase
from engine.tunes import ROAR

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.turn import Turn

_LIGHT = const(0xFF2000)
_OUTCOMES = (  # by answer
    phrase(b"It eats the gold, and is off."),
    phrase(b"The dragon settles in to stay."),
    phrase(b"The dragon flees!"),
)


def hover(table: "Turn") -> None:
    """It waits over the middle of the castle, and below the wishes unless a tower is in its way."""
    top = table.view.castle.top
    height = max(top[3], min(top[4], 3))
    table.effects.fly(0x31 + min(height + (height > 0), 10))  # over the mark on a perch too


def announce(table: "Turn") -> None:
    table.say(
        phrase(b"A dragon is coming!\nIt wants gold, or a perch.")
        if table.view.castle.has_place(DRAGON)
        else phrase(b"A dragon is coming!\nIt finds nothing here.")
    )
    hover(table)
    table.app.sound(ROAR)
    table.app.light(_LIGHT, 5)
    table.show_move(GO_ON, 36)


def point_at_answer(table: "Turn") -> None:
    view = table.view
    move = table.choices.current()
    answer = answer_of(move)
    table.panel.point_at_card(answer)
    view.castle_view.point(-1 if answer == GRIFFIN_ANSWER else cell_of(view.castle, DRAGON, move))


def explain_answer(table: "Turn") -> None:
    move = table.choices.current()
    answer = answer_of(move)
    if answer == GRIFFIN_ANSWER:
        table.say(phrase(b"Send your griffin to chase it.\nThe griffin does not come back."))
        return
    gain = table.choices.score_with(move) - table.view.score
    if answer == FEED:
        words = phrase(b"Feed it this bag. You lose %,\nand nothing can take its place.")
    elif gain:
        words = phrase(b"Let it perch here and score %.\nNothing more goes in or on it.")
    else:
        words = phrase(b"Let it perch here. Nothing more\ncan go in or on this tower.")
    table.say(words, abs(gain))


def show_outcome(table: "Turn") -> None:
    answer = answer_of(table.game.first_move())
    table.say(_OUTCOMES[answer])
    if answer == PERCH:
        table.effects.flier.hidden = True
    else:
        table.effects.fly(AWAY)
