"""Dungeon Flip's trophies, in the order in which the title suggests them."""

from engine.games.dungeon.progress import FIRST_TORCH_MODE, Escapes
from engine.tiles.trophies import BOOK_PRIZE_TILE as BOOK
from engine.tiles.trophies import CROWN_PRIZE_TILE as CROWN
from engine.tiles.trophies import CUP_PRIZE_TILE as CUP
from engine.tiles.trophies import KEY_PRIZE_TILE as KEY
from engine.tiles.trophies import RIDDLE_PRIZE_TILE as RIDDLE
from engine.tiles.trophies import TORCH_PRIZE_TILE as TORCH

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
        BOOK,
        "Learn to play Dungeon Flip.\nFinish its lesson, or win.",
        lambda done: done.lesson or done.wins(_CLASSIC) + done.wins(_HEROIC),
    ),
    (
        "First Loot",
        KEY,
        "Win a game of Dungeon Flip.\nLessons do not count.",
        lambda done: done.wins(_CLASSIC) + done.wins(_HEROIC),
    ),
    ("Riddler", RIDDLE, "Solve a chapter of puzzles.", lambda done: done.chapters),
    ("Unaided", KEY, "Win Classic with no help.", lambda done: done.wins(_CLASSIC, True)),
    ("Daylight", TORCH, "Get out of the Descent.", lambda done: any(map(done.wins, _TORCH_MODES))),
    ("Hero", KEY, "Win a Heroic game.", lambda done: done.wins(_HEROIC)),
    ("Light Fingers", CUP, "Win Classic within 9 turns.\nDo it with no help.", _win_in(_CLASSIC, 9)),
    ("Down Again", TORCH, "Get out of depth 2.\nIt is in the Descent.", _depth(2)),
    ("Deep Thinker", RIDDLE, "Solve 4 chapters of puzzles.", lambda done: done.chapters >= 4),
    (
        "Last Ember",
        TORCH,
        "Get out on a stub of torch.\nPick that torch at depth 1.",
        lambda done: done.wins(_TORCH_MODES[-1]),
    ),
    (
        "Matching Pair",
        TORCH,
        "Get out with matching relics.\nMagnet and Glove are one pair.\nDo it unaided, below depth 1.",
        lambda done: Escapes(done.sections).pairs,
    ),
    ("Legend", CUP, "Win Heroic within 11 turns.\nDo it with no help.", _win_in(_HEROIC, 11)),
    (
        "Old Hand",
        TORCH,
        "Meet every twist and get out.\nIt takes a few unaided runs.",
        lambda done: Escapes(done.sections).twists == _EVERY_TWIST,
    ),
    ("Master Thief", CUP, "Win Classic within 7 turns.\nDo it with no help.", _win_in(_CLASSIC, 7)),
    ("Riddle's End", CROWN, "Solve every puzzle.", lambda done: done.all_chapters),
    ("Rock Bottom", CROWN, "Get out of depth 6.\nIt is the Descent's last.", _depth(6)),
)
