"""The desktop window. The device's own loop drives it: each `time.sleep` shows a frame and reads the keys."""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator

import pygame

from sim import outputs
from sim.machine import Machine
from sim.window import case, screenshots
from sim.window.case import Tool
from sim.window.controls import Controls
from sim.window.keyboard import is_plain
from sim.window.overlay import Overlay
from sim.window.speaker import Speaker

_INVISIBLE_DRIVERS = ("dummy", "evdev", "offscreen")
_FRAME_SECONDS = 0.04
#: A program further behind than this goes on from now, rather than race to catch up.
_MOST_LAG_SECONDS = 0.1
_NOTICE_SECONDS = 4
_ROOMY = (1000, 920)
_TOOL_KEYS = {getattr(pygame, f"K_{tool.key}"): tool for tool in Tool}
_STOP_SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def has_display() -> bool:
    """Whether a window would be seen. Where there is no display, SDL offers an invisible one."""
    try:
        with _probing():
            pygame.display.init()
    except pygame.error:
        return False
    return pygame.display.get_driver() not in _INVISIBLE_DRIVERS


class Window:
    def __init__(self, machine: Machine, scale: int | None = None, *, board_speed: bool = False) -> None:
        """With no `scale`, takes the largest that leaves room on the desktop.

        With `board_speed`, a frame lasts at least as long as the board's firmware would take over it.
        """
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        pygame.display.set_caption("Flipkeep")
        pygame.display.set_icon(case.icon())
        self._scale = scale
        self._board_speed = board_speed
        #: The answer to F2. Whoever empties it must see to `wants_next_board`.
        self.why_one_board = "This program stays on one board."
        #: Whether F2 ended `run`. The window is then still open, for `plug` and another `run`.
        self.wants_next_board = False
        self._closing = False
        self._full_screen = self._listing_keys = False
        self._place = pygame.Rect()  # on the desktop, when it does not fill the screen
        self._switching_key: int | None = None
        self._overlay: Overlay | None = None
        self._notice, self._notice_ends = "", 0.0
        self._shown: object = None
        self._due = 0.0
        self._controls = Controls(machine)
        self.plug(machine)
        pygame.key.stop_text_input()  # or holding a letter may open a menu of accents
        with _probing():
            self._speaker = Speaker()

    def plug(self, machine: Machine) -> None:
        """Shows another board in the same window."""
        self._machine = machine
        machine.chip.environment["FLIPKEEP_WINDOW"] = "1"  # so that the game never dims
        self.wants_next_board = False
        self._case = case.Case(machine)
        self._fit_board()
        self._controls.plug(machine)
        if self._board_speed or self._overlay:
            machine.meter.take()

    def tell(self, text: str) -> None:
        """Shows a sentence for a few seconds."""
        self._notice, self._notice_ends = text, time.perf_counter() + _NOTICE_SECONDS

    def run(
        self, entry: Callable[[], object] | None = None, on_frame: Callable[[], object] | None = None
    ) -> BaseException | None:
        """Runs the machine until the window is closed, and returns the exception that crashed it, if any."""

        def on_sleep(milliseconds: int) -> None:
            if on_frame is not None:
                on_frame()
            self._end_frame(milliseconds)
            if self._stopping:
                raise KeyboardInterrupt

        handlers = {number: signal.signal(number, self._on_signal) for number in _STOP_SIGNALS}
        try:
            error = self._machine.run(on_sleep, entry)
            while not self._stopping:  # the program has ended, and its console stays up to be read
                self._wait(_FRAME_SECONDS)
            return error
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            self.wants_next_board &= not self._closing
            if not self.wants_next_board:
                pygame.quit()

    @property
    def _stopping(self) -> bool:
        return self._closing or self.wants_next_board

    def _on_signal(self, number: int, frame: object) -> None:
        """The first Ctrl-C waits for the frame's end, so that no half-made move is saved."""
        if self._closing:
            raise KeyboardInterrupt
        self._closing = True

    def _end_frame(self, sleep_ms: int) -> None:
        busy_ms = 0.0
        if self._board_speed or self._overlay:
            cost = self._machine.meter.take()
            if self._overlay:
                self._overlay.add(cost)
                self._shown = None
            if self._board_speed:
                busy_ms = cost.ms
                self._wait(busy_ms / 1000, showing=False)  # the new picture is not there yet
                self._machine.advance(max(round(busy_ms) - sleep_ms, 0))
        self._wait(max(sleep_ms - busy_ms, 0) / 1000)
        self._controls.apply()

    def _wait(self, seconds: float, showing: bool = True) -> None:
        self._speaker.play(*outputs.sound(self._machine.chip))
        if time.perf_counter() > self._due + _MOST_LAG_SECONDS:
            self._due = time.perf_counter()
        self._due += seconds
        while True:
            if showing:
                self._show()
            left = self._due - time.perf_counter()
            time.sleep(max(0, min(left, _FRAME_SECONDS)))
            for event in pygame.event.get():
                self._take(event)
            if left <= _FRAME_SECONDS or self._stopping:
                break

    def _show(self) -> None:
        machine, window = self._machine, _surface()
        notice = self._notice if time.perf_counter() < self._notice_ends else ""
        keyboard = self._case.keyboard = self._controls.keyboard
        state = (
            machine.picture_number,
            machine.leds,
            bytes(machine.chip.held),
            window.size,
            notice,
            keyboard,
        )
        if state == self._shown:
            return
        self._shown = state
        self._case.draw(window)
        if self._overlay:
            screen = self._case.screen(window.size)
            self._overlay.outline(window, screen, screen.width // machine.display.width)
            self._overlay.report(window, self._case.top_strip(window.size))
        if self._listing_keys:
            self._case.draw_key_list(window)
        if notice:
            self._case.draw_notice(window, notice)
        pygame.display.flip()

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self._closing = True
        elif event.type == pygame.WINDOWEXPOSED:
            self._shown = None
        elif event.type == pygame.KEYDOWN:
            self._take_key(event)
        elif event.type == pygame.KEYUP and event.key == self._switching_key:
            self._switching_key = None
            self._use(Tool.FULL_SCREEN)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            # SDL also reports the first finger as a mouse.
            if event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False):
                self._point("mouse", event.pos, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type in (pygame.FINGERDOWN, pygame.FINGERUP):
            width, height = _surface().size
            self._point(event.finger_id, (event.x * width, event.y * height), event.type == pygame.FINGERDOWN)
        else:
            self._controls.take(event)

    def _take_key(self, event: pygame.Event) -> None:
        if self._switches_screen(event):
            # It acts once it is let go, since a key that is held through the switch comes down again.
            self._switching_key = event.key
        elif not is_plain(event):
            return
        elif event.key in _TOOL_KEYS:
            self._use(_TOOL_KEYS[event.key])
        elif self._listing_keys:
            self._use(Tool.KEYS)
        elif event.key == pygame.K_ESCAPE:
            self._closing = True
        else:
            self._controls.take(event)

    def _switches_screen(self, event: pygame.Event) -> bool:
        if event.key == self._switching_key:
            return True
        if not is_plain(event):
            return bool(event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT)
        leaves = event.key == pygame.K_ESCAPE and self._full_screen and not self._listing_keys
        return leaves or _TOOL_KEYS.get(event.key) is Tool.FULL_SCREEN

    def _point(self, pointer: object, place: tuple[float, float], down: bool) -> None:
        size = _surface().size
        if not down:
            self._controls.touch(pointer, None)
        elif tool := self._case.tool_at(size, place):
            self._use(tool)
        elif self._listing_keys:
            self._use(Tool.KEYS)
        else:
            self._controls.touch(pointer, self._case.button_at(size, place))

    def _use(self, tool: Tool) -> None:
        self._shown = None
        self._notice = ""
        match tool:
            case Tool.KEYS:
                self._listing_keys = not self._listing_keys
            case Tool.BOARD:
                self.tell(self.why_one_board)
                self.wants_next_board = not self.why_one_board
            case Tool.COSTS:
                self._overlay = None if self._overlay else Overlay()
                self._machine.meter.take()
            case Tool.FULL_SCREEN:
                self._note_place()
                self._full_screen = not self._full_screen
                self._set_mode()
            case Tool.SCREENSHOT:
                try:
                    self.tell(f"Saved {screenshots.save(self._machine.screenshot())}")
                except (OSError, pygame.error) as error:
                    self.tell(f"Could not save the picture: {error}")

    def _note_place(self) -> None:
        if not self._full_screen:
            self._place = pygame.Rect(pygame.display.get_window_position(), _surface().size)

    def _fit_board(self) -> None:
        screen = (self._machine.display.width, self._machine.display.height)
        width, height = pygame.display.get_desktop_sizes()[0]
        roomy = case.scale_within(screen, (min(width, _ROOMY[0]), min(height - 80, _ROOMY[1])))
        size = case.window_size(screen, self._scale or roomy)
        if pygame.display.get_surface() is None:
            pygame.display.set_mode(size, pygame.RESIZABLE)
            return
        self._note_place()
        # It grows about its middle, or a larger board's buttons would end up off the desktop.
        self._place = pygame.Rect((0, 0), size).move_to(center=self._place.center)
        self._set_mode()

    def _set_mode(self) -> None:
        self._shown = None
        if self._full_screen:
            pygame.display.set_mode((0, 0), pygame.FULLSCREEN)
            return
        pygame.display.set_mode(self._place.size, pygame.RESIZABLE)
        with contextlib.suppress(pygame.error):  # Wayland places windows itself
            pygame.display.set_window_position(self._place.topleft)


def _surface() -> pygame.Surface:
    window = pygame.display.get_surface()
    assert window is not None
    return window


@contextlib.contextmanager
def _probing() -> Iterator[None]:
    """Hides what system libraries write to standard error as SDL tries drivers that are not there."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
