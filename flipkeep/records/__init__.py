"""Game records (docs/records.md): JSON files that hold one game's set-up and moves."""

import itertools
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from engine.play.rules import Rules
from flipkeep import games
from flipkeep.records import shape, text
from flipkeep.records.errors import IllegalMove, NoRecord
from flipkeep.records.record import Record
from packer.files import write_whole

__all__ = ["IllegalMove", "NoRecord", "Record", "can_hold", "dumps", "parse", "read", "to_record", "write"]

_ANY_GAME = shape.fields({"game": shape.word(*games.IDS)})


def read(path: str | os.PathLike[str]) -> Record[Any]:
    """The record in a file, or on standard input for "-". Raises NoRecord."""
    try:
        return parse(text.load(path))
    except NoRecord as error:
        raise NoRecord(f"{text.name_of(path)}: {error}") from None
    except RecursionError:
        raise NoRecord(f"{text.name_of(path)}: lists or objects are nested too deeply") from None


def parse(document: object) -> Record[Any]:
    """The record in a JSON value. Raises NoRecord; whether its moves are legal shows only in play."""
    return _kind(_ANY_GAME(document, "")["game"])(document)


def to_record(game: Rules, moves: Iterable[int]) -> shape.Object:
    """The record of the engine's `moves` from the set-up of `game`, which is left as it is.

    A Towers record holds whole turns, so one that a seat has only begun is left out.
    """
    return _kind(_id_of(game)).write(game, moves)


def can_hold(game: Rules) -> bool:
    """Is there a record for its rules? There is none for a game of one's own."""
    return _id_of(game) in games.IDS and _kind(_id_of(game)).can_hold(game)


def _id_of(game: Rules) -> str:
    """A game's id is the name of the folder that its rules are in."""
    return type(game).__module__.removeprefix("engine.games.").partition(".")[0]


def _kind(game_id: str) -> type[Record[Any]]:
    kind: type[Record[Any]] = games.part(game_id, "record").RECORD
    return kind


def dumps(record: Record[Any] | shape.Object) -> str:
    """The text of a record file: plain ASCII, a move a line, ending in a newline."""
    return text.lay_out(record.document if isinstance(record, Record) else record)


def write(path: Path, record: shape.Object) -> None:
    """Another record that the file holds is kept beside it, under a numbered name."""
    content = dumps(record).encode()
    if path.is_file() and (earlier := path.read_bytes()) not in (b"", content):
        names = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
        copy = next(name for name in names if not os.path.lexists(name))
        write_whole(copy, earlier)
        print(f"flipkeep: the record that was in {path} is kept as {copy}", file=sys.stderr)
    write_whole(path, content)
