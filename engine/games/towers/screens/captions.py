"""The two lines under the castle: what the choice under the cursor would do."""

from micropython import const

from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import DONE, LAST_STRIKE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BEANSTALK,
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
from engine.games.towers.rules.scoring import WINDOW_LINE
from engine.games.towers.rules.wishes import GARDEN, VIEW
from engine.games.towers.views.pad import has_room, next_to_fill
from engine.games.towers.views.wish_words import explain_windows, explain_wish
from engine.games.towers.views.words import PIECE_NAMES
from engine.phrases import phrase
from engine.ui.canvas import PINK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.choices import Choices
    from engine.games.towers.views.view import View

_A_GARDEN = bytes((GARDEN,))
_A_VIEW = bytes((VIEW,))
_RESOURCE_NAMES = (phrase(b"gold"), phrase(b"glass"), phrase(b"fabric"), phrase(b"beans"))
_POWERS = (  # by creature - TROLL
    phrase(b"A troll builds on any number.\nYou can use it once, later on."),
    phrase(b"A wizard renumbers a floor.\nYou can use it once, later on."),
    phrase(b"A pixie fills two extra boxes.\nYou can use it once, later on."),
    phrase(b"A griffin chases off a dragon.\nYou can use it once, later on."),
)
_ROOFS = (  # by flags
    phrase(b"A roof earns no flags now."),
    phrase(b"A roof now earns 1 flag."),
    phrase(b"A roof now earns 2 flags."),
    phrase(b"A roof now earns 3 flags."),
)
_ITEMS = (  # by resource
    phrase(b"A gold bag scores 2."),
    b"",
    phrase(b"A banner scores 1 per floor."),
    phrase(b"This row's beanstalk scores %."),
)


def explain_card(view: "View", move: int) -> None:
    game = view.game
    castle = game.castle
    card = game.cards[(move - TAKE) % 3]
    piece = feature(card)
    number = floor_number(card)
    kind = resource(card)
    if move >= STRIKE:
        words = (
            phrase(b"No card fits. This is strike %.\nIt will end the game!")
            if castle.strikes + 1 == LAST_STRIKE
            else phrase(b"No card fits. This is strike %.\nYou still get its %.")
        )
        view.say(0, words, castle.strikes + 1, _RESOURCE_NAMES[kind])
        view.tint(PINK)
    elif game.refusal(move):
        if piece == FLOOR:
            words = phrase(b"You cannot take this. It needs\nan open tower numbered over %.")
        elif piece == BRIDGE and max(castle.base):
            words = phrase(b"You cannot take this. It needs\ntwo towers with no bridge yet.")
        elif piece == BRIDGE:
            words = phrase(b"You cannot take this. It needs\na gap between two floors.")
        elif piece == ROOF:
            words = phrase(b"You cannot take this. It needs\nan open tower with a floor.")
        elif castle.next_empty_floor(0) >= 0:
            words = phrase(b"You cannot take this. Nobody\nmoves in under a dragon.")
        else:
            words = phrase(b"You cannot take this. It needs\nan empty floor.")
        view.say(0, words, number)
        view.tint(PINK)
    elif FLOOR < piece <= PRINCESS:
        explain_wish(view, piece)
    elif piece >= TROLL:
        view.say(0, _POWERS[piece - TROLL])
    else:
        value: int | bytes = number
        if piece == ROOF and castle.flags:
            words = phrase(b"Only a first roof earns flags.")
        elif piece == ROOF:
            words = _ROOFS[game.flags_on_offer(game.seat)]
        elif piece == BRIDGE:
            words = phrase(b"A bridge starts a new tower.")
        elif castle.has_place(FLOOR, number):
            words = phrase(b"The % goes on a bigger number.")
        else:
            words = phrase(b"Your % can make the % fit.")
            value = PIECE_NAMES[TROLL if castle.holds(TROLL) else WIZARD]
        view.say(0, words, value, number)
        left = castle.boxes_left(next_to_fill(castle, kind))
        name = _RESOURCE_NAMES[kind]
        item = PIECE_NAMES[BAG + kind]
        if left > 1:
            view.say(1, phrase(b"A % needs % more %."), item, left, name)
        elif left and not has_room(castle, card):
            view.say(1, phrase(b"A % would not fit."), item)
        else:
            view.say(
                1,
                phrase(b"Its % can earn a %.") if left else phrase(b"Your % rows are all full."),
                name,
                item,
            )


def explain_place(view: "View", choices: "Choices") -> None:
    game = view.game
    move = choices.current()
    power = move & 15
    value: int | bytes = game.number
    if game.piece == BANNER:
        words = phrase(b"A banner turns this tower pink.")
    elif game.piece == BEANSTALK and choices.legal > 1 and not _may_score_more(view, _A_GARDEN):
        words = phrase(b"Plant the beanstalk anywhere.")
    elif game.piece != FLOOR:
        value = PIECE_NAMES[game.piece]
        words = phrase(b"The % fits only here.") if choices.legal == 1 else phrase(b"Put the % here.")
    elif (power == value or power == WITH_TROLL) and not game.castle.refusal(
        FLOOR, move - power, game.number
    ):
        value = PIECE_NAMES[TROLL if power == WITH_TROLL else WIZARD]
        words = phrase(b"This would waste your %.")
    elif power == WITH_TROLL:
        words = phrase(b"Spend a troll to build here.")
    elif power:
        value = power
        words = phrase(b"Spend a wizard to make it a %.")
    elif value == 1 and choices.legal > 1:
        words = phrase(b"No floor will fit on this 1.")
    elif choices.legal == 1:
        words = phrase(b"The floor fits only here.")
    elif game.castle.holds(WIZARD):
        words = phrase(b"Build here, or ^_ for a wizard.")
    elif game.castle.holds(TROLL):
        words = phrase(b"Build here and keep the troll.")
    else:
        words = phrase(b"Build the % here.")
    view.say(0, words, value)
    gain = choices.score_with(move) - view.score
    if gain < 0:
        words = phrase(b"That costs you % points.")
        view.tint(PINK)
    elif not gain:
        words = phrase(b"That scores nothing by itself.")
    else:
        twice = game.scorings_left() == 2 and game.piece != WINDOW  # round 2 may ask for more windows
        words = phrase(b"That scores % in each round.") if twice else phrase(b"That scores %.")
    view.say(1, words, abs(gain))


def _may_score_more(view: "View", wish: bytes) -> bool:
    """Could that wish, a house rule or a goal reward what the usual score does not?"""
    game = view.game
    return bool(game.house or view.goal_bar) or game.wishes.find(wish, 0, 3) >= 0


def _explain_another_window(view: "View") -> None:
    """With three seats or more, another may be needed to stay ahead."""
    game = view.game
    if game.seats > 2 or not view.points[WINDOW_LINE]:
        explain_windows(view)
    elif game.seats == 1 and game.scorings_left() == 2 and view.castle.count_windows() < 3:
        view.say(0, phrase(b"3 windows score 2 in round 2."))
    elif _may_score_more(view, _A_VIEW):
        view.say(0, phrase(b"Your windows already score 2."))
    else:
        view.say(0, phrase(b"More windows will add nothing."))


def explain_box(view: "View", choices: "Choices") -> None:
    """Or the pixie, or ending the turn."""
    castle = view.castle
    move = choices.current()
    if move >= PIXIE_DUST:
        if choices.kind < 0:
            words = (
                phrase(b"End your turn now, or press >\nto use your pixie.")
                if move == DONE
                else phrase(b"Your pixie fills any two boxes.")
            )
        elif move == DONE and view.game.has_pixie_ready():
            words = phrase(b"End your turn and fill no box,\nor press > for your pixie.")
        elif move == DONE:
            words = phrase(b"End your turn now,\nand fill no box.")
        else:
            words = phrase(b"Your pixie fills any two boxes.\nFill the card's own box first!")
        view.say(0, words)
        return
    column = move - MARK
    item = BAG + PAD_RESOURCE[column]
    if view.game.pixie_boxes:
        view.say(0, phrase(b"Press <> for other resources."))
    elif item == WINDOW:
        _explain_another_window(view)
    else:
        view.say(0, _ITEMS[item - BAG], PAD_HEIGHT[column])
    left = castle.boxes_left(column) - 1
    if left:
        words = phrase(b"This row will need % more.")
    elif castle.has_place(item):
        words = phrase(b"This box earns the %.")
    else:
        words = phrase(b"No empty floor for a %.") if item <= WINDOW else phrase(b"The % would not fit.")
        view.tint(PINK)
    view.say(1, words, left or PIECE_NAMES[item])
