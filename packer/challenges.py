"""Turns a game's challenges into the file that a board reads (docs/challenges.md).

A source is entries of keys and words. What they mean is up to the game's assets/challenges.py, which has the
`SOURCE`, its `KEYS`, and `challenge(entry)`. That plays the moves, so a board never meets an illegal one.
"""

import struct
import textwrap
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from importlib import import_module
from itertools import accumulate
from pathlib import Path

from engine.challenge_file import key_of
from packer import GAME_FOLDERS
from packer.art.source import read_lines
from packer.errors import Refusal

#: The ids of the games that have challenges.
GAMES = tuple(folder.name for folder in GAME_FOLDERS if (folder / "assets/challenges.py").exists())
NAME_COLUMNS = 20
BRIEF_COLUMNS = 29
_BRIEF_ROWS = 6
_LARGEST_FILE = 0xFFFF
_STANDS_FOR_A_VALUE = "%&"  # in engine/ui/text.py

#: A word of the source, after its file and line.
Word = tuple[str, str]


class ChallengeError(Refusal):
    def __init__(self, where: str, problem: str) -> None:
        super().__init__(f"{where}: {problem}")


@dataclass(frozen=True)
class Challenge:
    name: str
    brief: str  # wrapped for the screen
    task: str  # the goal in words
    options: bytes  # the shelf's four
    set_up: bytes
    opening: bytes  # the engine's moves
    solution: bytes  # those that follow
    goal: bytes
    notes: bytes
    where: str  # its file and line

    def fields(self) -> list[bytes]:
        """In the order of engine/challenge_file.py."""
        words = [text.encode() for text in (self.name, self.brief, self.task)]
        return [*words, self.options, self.set_up, self.opening, self.solution, self.goal, self.notes]


@dataclass
class Entry:
    """A line `challenge NAME`, and the lines up to the next."""

    where: str
    name: str
    _lines: dict[str, list[tuple[str, list[str]]]] = field(default_factory=dict)

    def add(self, where: str, key: str, words: list[str]) -> None:
        self._lines.setdefault(key, []).append((where, words))

    def lines(self, key: str, required: bool = False) -> list[tuple[str, list[str]]]:
        """The place of each line that starts with `key`, and its other words."""
        if required and key not in self._lines:
            raise ChallengeError(self.where, f"{self.name!r} has no line that starts with {key!r}")
        return self._lines.get(key, [])

    def words(self, key: str, required: bool = False) -> list[Word]:
        """Of all those lines, as if they were one."""
        return [(where, word) for where, words in self.lines(key, required) for word in words]

    def place_of(self, key: str) -> str:
        """Of the last such line."""
        return self.lines(key)[-1][0] if self.lines(key) else self.where

    def number(self, key: str, allowed: Collection[int], advice: str) -> int:
        words = [word for _, word in self.words(key, required=True)]
        if len(words) != 1 or not is_number(words[0]) or int(words[0]) not in allowed:
            raise ChallengeError(self.place_of(key), f"{key!r} takes {advice}")
        return int(words[0])

    def shuffle_of(self, key: str, numbers: Collection[int]) -> bytes:
        words = [word for _, word in self.words(key, required=True)]
        if sorted(words) != sorted(map(str, numbers)):
            raise ChallengeError(
                self.place_of(key), f"{key!r} takes each of these once: {' '.join(map(str, numbers))}"
            )
        return bytes(map(int, words))

    def brief(self) -> str:
        words = [word for _, word in self.words("brief", required=True)]
        return wrapped(self.place_of("brief"), words, BRIEF_COLUMNS, _BRIEF_ROWS)


def is_number(word: str) -> bool:
    return word.isascii() and word.isdecimal() and len(word) < 10


def wrapped(where: str, words: list[str], columns: int, rows: int) -> str:
    """The words as the screen will show them."""
    text = " ".join(words)
    for sign in text:
        if not " " <= sign <= "~" or sign in _STANDS_FOR_A_VALUE:
            raise ChallengeError(where, f"the screen cannot show {sign!r}")
    lines = textwrap.wrap(text, columns, break_on_hyphens=False)
    if not lines:
        raise ChallengeError(where, "some words are missing here")
    if len(lines) > rows:
        room = f"{columns} characters" if rows == 1 else f"{rows} lines of {columns} characters"
        raise ChallengeError(where, f"these words do not fit in {room}")
    return "\n".join(lines)


def read_entries(path: Path, keys: Collection[str]) -> Iterator[Entry]:
    entry = None
    for where, (key, *words) in read_lines(path):
        if key == "challenge":
            if entry:
                yield entry
            entry = Entry(where, wrapped(where, words, NAME_COLUMNS, 1))
        elif not entry:
            raise ChallengeError(where, "expected 'challenge NAME'")
        elif key not in keys:
            raise ChallengeError(
                where, f"{key!r} is no key. A line starts with: challenge, {', '.join(keys)}"
            )
        else:
            entry.add(where, key, words)
    if entry:
        yield entry


def load(game: str, path: Path | None = None) -> list[Challenge]:
    """A game's challenges, in the order of its map. Raises ChallengeError."""
    notation = import_module(f"engine.games.{game}.assets.challenges")
    by_key: dict[int, Challenge] = {}
    for entry in read_entries(path or notation.SOURCE, notation.KEYS):
        key = key_of(entry.name.encode())
        if other := by_key.get(key):
            problem = f"a save could not tell {entry.name!r} from {other.name!r} at {other.where}. Rename it."
            raise ChallengeError(entry.where, problem)
        by_key[key] = notation.challenge(entry)
    return list(by_key.values())


def pack(challenges: list[Challenge]) -> bytes:
    fields = [field for challenge in challenges for field in challenge.fields()]
    starts = list(accumulate(map(len, fields), initial=2 * (len(fields) + 2)))
    if starts[-1] > _LARGEST_FILE:
        raise ChallengeError(challenges[-1].where, "the challenges pass 64 KiB: shorten or remove some")
    return struct.pack(f"<H{len(starts)}H", len(challenges), *starts) + b"".join(fields)


def packed_files(game: str) -> dict[str, bytes]:
    return {f"engine/challenges/{game}.bin": pack(load(game))}
