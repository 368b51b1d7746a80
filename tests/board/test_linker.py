"""The linked game does what the sources do. tests/linker/ has the linker's own tests."""

import zlib

import pytest

from flipkeep import build
from sim.machine import Machine

FRAMES_A_PRESS = 4
#: Presses that open each scene, and go on for a while in it.
WALKS = {
    "menus": "down down a right select b b down a right up a b b",
    "dungeon": "a a down a a right a start down a b select a a left a down a a start up a a a",
    "towers": "down a a down a a a a right a a select a b start down a a a a a a a a a start up a a a",
    "lessons": "a a a a a a a a right a start up a down down a a a a a a a a",
}


def film(files, keys):
    """Runs code.py on the strict stand-ins. Returns what was drawn, sounded and lit, and the save."""
    machine = Machine(files=files, seed=1)
    keys = keys.split()
    seen = []

    def on_sleep(milliseconds):
        press, frame = divmod(len(seen), FRAMES_A_PRESS * 3)
        picture = frame == 0 and zlib.crc32(machine.screenshot().get_buffer())
        seen.append((picture, machine.pixels_sent, machine.tone, machine.leds))
        if press == len(keys):
            raise KeyboardInterrupt
        (machine.hold if frame == FRAMES_A_PRESS else machine.release)(keys[press])

    assert machine.run(on_sleep) is None and machine.console == ""
    assert len({picture for picture, *_ in seen}) > len(keys) // 3
    return seen, machine.nvm


@pytest.mark.parametrize("walk", WALKS)
def test_every_frame_looks_and_sounds_the_same(walk):
    assert film(build.linked_files(), WALKS[walk]) == film({}, WALKS[walk])


def test_the_linked_game_tells_an_unknown_board_so():
    machine = Machine(files=build.linked_files(), reported_id="acme")

    def stop(milliseconds):
        raise KeyboardInterrupt

    assert machine.run(stop) is None and "does not know this board: acme" in machine.console
