"""What the title menus need to know of Dungeon Flip."""

from engine.games.dungeon.progress import DEEPER_TAG, DEEPEST_TAG, DESCENT_SLOT
from engine.games.dungeon.screens.help_pages import HELP
from engine.games.dungeon.title_art import draw_setting  # noqa: F401  (the menus call it)
from engine.games.dungeon.trophies import TROPHIES  # noqa: F401  (the title awards them)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.shelf import Shelf


def upgrade(keep: "Keep", game: int, waiting: bytes) -> None:
    from engine.games.dungeon.old_saves import upgrade_save

    upgrade_save(keep, game, waiting)


def help_page(shelf: "Shelf") -> int:
    """The Descent has the last three pages."""
    return len(HELP) - 3 if shelf.slot == DESCENT_SLOT else 0


NAME = "Dungeon Flip"
BLURB = "Find the loot behind 16 doors."
CREDIT = "from the Board Game\nDesigners Forum, 2016"
ART = ("cards", "clues", "lintels", "numbers", "relic_bar", "tokens", "wall")
PARTS = (
    "menu",
    "modes.descent_menu",
    "modes.standard_ending",
    "modes.coach_replay",
    "modes.doors",
    "modes.descent_ending",
    "modes.dawn",
    "modes.puzzle_ending",
)
LESSON_DEAL = 2057

MODES = (
    "Classic",
    "Heroic",
    "Descent, long torch",
    "Descent, short torch",
    "Descent, stub torch",
    "Descent, depth 2",
    "Descent, depth 3",
    "Descent, depth 4",
    "Descent, depth 5",
    "Descent, depth 6",
)
OPTIONS = (("Mode", MODES[:2], ("Turn up every key and chest.", "Each key must touch its chest.")),)
CHALLENGES = ("Puzzles", "Puzzle", "Plan it: no card is secret.")
SETTINGS = (("Door marks", "Mark the doors you open."),)

UNIT = "turns"
SCORED = "wins"
LOW_IS_GOOD = True
MOST_MOVES = 256
OWN_SLOTS = ("Descent",)
RECORDS = (
    DEEPEST_TAG,
    DEEPEST_TAG + 1,
    DEEPEST_TAG + 2,
    DEEPER_TAG,
    DEEPER_TAG + 1,
    DEEPER_TAG + 2,
    DEEPER_TAG + 3,
    DEEPER_TAG + 4,
)
