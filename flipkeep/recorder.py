"""Takes a record of what is played on a simulated board, and shows a record on one."""

import sys
from pathlib import Path
from typing import Any

from engine.games import GAMES
from engine.save.shelf import COUNTED
from flipkeep import records
from flipkeep.errors import Refusal
from flipkeep.records.record import Record
from sim.machine import Machine


class Recorder:
    """Stands in for code.py, so as to keep hold of the game that the board is running."""

    def __init__(self, machine: Machine, watch: Record[Any] | None, *, recording: bool) -> None:
        self._machine = machine
        self._watch = watch
        self._recording = recording
        self._app: Any = None
        self._moves: dict[tuple[int, ...], bytes] = {}  # of each game, with those that the board has folded
        self._seen: tuple[object, ...] = ()  # the game that was last looked at
        self._record: dict[str, Any] | None = None
        self._why_not = ""  # a later game has no record

    def run(self) -> None:
        start = self._machine.load("engine.start")
        power_on = start.power_on

        def power_on_and_look() -> object:
            self._app = power_on()
            if self._watch:
                self._open(self._watch)
            return self._app

        start.power_on = power_on_and_look
        start.main()

    def on_frame(self) -> None:
        """Keep the record up to date, since the board deals its next game over this one."""
        table = self._app.table if self._recording and self._app else None
        if not table or (shelf := table.session.shelf) is not self._app.loader.shelf or shelf.demo:
            return
        game = table.session.game
        which = shelf.game, shelf.slot, shelf.deal, shelf.challenge
        moves = self._moves.get(which, b"")[: shelf.folded] + shelf.moves[: shelf.length - shelf.folded]
        if (which, moves) == self._seen or shelf.length <= table.session.opening:
            return
        self._seen = which, moves
        if len(moves) < shelf.length:
            self._why_not = "the save no longer has the first moves of so long a game"
        elif not records.can_hold(game):
            self._why_not = f"a record cannot hold a game of {type(game).__name__}"
        else:
            self._moves[which] = moves
            if (record := records.to_record(game, moves))["moves"]:
                self._record = record
                self._why_not = ""

    def busy(self) -> bool:
        """Is a record still being shown, or its ending not yet ready for a press?"""
        app = self._app
        return bool(app and self._watch and (app.watched and not app.watched.demo or app.screen.deaf))

    def write(self, path: Path) -> bool:
        """Write the last game in which a move was made, if there was one. Says so if it cannot be held."""
        if self._why_not:
            if not self._record:
                raise Refusal(f"{self._why_not}, so none was written")
            print(f"flipkeep: {self._why_not}, so the game before it was written", file=sys.stderr)
        if self._record:
            records.write(path, self._record)
        return bool(self._record)

    def _open(self, record: Record[Any]) -> None:
        """Open the game on a shelf that is not saved, and have it play the record's moves."""
        app, load = self._app, self._machine.load
        moves = record.play()[1]
        index = [game.id for game in GAMES].index(record.game_id)
        shelf = load("engine.save.shelf").Shelf(index, record.slot)
        shelf.mode = record.mode
        shelf.options[:] = record.options()
        shelf.start(0, COUNTED)
        unload = app.loader.unload

        def unload_and_lay_the_cards() -> None:
            """Deal 0, which is nobody's, becomes the record's set-up. Each load imports the rules afresh."""
            unload()
            if app.loader.shelf is shelf:
                rules = getattr(load(record.rules.__module__), record.rules.__name__)
                shuffle = rules.deal
                rules.deal = lambda game, chance: shuffle(game, chance) if shelf.deal else record.lay(game)
                record.before_load(load)

        app.loader.unload = unload_and_lay_the_cards
        app.open_game(index, shelf)
        app.frame()
        record.show(app, load, moves)
