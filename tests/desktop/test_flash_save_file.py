"""A flash makes the board's save file, and neither an update nor an uninstall loses what it holds."""

import shutil
from types import SimpleNamespace

import pytest

from engine.save.blocks import Packer
from engine.save.section import Sections
from flipkeep import manifest
from flipkeep.flash.plan import Plan
from sim.saves import RESTORE_PATH, SAVE_PATH, blank_file, file_holding
from tests.desktop.drives import NEW, OLD, boot_out, files_on, fill, flasher

BLANK = blank_file("pybadge")


def played():
    sections = Sections()
    section = sections.get("dungeon", 1, 4)
    section.data[0] = section.length = 4
    section.look()
    return file_holding(bytes(Packer(sections).record(1)), "pybadge")


@pytest.fixture
def flash(monkeypatch):
    return flasher(monkeypatch, BLANK)


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path, {"boot_out.txt": boot_out()})


def test_it_is_made_outside_the_manifest_and_again_if_it_is_emptied(flash, drive):
    for files in ({}, {SAVE_PATH: b""}):
        assert flash(fill(drive, files)) == 0
        assert (drive / SAVE_PATH).read_bytes() == BLANK
    assert SAVE_PATH not in (drive / manifest.PATH).read_text()


@pytest.mark.parametrize(
    "files", [{SAVE_PATH: played()}, {SAVE_PATH: b"damaged"}, {SAVE_PATH: BLANK, RESTORE_PATH: b"waiting"}]
)
def test_a_save_outlives_an_update_an_uninstall_and_a_reinstall(flash, drive, capsys, files):
    flash(drive, game=OLD)
    assert flash(fill(drive, files)) == flash(drive, "--uninstall") == 0
    assert "saved games stay in flipkeep-save/" in capsys.readouterr().out
    assert flash(drive) == 0
    assert files_on(drive) == NEW | files | {"boot_out.txt": boot_out()}


def test_a_move_made_while_an_uninstall_is_planned_is_kept(flash, drive):
    flash(drive)
    plan = Plan.uninstall(drive, NEW)
    fill(drive, {SAVE_PATH: played()})
    for step in plan.steps:
        step.run(drive)
    assert files_on(drive) == {"boot_out.txt": boot_out(), SAVE_PATH: played()}


def test_its_space_is_counted(flash, drive, monkeypatch, capsys):
    monkeypatch.setattr(shutil, "disk_usage", lambda root: SimpleNamespace(free=len(BLANK)))
    assert flash(drive) == 1 and "not enough free space" in capsys.readouterr().err
    assert flasher(monkeypatch)(drive) == 0
