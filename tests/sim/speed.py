"""Times a full frame here and in Blinka's `displayio`. Run it as `python tests/sim/speed.py`."""

import timeit
from unittest import mock

import flipkeep  # noqa: F401  (makes `sim` importable)
from sim.machine import BOARDS, Machine


def frame_ms(displayio, display, frames):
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

    def frame():
        for index in range(columns * rows):
            grid[index] = (grid[index] + index + 1) % 8
        display.refresh()

    return sorted(timeit.repeat(frame, number=1, repeat=frames))[frames // 2] * 1000


def main():
    import busdisplay
    import displayio
    import fourwire

    for board_id, board in BOARDS.items():
        machine = Machine(board_id)
        ours = frame_ms(machine.load("displayio"), machine.display, 101)
        bus = mock.Mock(fourwire.FourWire)
        display = busdisplay.BusDisplay(bus, b"", width=board.width, height=board.height, auto_refresh=False)
        theirs = frame_ms(displayio, display, 11)
        displayio.release_displays()
        print(f"{board_id:22} {ours:5.2f} ms, Blinka {theirs:6.1f} ms: {theirs / ours:.0f} times")


if __name__ == "__main__":
    main()
