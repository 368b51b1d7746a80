"""Loads one scene at a time: the title menus, a game, or a part of one such as its ending."""

import sys
from gc import collect, mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.games import GAMES, package_of
from engine.modules import classes_outside, empty, forget, forget_all_but, forget_constructors
from engine.phrases import phrase
from engine.ui.canvas import INK
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from engine.app import App

_TRIES = const(2)


class Loader:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.part = "scene"  # the module of the next scene's package that opens it
        self._heap_at_start = 0  # of play, while it lasts
        self._resident = list(sys.modules)
        for package in ["handheld.boards"] + [package_of(game[0]) for game in GAMES]:
            self._resident = [name for name in self._resident if not name.startswith(package)]

    def load(self) -> None:
        """A game that will not fit gives way to the title. Nothing has been played, so nothing is lost."""
        app = self._app
        scene = app.next_scene
        failures = 0
        while app.next_scene:
            try:  # here and not in a method, since the stack is at its deepest in an import
                for _ in self.stages():
                    pass
            except MemoryError:
                if not app.shelf:
                    raise
                failures += 1
                app.next_scene = scene
                if failures == _TRIES:
                    app.notice = phrase(b"Out of memory: switch off, on")
                    app.open_title()
        collect()
        if app.shelf and self.part == "scene":
            app.saver.allocated = 0
            self._heap_at_start = mem_alloc()

    def end_play(self) -> None:
        """Note what play has allocated, for the diagnostics screen, before anything else does."""
        if self._heap_at_start:
            self._app.play_bytes = mem_alloc() - self._app.saver.allocated - self._heap_at_start
            self._heap_at_start = 0

    def stages(self) -> "Iterator[None]":
        """It yields wherever the heap is at a peak, so that the benchmark can weigh it there."""
        app = self._app
        name = f"{package_of(app.next_scene)}.{self.part}"
        app.prompt.warn(phrase(b"Loading"), INK)
        app.device.display.refresh()  # the panel keeps the old scene's picture while the new one loads
        self._unload()
        if app.shelf and app.shelf.kept and app.saver.journals:
            app.saver.tidy()  # an erase needs a large block, which is easiest to find now
        for shelf in app.keep.shelves + app.keep.challenges:  # a large block too
            shelf.make_room(GAMES[app.game][2] if shelf is app.shelf else 0)
        scene = __import__(name, None, None, ("open_scene", "furnish"))
        screen = app.next_screen = scene.open_scene(app, app.shelf)
        yield
        if app.shelf:
            forget(scene, "open_scene")
            if hasattr(scene, "furnish"):
                scene.furnish(app.table or screen)
                forget(scene, "furnish")
            (app.table or screen).complete()
            yield
            forget_constructors(classes_outside(self._resident))  # the game has made every object it will
        app.prompt.warn(b"")

    def _unload(self) -> None:
        """Forget the scene, its art and its code, and cut it apart in case a stale pointer leads there."""
        app = self._app
        try:
            _take_apart([app.screen, app.table, app.next_screen])
        except MemoryError:
            pass  # the heap is at its fullest, and letting go of the scene is what makes room
        _clear(app.stage)
        app.next_scene = app.next_screen = app.table = app.watched = None
        app.screen = Screen(app, app.stage)
        forget_all_but(self._resident)


def _take_apart(screens: "list[Any]") -> None:
    """Screens point at each other and at all else, so each lets go of what it holds."""
    while screens:
        screen = screens.pop()
        if isinstance(screen, tuple):
            screens.extend(screen)
        elif isinstance(screen, Screen):
            for value in screen.__dict__.values():
                if isinstance(value, Screen) or isinstance(value, tuple):  # noqa: SIM101  (it allocates)
                    screens.append(value)
            empty(screen)


def _clear(group: "Any") -> None:  # noqa: ANN401  (a Group, whose layers are of several types)
    while len(group):
        layer = group.pop()
        if isinstance(layer, type(group)):
            _clear(layer)
