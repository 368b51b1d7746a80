"""Packs the weights and styles of Flip Pick Towers' computer players into one file.

The file has a page for each number of turns left, from 0 to 36, so that a board interpolates nothing.
A page holds the general weights and then each wish's, as little-endian 16-bit hundredths of a point.
Then come five styles for each level from 0: alone, and in each seat. A style has a byte for each general
weight, which is 128 plus what it adds in tenths of a point.
"""

from __future__ import annotations  # the fitter runs this on PyPy, which is Python 3.9

import io
import struct
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.games.towers import weights as layout
from engine.games.towers.wishes import WISHES
from engine.play import adviser
from packer import ASSETS
from packer.errors import Refusal

PATH = "engine/players.bin"
WEIGHTS_SOURCE = ASSETS / "weights.txt"
STYLES_SOURCE = ASSETS / "players.txt"

#: The table has a column for each of these numbers of turns. After the last turn every weight is 0.
KNOTS = (0, 8, 14, 18, 26, 32)
ROWS = layout.WEIGHTS + WISHES * layout.WISH_WEIGHTS
_LAST_TURN = layout.PAGES - 1
_MOST_WEIGHT = 300  # with a style on top, it must still fit 16 bits
_MOST_STYLE = 12.7
_SEATS = ("1", "2", "3", "4")

#: The computer players by name, in the order of their levels.
LEVELS: dict[str, int] = {
    name: getattr(adviser, name.upper())
    for name in ("easy", "normal", "hard", "gardener", "glazier", "tamer", "engineer", "herald", "regent")
}

Style = list[float]  # what it adds to each general weight, in points


class Row(NamedTuple):
    name: str
    values: list[float]  # in points, by knot
    line: int  # in the source, from 0


def shares(turn: int) -> list[tuple[int, float]]:
    """The knots on either side of `turn`, and how much each counts there."""
    ends = (*KNOTS, _LAST_TURN)
    knot = sum(start <= turn for start in KNOTS) - 1
    along = (turn - ends[knot]) / (ends[knot + 1] - ends[knot])
    return [(at, share) for at, share in ((knot, 1 - along), (knot + 1, along)) if share and at < len(KNOTS)]


def _lines(path: Path) -> Iterator[tuple[int, list[str]]]:
    for index, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines()):
        if words := line.partition(";")[0].split():
            yield index, words


def _fault(path: Path, index: int, message: str) -> Refusal:
    return Refusal(f"{path}, line {index + 1}: {message}")


def _number(path: Path, index: int, word: str, most: float) -> float:
    try:
        if abs(float(word)) <= most:
            return float(word)
    except ValueError:
        pass
    raise _fault(path, index, f"{word!r} is not a number from -{most} to {most}")


def read_weights(path: Path = WEIGHTS_SOURCE) -> list[Row]:
    """A row's name starts with a constant of weights.py. The first row of each must be where that says."""
    rows: list[Row] = []
    seen = set()
    for index, (name, *numbers) in _lines(path):
        if len(numbers) != len(KNOTS):
            raise _fault(path, index, f"expected a name and {len(KNOTS)} numbers")
        wish, at = divmod(len(rows) - layout.WEIGHTS, layout.WISH_WEIGHTS)
        if wish < 0:
            at = len(rows)
        group = (max(wish, -1), name.split(".")[wish >= 0 and "." in name].upper())
        if group not in seen and getattr(layout, group[1], None) != at:
            raise _fault(path, index, f"{name} is not the row that engine/games/towers/weights.py has here")
        seen.add(group)
        rows.append(Row(name, [_number(path, index, word, _MOST_WEIGHT) for word in numbers], index))
    if len(rows) != ROWS:
        raise Refusal(f"{path} has {len(rows)} rows of weights, and needs {ROWS}")
    return rows


def read_styles(names: Sequence[str], path: Path = STYLES_SOURCE) -> list[Style]:
    """For each level from 0, its style alone and then in each seat. `names` are those of the weights."""
    sections: dict[str, Style] = {}
    for index, words in _lines(path):
        if len(words) != 2 or not (sections or words[0] == "player"):
            raise _fault(
                path, index, "expected 'player NAME', and under it a weight and a number on each line"
            )
        pattern, value = words
        if pattern in ("player", "seat"):
            if value in sections or value not in (LEVELS if pattern == "player" else _SEATS):
                raise _fault(path, index, f"there is no {pattern} {value}, or it has been described already")
            style = sections[value] = [0.0] * layout.WEIGHTS
            continue
        matches = [at for at, name in enumerate(names[: layout.WEIGHTS]) if fnmatchcase(name, pattern)]
        if not matches:
            raise _fault(path, index, f"no general weight in {WEIGHTS_SOURCE.name} is called {pattern}")
        for at in matches:
            style[at] = _number(path, index, value, _MOST_STYLE)
    if missing := [name for name in (*LEVELS, *_SEATS) if name not in sections]:
        raise Refusal(f"{path} needs a section for each player and seat, and has none for {missing[0]}")

    plain = [0.0] * layout.WEIGHTS
    styles = [
        [own[at] + seat[at] for at in range(layout.WEIGHTS)]
        for own in (plain, *(sections[name] for name in LEVELS))
        for seat in (plain, *(sections[name] for name in _SEATS))
    ]
    if any(abs(value) > _MOST_STYLE for style in styles for value in style):
        raise Refusal(f"{path}: a player and a seat together may change a weight by {_MOST_STYLE} at most")
    return styles


def pack(table: Sequence[Sequence[float]], styles: Sequence[Style]) -> bytes:
    """`table` is by row and knot."""
    packed = bytearray()
    for turn in range(_LAST_TURN, -1, -1):
        near = shares(turn)
        page = [round(layout.POINT * sum(row[knot] * share for knot, share in near)) for row in table]
        packed += struct.pack(f"<{ROWS}h", *page)
    for style in styles:
        packed.extend(layout.NO_LEANING + round(10 * value) for value in style)
    return bytes(packed)


@cache
def _packed() -> bytes:
    rows = read_weights()
    return pack([row.values for row in rows], read_styles([row.name for row in rows]))


def packed_files() -> dict[str, bytes]:
    return {PATH: _packed()}


def open_packed() -> io.BytesIO:
    """For a player on the desktop, where there is no drive."""
    return io.BytesIO(_packed())
