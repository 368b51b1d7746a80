"""Turns the challenges in assets/ into the files that engine/play/challenge_file.py reads.

Each is played through the game's own rules, so a board never meets one with an illegal move.
"""

import struct
from importlib import import_module
from itertools import accumulate
from pathlib import Path

from packer import ASSETS
from packer.challenges.source import Challenge, ChallengeError, read_entries

__all__ = ["SOURCES", "Challenge", "ChallengeError", "load", "pack", "packed_files"]

#: By the game's folder, which also names its module in this package.
SOURCES = {"dungeon": ASSETS / "puzzles.txt", "towers": ASSETS / "commissions.txt"}
MOST_CHALLENGES = 64  # a save has stars for so many
_LARGEST_FILE = 0xFFFF


def load(game: str, path: Path | None = None) -> list[Challenge]:
    """A game's challenges, in the order of its map. Raises ChallengeError."""
    notation = import_module(f"{__name__}.{game}")
    challenges: list[Challenge] = []
    for entry in read_entries(path or SOURCES[game], notation.KEYS):
        if len(challenges) == MOST_CHALLENGES:
            raise ChallengeError(entry.where, f"a game can have only {MOST_CHALLENGES} challenges")
        if any(other.name == entry.name for other in challenges):
            raise ChallengeError(entry.where, f"another challenge is already called {entry.name!r}")
        challenges.append(notation.challenge(entry))
    return challenges


def pack(challenges: list[Challenge]) -> bytes:
    fields = [field for challenge in challenges for field in challenge.fields()]
    starts = list(accumulate(map(len, fields), initial=2 * (len(fields) + 2)))
    if starts[-1] > _LARGEST_FILE:
        raise ChallengeError(challenges[-1].where, "the challenges pass 64 KiB: shorten or remove some")
    return struct.pack(f"<H{len(starts)}H", len(challenges), *starts) + b"".join(fields)


def packed_files() -> dict[str, bytes]:
    return {f"engine/challenges/{game}.bin": pack(load(game)) for game in SOURCES}
