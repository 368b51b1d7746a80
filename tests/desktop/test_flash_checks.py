"""A refusal names the cause and the remedy on standard error, and leaves the drive as it was."""

import errno
import os
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from flipkeep import SOURCES
from flipkeep.errors import Refusal
from flipkeep.flash import checks, root_folder
from flipkeep.flash.steps import MakeFolder, Remove, Write
from sim.boards import BOARDS
from tests.desktop.drives import NEW, OWNERS, boot_out, files_on, fill, flasher, link, runs_whole, tree

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such mode or call")


@pytest.fixture
def flash(monkeypatch):
    return flasher(monkeypatch)


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path / "CIRCUITPY", OWNERS)


@pytest.fixture
def refusal(flash, drive, capsys):
    def refusal(*options):
        before = tree(drive), drive.stat().st_mtime_ns
        assert flash(drive, *options) != 0
        assert (tree(drive), drive.stat().st_mtime_ns) == before
        return capsys.readouterr().err

    return refusal


def leave_free(monkeypatch, size):
    monkeypatch.setattr(shutil, "disk_usage", lambda root: SimpleNamespace(free=size))


@pytest.mark.parametrize(
    "firmware", ["9.2.5", "9.2.10", "10.0.0-beta.3", "9.2.6-5-gabc1234-dirty", "11.0.0-alpha.2"]
)
def test_supported_firmware_passes_without_a_warning(flash, drive, capsys, firmware):
    assert flash(fill(drive, {"boot_out.txt": boot_out(firmware)})) == 0
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("firmware", "board", "warning"),
    [
        ("12.0.0-alpha.1", "pybadge", "newer"),
        ("10.1.0-beta.1", "pybadge", "dark"),
        ("10.1.0-beta.1", "pimoroni_picosystem", None),
    ],
)
def test_newer_and_known_bad_firmware_is_flashed_with_a_warning(
    flash, drive, capsys, firmware, board, warning
):
    assert flash(fill(drive, {"boot_out.txt": boot_out(firmware, board)})) == 0
    said = capsys.readouterr().err
    assert (firmware in said and warning in said) if warning else said == ""


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + boot_out(),
        boot_out().replace(b"\r\n", b"\n"),
        boot_out() + b"boot.py output:\r\nBoard ID:other\r\nAdafruit CircuitPython 7.0.0 on \xff\xfe",
    ],
)
def test_boot_out_is_read_whatever_surrounds_its_first_lines(drive, content):
    assert checks.read_boot_out(fill(drive, {"boot_out.txt": content})) == checks.BootOut(
        "10.0.3", (10, 0, 3), "pybadge"
    )


@pytest.mark.parametrize(
    ("content", "way"),
    [
        (boot_out("9.2.4"), "Press reset twice"),
        (boot_out("9.1.10", "pimoroni_picosystem"), "Hold X while"),
        (boot_out("6.3.0").splitlines()[0], "Hold its boot button"),
    ],
)
def test_old_firmware_is_refused_with_the_way_to_update(drive, refusal, content, way):
    fill(drive, {"boot_out.txt": content})
    said = refusal()
    assert "needs 9.2.5 or later" in said and "circuitpython.org" in said and way in said


def test_a_board_without_a_profile_is_refused(drive, refusal):
    fill(drive, {"boot_out.txt": boot_out(board="feather_m4_express")})
    said = refusal()
    assert "feather_m4_express" in said and all(board in said for board in BOARDS)


@pytest.mark.parametrize("content", [None, b"", b"\x00\xff" * 300, b"Adafruit Circ"])
def test_board_stands_in_for_a_missing_or_unreadable_boot_out(flash, drive, refusal, content):
    (drive / "boot_out.txt").unlink()
    if content is not None:
        fill(drive, {"boot_out.txt": content})
    assert "--board ID" in refusal()
    assert "no profile for the board gameboy" in refusal("--board", "gameboy")
    assert flash(drive, "--board", "pygamer") == 0
    assert runs_whole(drive, NEW)


def test_board_may_not_contradict_boot_out(refusal):
    assert "--board says pygamer, but boot_out.txt says pybadge" in refusal("--board", "pygamer")


def test_an_uninstall_does_not_care_about_the_firmware(flash, drive):
    flash(drive)
    assert flash(fill(drive, {"boot_out.txt": boot_out("8.0.0")}), "--uninstall") == 0
    assert files_on(drive) == OWNERS | {"boot_out.txt": boot_out("8.0.0")}


def test_a_bootloader_is_refused(drive, refusal):
    fill(drive, {"INFO_UF2.TXT": b"UF2 Bootloader v3.0"})
    assert "bootloader. Press its reset button" in refusal("--board", "pybadge")


def test_flipkeeps_own_sources_are_refused(drive, refusal):
    fill(drive, {"flipkeep/cli.py": b"", "code.py": NEW["code.py"]})
    assert "own sources" in refusal("--uninstall")
    with pytest.raises(Refusal, match="own sources"):
        checks.check_folder(SOURCES)


@pytest.mark.parametrize(
    ("name", "cause"), [("nowhere", "not a folder"), ("code.py", "not a folder"), ("", "empty")]
)
def test_a_drive_that_is_no_folder_is_refused(flash, drive, capsys, monkeypatch, name, cause):
    monkeypatch.chdir(drive)
    assert flash(name, "--board", "pybadge") != 0
    assert cause in capsys.readouterr().err
    assert files_on(drive) == OWNERS


@pytest.mark.parametrize("path", ["flipkeep-backup", "flipkeep.tmp/mine.txt"])
def test_a_name_that_we_need_is_not_taken_by_force(drive, refusal, path):
    fill(drive, {path: b"mine"})
    assert "Rename it" in refusal()


def test_a_backup_is_never_made_through_a_link(drive, refusal, tmp_path):
    link(drive / "flipkeep-backup", fill(tmp_path / "outside", {"code.py": b"elsewhere"}))
    assert "Rename it" in refusal()


@posix_only
@pytest.mark.parametrize("folder", [".", "lib", "engine"])
def test_a_folder_without_write_permission_is_refused(drive, refusal, folder):
    (drive / folder).chmod(0o555)
    said = refusal()
    (drive / folder).chmod(0o755)
    assert "read-only" in said and "safe mode" in said


@posix_only
def test_a_drive_that_is_mounted_read_only_is_refused(refusal, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    assert "read-only" in refusal()


@posix_only
def test_free_space_is_counted_in_clusters(flash, drive, refusal, monkeypatch):
    leave_free(monkeypatch, 32 * 1024)
    monkeypatch.setattr(os, "statvfs", lambda root: SimpleNamespace(f_frsize=4096))
    assert "32 KB is free.\nMove " in refusal()
    monkeypatch.setattr(os, "statvfs", lambda root: SimpleNamespace(f_frsize=512))
    assert flash(drive) == 0


def test_space_is_the_peak_not_the_sum():
    big = bytes(4097)
    assert checks.space_needed([Write("a", big)], 4096) == 3 * 4096
    assert checks.space_needed([Write("a", big, replaced_size=4097)] * 3, 4096) == 3 * 4096
    assert checks.space_needed([Remove("a", 20_000), MakeFolder("b"), Write("b/a", big)], 4096) == 0


def test_a_full_drive_can_be_checked_and_uninstalled(flash, drive, monkeypatch):
    game = NEW | {"flipkeep/LICENSE.txt": bytes(10_000)}
    flash(drive, game=game)
    leave_free(monkeypatch, 0)
    assert flash(drive, game=game) == 0
    assert flash(drive, "--uninstall", game=game) == 0
    assert files_on(drive) == OWNERS


@posix_only
@pytest.mark.parametrize(
    ("board", "firmware", "advice"),
    [
        ("pybadge", "10.2.1", "again after about half a second"),
        ("pimoroni_picosystem", "10.2.1", "press X within"),
        ("pimoroni_picosystem", "9.2.9", "RunMode.SAFE_MODE"),
        ("hack_club_sprig", "10.2.1", "BOOTSEL"),
    ],
)
def test_the_way_into_safe_mode_fits_the_board(drive, refusal, monkeypatch, board, firmware, advice):
    fill(drive, {"boot_out.txt": boot_out(firmware, board)})
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    said = refusal()
    assert advice in said and ("Press reset" in said) == (board == "pybadge")


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("LOG1.CSV", 1, 1),
        ("log1.csv", 1, 2),
        ("Log1.csv", 2, 2),
        (".Trashes", 2, 2),
        ("flipkeep-backup", 3, 3),
    ],
)
def test_a_name_takes_the_entries_that_fat_gives_it(name, least, most):
    assert (root_folder.least_entries(name), root_folder.most_entries(name)) == (least, most)


@pytest.mark.parametrize(
    ("pattern", "count"), [("L{}.CSV", 498), ("l{}.csv", 498), ("A long name {}.csv", 166)]
)
@pytest.mark.parametrize("options", [(), ("--dry-run",)])
def test_a_full_root_folder_is_refused_first(drive, refusal, pattern, count, options):
    fill(drive, {pattern.format(number): b"" for number in range(count)})
    assert "root folder" in refusal(*options)


def test_where_names_may_or_may_not_fill_the_root_folder_it_is_tried(flash, drive, monkeypatch, capsys):
    before = tree(fill(drive, {f"l{number}.csv": b"" for number in range(300)}))
    touch = Path.touch

    def room_for_one(path, **options):
        if len(list(drive.glob("flipkeep-room*"))) == 1:
            raise OSError(errno.ENOSPC, "No space left on device")
        touch(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "touch", room_for_one)
        assert flash(drive) == 1
    assert "root folder" in capsys.readouterr().err and tree(drive) == before
    assert flash(drive) == 0
    assert runs_whole(drive, NEW) and not list(drive.glob("flipkeep-room*"))
