"""Takes a record of what is played on a simulated board, and shows a record on one."""

import os
import sys
from pathlib import Path
from typing import Any

from engine.games import GAMES
from engine.games.dungeon.rules.game import Dungeon
from engine.games.towers.options import ONE_ROUND
from engine.save.keep import COUNTED
from flipkeep import records
from flipkeep.errors import Refusal
from packer.files import write_whole
from sim.machine import Machine

Played = tuple[Any, bytes]  # either game's rules after a record's moves, and those moves


class Recorder:
    """Stands in for code.py, so as to keep hold of the game that the board is running."""

    def __init__(self, machine: Machine, watch: Played | None, *, recording: bool) -> None:
        self._machine = machine
        self._watch = watch
        self._recording = recording
        self._app: Any = None
        self._session: Any = None  # whose moves are being followed
        self._unstored: dict[int, int] = {}  # by their number, the moves that its shelf had no room for
        self._seen: tuple[object, ...] = ()  # the game that was last looked at
        self._record: dict[str, Any] | None = None
        self._unrecorded = ""  # the name of a later game that no record can hold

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
        session = table.session
        if session is not self._session:
            self._follow(session)
        game = session.game
        moves = bytes(shelf.moves[: shelf.length])
        moves += bytes(self._unstored[number] for number in range(shelf.length, game.played))
        if (seen := (shelf, shelf.deal, shelf.challenge, moves)) == self._seen:
            return
        self._seen = seen
        if len(moves) <= getattr(session, "opening", 0):
            return
        if not records.can_hold(game):
            self._unrecorded = type(game).__name__
        elif (record := records.to_record(game, moves))["moves"]:
            self._record = record
            self._unrecorded = ""

    def _follow(self, session: Any) -> None:  # noqa: ANN401  (the simulated board's own class)
        """A game may outgrow its shelf, and its record is still to be whole."""
        self._session = session
        play = session.play

        def play_and_note(move: int) -> None:
            if session.game.played >= len(session.shelf.moves):
                self._unstored[session.game.played] = move
            play(move)

        session.play = play_and_note

    def busy(self) -> bool:
        """Is a record still being shown, or its ending not yet ready for a press?"""
        app = self._app
        if not (app and self._watch):
            return False
        return bool(app.watched and not app.watched.demo or getattr(app.screen, "deaf", 0))

    def write(self, path: Path) -> bool:
        """Write the last game in which a move was made, if there was one. Says so if it cannot be held."""
        if self._unrecorded:
            why = f"a record cannot hold a game of {self._unrecorded}"
            if not self._record:
                raise Refusal(f"{why}, so none was written")
            print(f"flipkeep: {why}, so the game before it was written", file=sys.stderr)
        if not self._record:
            return False
        write_whole(path, records.dumps(self._record).encode())
        return True

    def _open(self, recorded: Any, moves: bytes) -> None:  # noqa: ANN401  (either game's rules)
        """Open the game on a shelf that is not saved, and have it play the record's moves."""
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
            shelf.options[0] = ONE_ROUND if recorded.last_turn else 0
        unload = app.loader._unload

        def unload_and_stack_the_deal() -> None:
            unload()
            if app.shelf is shelf:  # each load, such as the ending's, imports the rules afresh
                self._stack_the_deal(recorded, shelf)

        app.loader._unload = unload_and_stack_the_deal
        app.open_game(index, shelf)
        app.frame()
        app.table.watch(moves)
        app.show(app.table)

    def _stack_the_deal(self, recorded: Any, shelf: Any) -> None:  # noqa: ANN401
        """Make deal 0, which is nobody's, the record's set-up. A restart and the coach deal by number."""
        rules = getattr(self._machine.load(type(recorded).__module__), type(recorded).__name__)
        shuffle = rules.deal

        def deal(game: Any, chance: object) -> None:  # noqa: ANN401
            shuffle(game, chance)
            if shelf.deal:
                return
            if isinstance(recorded, Dungeon):
                game.layout[:] = recorded.layout
            else:
                game.last_turn = recorded.last_turn
                for part in ("decks", "wishes", "foundations"):
                    getattr(game, part)[:] = getattr(recorded, part)
            game.rewind(0)

        rules.deal = deal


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
