"""Reads the text of challenges into entries of keys and words, and says where it is wrong."""

import re
import textwrap
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from packer.errors import Refusal
from packer.plain_text import PLAIN

NAME_COLUMNS = 20
LARGEST_SOURCE = 128 * 1024
#: The speech bubble of engine/title/challenges/stage.py.
SPEECH = (26, 8)
_STANDS_FOR_A_VALUE = "%&"  # in engine/ui/text.py

#: A word of the source, after its file and line.
Word = tuple[str, str]


class ChallengeError(Refusal):
    def __init__(self, where: str, problem: str) -> None:
        super().__init__(f"{where}: {problem}")


@dataclass(frozen=True)
class Challenge:
    """What a game's notation makes of an entry."""

    task: str  # the goal and its limits, in lines of up to 22 characters
    options: bytes  # the shelf's four
    set_up: bytes
    opening: bytes  # the engine's moves
    solution: bytes  # those that follow
    goal: bytes
    stars: tuple[str, ...] = ()  # what each asks for, if they differ
    notes: bytes = b""
    spare: int = 0  # bytes at the end of the set-up that play never reaches, and a board is spared
    picture: str = ""  # of the goal: rows of the legend's signs, with spaces between them
    # The packer fills these in.
    name: str = ""
    brief: str = ""  # wrapped for the screen
    chapter: str = ""
    giver: str = ""
    where: str = ""  # its file and line


@dataclass
class Entry:
    """A line `challenge NAME` or `chapter NAME` and those up to the next, or the `head` before them."""

    where: str
    kind: str
    name: str
    keys: dict[str, list[tuple[str, list[str]]]] = field(default_factory=dict)

    def allow(self, keys: Collection[str]) -> None:
        for key, lines in self.keys.items():
            if key not in keys and self.kind == "head":
                raise ChallengeError(lines[0][0], "expected 'challenge NAME'")
            if key not in keys:
                problem = f"{key!r} is no key of a {self.kind}. Those are: {', '.join(keys)}"
                raise ChallengeError(lines[0][0], problem)

    def lines(self, key: str, required: bool = False) -> list[tuple[str, list[str]]]:
        """The place of each line that starts with `key`, and its other words as they were typed."""
        if required and key not in self.keys:
            raise ChallengeError(self.where, f"{self.name!r} has no line that starts with {key!r}")
        return self.keys.get(key, [])

    def words(self, key: str, required: bool = False) -> list[Word]:
        """Of all those lines as if they were one, in lower case. `1, 1` and `9 - gold` are one word each."""
        return [
            (where, word)
            for where, words in self.lines(key, required)
            for word in re.sub(r" ?([,-]) ?", r"\1", " ".join(words).lower().replace("/", " / ")).split()
        ]

    def setting(self, key: str, required: bool = False) -> list[str]:
        """The words of a key that takes one line, in lower case."""
        lines = self.lines(key, required)
        if len(lines) > 1:
            raise ChallengeError(lines[1][0], f"{key!r} is already given at {lines[0][0]}. Keep one.")
        return self.list_of(key)

    def list_of(self, key: str, required: bool = False) -> list[str]:
        """Commas may part the words."""
        return " ".join(word for _, word in self.words(key, required)).replace(",", " ").split()

    def place_of(self, key: str) -> str:
        """Of the last such line."""
        return self.lines(key)[-1][0] if self.lines(key) else self.where

    def number(self, key: str, allowed: Collection[int], advice: str) -> int:
        words = self.setting(key, required=True)
        if len(words) != 1 or not is_number(words[0]) or int(words[0]) not in allowed:
            raise ChallengeError(self.place_of(key), f"{key!r} takes {advice}")
        return int(words[0])

    def shuffle_of(self, key: str, numbers: Collection[int]) -> bytes:
        words = self.list_of(key, required=True)
        if not all(map(is_number, words)) or sorted(map(int, words)) != sorted(numbers):
            raise ChallengeError(
                self.place_of(key), f"{key!r} takes each of these once: {' '.join(map(str, numbers))}"
            )
        return bytes(map(int, words))

    def typed(self, key: str, required: bool = False) -> list[str]:
        """The words of all those lines, as they were typed."""
        return [word for _, words in self.lines(key, required) for word in words]

    def solution(self) -> list[Word]:
        if not self.words("solution"):
            raise ChallengeError(self.where, f"{self.name!r} has no solution. {self.solving()}")
        return self.words("solution")

    def solving(self) -> str:
        return f"Run `flipkeep challenges --solve {self.where.rpartition(':')[0]}` to find one."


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


def read_lines(path: Path) -> list[str]:
    """Exactly as they are in the file, ends included."""
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_SOURCE + 1)
    except OSError as error:
        raise ChallengeError(str(path), f"cannot be read: {error.strerror}") from error
    if len(content) > LARGEST_SOURCE:
        raise ChallengeError(str(path), f"a file of challenges holds at most {LARGEST_SOURCE // 1024} KiB")
    lines = []
    for number, line in enumerate(content.splitlines(keepends=True), 1):
        try:
            lines.append(line.decode())
        except UnicodeDecodeError:
            raise ChallengeError(f"{path}:{number}", "this is not UTF-8. Save the file as UTF-8.") from None
    return lines


def entries_of(path: Path, lines: list[str] | None = None) -> list[Entry]:
    """The head comes first, and there is at least one challenge."""
    entries = [Entry(f"{path}:1", "head", path.name)]
    for number, line in enumerate(read_lines(path) if lines is None else lines, 1):
        key, *words = line.translate(PLAIN).split() or [";"]
        where, key = f"{path}:{number}", key.lower()
        if key in ("challenge", "chapter"):
            entries.append(Entry(where, key, wrapped(where, words, NAME_COLUMNS, 1)))
        elif not key.startswith(";"):
            entries[-1].keys.setdefault(key, []).append((where, words))
    if all(entry.kind != "challenge" for entry in entries):
        raise ChallengeError(f"{path}:1", "there is no challenge here. Start one with 'challenge NAME'.")
    return entries
