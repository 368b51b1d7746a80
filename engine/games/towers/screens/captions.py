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
from engine.games.towers.rules.scoring import windows_to_match
from engine.games.towers.views.pad import next_to_fill
from engine.games.towers.views.wish_words import explain_wish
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
    ending = phrase(b" Ends the turn.") if choices.ends_turn(move) else b""
    if move < TAKE:
        _explain_place(view, choices, ending)
    elif move < MARK:
        _explain_card(view, move)
        if ending and not view.game.refusal(move):
            view.say(1, phrase(b"Taking it ends the turn."))
    elif move < PIXIE_DUST:
        _explain_box(view, move - MARK, ending)
    elif move == DONE:
        view.say(0, phrase(b"End the turn,"))
        view.say(
            1, phrase(b"and fill no box.") if choices.kind >= 0 else phrase(b"and leave the pixie unused.")
        )
    else:
        view.say(0, phrase(b"Your pixie fills any two boxes."))
        view.say(1, phrase(b"Fill the card's own box first!") if choices.kind >= 0 else b"")


def explain_resource(view: "View", card: int) -> None:
    castle = view.game.castle
    kind = resource(card)
    left = castle.boxes_left(next_to_fill(castle, kind))
    if left > 1:
        view.say(1, phrase(b"A % takes % more %."), PIECE_NAMES[BAG + kind], left, RESOURCE_NAMES[kind])
    else:
        words = phrase(b"Its % can earn a %.") if left else phrase(b"Your % rows are all full.")
        view.say(1, words, RESOURCE_NAMES[kind], PIECE_NAMES[BAG + kind])


def explain_windows(view: "View", row: int) -> None:
    count = view.castle.count_windows()
    mark = windows_to_match(view.game, view.seat)
    if view.game.seats > 1:
        view.say(row, phrase(b"Windows: % here, best rival %."), count, mark)
    elif count < mark:
        view.say(row, phrase(b"You need % window% to score 2."), mark, b"s" if mark > 1 else b"")
    else:
        view.say(row, phrase(b"You have enough.") if row else phrase(b"A full row earns a window."))


def _explain_card(view: "View", move: int) -> None:
    game = view.game
    card = game.cards[(move - TAKE) % 3]
    piece = feature(card)
    if move >= STRIKE:
        strike = game.castle.strikes + 1
        view.say(0, phrase(b"No card fits: strike % of 3."), strike)
        if strike == LAST_STRIKE:
            view.say(1, phrase(b"This one ends the game!"))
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
        view.say(0, phrase(b"A bridge is a 6 to build on."))
        explain_resource(view, card)
    else:
        flags = game.flags_on_offer(game.seat)
        words = phrase(b"A roof now earns % flag%.") if flags else phrase(b"A roof only closes a tower now.")
        view.say(0, words, flags, b"s" if flags > 1 else b"")
        explain_resource(view, card)


def _explain_place(view: "View", choices: "Choices", ending: bytes) -> None:
    game = view.game
    move = choices.current()
    power = move & 15 if game.piece == FLOOR else 0
    if power == WITH_TROLL:
        view.say(0, phrase(b"Spend your troll on this %."), game.number)
    elif power:
        view.say(0, phrase(b"Spend your wizard for a %. ^_"), power)
    elif game.piece == ROOF and game.number:
        view.say(0, phrase(b"Roof this. Each flag scores 2."))
    elif choices.legal == 1:
        view.say(0, phrase(b"The % fits only here."), PIECE_NAMES[game.piece])
    elif game.piece != FLOOR:
        view.say(0, phrase(b"Put the % here."), PIECE_NAMES[game.piece])
    elif game.castle.holds(TROLL) or game.castle.holds(WIZARD):
        view.say(0, phrase(b"Build the % here. ^_ Creature"), game.number)
    else:
        view.say(0, phrase(b"Build the % here."), game.number)
    if power:
        view.tint(0, GOLD)
    gain = choices.score_with(move) - view.score
    if gain > 0:
        view.say(
            1,
            phrase(b"Scores % twice.%") if game.scorings_left() == 2 else phrase(b"Scores %.%"),
            gain,
            ending,
        )
    elif gain:
        view.say(1, phrase(b"You lose %.%"), -gain, ending)
        view.tint(1, PINK)
    else:
        view.say(1, phrase(b"Scores nothing.%"), ending)


def _explain_box(view: "View", column: int, ending: bytes) -> None:
    game = view.game
    item = BAG + PAD_RESOURCE[column]
    if game.pixie_boxes:
        view.say(0, phrase(b"Work on a %. <> Others"), PIECE_NAMES[item])
    elif item == BAG:
        view.say(0, phrase(b"A full row earns a 2-point bag."))
    elif item == WINDOW:
        explain_windows(view, 0)
    elif item == BANNER:
        view.say(0, phrase(b"A banner scores 1 per floor."))
    else:
        view.say(0, phrase(b"This row's beanstalk scores %."), PAD_HEIGHT[column])
    left = game.castle.boxes_left(column) - 1
    if left:
        view.say(1, phrase(b"Then % to go.%"), left, ending)
    elif game.castle.has_place(item):
        view.say(1, phrase(b"Earn it now.%"), ending)
    else:
        view.say(1, phrase(b"It fits nowhere.%"), ending)
        view.tint(1, PINK)
