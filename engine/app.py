"""The frame loop, and what screens ask of it."""

import os

from micropython import const

from engine.chance import Chance
from engine.keys import Keys
from engine.loader import TITLE, Loader, Page
from engine.meter import Meter
from engine.power import Power
from engine.save.keep import Keep
from engine.save.saver import Saver
from engine.save.shelf import LAST_DEAL
from engine.ui.canvas import Canvas, reveal
from engine.ui.prompt import Prompt
from engine.ui.screen import Screen
from engine.ui.sounds import Sounds
from handheld.clock import now, rest
from handheld.keys import RIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.onlooker import Onlooker
    from engine.play.table import Table
    from engine.save.shelf import Shelf
    from handheld.device import Handheld

_CHORE_FRAMES = const(16)
# Storing can take as long as two frames, so a change waits for its tune to end and the screen to rest.
_FRAMES_FOR_TUNE = const(12)
_FRAMES_FOR_REST = const(20)
_FRAMES_FOR_PICTURE = const(26)


class App:
    def __init__(self, device: "Handheld") -> None:
        self.device = device
        self.saver = Saver(device.store)
        self.keep = Keep(self.saver.sections)
        self.canvas = canvas = Canvas(device.display)
        self.stage = canvas.layer(canvas.root)  # holds the scene's layers
        self.prompt = Prompt(canvas, device.buttons.names)
        self.keys = Keys(self)
        self.power = Power(self)
        self.meter = Meter(self.saver)
        self.loader = Loader(self)
        self._sounds = Sounds(device)
        self._chance = Chance(int.from_bytes(os.urandom(3), "little"))

        self.screen = Screen(self, self.stage)
        self.next_screen: Screen | None = None
        self.next_scene: str | None = TITLE  # a module to load, or a part of the shelf's game
        self.table: Table | None = None  # of the game that is open
        self.watched: Onlooker | None = None  # while that game plays by itself
        self.notice = b""  # a warning to show in the prompt's place, until the next press
        self.hurried = False  # a person is waiting for the next frame, so it starts at once
        self._page_game = -1  # of a page that is about to be opened
        self._in_frame = self._steered = False
        self._frames = 0
        self._unsaved_frames = 0

    def run(self) -> None:
        while True:
            began = now()
            self._in_frame = True
            try:
                self.frame()
            except MemoryError:
                if self.loader.shelf or not self.loader.make_room_in_page():
                    raise
            self._in_frame = False
            rest(began, self.hurried)

    def close(self) -> bool:
        """The program is being stopped. False if it is not safe to end."""
        self.power.release()
        return self.saver.close(not self._in_frame)

    def frame(self) -> None:
        began = now()
        saver = self.saver
        is_new_screen = self.next_scene is not None
        self.hurried = False
        self._unsaved_frames = self._unsaved_frames + 1 if saver.pending else 0
        if self.next_scene:
            self._load()
            began = now()
        elif not self._play(began):
            if self.canvas.behind and self.canvas.native:  # the picture takes only a frame or two to finish
                self._draw(False)
                return
            self._sounds.hush()
            if self.table:  # whose heap may have no room for a new journal
                saver.store()
            else:
                saver.work()
            return
        elif self.next_screen and saver.pending:  # it is stored between the two screens
            self.hurried = True
        elif self.next_screen:
            is_new_screen = True
            self._change_screen()
        if not self.power.dark or self._sounds.frames_left:
            self._draw(is_new_screen)
        self.meter.frame(now() - began)
        self._frames = self._frames + 1 & _CHORE_FRAMES - 1
        if not self._frames:
            self._do_chores(began)

    # What screens ask for. Changes wait until the screen's own call has returned, to keep the stack short.

    def show(self, screen: Screen) -> None:
        self.next_screen = screen

    def open_page(self, module: str, game: int = 0) -> None:
        """Load a page of the menus: a module with `open_scene(app, page)`."""
        self.open_title()
        self.next_scene = module
        self._page_game = game

    def close_page(self) -> None:
        self.loader.trail.pop()
        self.open_title()

    def open_title(self) -> None:
        """Leave the game for the page that opened it."""
        loader = self.loader
        loader.left = loader.shelf
        if loader.left:
            loader.left.rules = None
        loader.shelf = None
        self.next_scene = loader.trail[-1].module

    def open_game(self, game: int, shelf: "Shelf", part: str = "scene") -> None:
        """`part` is the module of the game's folder that has `open_scene`."""
        self.loader.shelf = shelf
        self.next_scene = part
        if part == "scene" and shelf.kept:
            from engine.save.menu_memory import make_latest

            make_latest(self.keep, shelf)
            self.saver.note()

    def new_deal(self) -> int:
        return (self._chance.below(1000) * 100 + self._chance.below(100)) % LAST_DEAL + 1

    def sound(self, tune: bytes) -> None:
        if self.keep.sound and not (self.watched and self.watched.demo):
            self._sounds.play(tune)

    def music(self, tune: bytes) -> None:
        if not self.keep.no_music:
            self.sound(tune)

    def light(self, colour: int, count: int) -> None:
        self.power.light(colour, count)

    def offer(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """Say what the buttons do."""
        if self.watched and self.watched.verb():
            self.prompt.show(self.watched.verb())
        else:
            self.prompt.show(a, b, select, start)

    # The parts of a frame.

    def _load(self) -> None:
        self._sounds.play(b"")
        self._sounds.tick()
        self.light(0, 0)
        # This waits until now, since play allocates nothing.
        if self.next_scene and self._page_game >= 0 and not self.loader.shelf:
            self.loader.trail.append(Page(self.next_scene, self._page_game))
            self._page_game = -1
        self.loader.load()
        self.saver.due = self.saver.pending = True
        self._unsaved_frames = _FRAMES_FOR_PICTURE  # so it follows the first picture at once
        self._change_screen()

    def _play(self, time: int) -> bool:
        """Give the screen a press or a tick. False if this frame is for storing instead."""
        pending = self.saver.pending
        self._steered = False
        if self.next_screen:
            self.hurried = pending
            return not pending
        key = self.keys.take(time)
        if pending and key > RIGHT:  # it may make another move, and only one may be unsaved
            self.keys.hold_over(key)
            return False
        if key:
            self.screen.press(key)
            self._steered = key <= RIGHT and not self.keys.held_over  # or it only cut an animation short
        elif pending and self._may_store():
            return False
        elif not (self.next_screen or self.power.dark):
            self.screen.tick()
        return True

    def _may_store(self) -> bool:
        if self.canvas.behind:
            return self._unsaved_frames > _FRAMES_FOR_PICTURE
        if self.screen.is_moving():
            return self._unsaved_frames > _FRAMES_FOR_REST
        return self._unsaved_frames > _FRAMES_FOR_TUNE or not self._sounds.frames_left

    def _change_screen(self) -> None:
        while self.next_screen:
            screen = self.next_screen
            self._sounds.hush()
            self.screen.leave()
            self.next_screen = None
            if screen.layer is not self.screen.layer:
                reveal(self.screen.layer, self.screen.layer is self.stage)
                reveal(screen.layer, True)
            self.screen = screen
            self.keys.held_over = 0
            screen.enter()

    def _draw(self, is_new_screen: bool) -> None:
        canvas = self.canvas
        if self.notice:
            self.prompt.warn(self.notice)
            self.notice = b""
        elif self.prompt.stale and (is_new_screen or not canvas.is_busy(self._steered)):
            self.prompt.draw()
        if canvas.will_be_slow(self._steered):
            self._sounds.hush()
            self.device.buttons.watch()  # a stick is read again before the display takes its turn
        elif self._sounds.frames_left:
            self._sounds.tick()
        canvas.refresh()
        canvas.behind |= self.prompt.stale
        if canvas.behind and not self.screen.is_moving():
            self.hurried = True

    def _do_chores(self, time: int) -> None:
        saver = self.saver
        self.power.wait(time)
        if saver.notice:
            self.notice = saver.notice
            saver.notice = b""
        if self.power.is_left_alone() and not (self.screen.is_moving() or self._sounds.frames_left):
            saver.rest()
