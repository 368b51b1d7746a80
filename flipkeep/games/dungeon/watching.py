"""Shows the records that no standard table can. It runs on the desktop, so a board pays nothing for it."""

from collections.abc import Callable
from typing import Any

from engine.games.dungeon.rules.descent import LAST_USE, TAKE, USE
from engine.games.dungeon.rules.game import NOWHERE
from handheld.keys import DOWN, RIGHT, SELECT, A

_STEP_FRAMES = 2  # before a cursor steps
_PRESS_FRAMES = 9
_READING_FRAMES = 45  # before a door is taken, or a relic used


class RunWatcher:
    """It stands in for the board's Onlooker, and presses the buttons through all the loads of a run."""

    demo = False

    def __init__(self, app: Any, moves: bytes) -> None:  # noqa: ANN401  (the board's own App)
        self._app = app
        self._moves = moves
        self._frames = 0
        self._stopped = False
        load = app.loader.load

        def load_and_go_on() -> None:
            load()
            self.take_charge(app.next_screen)

        app.loader.load = load_and_go_on

    def take_charge(self, screen: Any) -> None:  # noqa: ANN401
        self._stopped = self._stopped or screen.game.played == len(self._moves)
        self._app.watched = None if self._stopped else self
        self._app.show(screen)

    def verb(self) -> bytes:
        return b"Stop watching"

    def find_move(self) -> None:
        if self._app.table.game.played == len(self._moves):
            self.stop()

    def interrupt(self, key: int) -> None:
        self.stop()

    def stop(self) -> None:
        self._stopped = True
        self.take_charge(self._app.screen)

    def key(self, screen: Any) -> int:  # noqa: ANN401
        game = (self._app.table or screen).game
        if screen.is_moving() or screen.is_busy() or game.played == len(self._moves):
            return 0
        key, frames = self._next_press(screen, game, self._moves[game.played])
        self._frames = (self._frames + 1) % (frames + 1)
        return 0 if self._frames else key

    def _next_press(self, screen: Any, game: Any, move: int) -> tuple[int, int]:  # noqa: ANN401
        """The key, and how many frames to wait for it."""
        table = self._app.table
        if type(screen).__name__ == "Guardian":
            return A, _READING_FRAMES
        if screen is not table:  # the doors, or the relics
            is_there = screen.at == game.relics.index(move - USE) if table else screen.row == move - TAKE
            return (A, _READING_FRAMES) if is_there else (RIGHT, _PRESS_FRAMES)
        if game.on_stairs:
            return A, _READING_FRAMES
        if USE <= move <= LAST_USE:
            return SELECT, _PRESS_FRAMES
        place = move & 15 if table.picked == NOWHERE else move >> 4
        if place == table.cursor:
            return A, _PRESS_FRAMES
        return RIGHT if place >> 2 == table.cursor >> 2 else DOWN, _STEP_FRAMES


def set_twisted_table(load: Callable[[str], Any], heroic: bool, twists: int) -> None:
    """Have the game's next load open a table with those twists. A board has one only for its puzzles."""

    class Table(load("engine.games.dungeon.modes.twisted_table").TwistedTable):  # type: ignore[misc]
        def label(self) -> None:
            self.view.counts.label(self.game, 0)

    def open_scene(app: Any, shelf: Any) -> Table:  # noqa: ANN401
        game = load("engine.games.dungeon.rules.twists").Twisted(heroic, twists)
        return Table(app, load("engine.play.session").Session(game, shelf, app.saver, True), game, None)

    load("engine.games.dungeon.scene").open_scene = open_scene
