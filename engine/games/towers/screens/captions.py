"""The two lines under the castle: what the choice under the cursor would do."""

from micropython import const

from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import DONE, LAST_STRIKE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BRIDGE,
    FLOOR,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PRINCESS,
    ROOF,
    TROLL,
    WINDOW,
    WIZARD,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.views.pad import next_to_fill
from engine.games.towers.views.wish_words import explain_windows, explain_wish
from engine.games.towers.views.words import PIECE_NAMES, RESOURCE_NAMES
from engine.phrases import phrase
from engine.ui.canvas import GOLD, PINK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.views.view import View

_POWERS = (  # by creature - TROLL
    phrase(b"A troll builds on any number."),
    phrase(b"A wizard renumbers a floor."),
    phrase(b"A pixie fills two extra boxes."),
    phrase(b"A griffin chases off a dragon."),
)


def explain(view: "View", choices: "Choices") -> None:
    move = choices.current()
    if move < TAKE:
        _explain_place(view, choices)
    elif move < MARK:
        _explain_card(view, move)
    elif move < PIXIE_DUST:
        _explain_box(view, move - MARK)
    elif move == DONE:
        view.say(0, phrase(b"End your turn now,"))
        view.say(1, phrase(b"and fill no box.") if choices.kind >= 0 else phrase(b"and keep your pixie."))
    else:
        view.say(0, phrase(b"Your pixie fills any two boxes."))
        view.say(1, phrase(b"Fill the card's own box first!") if choices.kind >= 0 else b"")


def explain_resource(view: "View", card: int) -> None:
    castle = view.game.castle
    kind = resource(card)
    left = castle.boxes_left(next_to_fill(castle, kind))
    if left > 1:
        view.say(1, phrase(b"A % needs % more %."), PIECE_NAMES[BAG + kind], left, RESOURCE_NAMES[kind])
    else:
        words = phrase(b"Its % can earn a %.") if left else phrase(b"Your % rows are all full.")
        view.say(1, words, RESOURCE_NAMES[kind], PIECE_NAMES[BAG + kind])


def _explain_card(view: "View", move: int) -> None:
    game = view.game
    card = game.cards[(move - TAKE) % 3]
    piece = feature(card)
    if move >= STRIKE:
        strike = game.castle.strikes + 1
        view.say(0, phrase(b"No card fits. This is strike %."), strike)
        if strike == LAST_STRIKE:
            view.say(1, phrase(b"It will end the game!"))
        else:
            view.say(1, phrase(b"You still get its %."), RESOURCE_NAMES[resource(card)])
        view.tint(0, PINK)
    elif game.refusal(move):
        if piece == FLOOR:
            view.say(1, phrase(b"an open tower numbered over %."), floor_number(card))
        elif piece == BRIDGE:
            view.say(1, phrase(b"a gap between two floors."))
        else:
            view.say(
                1, phrase(b"an open tower with a floor.") if piece == ROOF else phrase(b"an empty floor.")
            )
        view.say(0, phrase(b"You cannot take this. It needs"))
        view.tint(0, PINK)
        view.tint(1, PINK)
    elif piece == FLOOR:
        plain = game.castle.has_place(FLOOR, floor_number(card))
        words = (
            phrase(b"The % goes on a bigger number.") if plain else phrase(b"The % needs a troll or wizard.")
        )
        view.say(0, words, floor_number(card))
        explain_resource(view, card)
    elif piece <= PRINCESS:
        explain_wish(view, piece)
    elif piece >= TROLL:
        view.say(0, _POWERS[piece - TROLL])
        view.say(1, phrase(b"You can use it once, later on."))
    elif piece == BRIDGE:
        view.say(0, phrase(b"A bridge starts a new tower."))
        explain_resource(view, card)
    else:
        flags = game.flags_on_offer(game.seat)
        words = phrase(b"A roof now earns % flag%.") if flags else phrase(b"A roof earns no flags now.")
        view.say(0, words, flags, b"s" if flags > 1 else b"")
        explain_resource(view, card)


def _explain_place(view: "View", choices: "Choices") -> None:
    game = view.game
    move = choices.current()
    power = move & 15 if game.piece == FLOOR else 0
    if power == WITH_TROLL:
        view.say(0, phrase(b"Use your troll to set the %."), game.number)
    elif power:
        view.say(0, phrase(b"Your wizard makes it a %."), power)
    elif game.piece == ROOF and game.number:
        view.say(0, phrase(b"Put the roof and flags here."))
    elif choices.legal == 1:
        view.say(0, phrase(b"The % fits only here."), PIECE_NAMES[game.piece])
    elif game.piece != FLOOR:
        view.say(0, phrase(b"Put the % here."), PIECE_NAMES[game.piece])
    elif game.castle.holds(TROLL) or game.castle.holds(WIZARD):
        view.say(0, phrase(b"Build here. ^_ uses a creature."), game.number)
    else:
        view.say(0, phrase(b"Build the % here."), game.number)
    if power:
        view.tint(0, GOLD)
    gain = choices.score_with(move) - view.score
    if gain > 0:
        twice = game.scorings_left() == 2
        view.say(1, phrase(b"It scores % in each round.") if twice else phrase(b"It scores %."), gain)
    elif gain:
        view.say(1, phrase(b"It costs you % points."), -gain)
        view.tint(1, PINK)
    else:
        view.say(1, phrase(b"It scores nothing yet."))


def _explain_box(view: "View", column: int) -> None:
    game = view.game
    item = BAG + PAD_RESOURCE[column]
    if game.pixie_boxes:
        view.say(0, phrase(b"Press <> for other resources."))
    elif item == BAG:
        view.say(0, phrase(b"A gold bag scores 2."))
    elif item == WINDOW:
        explain_windows(view)
    elif item == BANNER:
        view.say(0, phrase(b"A banner scores 1 per floor."))
    else:
        view.say(0, phrase(b"This row's beanstalk scores %."), PAD_HEIGHT[column])
    left = game.castle.boxes_left(column) - 1
    if left:
        view.say(1, phrase(b"This row will need % more."), left)
    elif game.castle.has_place(item):
        view.say(1, phrase(b"This box earns the %."), PIECE_NAMES[item])
    else:
        view.say(1, phrase(b"The % would not fit."), PIECE_NAMES[item])
        view.tint(1, PINK)
