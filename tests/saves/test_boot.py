"""boot.py opens the drive to the game, and to nothing else."""

import pytest

from handheld.store import MISSING
from sim.machine import BOARDS, Machine
from sim.saves import SAVE_PATH, blank_file
from tests.saves.rig import Rig


def booted(machine):
    machine.chip.console = ""
    assert machine.run(entry=lambda: None) is None and machine.boot_out == ""
    return machine


@pytest.mark.parametrize("board_id", BOARDS)
@pytest.mark.parametrize("file", [None, b""], ids=["missing", "cut short"])
def test_it_makes_the_file_that_flash_would(board_id, file):
    machine = booted(Machine(board_id, files={SAVE_PATH: file}))
    assert machine.drive.read(SAVE_PATH) == blank_file(board_id)
    assert not Rig(machine).saver.file_trouble


def test_it_never_overwrites_the_file():
    assert booted(Machine(files={SAVE_PATH: b"kept"})).drive.read(SAVE_PATH) == b"kept"


def test_it_tries_again_past_the_drives_gaps():
    machine = Machine(files={SAVE_PATH: None})
    machine.drive.gaps = 2
    assert booted(machine).drive.listdir("/flipkeep-save") == ["save.bin"]
    assert not Rig(machine).saver.file_trouble


def test_a_full_drive_is_left_alone():
    machine = Machine(files={SAVE_PATH: None})
    machine.drive.free_bytes = 200_000
    assert Rig(booted(machine)).saver.file_trouble == MISSING and not machine.chip.drive_writable


@pytest.mark.parametrize("name", ["code.py", "code.txt"])
def test_another_program_finds_the_drive_protected(name):
    machine = booted(Machine(files={SAVE_PATH: None, name: "print(1)"}))
    assert machine.drive.read(SAVE_PATH) is None
    with pytest.raises(OSError, match="Read-only"):
        machine.drive.open("/log.bin", "wb")


def test_the_owners_program_starts_after_a_reset_with_the_drive_protected_and_only_once():
    machine = Machine()
    with pytest.raises(SystemExit):
        Rig(machine).leave()
    assert not booted(machine).chip.drive_writable
    assert machine.load("supervisor")._next_code_file == ["/theirs.py"]
    assert booted(machine).chip.drive_writable
