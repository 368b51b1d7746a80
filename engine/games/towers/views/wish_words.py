"""The twelve wishes, and the rule for windows, in plain words."""

from micropython import const

from engine.games.towers.rules.pieces import KING
from engine.games.towers.rules.wishes import HEIGHTS, SOLITUDE
from engine.games.towers.views.words import PIECE_NAMES
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View

# By wish.
POINTS = b"\3\3\0\1\4\4\3\2\5\3\5\5"
FOR_EACH = const(0b1010001010)
_WANTS = (
    phrase(b"no other % in % tower."),
    phrase(b"each window on % level."),
    phrase(b"% level, rounded up."),
    phrase(b"each gold bag in % tower."),
    phrase(b"a roof on % tower."),
    phrase(b"a beanstalk up to % level."),
    phrase(b"a banner on % tower."),
    phrase(b"each fellow royal on % level."),
    phrase(b"a dragon on % tower later."),
    phrase(b"each bridge on % level."),
    phrase(b"all three royals in % tower."),
    phrase(b"empty floors above and below."),
)


def explain_wish(view: "View", royal: int) -> None:
    """What any such royal would score."""
    wish = view.game.wishes[royal - KING]
    name = PIECE_NAMES[royal]
    words = phrase(b"A % scores % for") if FOR_EACH >> wish & 1 else phrase(b"A % scores % with")
    view.say(0, phrase(b"A % scores half of") if wish == HEIGHTS else words, name, POINTS[wish])
    whose = phrase(b"his") if royal == KING else phrase(b"her")
    view.say(1, _WANTS[wish], name if wish == SOLITUDE else whose, whose)


def explain_windows(view: "View") -> None:
    """In the caption's first line. Of two seats, each has the most or the second most."""
    if view.game.seats > 2:
        words = phrase(b"The top two in windows score 2.")
    elif view.game.round and view.game.seats == 1:
        words = phrase(b"Having 3 windows scores 2.")
    else:
        words = phrase(b"Having any windows scores 2.")
    view.say(0, words)
