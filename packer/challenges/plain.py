"""The notation of a game that has none of its own: a deal, and moves by their numbers.

It cannot run that game's rules, so flipkeep/challenge_check.py plays the moves.
"""

import struct

from engine.play.deal_challenge import BY_MOVES, BY_SCORE, GOAL_FORMAT
from packer.challenges.source import Challenge, ChallengeError, Entry, is_number

KEYS = ("deal", "options", "opening", "solution", "scores")
_MOST_MOVES = 1000


def challenge(entry: Entry) -> Challenge:
    deal = entry.number("deal", range(1, 100_000), "a number from 1 to 99999")
    entry.setting("options")
    options = bytes(_numbers(entry, "options", range(5), 255, "up to four numbers from 0 to 255"))
    moves = f"up to {_MOST_MOVES} moves, each a number from 0 to 255"
    entry.lines("solution", required=True)
    solution = bytes(_numbers(entry, "solution", range(1, _MOST_MOVES + 1), 255, moves))
    scores = _numbers(entry, "scores", (0, 2), 65535, "the scores for the second and the third star")
    par = len(solution)
    limits = scores or [par + (par + 1) // 2, par]
    asks = (f"Score {n} or better" if scores else f"Win in {n} move{'s' * (n > 1)}" for n in limits)
    return Challenge(
        task=f"Deal {deal}",
        options=options.ljust(4, b"\0"),
        set_up=b"",
        opening=bytes(_numbers(entry, "opening", range(_MOST_MOVES + 1), 255, moves)),
        solution=solution,
        goal=struct.pack(GOAL_FORMAT, deal, BY_SCORE if scores else BY_MOVES, *limits),
        stars=("Win the game", *asks),
    )


def _numbers(entry: Entry, key: str, lengths: range | tuple[int, ...], most: int, advice: str) -> list[int]:
    words = entry.list_of(key)
    if len(words) not in lengths or not all(is_number(word) and int(word) <= most for word in words):
        raise ChallengeError(entry.place_of(key), f"{key!r} takes {advice}")
    return list(map(int, words))
