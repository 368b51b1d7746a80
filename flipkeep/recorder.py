"""Takes a record of what is played on a simulated board, and shows a record on one."""

import os
from pathlib import Path
from typing import Any

from engine.games import GAMES
from engine.games.dungeon.rules import Dungeon
from engine.save.keep import COUNTED
from flipkeep import records
from flipkeep.errors import Refusal
from flipkeep.output import replacing
from sim.machine import Machine

Played = tuple[Any, bytes]  # either game's rules after a record's moves, and those moves


class Recorder:
    """Stands in for code.py, so as to keep hold of the game that the board is running."""

    def __init__(self, machine: Machine, watch: Played | None, *, recording: bool) -> None:
        self._machine = machine
        self._watch = watch
        self._recording = recording
        self._app: Any = None
        self._seen = (0, b"")  # the deal and moves that were last looked at
        self._record: dict[str, Any] | None = None

    def run(self) -> None:
        self._app = self._machine.load("engine.start").power_on()
        if self._watch:
            self._open(*self._watch)
        self._app.run()

    def on_frame(self) -> None:
        """Keep the record up to date, since the board deals its next game over this one."""
        table = self._app.table if self._recording and self._app else None
        if not table or table.demo or (shelf := table.session.shelf) is not self._app.shelf:
            return
        moves = bytes(shelf.moves[: shelf.length])
        if (shelf.deal, moves) != self._seen:
            self._seen = shelf.deal, moves
            record = records.to_record(table.game, moves)
            if record["moves"]:
                self._record = record

    def busy(self) -> bool:
        """Is a record still being shown?"""
        return bool(self._app and self._app.watched and not self._app.watched.demo)

    def write(self, path: Path) -> bool:
        """Write the last game in which a move was made, if there was one."""
        if not self._record:
            return False
        with replacing(path) as draft:
            draft.write_text(records.dumps(self._record), encoding="utf-8")
        return True

    def _open(self, recorded: Any, moves: bytes) -> None:  # noqa: ANN401  (either game's rules)
        """Open the game on a shelf that is not saved, and put the record's set-up in place of a deal."""
        app = self._app
        dungeon = isinstance(recorded, Dungeon)
        index = [game[0] for game in GAMES].index("dungeon" if dungeon else "towers")
        shelf = self._machine.load("engine.save.keep").Shelf()
        shelf.make_room(len(moves) + GAMES[index][2])
        shelf.start(0, COUNTED)
        if dungeon:
            shelf.options[0] = recorded.heroic
        else:
            shelf.options[1 : recorded.seats] = b"\1" * (recorded.seats - 1)  # all are people
        app.open_game(index, shelf)
        app.frame()
        game = app.table.game
        shuffle = game.deal

        def deal(chance: object) -> None:
            """Retry and the coach deal again, by number, and the record's is 0."""
            shuffle(chance)
            if not shelf.deal:
                for part in ("layout",) if dungeon else ("decks", "wishes", "foundations"):
                    getattr(game, part)[:] = getattr(recorded, part)
                game.rewind(0)

        game.deal = deal
        app.table.session.start(0, COUNTED)
        app.table.watch(moves)
        app.show(app.table)


def check_destination(path: Path, *others: Path | None) -> None:
    """Refuse before the game rather than after it, when the record would be lost."""
    if any(other and os.path.realpath(other) == os.path.realpath(path) for other in others):
        raise Refusal("the record would overwrite another file of this command: give it its own name", 2)
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise Refusal(f"cannot write a record to {str(path)!r}: name a file in a folder that is writable", 2)
    if path.exists() and path.stat().st_size:
        try:
            records.read(path)
        except Refusal:
            raise Refusal(f"{str(path)!r} exists and is no record: choose another name", 2) from None
