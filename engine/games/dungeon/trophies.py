"""Dungeon Flip's trophies, in the order in which the title suggests them."""

from engine.games.dungeon.progress import FIRST_TORCH_MODE, Escapes
from engine.tiles.trophies import (
    BOOK_PRIZE_TILE,
    CHEST_PRIZE_TILE,
    DRAGON_PRIZE_TILE,
    GEM_PRIZE_TILE,
    GLOVE_PRIZE_TILE,
    KEY_PRIZE_TILE,
    MEDAL_PRIZE_TILE,
    OWL_PRIZE_TILE,
    RIDDLE_PRIZE_TILE,
    RINGS_PRIZE_TILE,
    SHIELD_PRIZE_TILE,
    SKULL_PRIZE_TILE,
    STAIRS_PRIZE_TILE,
    SUN_PRIZE_TILE,
    SWORD_PRIZE_TILE,
    TORCH_PRIZE_TILE,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.title.trophy_case import Progress

_CLASSIC = 0
_HEROIC = 1
_TORCH_MODES = (FIRST_TORCH_MODE, FIRST_TORCH_MODE + 1, FIRST_TORCH_MODE + 2)
_EVERY_TWIST = 255


def _win_in(mode: int, turns: int) -> "Callable[[Progress], bool]":
    return lambda done: 0 < done.best(mode) <= turns


def _depth(depth: int) -> "Callable[[Progress], bool]":
    return lambda done: Escapes(done.sections).deepest >= depth


TROPHIES: "tuple[tuple[str, int, str, Callable[[Progress], object]], ...]" = (
    (
        "First Steps",
        BOOK_PRIZE_TILE,
        "Learn to play Dungeon Flip.\nFinish its lesson, or win.",
        lambda done: done.lesson or done.wins(_CLASSIC) + done.wins(_HEROIC),
    ),
    (
        "First Loot",
        KEY_PRIZE_TILE,
        "Win a game of Dungeon Flip.\nLessons do not count.",
        lambda done: done.wins(_CLASSIC) + done.wins(_HEROIC),
    ),
    ("Riddler", RIDDLE_PRIZE_TILE, "Solve a chapter of puzzles.", lambda done: done.chapters),
    ("Unaided", MEDAL_PRIZE_TILE, "Win Classic with no help.", lambda done: done.wins(_CLASSIC, True)),
    ("Daylight", SUN_PRIZE_TILE, "Get out of the Descent.", lambda done: any(map(done.wins, _TORCH_MODES))),
    ("Hero", SWORD_PRIZE_TILE, "Win a Heroic game.", lambda done: done.wins(_HEROIC)),
    (
        "Light Fingers",
        GLOVE_PRIZE_TILE,
        "Win Classic within 9 turns.\nDo it with no help.",
        _win_in(_CLASSIC, 9),
    ),
    ("Down Again", STAIRS_PRIZE_TILE, "Get out of depth 2.\nIt is in the Descent.", _depth(2)),
    ("Deep Thinker", OWL_PRIZE_TILE, "Solve 4 chapters of puzzles.", lambda done: done.chapters >= 4),
    (
        "Last Ember",
        TORCH_PRIZE_TILE,
        "Get out on a stub of torch.\nPick it as a Descent begins.",
        lambda done: done.wins(_TORCH_MODES[-1]),
    ),
    (
        "Matching Pair",
        RINGS_PRIZE_TILE,
        "Get out with matching relics,\nsuch as Magnet and Glove.\nNo help, and depth 2 or more.",
        lambda done: Escapes(done.sections).pairs,
    ),
    ("Legend", SHIELD_PRIZE_TILE, "Win Heroic within 11 turns.\nDo it with no help.", _win_in(_HEROIC, 11)),
    (
        "Old Hand",
        SKULL_PRIZE_TILE,
        "Meet every twist and get out.\nIt takes a few unaided runs.",
        lambda done: Escapes(done.sections).twists == _EVERY_TWIST,
    ),
    (
        "Master Thief",
        GEM_PRIZE_TILE,
        "Win Classic within 7 turns.\nDo it with no help.",
        _win_in(_CLASSIC, 7),
    ),
    ("Riddle's End", CHEST_PRIZE_TILE, "Solve every puzzle.", lambda done: done.all_chapters),
    ("Rock Bottom", DRAGON_PRIZE_TILE, "Get out of depth 6.\nIt is the Descent's last.", _depth(6)),
)
