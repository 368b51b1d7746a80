"""The simulator's own speed: a frame beside Blinka's `displayio`, and the window's frame rate.

It runs as a process of its own, since importing Blinka starts a thread and takes the firmware's module names.
"""

import json
import os
import time
import timeit
from typing import Any
from unittest import mock

import pygame

from sim import window
from sim.machine import BOARDS, Machine

_WINDOW_FRAMES = 120


def frame_ms(displayio: Any, display: Any, frames: int) -> float:  # noqa: ANN401  (ours or Blinka's)
    """The median time to rewrite every 8x8 tile of the screen and refresh it."""
    sheet, palette = displayio.Bitmap(64, 8, 16), displayio.Palette(16)
    for index in range(64 * 8):
        sheet[index] = index * 7 % 16
        palette[index % 16] = index * 0x1357
    columns, rows = display.width // 8, display.height // 8
    grid = displayio.TileGrid(
        sheet, pixel_shader=palette, width=columns, height=rows, tile_width=8, tile_height=8
    )
    display.root_group = displayio.Group()
    display.root_group.append(grid)

    def frame() -> None:
        for index in range(columns * rows):
            grid[index] = (grid[index] + index + 1) % 8
        display.refresh()

    return sorted(timeit.repeat(frame, number=1, repeat=frames))[frames // 2] * 1000


def blinka_ms(width: int, height: int) -> float:
    import busdisplay
    import displayio
    import fourwire

    bus = mock.Mock(fourwire.FourWire)
    spent = frame_ms(
        displayio, busdisplay.BusDisplay(bus, b"", width=width, height=height, auto_refresh=False), 11
    )
    displayio.release_displays()
    return spent


def window_rate(board_id: str) -> tuple[float, float]:
    """Frames a second and the longest frame in ms, while Start opens and closes a game's pause menu."""
    machine = Machine(board_id)
    keys = ["a", "a", "down", "a"] + ["start"] * _WINDOW_FRAMES
    times: list[float] = []

    def on_frame() -> None:
        times.append(time.perf_counter())
        (machine.release if len(times) % 2 else machine.hold)(keys[max(len(times) - 2, 0) // 2])
        if len(times) > _WINDOW_FRAMES:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    window.Window(machine).run(on_frame=on_frame)
    played = times[20:]  # once the game has loaded
    longest = max(later - earlier for earlier, later in zip(played, played[1:], strict=False))
    return (len(played) - 1) / (played[-1] - played[0]), longest * 1000


def main() -> None:
    seen = window.has_display()
    if not seen:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    figures = {}
    for board_id in BOARDS:
        machine = Machine(board_id)
        rate, longest = window_rate(board_id)
        figures[board_id] = {
            "frame_ms": round(frame_ms(machine.load("displayio"), machine.display, 101), 2),
            "window_fps": round(rate, 1),
            "window_longest_ms": round(longest),
            "window_on_a_display": seen,
        }
    for board_id, board in BOARDS.items():
        figures[board_id]["blinka_ms"] = round(blinka_ms(board.width, board.height), 1)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
