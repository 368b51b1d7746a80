"""What the title menus need to know of Flip Pick Towers."""

from micropython import const

from engine.games.towers.options import mode_of
from engine.games.towers.screens.help_pages import BOOK
from engine.games.towers.title_art import draw_setting  # noqa: F401  (the menus call it)
from engine.games.towers.trophies import TROPHIES  # noqa: F401  (the title awards them)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep

NAME = "Flip Pick Towers"
MOST_MOVES = 256  # for one seat
UNIT = "points"
SCORED = "finished games"
LOW_IS_GOOD = False
ART = ("figures", "masonry", "frame", "portraits", "festival", "landmarks")
HELP = BOOK
PARTS = (
    "menu",
    "screens.look",
    "screens.score_screen",
    "modes.best_castle_screen",
    "tournament.ladder",
    "tournament.ceremony",
)
BLURB = "Draw a castle, a card a turn."
CREDIT = "by Rob Fisher and Adam Porter"
CHALLENGES = ("Commissions", "Commission", "Build to order, and win stars.")
MODES = ("Solo", "In company", "One round", "House rules", "Tournament")
OWN_SLOTS = ("Tournament",)
LESSON_DEAL = 52172

_SITTERS = (  # by level
    ("Person", "You, or a friend beside you"),
    ("Easy computer", "Makes plenty of mistakes"),
    ("Normal computer", "Builds a fair castle"),
    ("Hard computer", "Plans ahead"),
    ("Gardener", "Gentlest rival: loves beans"),
    ("Glazier", "Second rival: loves windows"),
    ("Tamer", "Third rival: loves dragons"),
    ("Engineer", "Fourth rival: loves bridges"),
    ("Herald", "Fifth rival: loves banners"),
    ("Regent", "Strongest rival: loves royals"),
)
_NAMES = tuple(sitter[0] for sitter in _SITTERS)
_ABOUTS = tuple(sitter[1] for sitter in _SITTERS)
OPTIONS = (
    ("Seat 1", _NAMES, _ABOUTS),
    ("Seat 2", ("Empty",) + _NAMES, ("Add a friend or a rival",) + _ABOUTS),
    ("Seat 3", ("Empty",) + _NAMES, ("",) + _ABOUTS),
    ("Seat 4", ("Empty",) + _NAMES, ("",) + _ABOUTS),
    ("Length", ("Two rounds", "One round"), ("The whole game: 36 turns", "A short game: 18 turns")),
)


def upgrade(keep: "Keep", game: int, run: bytes) -> None:
    from engine.games.towers.old_saves import upgrade_save

    upgrade_save(keep, game)


def mode(options: bytes) -> int:
    return mode_of(options)
