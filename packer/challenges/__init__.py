"""Turns a game's challenges into the file that a board reads (docs/challenges.md).

A source is entries of keys and words. What a challenge's keys mean is up to a *notation*: `plain`, or the
game's assets/challenges.py, which has its `SOURCE`, its `KEYS` and `challenge(entry)`.
"""

import struct
from binascii import crc32
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from types import ModuleType

from engine.challenge_file import FIELDS, FIRST_KEY, HEADER
from packer import GAME_FOLDERS, folders
from packer.challenges.source import SPEECH, Challenge, ChallengeError, Entry, entries_of, wrapped
from packer.challenges.story import Chapter, Story

#: The ids of our games that have challenges.
GAMES = tuple(folder.name for folder in GAME_FOLDERS if (folder / "assets/challenges.py").exists())
COMMON_KEYS = ("brief", "giver", "picture")
MOST_CHALLENGES = 120  # in a game
_OWNERS_CHAPTER = "Your own"
_LARGEST_FILE = 0xFFFF
_KEYS = (1 << 22) - FIRST_KEY


def key_of(name: str) -> int:
    """What a save knows a challenge by, wherever it stands in the file."""
    return FIRST_KEY + crc32(name.lower().encode()) % _KEYS


def notation_of(game: str) -> ModuleType:
    return import_module(f"engine.games.{game}.assets.challenges" if game in GAMES else f"{__name__}.plain")


def game_of(entry: Entry) -> str:
    """Which of our games a challenge is for, by its keys."""
    return max(GAMES, key=lambda game: len(entry.keys.keys() & notation_of(game).KEYS))


class Book:
    """One game's chapters, in the order of its map. Raises ChallengeError."""

    def __init__(
        self,
        game: str,
        source: Path | None = None,
        sheets: Mapping[str, Path] | None = None,
        solved: bool = True,
    ) -> None:
        """Unless it is `solved`, no solution is looked at."""
        self.game = game
        self._notation = notation_of(game)
        self._compile = self._notation.challenge if solved else self._notation.unsolved
        head, *entries = entries_of(source or self._notation.SOURCE)
        self._story = Story(head, sheets or folders.sheets())
        self._by_key: dict[int, Challenge] = {}
        self.chapters: list[Chapter] = []
        self.add(entries, is_owners=False)

    @property
    def challenges(self) -> list[Challenge]:
        return [challenge for chapter in self.chapters for challenge in chapter.challenges]

    def add(self, entries: Sequence[Entry], is_owners: bool = True) -> None:
        """A chapter with no challenge is left out."""
        name = _OWNERS_CHAPTER if is_owners else "Chapter 1"
        chapter = Chapter(Entry(entries[0].where, "chapter", name), is_owners)
        for entry in entries:
            if entry.kind == "chapter":
                chapter = Chapter(entry, is_owners)
                continue
            if not chapter.challenges:
                self.chapters.append(chapter)
            told = self._told(entry, chapter.entry)
            challenge = self._compile(entry)
            picture = told.pop("picture") or challenge.picture
            challenge = replace(challenge, picture=picture, **told)
            chapter.challenges.append(challenge)
            self._by_key[key_of(entry.name)] = challenge

    def _told(self, entry: Entry, chapter: Entry) -> dict[str, str]:
        """The parts of a challenge that are the same in every notation."""
        entry.allow((*COMMON_KEYS, *self._notation.KEYS))
        if other := self._by_key.get(key_of(entry.name)):
            problem = f"a save could not tell {entry.name!r} from {other.name!r} at {other.where}. Rename it."
            raise ChallengeError(entry.where, problem)
        if len(self._by_key) == MOST_CHALLENGES:
            raise ChallengeError(entry.where, f"a game holds at most {MOST_CHALLENGES} challenges in all")
        return {
            "name": entry.name,
            "brief": wrapped(entry.place_of("brief"), entry.typed("brief", required=True), *SPEECH),
            "chapter": chapter.name,
            "giver": self._story.giver_of(entry, self._story.giver_of(chapter, "")),
            "picture": self._story.picture_of(entry),
            "where": entry.where,
        }

    def files(self) -> dict[str, bytes]:
        story, chapters = self._story, self.chapters
        story.begin(self.challenges)
        records = list(map(story.challenge_fields, self.challenges))
        records.insert(0, story.head_fields())
        records += [story.chapter_fields(each, chapters[:index]) for index, each in enumerate(chapters)]
        fields = [record.get(field, b"") for record in records for field in range(FIELDS)]
        own = sum(len(chapter.challenges) for chapter in chapters if not chapter.is_owners)
        keys = b"".join(struct.pack("<I", key_of(challenge.name)) for challenge in self.challenges)
        starts = list(accumulate(map(len, fields), initial=HEADER + len(keys) + 2 * (len(fields) + 1)))
        if starts[-1] > _LARGEST_FILE:
            problem = "the game's challenges pass 64 KiB when they are packed. Remove some."
            raise ChallengeError(self.challenges[-1].where, problem)
        header = bytes((len(self.challenges), own, len(chapters)))
        packed = header + keys + struct.pack(f"<{len(starts)}H", *starts) + b"".join(fields)
        return {f"engine/challenges/{self.game}.bin": packed}


def load(game: str) -> list[Challenge]:
    return Book(game).challenges


def source_in(folder: Path) -> Path | None:
    """The challenges of a game from `--game`."""
    return next(filter(Path.exists, (folder / "challenges.txt", folder / "assets/challenges.txt")), None)


def book_in(folder: Path, added: Sequence[Path] = ()) -> Book | None:
    """Of a game's folder, among the folders that have been `added` to ours."""
    game = folder.resolve().name
    if game not in GAMES and not source_in(folder):
        return None
    return Book(game, source_in(folder), folders.sheets(added))


def with_owners(paths: Sequence[Path], solved: bool = True) -> list[Book]:
    """Our games that the owner's files have challenges for, with those as their last chapters."""
    books: dict[str, Book] = {}
    for path in paths:
        head, *entries = entries_of(path)
        head.allow(())
        for game in dict.fromkeys(game_of(entry) for entry in entries if entry.kind == "challenge"):
            books[game] = books.get(game) or Book(game, solved=solved)
            books[game].add([entry for entry in entries if entry.kind == "chapter" or game_of(entry) == game])
    return list(books.values())


def checked_unsolved(path: Path) -> list[Entry]:
    """The challenges of an owner's file or of ours. Refuses any mistake that is not in a solution."""
    entries = [entry for entry in entries_of(path) if entry.kind == "challenge"]
    game = game_of(entries[0])
    is_ours = path.samefile(notation_of(game).SOURCE)
    for book in [Book(game, solved=False)] if is_ours else with_owners([path], solved=False):
        book.files()
    return entries


def owners_files(paths: Sequence[Path]) -> dict[str, bytes]:
    """What `--challenges` lays over a drive's files."""
    return {path: content for book in with_owners(paths) for path, content in book.files().items()}
