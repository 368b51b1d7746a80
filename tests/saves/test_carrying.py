"""The desktop's save file, `backup` and `restore`."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from flipkeep.cli import main
from sim import preferences, save_file
from sim.machine import Machine
from sim.saves import RESTORE_PATH, SAVE_PATH, Save, blank_file
from tests.saves.rig import RP2040, SAMD51, Rig
from tests.saves.test_saver import framed
from tests.sim.test_play import in_window

OLD = Path(__file__).parents[1] / "progress/fixtures"
PLAYED = Path(__file__).with_name("format-3.save").read_bytes()
NO_SAVES = {
    "not a save": b"my notes",
    "is not a save": bytes(10**5),
    "damaged": PLAYED[:100] + b"?" + PLAYED[101:],
    "later release": framed(4).ljust(512),
}


@pytest.fixture(autouse=True)
def data(monkeypatch, tmp_path):
    monkeypatch.setattr(preferences.platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    yield tmp_path / "data"
    pygame.quit()


def sections(path):
    return Save(Path(path).read_bytes()).sections


def drive_with(file):
    Path("drive", SAVE_PATH).parent.mkdir(parents=True)
    Path("drive", SAVE_PATH).write_bytes(file)


def started(board_id, **options):
    files = {path: Path("drive", path).read_bytes() for path in (SAVE_PATH, RESTORE_PATH)}
    return Rig(Machine(board_id, files=files, **options))


def test_a_save_goes_from_one_board_through_the_desktop_to_another(data):
    board = Machine(SAMD51, save=PLAYED)
    drive_with(board.drive.read(SAVE_PATH))
    assert main(["backup", "new/mine", "--drive", "drive"]) == 0
    assert Path("new/mine").read_bytes() == PLAYED
    assert main(["play", "--board", RP2040, "--keys", "a a", "--save", "new/mine"]) == 0
    assert sections("new/mine") != Save(PLAYED).sections
    assert sections("new/mine")["towers", 64] == Save(PLAYED).sections["towers", 64]

    other = Rig(RP2040)
    other.store(1, b"replaced")
    other = other.again()
    other.move()  # which only its nvm holds
    Path("drive", SAVE_PATH).write_bytes(other.flash.content)
    assert main(["restore", "new/mine", "--drive", "drive"]) == 0
    assert started(RP2040, nvm=other.machine.nvm).sections == sections("new/mine")
    assert [sections(copy) for copy in data.iterdir()] == [{("towers", 1): b"replaced"}]


def test_a_restore_never_replaces_a_save_that_it_could_not_copy(capsys):
    Path("mine").write_bytes(PLAYED)
    drive_with(blank_file(RP2040))
    assert main(["backup", "copy", "--drive", "drive"]) == 1
    assert main(["restore", "mine", "--drive", "drive"]) == 0
    assert "restore again" in capsys.readouterr().out
    assert started(RP2040).sections == sections("mine")
    assert started(RP2040, nvm=(OLD / "rp2040.nvm").read_bytes()).saver.old_payload
    only_nvm = Rig(Machine(RP2040, files={SAVE_PATH: None}))
    only_nvm.move()
    assert started(RP2040, nvm=only_nvm.machine.nvm).sections == only_nvm.sections


def test_a_backup_replaces_no_file():
    drive_with(Machine(save=PLAYED).drive.read(SAVE_PATH))
    Path("notes").write_bytes(b"mine")
    for name in ("notes", "drive", f"drive/{SAVE_PATH}", f"drive/{RESTORE_PATH}"):
        assert main(["backup", name, "--drive", "drive"]) == 2
    assert Path("notes").read_bytes() == b"mine"


@pytest.mark.parametrize("reason", NO_SAVES)
@pytest.mark.parametrize("command", ["restore file --drive drive", "play --keys a --save file"])
def test_a_file_that_is_no_save_is_refused_with_nothing_changed(reason, command, capsys, data):
    drive_with(Machine(save=PLAYED).drive.read(SAVE_PATH))
    Path("file").write_bytes(NO_SAVES[reason])
    assert main(command.split()) == 1
    assert reason in capsys.readouterr().err and Path("file").read_bytes() == NO_SAVES[reason]
    assert not Path("drive", RESTORE_PATH).exists() and not os.listdir(data)


@pytest.mark.parametrize("fixture", ["samd51.nvm", "rp2040.nvm"])
def test_an_old_file_opens_whole_on_any_board(fixture):
    Path("old").write_bytes((OLD / fixture).read_bytes())
    board = Machine(SAMD51, nvm=Path("old").read_bytes().ljust(8192, b"\xff"))
    board.load("engine.start").power_on().saver.store()
    drive_with(blank_file(RP2040))
    assert main(["restore", "old", "--drive", "drive"]) == 0
    assert started(RP2040).sections == board.saved.sections != {}
    assert Save(save_file.SaveFile(Path("old")).portable).sections == board.saved.sections


def test_every_board_in_the_window_has_the_one_save(data, monkeypatch):
    (data / "flipkeep.save").write_bytes(PLAYED)
    assert in_window(monkeypatch, [pygame.K_F2], "--board", "pygamer") == 0
    assert in_window(monkeypatch, [pygame.K_SPACE] * 30) == 0
    after, before = sections(data / "flipkeep.save"), Save(PLAYED).sections
    assert after != before and after["dungeon", 32] == before["dungeon", 32]


@pytest.mark.parametrize(("named", "taken"), [("pybadge", "pybadge"), ("pygamer", RP2040)])
def test_the_files_of_single_boards_are_not_lost(named, taken, data, capsys):
    files = {"pybadge": (OLD / "samd51.nvm").read_bytes(), RP2040: (OLD / "rp2040.nvm").read_bytes()}
    files["pygamer"] = b"\xff" * 8192
    for age, (board_id, content) in enumerate(files.items()):
        (data / f"{board_id}.nvm").write_bytes(content)
        os.utime(data / f"{board_id}.nvm", (age, age))
    (data / "window.json").write_text(f'{{"board": "pygamer", "save": "{named}"}}')
    assert preferences.default_save().read_bytes() == files[taken]
    assert {file.stem: file.read_bytes() for file in data.glob("*.nvm")} == files
    assert f"{({'pybadge', RP2040} - {taken}).pop()}.nvm" in capsys.readouterr().err


def following(name, board_id=SAMD51):
    save = save_file.SaveFile(Path(name))
    machine = Machine(board_id, save=save.portable)
    save.follow(machine)
    return Rig(machine)


@pytest.mark.parametrize("board_id", [SAMD51, RP2040])
def test_each_step_reaches_the_file_and_a_failed_write_tells_the_game(board_id, monkeypatch, capsys):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    Path("link").symlink_to("save")
    rig = following("link", board_id)
    rig.store(1, b"kept")
    monkeypatch.setattr(os, "fsync", full_disk)
    rig.store(1, b"lost")
    assert rig.saver.notice and capsys.readouterr().err.count("No space left") == 1
    assert Path("link").is_symlink() and sections("save") == {("towers", 1): b"kept"}


def test_two_simulators_on_one_file_lose_neither_save():
    first, second = following("save"), following("save")
    first.store(1, b"first")
    second.store(1, b"second")
    assert [sections(path)["towers", 1] for path in sorted(Path().glob("save*"))] == [b"second", b"first"]


def test_a_second_player_of_a_save_is_told_at_the_start_until_the_first_is_killed(capsys):
    script = (
        "import flipkeep, pathlib, sim.save_file as file\n"
        "with file.opened(pathlib.Path('save')): print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        first.stdout.readline()
        assert main(["play", "--headless", "--save", "save"]) == 1
        assert "another Flipkeep window" in capsys.readouterr().err
        first.kill()
    assert main(["play", "--headless", "--save", "save"]) == 0
