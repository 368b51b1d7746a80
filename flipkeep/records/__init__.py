"""Game records (docs/records.md): JSON files that hold one game's set-up and moves."""

import os
from collections.abc import Iterable
from typing import Any

from engine.play.rules import Rules
from flipkeep.records import shape, text
from flipkeep.records.dungeon import DungeonRecord
from flipkeep.records.errors import IllegalMove, NoRecord
from flipkeep.records.record import Record
from flipkeep.records.towers import TowersRecord

__all__ = ["IllegalMove", "NoRecord", "Record", "can_hold", "dumps", "parse", "read", "to_record"]

_KINDS: dict[str, type[Record[Any]]] = {"dungeon": DungeonRecord, "towers": TowersRecord}
_ANY_GAME = shape.fields({"game": shape.word(*_KINDS)})


def read(path: str | os.PathLike[str]) -> Record[Any]:
    """The record in a file, or on standard input for "-". Raises NoRecord."""
    try:
        return parse(text.load(path))
    except NoRecord as error:
        raise NoRecord(f"{text.name_of(path)}: {error}") from None


def parse(document: object) -> Record[Any]:
    """The record in a JSON value. Raises NoRecord; whether its moves are legal shows only in play."""
    return _KINDS[_ANY_GAME(document, "")["game"]](document)


def to_record(game: Rules, moves: Iterable[int]) -> shape.Object:
    """The record of the engine's `moves` from the set-up of `game`, which is left as it is.

    A Towers record holds whole turns, so one that a seat has only begun is left out.
    """
    return _KINDS[_kind_of(game)].write(game, moves)


def can_hold(game: Rules) -> bool:
    """Is there a record for its rules? There is none for the Descent, or for a game of one's own."""
    return _kind_of(game) in _KINDS


def _kind_of(game: Rules) -> str:
    # By name, because a simulated board imports its own copy of the engine's classes.
    name = type(game).__name__.lower()
    return "dungeon" if name == "puzzle" else name  # a puzzle only adds a limit of turns


def dumps(record: Record[Any] | shape.Object) -> str:
    """The text of a record file: plain ASCII, a move a line, ending in a newline."""
    return text.lay_out(record.document if isinstance(record, Record) else record)
