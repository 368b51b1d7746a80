"""What surrounds a game's challenges: its chapters, the people who give them, and their pictures."""

import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from engine import challenge_file as fields
from packer.art.source import read_sheet
from packer.challenges import pairs
from packer.challenges.source import NAME_COLUMNS, SPEECH, Challenge, ChallengeError, Entry, wrapped

HEAD_KEYS = ("places", "tiles", "legend", "person")
CHAPTER_KEYS = ("giver", "colours", "scenery", "after", "says", "finale")
#: As engine/ui/canvas.py names them.
_COLOURS = "clear ink night slate stone pale white sky blue purple red pink wood gold green moss".split()  # noqa: SIM905
_GOAL = (4, 5)  # columns and rows of tiles
_SCENERY = (20, 5)
_PLACES = 5  # shut, open, and won with one to three stars


@dataclass
class Chapter:
    entry: Entry
    is_owners: bool = False
    challenges: list[Challenge] = field(default_factory=list)


class Story:
    """The head of a game's source. Each method gives fields as engine/challenge_file.py describes them."""

    def __init__(self, head: Entry, sheets: Mapping[str, Path]) -> None:
        head.allow(HEAD_KEYS)
        self._sheets = sheets
        self._places = " ".join(head.setting("places")) or "places"
        if len(self._tiles_of(head.place_of("places"), self._places, (16, 18))) < _PLACES:
            raise ChallengeError(head.place_of("places"), f"a sheet of places has {_PLACES} tiles")
        self._tiles = " ".join(head.setting("tiles"))
        self._lines = self._pairs = b""
        self._legend: dict[str, int] = {}
        for where, words in head.lines("legend"):
            if len(words) % 2 or any(len(sign) > 1 for sign in words[::2]):
                raise ChallengeError(where, "'legend' takes pairs of a sign and a tile, like '# wall'")
            for sign, tile in zip(words[::2], words[1::2], strict=True):
                self._legend[sign.lower()] = self._tile(where, self._tiles, tile, (8, 8))
        self._people: dict[str, bytes] = {}
        for where, words in head.lines("person"):
            if len(words) < 3:
                raise ChallengeError(where, "'person' takes a sheet, a tile of it, and a name")
            sheet, tile, name = words[0].lower(), words[1].lower(), wrapped(where, words[2:], NAME_COLUMNS, 1)
            self._people[tile] = f"{sheet}:{self._tile(where, sheet, tile, (16, 16))}:{name}".encode()
        #: The files of art that the pages open, without their folder.
        self.art = {f"{sheet}.bin" for sheet in (self._places, self._tiles) if sheet}
        self.art |= {person.decode().partition(":")[0] + ".reel" for person in self._people.values()}

    def _tiles_of(self, where: str, sheet: str, size: tuple[int, int]) -> list[str]:
        if sheet not in self._sheets:
            raise ChallengeError(where, f"there is no sheet called {sheet!r}. List yours in the setup's ART.")
        cell, tiles = _sheet(self._sheets[sheet], self._sheets[sheet].stat().st_mtime_ns)
        if cell != size:
            raise ChallengeError(where, f"the tiles of {sheet} must be {size[0]}x{size[1]}, at 4bpp")
        return tiles

    def _tile(self, where: str, sheet: str, tile: str, size: tuple[int, int]) -> int:
        tiles = self._tiles_of(where, sheet, size)
        if tile.lower() not in tiles:
            raise ChallengeError(where, f"the sheet {sheet} has no tile called {tile!r}")
        return tiles.index(tile.lower())

    def giver_of(self, entry: Entry, usual: str) -> str:
        giver = " ".join(entry.setting("giver"))
        if giver:
            self._person(entry.place_of("giver"), giver)
        return giver or usual or next(iter(self._people), "")

    def _person(self, where: str, who: str) -> bytes:
        if who not in self._people:
            raise ChallengeError(where, f"nobody is called {who!r}. There is: {', '.join(self._people)}")
        return self._people[who]

    def picture_of(self, entry: Entry, key: str = "picture", size: tuple[int, int] = _GOAL) -> str:
        for where, rows in entry.lines(key):
            if strange := set("".join(rows).lower()) - set(self._legend):
                raise ChallengeError(where, f"{min(strange)!r} is none of the signs {''.join(self._legend)}")
        rows = entry.typed(key)
        if len(set(map(len, rows))) > 1 or len(rows) > size[1] or any(len(row) > size[0] for row in rows):
            problem = f"{key!r} takes up to {size[1]} rows of one length, with up to {size[0]} signs in each"
            raise ChallengeError(entry.place_of(key), problem)
        return " ".join(rows).lower()

    def _packed(self, picture: str) -> bytes:
        rows = picture.split()
        return bytes([len(rows[0]), *(self._legend[sign] for sign in "".join(rows))]) if rows else b""

    def begin(self, challenges: Sequence[Challenge]) -> None:
        """Call it before the fields are made."""
        self._lines = b""
        self._pairs = pairs.commonest(
            text for each in challenges for text in (each.brief, *each.task.splitlines(), *each.stars)
        )

    def challenge_fields(self, challenge: Challenge) -> dict[int, bytes]:
        return {
            fields.NAME: challenge.name.encode(),
            fields.BRIEF: pairs.shortened(challenge.brief, self._pairs),
            fields.TASK: self._pointers(challenge.task.splitlines()),
            fields.OPTIONS: challenge.options,
            fields.SET_UP: challenge.set_up[: len(challenge.set_up) - challenge.spare],
            fields.OPENING: challenge.opening,
            fields.SOLUTION: challenge.solution,
            fields.GOAL: challenge.goal,
            fields.NOTES: challenge.notes,
            fields.STARS: self._pointers(challenge.stars),
            fields.GIVER: bytes((self._number_of(challenge.giver),)),
            fields.PICTURE: self._packed(challenge.picture),
        }

    def _pointers(self, lines: Sequence[str]) -> bytes:
        packed = [pairs.shortened(line, self._pairs) + b"\n" for line in lines]
        for line in packed:
            if line not in self._lines:
                self._lines += line
        return b"".join(struct.pack("<H", self._lines.index(line)) for line in packed)

    def _number_of(self, who: str) -> int:
        return list(self._people).index(who) + 1 if who else 0

    def chapter_fields(self, chapter: Chapter, before: list[Chapter]) -> dict[int, bytes]:
        entry = chapter.entry
        entry.allow(CHAPTER_KEYS)
        looks = before[0].entry if chapter.is_owners and not entry.lines("scenery") else entry
        colours = entry.setting("colours") or looks.setting("colours") or ["sky", "moss", "wood"]
        if len(colours) not in (3, 4) or not set(colours) <= set(_COLOURS[1:]):
            problem = (
                f"'colours' takes the sky's, the ground's and the road's, from {', '.join(_COLOURS[1:])}"
            )
            raise ChallengeError(entry.place_of("colours"), problem)
        colours = [*colours, colours[0]][:4]
        after = len(before)
        if entry.lines("after"):
            after = entry.number("after", range(after + 1), f"a number of chapters, from 0 to {after}")
        first = sum(len(earlier.challenges) for earlier in before) + 1
        pages = []
        for where, words in entry.lines("says"):
            who = words[0].lower() if words else ""
            self._person(where, who)
            speech = pairs.shortened(wrapped(where, words[1:], SPEECH[0], 5), self._pairs)
            pages.append(bytes((self._number_of(who),)) + speech)
        return {
            fields.NAME: entry.name.encode(),
            fields.PLAN: bytes((first, len(chapter.challenges), after, *map(_COLOURS.index, colours))),
            fields.SCENE: b"\0".join(pages),
            fields.PICTURE: self._packed(self.picture_of(looks, "scenery", _SCENERY)),
            fields.FINALE: self._packed(self.picture_of(entry, "finale", _SCENERY)),
        }

    def head_fields(self) -> dict[int, bytes]:
        """Call it after `challenge_fields`, which gathers the lines."""
        return {
            fields.LINES: self._lines,
            fields.PAIRS: self._pairs,
            fields.PLACES: self._places.encode(),
            fields.TILES: self._tiles.encode(),
            fields.PEOPLE: b"\n".join(self._people.values()),
            fields.ART: " ".join(sorted(self.art)).encode(),
        }


@cache
def _sheet(path: Path, changed: int) -> tuple[tuple[int, int] | None, list[str]]:
    sheet = read_sheet(path)
    return sheet.cell if sheet.bits == 4 else None, [tile.lower() for tile in sheet.tiles]
