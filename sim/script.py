"""Plays a list of keys with no window, as fast as the computer can."""

from collections.abc import Callable, Iterable, Iterator

import pygame

from sim.machine import Machine

#: The screen has settled when it has stayed the same for this many frames...
QUIET_FRAMES = 10
#: ...or, if it keeps changing, after this many.
MOST_FRAMES = 900


def play_keys(
    machine: Machine,
    keys: Iterable[str],
    *,
    on_frame: Callable[[], object] | None = None,
    entry: Callable[[], object] | None = None,
    busy: Callable[[], bool] = lambda: False,
) -> tuple[pygame.Surface, BaseException | None]:
    """Runs the program, taps each key once the screen has settled, and then stops it as a closed window does.

    Returns the last screen and the exception that crashed the program, if any. `keys` is read one key at a
    time, so a generator can look at the machine before it chooses the next. The first waits while `busy`.
    """
    steps = _steps(machine, keys, busy)
    last_screen: list[pygame.Surface] = []

    def on_sleep(milliseconds: int) -> None:
        if on_frame is not None:
            on_frame()
        if next(steps, None) is None:
            last_screen.append(machine.screenshot())
            raise KeyboardInterrupt

    error = machine.run(on_sleep, entry)
    if machine.interrupted and not last_screen:
        raise KeyboardInterrupt  # the person's own
    return last_screen[0] if last_screen and not error else machine.screenshot(), error


def _steps(machine: Machine, keys: Iterable[str], busy: Callable[[], bool]) -> Iterator[bool]:
    """Yields once for each frame to run."""
    while busy():
        yield True
    yield from _settle(machine)
    for key in keys:
        machine.hold(key)
        yield True
        machine.release(key)
        yield from _settle(machine)


def _settle(machine: Machine) -> Iterator[bool]:
    quiet = 0
    for _ in range(MOST_FRAMES):
        before = machine.picture_number
        yield True
        quiet = quiet + 1 if machine.picture_number == before else 0
        if quiet == QUIET_FRAMES:
            return
