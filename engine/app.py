"""The frame loop, and what screens ask of it."""

import os

from micropython import const

from engine.chance import Chance
from engine.games import GAMES
from engine.loader import Loader
from engine.phrases import phrase
from engine.power import Power
from engine.save.keep import LAST_DEAL
from engine.save.saver import Saver
from engine.ui.canvas import Canvas, reveal
from engine.ui.effort import EFFORT, HALF, SLOW
from engine.ui.prompt import SAVED, SAVING, UNSAVED, Prompt
from engine.ui.screen import Screen
from engine.ui.sounds import Sounds
from handheld.clock import now, rest, since
from handheld.keys import A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table
    from engine.save.keep import Shelf
    from handheld.device import Handheld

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
        self.loader = Loader(self)
        self.power = Power(self)
        self._sounds = Sounds(device)
        self._chance = Chance(int.from_bytes(os.urandom(3), "little"))

        self.screen = Screen(self, self.stage)
        self.next_screen: Screen | None = None
        self.next_scene: str | None = "title"
        self.game = 0  # the index in GAMES of the game that is open, or was last
        self.shelf: Shelf | None = None  # of the game that is open or opening
        self.left: Shelf | None = None  # of the game that the title was last opened from
        self.wants_rules = False  # the title is opened only to show that game's rules pages
        self.table: Table | None = None  # of the game that is open
        self.watched: Table | None = None  # the table that is playing by itself
        self.notice = b""  # a warning to show in the prompt's place, until the next press
        self.held_over = 0  # a press to take again, once the screen is ready for it
        self.hurried = False  # a person is waiting for the next frame, so it starts at once
        self.idle_ms = 0
        self.demos = 0  # shown so far
        self.worst_frame_ms = self.play_bytes = 0  # in the last game, for the diagnostics screen
        self._dwelt = self._frames = 0
        self._unsaved = False  # as the mark shows it
        self._timed_at = now()

        device.set_brightness(self.keep.brightness)
        device.speaker.set_volume(self.keep.volume)
        device.display.root_group = canvas.root

    def run(self) -> None:
        try:
            while True:
                began = now()
                self.frame()
                rest(began, self.hurried)
        except Exception:
            raise  # after a crash the last save is safer than what is in memory
        except BaseException:  # Ctrl-C, new files on the drive, or a closed window
            self.saver.save()
            raise
        finally:
            self.device.speaker.sleep()
            self.light(0, 0)
            self.device.set_brightness(10)  # the firmware would leave it dim for the next program

    def frame(self) -> None:
        EFFORT[0] = 0
        self.hurried = False
        if self.next_scene:
            self._load()
        began = now()
        screen = self.screen
        key = 0
        if screen.busy:
            self.device.buttons.watch()  # the firmware queues buttons until their turn, but not a stick
        else:
            key = self.held_over or self.device.buttons.poll(began)
            if key:
                key = self._take(key)
            elif self.watched:
                key = self._key_for_onlooker()
        if key:
            screen.press(key)
        elif not self.next_screen:
            screen.tick()
        while self.next_screen:
            self._change_screen(self.next_screen)
        if self.notice or self.prompt.stale:
            self._draw_prompt()
        if self._sounds.frames_left:
            if EFFORT[0] < SLOW:
                self._sounds.tick()
            else:
                self._sounds.hush()
        if EFFORT[0] or key:
            self._refresh(began)
        else:
            self.device.display.refresh()
        frames = self._frames = self._frames + 1 & _BATTERY_FRAMES - 1
        if frames & _TIMER_FRAMES - 1 == 1:
            self._run_timers(began)
        elif not frames:
            self.power.check_battery()
        saver = self.saver
        if saver.pending:
            saver.journal()
        if saver.due or saver.changed != self._unsaved:
            self._save()

    # What screens ask for. Changes wait until the screen's own call has returned, to keep the stack short.

    def show(self, screen: Screen) -> None:
        self.next_screen = screen

    def open_title(self) -> None:
        self.left = self.shelf
        self.saver.due = True
        self.shelf = None
        self.next_scene = "title"
        self.loader.part = "scene"

    def open_game(self, game: int, shelf: "Shelf", part: str = "scene") -> None:
        """`part` is the module of the game's folder that has `open_scene`."""
        if shelf is not self.shelf:
            self.worst_frame_ms = 0
        keep = self.keep
        if shelf.kept and (keep.latest != game or keep.latest_is_challenge != bool(shelf.challenge)):
            keep.latest = game
            keep.latest_is_challenge = bool(shelf.challenge)
            self.saver.note()
        self.game = game
        self.shelf = shelf
        self.next_scene = GAMES[game][0]
        self.loader.part = part

    def new_deal(self) -> int:
        return (self._chance.below(1000) * 100 + self._chance.below(100)) % LAST_DEAL + 1

    def sound(self, tune: bytes) -> None:
        if self.keep.sound and not (self.watched and self.watched.demo):
            self._sounds.play(tune)

    def light(self, colour: int, count: int) -> None:
        self.device.lights.show(colour, count if self.keep.lights else 0)

    def offer(self, a: bytes = b"", b: bytes = b"", select: bytes = b"", start: bytes = b"") -> None:
        """Say what the buttons do."""
        if self.watched and not self.watched.steered:
            self.prompt.show(
                phrase(b"Stop the demo and play") if self.watched.demo else phrase(b"Stop watching")
            )
        else:
            self.prompt.show(a, b, select, start)

    def _load(self) -> None:
        self._sounds.play(b"")
        self._sounds.tick()
        self.light(0, 0)
        self.held_over = 0
        self.loader.end_play()
        self.loader.load()
        self.canvas.redraw()

    def _change_screen(self, screen: Screen) -> None:
        self._sounds.hush()
        self.screen.leave()
        self.next_screen = None
        if screen.layer is not self.screen.layer:
            reveal(self.screen.layer, self.screen.layer is self.stage)
            reveal(screen.layer, True)
            self.canvas.redraw()
        self.screen = screen
        self._dwelt = self.held_over = 0
        screen.enter()

    def _refresh(self, began: int) -> None:
        """In a frame that may be slow."""
        self.device.buttons.watch()  # a stick is read again before the display takes its turn
        if self.canvas.whole:
            self.canvas.refresh_whole()
        else:
            self.device.display.refresh()
        spent = now() - began  # negative once in six days, when the clock wraps
        if spent > self.worst_frame_ms and self.shelf:
            self.worst_frame_ms = spent

    def _draw_prompt(self) -> None:
        if self.notice:
            self.prompt.warn(self.notice)
            self.notice = b""
        elif HALF < EFFORT[0] < SLOW:
            self.hurried = self.hurried or not (self.table and self.table.frames_left)
        else:
            self.prompt.draw()

    def _take(self, key: int) -> int:
        """What is left of a press once it has woken the screen or stopped a watched game."""
        if self.held_over:
            self.held_over = 0
            self.device.buttons.watch()
            return key
        self.prompt.warn(b"")
        if not self.power.wake():
            if not self.watched:
                return key
            self.watched.interrupt(key)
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
        self.power.wait(elapsed)
        saver = self.saver
        saver.wait(elapsed, self.idle_ms)
        if saver.notice:
            self.notice = saver.notice
            saver.notice = b""

    def _save(self) -> None:
        """Write if that is due, and keep the mark true."""
        saver = self.saver
        if saver.due:
            self._sounds.hush()
            if saver.changed:
                self.prompt.mark(SAVING)
                self.device.display.refresh()
            saver.save()
        self._unsaved = saver.changed
        self.prompt.mark(UNSAVED if saver.changed else SAVED)
