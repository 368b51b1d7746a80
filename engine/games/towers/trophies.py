"""Flip Pick Towers' trophies, in the order in which the title suggests them."""

from engine.games.towers.options import HOUSE_MODE, IN_COMPANY, ONE_ROUND_MODE, SOLO
from engine.games.towers.tournament.progress import RIVALS, beaten, stars_won
from engine.tiles.trophies import (
    BOLT_PRIZE_TILE,
    BOOT_PRIZE_TILE,
    BRICK_PRIZE_TILE,
    CROWN_PRIZE_TILE,
    CUP_PRIZE_TILE,
    FLAG_PRIZE_TILE,
    FLOWER_PRIZE_TILE,
    HAMMER_PRIZE_TILE,
    HOURGLASS_PRIZE_TILE,
    HOUSE_PRIZE_TILE,
    MUGS_PRIZE_TILE,
    SCROLL_PRIZE_TILE,
    SPADE_PRIZE_TILE,
    SQUARE_PRIZE_TILE,
    STAR_PRIZE_TILE,
    TOWER_PRIZE_TILE,
)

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
        BRICK_PRIZE_TILE,
        "Learn Flip Pick Towers.\nFinish its lesson, or win solo.",
        lambda done: done.lesson or done.wins(SOLO),
    ),
    ("Groundwork", SPADE_PRIZE_TILE, "Earn a star in a commission.", lambda done: any(done.stars)),
    ("Stonemason", HAMMER_PRIZE_TILE, "Score 100 in a solo game.", lambda done: done.wins(SOLO)),
    ("Green Fingers", FLOWER_PRIZE_TILE, "Beat the Gardener.\nThe tournament starts there.", _rivals(1)),
    (
        "Quick Work",
        HOURGLASS_PRIZE_TILE,
        "Win a one-round Towers game.",
        lambda done: done.wins(ONE_ROUND_MODE),
    ),
    ("Apprentice", SCROLL_PRIZE_TILE, "Do a chapter of commissions.", lambda done: done.chapters),
    ("Good Company", MUGS_PRIZE_TILE, "Win Towers in company.", lambda done: done.wins(IN_COMPANY)),
    ("Master Builder", TOWER_PRIZE_TILE, "Score 115 in a solo game.\nDo it with no help.", _points(115)),
    (
        "House Guest",
        HOUSE_PRIZE_TILE,
        "Win a game by a house rule.\nChoose one under Set up.",
        lambda done: done.wins(HOUSE_MODE),
    ),
    ("Contender", FLAG_PRIZE_TILE, "Beat three tournament rivals.", _rivals(3)),
    ("Journeyman", BOOT_PRIZE_TILE, "Do 3 chapters of commissions.", lambda done: done.chapters >= 3),
    ("Rout", BOLT_PRIZE_TILE, "Win three stars from a rival.", lambda done: 3 in stars_won(done.sections)),
    (
        "Perfectionist",
        STAR_PRIZE_TILE,
        "Perfect 12 commissions.\nThat means three stars each.",
        lambda done: done.stars.count(3) >= 12,
    ),
    ("Royal Architect", SQUARE_PRIZE_TILE, "Score 130 in a solo game.\nDo it with no help.", _points(130)),
    ("Guild Master", CROWN_PRIZE_TILE, "Do every commission.", lambda done: done.all_chapters),
    ("Champion", CUP_PRIZE_TILE, "Win the tournament.", _rivals(RIVALS)),
)
