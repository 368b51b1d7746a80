"""The titles that a castle earns in a game alone."""

from engine.games.towers.rules.game import ONE_ROUND_WIN, SOLO_WIN
from engine.phrases import phrase

TITLES = (
    phrase(b"Mud Mixer"),
    phrase(b"Bricklayer"),
    phrase(b"Stonemason"),
    phrase(b"Master Builder"),
    phrase(b"Royal Architect"),
)


def thresholds(one_round: bool) -> "tuple[int, ...]":
    """The least points for each title after the first."""
    return (25, ONE_ROUND_WIN, 42, 50) if one_round else (75, SOLO_WIN, 115, 130)


def solo_rank(total: int, one_round: bool = False) -> int:
    rank = 0
    for least in thresholds(one_round):
        rank += total >= least
    return rank
