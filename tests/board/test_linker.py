"""The linked game does what the sources do. tests/linker/ has the linker's own tests."""

import zlib

import pytest

from bench.recording import BOARD
from flipkeep import SOURCES, build
from sim.machine import Machine

FRAMES_A_PRESS = 4
#: Presses that open each scene, and go on for a while in it.
WALKS = {
    "menus": "down down a down a b b down a right b b",
    "dungeon": "a a down a a right a start down a b select a a left a down a a start up a a a",
    "towers": "down a a down a a a a right a a select a b start down a a a a a a a a a start up a a a",
    "lessons": "a down a a a a a a a right a start up a a down a down a a a a a a a",
}


def film(files, keys):
    """Runs code.py on the strict stand-ins. Returns what was drawn, sounded and lit, and the save."""
    machine = Machine(BOARD, files=files, seed=1)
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


def test_a_game_written_for_the_released_paths_plays_linked():
    nim = {f"engine/nim/{file.stem}": file.read_bytes() for file in SOURCES.glob("tests/released/nim/*.txt")}
    listed = (SOURCES / "engine/games/__init__.py").read_bytes()
    nim["engine/games/__init__.py"] = listed + b'GAMES += (("nim", "Nim", 64),)\n'
    linked = build.link(extra=nim)[1].sources
    assert [path for path in linked if b"Leave a multiple of four" in linked[path]] == ["engine/nim/scene.py"]
    assert not [path for path in linked if b"engine.table" in linked[path] or "moved" in path]
    keys = "down down a a a right a a start b a a a a a a a"
    assert film(build.linked_files(extra=nim), keys) == film(nim, keys)
