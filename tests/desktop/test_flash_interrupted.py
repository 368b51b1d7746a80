"""Pulls the cable at every single file operation of a flash, an update and an uninstall."""

import errno
import itertools
import os
import shutil
import stat

import pytest

from flipkeep.flash.ownership import NOTICE
from sim.saves import blank_file
from tests.desktop.drives import NEW, OLD, OWNERS, a_build, files_on, fill, flasher, runs_whole, started, tree

NEWEST = a_build(3, "engine/maze.mpy")
OPERATIONS = ("fsync", "replace", "unlink", "mkdir", "rmdir", "utime")
ONLY_MAIN_PY = {path: OWNERS[path] for path in ("boot_out.txt", "main.py", "lib/neopixel.mpy")}
WITH_CODE_PY = ONLY_MAIN_PY | {path: OWNERS[path] for path in ("code.py", "boot.py")}


@pytest.fixture
def flash(monkeypatch):
    return flasher(monkeypatch, blank_file("hack_club_sprig"))


def cut_short(action, operations_allowed, failure):
    """Returns the exit status. A file that was being written keeps half of its bytes."""
    done = 0

    def guarded(name, operation):
        def guard(*args, **kwargs):
            nonlocal done
            done += 1
            if done <= operations_allowed:
                return operation(*args, **kwargs)
            if name == "fsync" and stat.S_ISREG(os.fstat(args[0]).st_mode):
                os.ftruncate(args[0], os.fstat(args[0]).st_size // 2)
            raise failure

        return guard

    with pytest.MonkeyPatch.context() as patch:
        for name in OPERATIONS:
            patch.setattr(os, name, guarded(name, getattr(os, name)))
        return action()


def assert_safe(drive, owners):
    files = files_on(drive)
    for path, content in owners.items():
        assert content in (files.get(path), files.get(f"flipkeep-backup/{path}")), f"{path} is lost"
    program = started(files)
    if program in (OLD["code.py"], NEW["code.py"]):
        game = OLD if program == OLD["code.py"] else NEW
        assert runs_whole(drive, {path: game[path] for path in game if "LICENSE" not in path})
    elif program != NOTICE:
        # The owner's own program, with all that it could import. Only a code.py beside code.txt may be away.
        assert program == started(owners)
        assert {path for path in owners if files.get(path) != owners[path]} <= {"code.py"}


def copy_of(drive, copy):
    """By links, which is quick. A flash never writes into a file that is already there."""
    shutil.rmtree(copy, ignore_errors=True)
    return shutil.copytree(drive, copy, copy_function=os.link)


@pytest.mark.parametrize(
    ("owners", "installed", "options"),
    [
        pytest.param(OWNERS, None, (), id="flash"),
        pytest.param(WITH_CODE_PY, None, (), id="flash over code.py"),
        pytest.param(OWNERS, OLD, (), id="update"),
        pytest.param(OWNERS, OLD, ("--uninstall",), id="uninstall"),
        pytest.param(ONLY_MAIN_PY, NEW, ("--uninstall",), id="uninstall back to main.py"),
    ],
)
def test_wherever_it_stops_nothing_is_lost_and_either_command_finishes(
    flash, tmp_path, capsys, owners, installed, options
):
    start = fill(tmp_path / "start", owners)
    before = tree(start)
    if installed:
        flash(start, game=installed)
    capsys.readouterr()
    # Then the same version finishes the job or a later one does; or the owner uninstalls at once.
    ways = {"same": NEW, "none": None} | ({"later": NEWEST} if installed and not options else {})
    seen = []
    for allowed in range(1000):
        drive = copy_of(start, tmp_path / "cut")
        unplugged = OSError(errno.EIO, "Input/output error")
        status = cut_short(lambda: flash(drive, *options), allowed, unplugged)  # noqa: B023
        output = capsys.readouterr()
        if status == 0:
            break
        assert status == 1 and "Run the same command again" in output.err
        assert "verified" not in output.out and "is uninstalled" not in output.out
        if (state := tree(drive)) in seen:
            continue
        seen.append(state)
        assert_safe(drive, owners)

        for name, game in ways.items():
            resumed = copy_of(drive, tmp_path / "resumed")
            if game:
                assert flash(resumed, game=game) == 0
                assert runs_whole(resumed, game)
            assert flash(resumed, "--uninstall", game=game or NEW) == 0
            assert tree(resumed) == before, f"after {allowed} operations, resumed by {name}"
        capsys.readouterr()
    assert status == 0 and len(seen) > len(NEW)


def test_wherever_it_stops_a_later_program_ends_up_first_and_the_earlier_is_kept(flash, tmp_path):
    start = fill(tmp_path / "start", OWNERS)
    flash(start)
    (start / "code.py").unlink()
    fill(start, {"code.py": b"my later program"})
    for allowed in itertools.count():
        drive = copy_of(start, tmp_path / "cut")
        status = cut_short(lambda: flash(drive), allowed, OSError(errno.EIO, "unplugged"))  # noqa: B023
        assert flash(drive) == flash(drive, "--uninstall") == 0
        files = files_on(drive)
        assert started(files) == b"my later program" and set(OWNERS.values()) <= set(files.values())
        if status == 0:
            break
    assert allowed > 10


def test_ctrl_c_says_how_to_finish(flash, tmp_path, capsys):
    drive = fill(tmp_path, OWNERS)
    assert cut_short(lambda: flash(drive), 30, KeyboardInterrupt()) == 130
    output = capsys.readouterr()
    assert "Run the same command again" in output.err
    assert "code.py -> flipkeep-backup/code.py" in output.out
    assert started(files_on(drive)) == NOTICE
