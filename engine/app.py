"""The frame loop, and the loading of one scene at a time: the title menus, or a game."""

import os
import sys
from gc import collect, mem_alloc  # type: ignore[attr-defined]

from micropython import const

from engine.chance import Chance
from engine.games import GAMES, package_of
from engine.modules import classes_outside, forget, forget_all_but, forget_constructors
from engine.phrases import phrase
from engine.save.keep import LAST_DEAL
from engine.save.saver import Saver
from engine.tunes import REFUSE
from engine.ui.canvas import INK, Canvas, reveal
from engine.ui.prompt import Prompt
from engine.ui.screen import Screen
from engine.ui.sounds import Sounds
from handheld.clock import now, rest, since
from handheld.keys import A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

    from engine.play.table import Table
    from engine.save.keep import Shelf
    from handheld.device import Handheld

_DIM_AFTER_MS = const(60_000)
_SLOW_MS = const(8)  # in a frame this slow, a stick is read again before the display takes its turn
# Chores are done once in so many frames, and never two in the same one.
_TIMER_FRAMES = const(16)
_BATTERY_FRAMES = const(128)


class App:
    def __init__(self, device: "Handheld") -> None:
        self.device = device
        self.canvas = canvas = Canvas(device.display)
        self.stage = canvas.layer(canvas.root)  # holds the scene's layers
        self.prompt = Prompt(canvas, device.buttons.names)
        self.saver = Saver(device.store)
        self.keep = self.saver.keep
        self._sounds = Sounds(device)
        self._chance = Chance(int.from_bytes(os.urandom(3), "little"))

        self.screen = Screen(self, self.stage)
        self.next_screen: Screen | None = None
        self.next_scene: str | None = "title"
        self.shelf: Shelf | None = None  # of the game that is open or opening
        self.table: Table | None = None  # of the game that is open
        self.watched: Table | None = None  # the table that is playing by itself
        self.held_over = 0  # a press to take again in the next frame
        self.idle_ms = 0
        self.demos = 0  # shown so far
        self.worst_frame_ms = self.play_bytes = 0  # in the last game, for the diagnostics screen
        self._dwelt = self._frames = 0
        self._dimmed = self._battery_low = False
        self._timed_at = now()
        self._resident = [name for name in sys.modules if "boards" not in name]  # a profile has done its work

        device.set_brightness(self.keep.brightness)
        device.display.root_group = canvas.root

    def run(self) -> None:
        try:
            while True:
                began = now()
                self.frame()
                rest(began)
        except Exception:
            raise  # after a crash the last save is safer than what is in memory
        except BaseException:  # Ctrl-C, new files on the drive, or a closed window
            self.saver.save()
            raise
        finally:
            self.device.speaker.sleep()
            self.light(0, 0)

    def frame(self) -> None:
        if self.next_scene:
            self._load()
        began = now()
        screen = self.screen
        key = self.held_over
        if key or screen.busy:
            self.held_over = 0
            self.device.buttons.watch()  # the firmware queues buttons until their turn, but not a stick
        else:
            key = self.device.buttons.poll(began)
            if key:
                key = self._wake(key)
            elif self.watched:
                key = self._key_for_onlooker()
        if key:
            screen.press(key)
        elif not self.next_screen:
            screen.tick()
        while self.next_screen:
            self._change_screen(self.next_screen)
        if self._sounds.frames:
            self._sounds.tick()
        if now() - began > _SLOW_MS:
            self.device.buttons.watch()
        self.device.display.refresh()
        spent = now() - began  # negative once in six days, when the clock wraps
        if spent > self.worst_frame_ms and self.shelf:
            self.worst_frame_ms = spent
        frames = self._frames = self._frames + 1 & _BATTERY_FRAMES - 1
        if frames & _TIMER_FRAMES - 1 == 1:
            self._run_timers(began)
        elif not frames:
            self._check_battery()
        if self.saver.due and not self.saver.save():
            self.prompt.warn(phrase(b"Could not save"))

    # What screens ask for. Changes wait until the screen's own call has returned, to keep the stack short.

    def show(self, screen: Screen) -> None:
        self.next_screen = screen

    def open_title(self) -> None:
        self.next_scene = "title"

    def open_game(self, game: int, shelf: "Shelf") -> None:
        self.next_scene = GAMES[game][0]
        self.shelf = shelf
        if shelf in self.keep.shelves:
            shelf.make_room(GAMES[game][2])

    def new_deal(self) -> int:
        return (self._chance.below(1000) * 100 + self._chance.below(100)) % LAST_DEAL + 1

    def sound(self, tune: bytes) -> None:
        if self.keep.sound and not (self.watched and self.watched.demo):
            self._sounds.play(tune)

    def light(self, colour: int, count: int) -> None:
        self.device.lights.show(colour, count if self.keep.lights else 0)

    def offer(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """Say what the buttons do."""
        if self.watched:
            self.prompt.show(phrase(b"Play") if self.watched.demo else phrase(b"Stop watching"))
        else:
            self.prompt.show(a, b, select, start)

    def _change_screen(self, screen: Screen) -> None:
        self.screen.leave()
        self.next_screen = None
        if screen.layer is not self.screen.layer:
            reveal(self.screen.layer, self.screen.layer is self.stage)
            reveal(screen.layer, True)
        self.screen = screen
        self._dwelt = 0
        screen.enter()

    def _wake(self, key: int) -> int:
        """What is left of a press once it has woken the screen or stopped a watched game."""
        self.idle_ms = 0
        self.prompt.warn(b"")
        if self._dimmed:
            self._dimmed = False
            self.device.set_brightness(self.keep.brightness)
        elif self.watched:
            self.watched.stop_watching()
        else:
            return key
        self.device.buttons.stop_repeat()
        return 0

    def _key_for_onlooker(self) -> int:
        dwell = self.screen.dwell()
        self._dwelt += 1
        if dwell and self._dwelt < dwell:
            return 0
        self._dwelt = 0
        return A if dwell else 0

    def _run_timers(self, time: int) -> None:
        elapsed = since(self._timed_at, time)
        self._timed_at = time
        self.saver.wait(elapsed)
        if not self._dimmed and not (self.watched and not self.watched.demo):
            self.idle_ms += elapsed
            if self.idle_ms >= _DIM_AFTER_MS:
                self._dimmed = True
                self.device.set_brightness(1)
                self.device.speaker.sleep()

    def _check_battery(self) -> None:
        if not self._battery_low and self.device.battery_low():
            self._battery_low = self.saver.due = True
            self.prompt.warn(phrase(b"Battery low: charge it soon"))
            self.sound(REFUSE)

    def _load(self) -> None:
        for _ in self._load_in_stages():
            pass
        collect()
        if self.shelf:
            self.worst_frame_ms = self.saver.allocated = 0
            self.play_bytes = mem_alloc()

    def _load_in_stages(self) -> "Iterator[None]":
        """It yields wherever the heap is at a peak, so that the benchmark can weigh it there."""
        name = f"{package_of(self.next_scene)}.scene"
        if self.next_scene == "title":
            if self.shelf:
                self.play_bytes = mem_alloc() - self.saver.allocated - self.play_bytes
                self.shelf.make_room(0)
            self.shelf = None
        self._unload()
        self.prompt.warn(phrase(b"Loading"), INK)
        self.device.display.refresh()
        scene = __import__(name, None, None, ("open_scene", "furnish"))
        self.next_screen = scene.open_scene(self, self.shelf)
        yield
        if self.shelf:
            forget(scene, "open_scene")
            scene.furnish(self.table)
            yield
            forget(scene, "furnish")  # the game has now made every object that it will
            forget_constructors(classes_outside(self._resident))
        self.prompt.warn(b"")

    def _unload(self) -> None:
        """Forget the scene, its art and its code, so that only one is ever in memory."""
        self.next_scene = self.next_screen = self.table = self.watched = None
        self.screen = Screen(self, self.stage)
        self._sounds.play(b"")
        self._sounds.tick()
        self.light(0, 0)
        while len(self.stage):
            self.stage.pop()
        forget_all_but(self._resident)
