"""Loads one scene at a time: a page of the menus, a game, or a part of one."""

import sys
from gc import collect, mem_free  # type: ignore[attr-defined]

from micropython import const

from engine.games import GAMES
from engine.modules import empty, end_loading, forget_all_but, load, loaded_as
from engine.phrases import phrase
from engine.ui.canvas import INK, RENDERERS
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.app import App
    from engine.save.shelf import Shelf

TITLE = "engine.title.scene"
_TRIES = const(2)
# Bytes that a load should leave free, for saving and for a game that allocates.
_RESERVE = const(1536)
_NATIVE_RESERVE = const(4096)


class Page:
    """All that is remembered of a page of the menus while something else is in memory."""

    def __init__(self, module: str, game: int = 0) -> None:
        self.module = module
        self.game = game
        self.cursor: Any = 0  # the page's own: a number or a string


class Destination:
    """Where a player was going when the lesson was offered: a page, or a new game if it has a shelf."""

    shelf: "Shelf | None" = None
    mode: int
    options: bytearray
    deal: int
    flags: int

    def __init__(self, trail: "list[Page]") -> None:
        self.trail = trail


class Loader:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.shelf: Shelf | None = None  # of the game that is open or opening
        self.left: Shelf | None = None  # of the game that has just been left for a page
        self.wanted: Destination | None = None  # where skipping the lesson leads
        self.trail = [Page(TITLE)]  # the pages that lead to what is open
        self.bookmark = -1  # its cursor, while its rules pages are open
        self.loads = 0  # that have finished. A restart cannot help the first.
        self._resident = {
            name
            for name in sys.modules
            if not name.startswith("handheld.boards") and not name.startswith("engine.games.")
        }
        self._resident.update(map(loaded_as, RENDERERS))  # the canvas keeps the one that it uses
        self._too_large: list[str] = []  # scenes that have run out of memory

    def load(self) -> None:
        """What will not fit is tried again: by displayio, and then after a restart. Nothing is lost."""
        app = self._app
        app.meter.stop()
        app.prompt.warn(phrase(b"Loading"), INK)
        app.canvas.refresh(finish=True)  # the panel keeps the old scene's picture while the new one loads
        failures = 0
        may_restart = self.loads > 0
        while app.next_scene:
            part = app.next_scene
            name = f"engine.games.{GAMES[self.shelf.game].id}.{part}" if self.shelf else part
            kind = f"{name}{self.shelf.slot}" if self.shelf else name  # a game's modes differ in size
            try:
                self.unload()
                app.canvas.begin_scene(kind in self._too_large)
                self._make_room()
                self._open(load(name))
                if not app.table:  # a page goes on allocating
                    collect()  # first, or the renderer's objects leave the free heap in small pieces
                app.canvas.prepare()
                is_native_page = app.canvas.native and not app.table  # whose every screen makes a new scene
                free = _require_free(_NATIVE_RESERVE if is_native_page else _RESERVE * may_restart)
            except MemoryError:
                self.unload()  # first, since there may not be a byte to spare
                failures += 1
                if failures == _TRIES and may_restart:
                    self._restart()
                if failures >= _TRIES and not self.shelf:
                    raise
                self._too_large.append(kind)
                app.next_scene = part
                if failures == _TRIES:
                    app.notice = phrase(b"This board lacks the memory")
                    app.open_title()
        self.loads += 1
        app.prompt.warn(b"")
        if app.table:
            app.meter.start(free)

    def make_room_in_page(self) -> bool:
        """A menu has run out of memory. displayio is leaner, so it takes over. False if nothing can help."""
        app = self._app
        if app.canvas.native:
            self._too_large.append(self.trail[-1].module)
            try:
                app.canvas.begin_scene(True)
                app.show(app.next_screen or app.screen)
            except MemoryError:
                self.unload()
                app.open_title()
            return True
        if self.loads > 1:
            self.unload()
            self._restart()
        return False

    def _restart(self) -> None:
        from engine.save.leaving import restart

        restart(self._app.saver, bool(self.shelf and self.shelf.kept))

    def _make_room(self) -> None:
        """Large blocks are easiest to find while the heap is empty."""
        if self.left and self.left.kept:
            self.left.make_room(0)
        self._app.saver.before_load()
        held = [self._app.keep.section]
        for shelf in (self.shelf, self.left, self.wanted and self.wanted.shelf):
            held += (shelf.section, shelf.move_section) if shelf and shelf.kept else ()
        self._app.saver.sections.gather(held)
        if self.shelf:
            self.shelf.make_room(max(GAMES[self.shelf.game].most_moves, len(self.shelf.moves)))

    def _open(self, scene: "Any") -> None:  # noqa: ANN401  (a module, in which `furnish` is optional)
        app = self._app
        app.canvas.read_ahead(getattr(scene, "SHEETS", ()))  # first, while large blocks still find room
        screen = app.next_screen = scene.open_scene(app, self.shelf or self.trail[-1])
        furnish = getattr(scene, "furnish", None)
        if furnish:
            furnish(app.table or screen)
        (app.table or screen).complete()
        if app.table:  # which makes room for the renderer's objects
            end_loading(self._resident)

    def unload(self) -> None:
        """Forget the scene, its art and its code, and cut it apart in case a stale pointer leads there."""
        app = self._app
        try:
            _take_apart([app.screen, app.table, app.next_screen])
        except MemoryError:
            pass  # the heap is at its fullest, and letting go of the scene is what makes room
        app.canvas.end_scene(app.stage)
        app.next_scene = app.next_screen = app.table = app.watched = None
        forget_all_but(self._resident)
        app.screen = Screen(app, app.stage)  # last, or it would lie in the midst of the free heap


def _require_free(size: int) -> int:
    """Return how much is, since counting takes a while."""
    free: int = mem_free()
    if free < size:
        collect()
        free = mem_free()
        if free < size:
            raise MemoryError
    return free


def _take_apart(screens: "list[Any]") -> None:
    """Screens point at each other and at all else, so each lets go of what it holds."""
    while screens:
        screen = screens.pop()
        if isinstance(screen, Screen):
            screens.extend([value for value in screen.__dict__.values() if isinstance(value, Screen)])
            empty(screen)
