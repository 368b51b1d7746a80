"""Machines keep apart, import as a board does, and run boot.py and code.py as the firmware does."""

import sys

import pygame
import pytest

from sim.machine import BOARDS, BUTTONS, Machine
from sim.script import MOST_FRAMES, play_keys
from tests.sim.programs import DOT, presses, running


def test_machines_share_nothing_with_each_other_or_the_desktop():
    files = {"lib/counter.py": "import board\ncalls = []"}
    one, other = Machine(files=files), Machine("pygamer", files=files)
    one.load("counter").calls.append(1)
    one.advance(5)
    assert (other.load("counter").calls, other.now) == ([], 0)
    assert [machine.load("counter").board.board_id for machine in (one, other)] == ["pybadge", "pygamer"]
    assert not {"counter", "board", "displayio"} & set(sys.modules)


def test_a_module_unloads_and_loads_afresh():
    program = """
import sys, game
from game import level
first = level.state
del sys.modules["game.level"]
delattr(game, "level")
from game import level
"""
    files = {"main.py": program, "game/level.py": "from . import names\nstate = []", "game/names.py": ""}
    main = Machine(files=files).load("main")
    assert main.first is not main.level.state


def test_the_order_of_imports_is_the_firmwares():
    files = {name: f"where = {name!r}" for name in ("time.py", "a.py", "lib/a.py", "b.py", "b/__init__.py")}
    machine = Machine(files=files)
    assert not hasattr(machine.load("time"), "where")
    assert [machine.load(name).where for name in "ab"] == ["a.py", "b/__init__.py"]


def test_a_failed_import_leaves_nothing_behind():
    machine = Machine(files={"bad.py": "1 / 0"})
    with pytest.raises(ZeroDivisionError):
        machine.load("bad")
    assert "bad" not in machine.modules


def test_a_folder_is_the_whole_drive(tmp_path):
    (tmp_path / "code.py").write_text("print(open('/note.txt').read())\nimport engine")
    (tmp_path / "note.txt").write_text("hello")
    (tmp_path / "compiled.mpy").write_bytes(b"C\6")
    machine = Machine(drive=tmp_path)
    assert str(machine.run()) == "no module named 'engine'"
    assert machine.console.startswith("hello\n")
    with pytest.raises(ImportError, match="only sources"):
        machine.load("compiled")


def test_boot_runs_before_usb_and_leaves_nothing_to_code():
    claim = "import board, digitalio, shared\ndigitalio.DigitalInOut(board.TX)\nshared.runs += 1\n"
    report = "print(__name__, shared.runs)\n"
    boot = claim + report + "import usb_midi\nusb_midi.disable()\n1 / 0"
    machine = Machine(files={"boot.py": boot, "code.py": claim + report, "shared.py": "runs = 0"})
    assert machine.run() is None
    assert machine.chip.usb_disabled == ["usb_midi"]
    assert machine.boot_out.startswith("__main__ 1\nTraceback")
    assert machine.console == "__main__ 1\n\nCode done running.\n"


def test_a_crash_shows_its_traceback_on_the_screen():
    machine = running("import board\nboard.DISPLAY.root_group = None\nboard.DISPLAY.brightness = 2")
    assert isinstance(machine.run(), ValueError)
    assert (
        'last):\n  File "code.py", line 3, in <module>\nValueError: brightness must be 0-1\n'
        in machine.console
    )
    assert pygame.mask.from_threshold(machine.screenshot(), "white", (1, 1, 1)).count() > 500


def test_an_entry_takes_the_place_of_code_py():
    machine, sleeps = running("1 / 0"), []
    assert machine.run(sleeps.append, lambda: machine.load("time").sleep(0.25)) is None
    assert sleeps == [250]


def test_parts_can_be_taken_away():
    machine = Machine(missing=["speaker", "neopixel_write", "nvm"], reported_id="acme", firmware=10)
    board = machine.load("board")
    assert (board.board_id, hasattr(board, "SPEAKER"), hasattr(board, "NEOPIXEL")) == ("acme", False, True)
    assert machine.load("microcontroller").nvm is None
    assert machine.load("os").uname().release.startswith("10.")
    with pytest.raises(ImportError):
        machine.load("neopixel_write")


@pytest.mark.parametrize(
    "options", [{"board_id": "acme"}, {"firmware": 8}, {"nvm": bytes(4096)}, {"missing": ["spaeker"]}]
)
def test_an_impossible_machine_is_refused(options):
    with pytest.raises(ValueError):
        Machine(**options)


@pytest.mark.parametrize("board_id", BOARDS)
def test_scripted_keys_reach_the_drivers_of_every_board(board_id):
    machine = running(DOT, board_id)
    keys = [*BUTTONS, "down", "down"]
    screen, error = play_keys(machine, keys)
    assert error is None
    assert presses(machine.nvm) == keys
    assert screen.size == (BOARDS[board_id].width, BOARDS[board_id].height)
    assert screen.get_at((30, 12)) == (255, 0, 0, 255)  # the glide to the right was let finish


def test_a_screen_that_never_settles_does_not_hang_a_script():
    flicker = "board.DISPLAY.brightness = 1 - board.DISPLAY.brightness"
    machine = running(f"import board, time\nwhile True:\n    {flicker}\n    time.sleep(0.001)")
    play_keys(machine, [])
    assert machine.now == MOST_FRAMES + 1


def test_a_persons_interrupt_is_not_taken_for_the_end_of_a_script():
    with pytest.raises(KeyboardInterrupt):
        play_keys(running("raise KeyboardInterrupt"), ["a"])
