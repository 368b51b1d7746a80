"""Packs the weights, styles and adjustments of Flip Pick Towers' computer players into one file.

Each turn has a page of weights, and so has a dragon that opens round 2. The file starts with the first and
last page of each stage, between which a board interpolates, and a page of zeros for the last turn. A page
holds the general weights and then each wish's, as little-endian 16-bit hundredths of a point.

Then come the styles: one for each level from 0, one for each seat, and two for each house rule, which are a
guest's and its own rival's. A style has a byte for each general weight, which is 128 plus what it adds in
tenths of a point.

Last come the adjustments of each stage of six pages. An adjustment is a byte for a fact, a byte for a
general weight, and 16 bits that are 32,768 plus hundredths of a point.
"""

from __future__ import annotations  # tools/towers/strength.py runs this on PyPy, which is Python 3.9

import io
import struct
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.games.towers.ai import facts, levels
from engine.games.towers.ai import weights as layout
from engine.games.towers.assets.names import FEATURES, HOUSES, RESOURCES, WISHES
from engine.games.towers.rules import pieces
from packer.errors import Refusal

PATH = "engine/players.bin"
WEIGHTS_SOURCE = Path(__file__).with_name("weights.txt")
STYLES_SOURCE = Path(__file__).with_name("players.txt")
ADJUSTMENTS_SOURCE = Path(__file__).with_name("adjustments.txt")

COLUMNS = 2 * layout.STAGES  # of the table: each stage's first page and its last
ROWS = layout.WEIGHTS + len(WISHES) * layout.WISH_WEIGHTS
_MOST_WEIGHT = 300  # however it is adjusted. With a style on top, it must still fit 16 bits.
_MOST_STYLE = 12.7
_SEATS = ("1", "2", "3", "4")

#: The computer players by name, in the order of their levels.
LEVELS = {name: level for level, name in enumerate(levels.NAMES.lower().split()) if level}
_HOSTS = tuple(f"{house}.host" for house in HOUSES)
_SECTIONS = {"player": tuple(LEVELS), "seat": _SEATS, "house": HOUSES + _HOSTS}

Style = list[float]  # what it adds to each general weight, in points


class Row(NamedTuple):
    name: str
    values: list[float]  # in points, by column
    line: int  # in the source, from 0


class Adjustment(NamedTuple):
    fact: int
    weight: int
    amount: float  # in points


class Fact(NamedTuple):
    name: str
    most: int  # that it can be


def _list_facts() -> dict[int, Fact]:
    """By place in the engine's array."""
    deck = [pieces.feature(card + 1) for card in range(pieces.DECK_SIZE)]
    found = {facts.BUILT: Fact("built.sky", 40), facts.BUILT + pieces.FLOOR: Fact("built.empty", 36)}
    for piece, name in FEATURES.items():
        found[facts.SHOWN + piece] = Fact(f"shown.{name}", deck.count(piece))
        found[facts.BUILT + piece] = Fact(f"built.{name}", 2 * deck.count(piece))
    for name in ("bag", "window", "banner", "spent_bag"):
        found[facts.BUILT + getattr(pieces, name.upper())] = Fact(f"built.{name}", 6)
    for number in range(1, 10):
        found[facts.SHOWN_FLOORS + number] = Fact(f"shown.up_to_{number}", 4 * number)
    for kind, name in enumerate(RESOURCES):
        found[facts.SHOWN_RESOURCE + kind] = Fact(f"shown.{name}", 14)
        found[facts.FILLED + kind] = Fact(f"filled.{name}", 14)
    for wish, name in enumerate(WISHES):
        found[facts.WISH_HOUSED + wish] = Fact(f"{name}.housed", 6)
        found[facts.WISH_TO_COME + wish] = Fact(f"{name}.to_come", 6)
    found[facts.STRUCK] = Fact("strikes", 2)
    found[facts.HEIGHT] = Fact("height", 12)
    found[facts.ALL_ROOM] = Fact("all_room", 51)
    return found


FACTS = _list_facts()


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
        if len(numbers) != COLUMNS:
            raise _fault(path, index, f"expected a name and {COLUMNS} numbers")
        wish, at = divmod(len(rows) - layout.WEIGHTS, layout.WISH_WEIGHTS)
        if wish < 0:
            at = len(rows)
        group = (max(wish, -1), name.split(".")[wish >= 0 and "." in name].upper())
        if group not in seen and getattr(layout, group[1], None) != at:
            raise _fault(path, index, f"{name} is not the row that ai/weights.py has here")
        seen.add(group)
        rows.append(Row(name, [_number(path, index, word, _MOST_WEIGHT) for word in numbers], index))
    if len(rows) != ROWS:
        raise Refusal(f"{path} has {len(rows)} rows of weights, and needs {ROWS}")
    return rows


def read_styles(names: Sequence[str], path: Path = STYLES_SOURCE) -> list[Style]:
    """Those of the levels from 0, then of the seats, then of the house rules.

    `names` are those of the weights.
    """
    sections: dict[str, Style] = {}
    for index, words in _lines(path):
        if len(words) != 2 or not (sections or words[0] == "player"):
            raise _fault(
                path, index, "expected 'player NAME', and under it a weight and a number on each line"
            )
        pattern, value = words
        if pattern in _SECTIONS:
            if value in sections or value not in _SECTIONS[pattern]:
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
    players = [sections[name] for name in LEVELS]
    seats = [sections[name] for name in _SEATS]
    places = range(layout.WEIGHTS)
    if any(abs(own[at] + seat[at]) > _MOST_STYLE for own in players for seat in seats for at in places):
        raise Refusal(f"{path}: a player and a seat together may change a weight by {_MOST_STYLE} at most")
    styles = [plain, *players, *seats]
    for house, host in zip(HOUSES, _HOSTS):  # noqa: B905  (PyPy's zip has no `strict`)
        styles += [sections.get(house, plain), sections.get(host, plain)]
    return styles


def read_adjustments(rows: Sequence[Row], path: Path = ADJUSTMENTS_SOURCE) -> list[list[Adjustment]]:
    """By stage."""
    fact_at = {fact.name: at for at, fact in FACTS.items()}
    weight_at = {row.name: at for at, row in enumerate(rows[: layout.WEIGHTS])}
    stages: list[list[Adjustment]] = []
    for index, (fact, *pairs) in _lines(path):
        if [fact, *pairs] == ["stage", str(len(stages) + 1)]:
            stages.append([])
            continue
        if not stages or fact not in fact_at or len(pairs) % 2:
            raise _fault(
                path, index, f"expected 'stage {len(stages) + 1}', or a fact and then weights with numbers"
            )
        for name, amount in zip(pairs[::2], pairs[1::2]):  # noqa: B905  (PyPy's zip has no `strict`)
            if name not in weight_at:
                raise _fault(path, index, f"no general weight in {WEIGHTS_SOURCE.name} is called {name}")
            stages[-1].append(
                Adjustment(fact_at[fact], weight_at[name], _number(path, index, amount, _MOST_WEIGHT))
            )
        if len(stages[-1]) > layout.ADJUSTMENTS:
            raise _fault(path, index, f"a stage can have {layout.ADJUSTMENTS} adjustments at most")
    if len(stages) != layout.STAGES:
        raise Refusal(f"{path} has {len(stages)} stages, and needs {layout.STAGES}")
    for stage, adjustments in enumerate(stages):
        _check_reach(rows, stage, adjustments, path)
    return stages


def _check_reach(rows: Sequence[Row], stage: int, adjustments: Sequence[Adjustment], path: Path) -> None:
    """A weight that outgrew its 16 bits would stop the game."""
    for at, row in enumerate(rows[: layout.WEIGHTS]):
        changes = [each.amount * FACTS[each.fact].most for each in adjustments if each.weight == at]
        ends = row.values[2 * stage : 2 * stage + 2]
        highest = max(ends) + sum(change for change in changes if change > 0)
        lowest = min(ends) + sum(change for change in changes if change < 0)
        if max(highest, -lowest) > _MOST_WEIGHT:
            raise Refusal(f"{path}: stage {stage + 1} could take {row.name} beyond {_MOST_WEIGHT} points")


def _page(rows: Sequence[Row], column: int) -> bytes:
    return struct.pack(f"<{ROWS}h", *(round(layout.POINT * row.values[column]) for row in rows))


def pack(rows: Sequence[Row], styles: Sequence[Style], stages: Sequence[Sequence[Adjustment]]) -> bytes:
    packed = bytearray().join(_page(rows, page) for page in range(COLUMNS)) + bytes(layout.PAGE_BYTES)
    for style in styles:
        packed.extend(layout.NO_LEANING + round(10 * value) for value in style)
    assert len(packed) == layout.ADJUSTMENTS_AT, f"weights.py should have {len(packed)} for ADJUSTMENTS_AT"
    for stage in stages:
        for fact, weight, amount in (*stage, *[Adjustment(0, 0, 0)] * (layout.ADJUSTMENTS - len(stage))):
            packed += struct.pack("<BBH", fact, weight, layout.NO_ADJUSTMENT + round(layout.POINT * amount))
    return bytes(packed)


@cache
def _packed() -> bytes:
    rows = read_weights()
    return pack(rows, read_styles([row.name for row in rows]), read_adjustments(rows))


def packed_files() -> dict[str, bytes]:
    return {PATH: _packed()}


def open_packed() -> io.BytesIO:
    """For a player on the desktop, where there is no drive."""
    return io.BytesIO(_packed())
