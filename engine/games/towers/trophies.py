"""Flip Pick Towers' trophies, in the order in which the title suggests them."""

from engine.games.towers.options import HOUSE_MODE, IN_COMPANY, ONE_ROUND_MODE, SOLO
from engine.games.towers.tournament.progress import RIVALS, beaten, stars
from engine.tiles.trophies import BOOK_PRIZE_TILE as BOOK
from engine.tiles.trophies import CROWN_PRIZE_TILE as CROWN
from engine.tiles.trophies import CUP_PRIZE_TILE as CUP
from engine.tiles.trophies import SCROLL_PRIZE_TILE as SCROLL
from engine.tiles.trophies import TOWER_PRIZE_TILE as TOWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.title.trophy_case import Progress


def _points(least: int) -> "Callable[[Progress], bool]":
    return lambda done: done.best(SOLO) >= least


def _rivals(count: int) -> "Callable[[Progress], bool]":
    return lambda done: beaten(done.sections) >= count


TROPHIES: "tuple[tuple[str, int, str, Callable[[Progress], object]], ...]" = (
    (
        "First Stone",
        BOOK,
        "Learn Flip Pick Towers.\nFinish its lesson, or win solo.",
        lambda done: done.lesson or done.wins(SOLO),
    ),
    ("Groundwork", SCROLL, "Earn a star in a commission.", lambda done: any(done.stars)),
    ("Stonemason", TOWER, "Score 100 in a solo game.", lambda done: done.wins(SOLO)),
    ("Green Fingers", CUP, "Beat the Gardener.\nThe tournament starts there.", _rivals(1)),
    ("Quick Work", TOWER, "Win a one-round Towers game.", lambda done: done.wins(ONE_ROUND_MODE)),
    ("Apprentice", SCROLL, "Do a chapter of commissions.", lambda done: done.chapters),
    ("Good Company", TOWER, "Win Towers in company.", lambda done: done.wins(IN_COMPANY)),
    ("Master Builder", TOWER, "Score 115 in a solo game.\nDo it with no help.", _points(115)),
    (
        "House Guest",
        TOWER,
        "Win a game by a house rule.\nChoose one under Set up.",
        lambda done: done.wins(HOUSE_MODE),
    ),
    ("Contender", CUP, "Beat three tournament rivals.", _rivals(3)),
    ("Journeyman", SCROLL, "Do 3 chapters of commissions.", lambda done: done.chapters >= 3),
    ("Rout", CUP, "Win three stars from a rival.", lambda done: 3 in stars(done.sections)),
    (
        "Perfectionist",
        SCROLL,
        "Perfect 12 commissions.\nThat means three stars each.",
        lambda done: done.stars.count(3) >= 12,
    ),
    ("Royal Architect", TOWER, "Score 130 in a solo game.\nDo it with no help.", _points(130)),
    ("Guild Master", CROWN, "Do every commission.", lambda done: done.all_chapters),
    ("Champion", CROWN, "Win the tournament.", _rivals(RIVALS)),
)
