"""The desktop window. The device's own loop drives it: each `time.sleep` shows a frame and reads the keys."""

import contextlib
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator

import pygame

from sim import case, outputs
from sim.controls import Controls
from sim.machine import Machine
from sim.speaker import Speaker

_INVISIBLE_DRIVERS = ("dummy", "evdev", "offscreen")
_FRAME_SECONDS = 0.04
#: A program further behind than this goes on from now, rather than race to catch up.
_MOST_LAG_SECONDS = 0.1
_ROOMY = (1000, 900)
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
    def __init__(self, machine: Machine, scale: int | None = None) -> None:
        """With no `scale`, takes the largest that leaves room on the desktop."""
        pygame.display.init()
        self._machine = machine
        screen = (machine.display.width, machine.display.height)
        if scale is None:
            width, height = pygame.display.get_desktop_sizes()[0]
            scale = case.scale_within(screen, (min(width, _ROOMY[0]), min(height - 100, _ROOMY[1])))
        pygame.display.set_caption("Flipkeep")
        pygame.display.set_mode(case.window_size(screen, scale), pygame.RESIZABLE)
        pygame.key.stop_text_input()  # or holding a letter may open a menu of accents
        self._case = case.Case(machine)
        self._controls = Controls(machine)
        with _probing():
            self._speaker = Speaker()
        self._shown: object = None
        self._due = 0.0
        self._closing = False

    def run(
        self, entry: Callable[[], object] | None = None, on_frame: Callable[[], object] | None = None
    ) -> BaseException | None:
        """Runs the machine until the window is closed, and returns the exception that crashed it, if any."""

        def on_sleep(milliseconds: int) -> None:
            if on_frame is not None:
                on_frame()
            self._wait(milliseconds / 1000)
            if self._closing:
                raise KeyboardInterrupt

        handlers = {number: signal.signal(number, self._on_signal) for number in _STOP_SIGNALS}
        try:
            error = self._machine.run(on_sleep, entry)
            while not self._closing:  # the program has ended, and its console stays up to be read
                self._wait(_FRAME_SECONDS)
            return error
        finally:
            for number, handler in handlers.items():
                signal.signal(number, handler)
            pygame.quit()

    def _on_signal(self, number: int, frame: object) -> None:
        """The first Ctrl-C waits for the frame's end, so that no half-made move is saved."""
        if self._closing:
            raise KeyboardInterrupt
        self._closing = True

    def _wait(self, seconds: float) -> None:
        self._speaker.play(*outputs.sound(self._machine.chip))
        if time.perf_counter() > self._due + _MOST_LAG_SECONDS:
            self._due = time.perf_counter()
        self._due += seconds
        while True:
            self._show()
            left = self._due - time.perf_counter()
            time.sleep(max(0, min(left, _FRAME_SECONDS)))
            self._read_events()
            if left <= _FRAME_SECONDS or self._closing:
                break
        self._controls.apply()

    def _show(self) -> None:
        machine = self._machine
        window = pygame.display.get_surface()
        assert window is not None
        state = (machine.picture_number, machine.leds, bytes(machine.chip.held), window.size)
        if state != self._shown:
            self._shown = state
            self._case.draw(window)
            pygame.display.flip()

    def _read_events(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT or (event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE):
                self._closing = True
            elif event.type == pygame.WINDOWEXPOSED:
                self._shown = None
            else:
                self._controls.take(event)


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
