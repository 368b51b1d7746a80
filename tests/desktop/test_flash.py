"""Flashing and uninstalling never lose a file, and leave a drive on which the game is what runs."""

import os
import random
import subprocess
import sys
import time
from types import SimpleNamespace

import pytest

from flipkeep import SOURCES, build, cli, manifest
from flipkeep.flash import cache, ownership
from flipkeep.flash.ownership import NOTICE
from flipkeep.flash.steps import TEMPORARY
from sim.boards import BOARDS
from tests.desktop.drives import (
    NEW,
    OLD,
    OWNERS,
    a_build,
    boot_out,
    files_on,
    fill,
    flasher,
    link,
    runs_whole,
    started,
    tree,
)

SAMPLE = b'print("Hello World!")\n'
IN_THE_WAY = [
    "code.py",
    "CODE.PY",
    "code.py/inner.txt",
    "code.txt",
    "Code.TXT",
    "boot.py",
    "boot.txt",
    "engine",
    "engine.py",
    "engine.mpy",
    "engine/__init__.py",
    "engine/app.py",
    "engine/app.mpy",
    "engine/app/mine.py",
    "engine/art",
    "engine/art/font.bin",
    "Engine/App.py",
    "flipkeep",
    "flipkeep/LICENSE.txt",
    "handheld.py",
    "handheld.mpy",
    "HandHeld/notes.txt",
    "flipkeep/lib",
    "flipkeep.tmp",
    "lib",
    "lib/engine.py",
    "lib/engine/__init__.py",
    "lib/flipkeep.mpy",
    "flipkeep.py",
    "lib/handheld",
    "lib/handheld.py",
    "lib/handheld/keys.py",
]
BYSTANDERS = [
    "adafruit_display_text.py",
    "adafruit_display_text/label.py",
    "lib/adafruit_display_text.mpy",
    "lib/adafruit_display_text/__init__.py",
    "lib/adafruit_display_text/label.py",
    "lib/adafruit_display_text/label.mpy",
    "main.py",
    "settings.toml",
    "engine/physics.py",
    "engine/art/mine.bmp",
    "engines.py",
    "flipkeep/notes.txt",
    "lib/neopixel.mpy",
    "lib/adafruit_display_text/bitmap_label.mpy",
    "lib/adafruit_lis3dh.mpy",
    "sd/code.py",
]


@pytest.fixture
def flash(monkeypatch):
    return flasher(monkeypatch)


@pytest.fixture
def drive(tmp_path):
    return fill(tmp_path / "My Drives" / "CIRCUITPY 1", {"boot_out.txt": boot_out()})


def without_lib(items):
    """An uninstall leaves lib/, since the firmware makes one too."""
    return {path: content for path, content in items.items() if (path, content) != ("lib", None)}


def test_a_fresh_drive_gets_the_build_and_nothing_else(flash, drive, capsys):
    assert flash(drive) == 0
    assert files_on(drive) == NEW | {"boot_out.txt": boot_out()}
    output = capsys.readouterr().out.splitlines()
    assert "pybadge, CircuitPython 10.0.3" in output[0]
    assert output[1].startswith("[ 1/")
    assert "read back" in output[-4] and "installed and verified" in output[-1]


@pytest.mark.parametrize("path", IN_THE_WAY)
def test_what_is_in_the_way_is_backed_up_and_comes_back(flash, drive, capsys, path):
    before = tree(fill(drive, {path: b"mine"}))
    assert flash(drive) == 0
    assert runs_whole(drive, NEW)
    assert (drive / "flipkeep-backup" / path).read_bytes() == b"mine"
    assert f"-> flipkeep-backup/{path.split('/')[0]}" in capsys.readouterr().out
    assert flash(drive, "--uninstall") == 0
    assert without_lib(tree(drive)) == without_lib(before)


@pytest.mark.parametrize("path", [*BYSTANDERS, "._code.py"])
def test_what_is_not_in_the_way_stays_where_it_is(flash, drive, path):
    before = tree(fill(drive, {path: b"mine", "code.py": b"my program"}))
    assert flash(drive) == 0
    assert runs_whole(drive, NEW)
    assert (drive / path).read_bytes() == b"mine"
    assert flash(drive, "--uninstall") == 0
    assert without_lib(tree(drive)) == without_lib(before)


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_files_survives_flash_update_and_uninstall(flash, drive, seed):
    taken = []
    for path in random.Random(seed).sample(IN_THE_WAY + BYSTANDERS, 14):
        name = f"{path.lower()}/"
        if not any(name.startswith(other) or other.startswith(name) for other in taken):
            taken.append(name)
            fill(drive, {path: f"my {path}".encode()})
    before = files_on(drive)
    for game in (OLD, NEW):
        assert flash(drive, game=game) == 0
        assert runs_whole(drive, game)
    assert flash(drive, "--uninstall") == 0
    assert sorted((path.lower(), content) for path, content in files_on(drive).items()) == sorted(
        (path.lower(), content) for path, content in before.items()
    )


def test_the_output_says_that_main_py_no_longer_runs(flash, drive, capsys):
    flash(fill(drive, {"main.py": b"mine"}))
    assert "main.py stays where it is" in capsys.readouterr().out


def test_the_backup_of_code_py_keeps_its_date(flash, drive):
    os.utime(fill(drive, {"code.py": b"mine"}) / "code.py", (1_600_000_000, 1_600_000_000))
    flash(drive)
    flash(drive, "--uninstall")
    assert (drive / "code.py").stat().st_mtime == 1_600_000_000


def test_a_library_identical_to_ours_is_still_the_owners(flash, drive):
    path = "lib/adafruit_display_text/label.mpy"
    before = files_on(fill(drive, {path: OLD[path]}))
    flash(drive, game=OLD)
    flash(drive)
    flash(drive, "--uninstall")
    assert files_on(drive) == before


def test_flashing_twice_writes_nothing(flash, drive, capsys):
    flash(fill(drive, OWNERS))
    items = [drive, *drive.rglob("*")]
    for item in items:
        os.utime(item, (1_600_000_000, 1_600_000_000))
    assert flash(drive) == 0
    assert [drive, *drive.rglob("*")] == items
    assert {item.stat().st_mtime for item in items} == {1_600_000_000}
    assert "up to date" in capsys.readouterr().out


def test_an_update_copies_what_changed_and_removes_what_is_stale(flash, drive, tmp_path):
    flash(drive, game=OLD)
    for path in OLD:
        os.utime(drive / path, (1_600_000_000, 1_600_000_000))
    flash(drive)
    assert tree(drive) == tree(fill(tmp_path / "fresh", NEW | {"boot_out.txt": boot_out()}))
    untouched = {path for path in NEW if (drive / path).stat().st_mtime == 1_600_000_000}
    assert untouched == {path for path in NEW if OLD.get(path) == NEW[path]} != set()


@pytest.mark.parametrize("path", ["code.py", "boot.py", "engine.py"])
@pytest.mark.parametrize("flash_last", [False, True])
def test_the_latest_file_comes_back_and_the_older_ones_are_kept(flash, drive, capsys, path, flash_last):
    for content in (b"first", b"second", b"third")[: 2 + flash_last]:
        flash(fill(drive, {path: content}))
        assert runs_whole(drive, NEW) and (drive / "flipkeep-backup" / path).read_bytes() == content
    flash(drive if flash_last else fill(drive, {path: b"third"}), "--uninstall")
    assert files_on(drive) == {
        "boot_out.txt": boot_out(),
        path: b"third",
        f"flipkeep-backup-2/{path}": b"first",
        f"flipkeep-backup-3/{path}": b"second",
    }
    assert f"keep or delete:\n  flipkeep-backup-2/{path}\n" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("first", "later", "latest"),
    [
        ({"code.py": SAMPLE}, {"code.py": b"new"}, b"new"),
        ({"code.txt": b"old"}, {"code.py": b"new"}, b"new"),
        ({"code.py": b"old"}, {"code.txt": b"new"}, b"new"),
        ({"code.py": b"old"}, {"main.py": b"new"}, b"new"),
        ({"main.py": b"older", "code.py": b"old"}, {}, b"old"),
        ({"code.py": b"old"}, {"code.py": b""}, b"old"),
        ({"code.py": SAMPLE}, {"flipkeep-backup-2/code.py": b"as an earlier release left it"}, b"as an"),
    ],
)
def test_an_uninstall_starts_the_owners_latest_program(flash, drive, first, later, latest):
    for path, content in first.items():
        os.utime(fill(drive, {path: content}) / path, (1_600_000_000, 1_600_000_000))
    flash(drive)
    (drive / "code.py").unlink()
    assert flash(fill(drive, later)) == flash(drive, "--uninstall") == 0
    assert started(files_on(drive)).startswith(latest)
    assert {*first.values(), *later.values()} <= set(files_on(drive).values())


@pytest.mark.parametrize("path", ["code.py", "boot.py"])
def test_an_edit_of_our_entry_point_does_not_outrank_the_owners(flash, drive, path):
    flash(fill(drive, {path: b"mine"}))
    edit = (SOURCES / path).read_bytes() + b"# edited"
    flash(fill(drive, {path: edit}), "--uninstall")
    assert files_on(drive) == {"boot_out.txt": boot_out(), path: b"mine", f"flipkeep-backup-2/{path}": edit}


@pytest.mark.parametrize("options", [(), ("--dry-run",)])
@pytest.mark.parametrize("mark", ["engine/games/{}/scene.mpy", "engine/{}.game"])
def test_it_says_when_it_takes_a_game_off(flash, drive, capsys, options, mark):
    flash(drive, game=a_build(2, mark.format("maze"), mark.format("ours")))
    assert "games off" not in capsys.readouterr().out
    flash(drive, *options, game=a_build(2, "engine/ours.game"))
    said = capsys.readouterr().out
    assert "--game and its folder:\n  maze\n" in said and "\n  ours" not in said


def test_a_second_round_restores_what_it_found(flash, drive):
    before = files_on(fill(drive, {"code.py": b"today's", "flipkeep-backup-2/code.py": b"last year's"}))
    flash(drive)
    flash(drive, "--uninstall")
    assert files_on(drive) == before


@pytest.mark.parametrize("path", ["engine/app.mpy", "engine/maze/rules.mpy", "boot.py"])
@pytest.mark.parametrize("options", [(), ("--uninstall",)])
def test_an_edited_file_of_ours_is_kept(flash, drive, capsys, path, options):
    flash(drive, game=OLD)
    assert flash(fill(drive, {path: b"my edit"}), *options) == 0
    assert b"my edit" in files_on(drive).values()
    if options:
        assert f"since they were installed:\n  {path}" in capsys.readouterr().out
    else:
        assert runs_whole(drive, NEW)


def test_a_deleted_file_of_ours_is_written_again(flash, drive):
    flash(drive)
    (drive / "engine/app.mpy").unlink()
    flash(drive)
    assert files_on(drive) == NEW | {"boot_out.txt": boot_out()}


def test_a_file_comes_back_even_if_the_owner_has_filled_our_folder_of_that_name(flash, drive):
    flash(fill(drive, {"engine": b"my file"}))
    flash(fill(drive, {"engine/later.py": b"added later"}), "--uninstall")
    assert (drive / "engine").read_bytes() == b"my file"
    assert (drive / "flipkeep-backup-2/engine/later.py").read_bytes() == b"added later"


@pytest.mark.parametrize(
    "damage", [None, b"", b"\xff\x00" * 500, NEW[manifest.PATH][:200]], ids=["gone", "empty", "noise", "cut"]
)
@pytest.mark.parametrize("flash_first", [False, True])
def test_a_damaged_manifest_loses_nothing(flash, drive, damage, flash_first):
    before = tree(fill(drive, OWNERS))
    flash(drive)
    if damage is None:
        (drive / manifest.PATH).unlink()
    else:
        fill(drive, {manifest.PATH: damage})
    if flash_first:
        assert flash(drive) == 0
        assert runs_whole(drive, NEW)
    assert flash(drive, "--uninstall") == 0
    assert tree(drive) == before


@pytest.mark.parametrize("options", [(), ("--uninstall",)])
def test_an_edited_manifest_cannot_claim_what_is_not_ours(flash, drive, options):
    outside = fill(drive.parent, {"precious.txt": b"precious"}) / "precious.txt"
    flash(fill(drive, {"notes.txt": b"precious", "code.py": b"precious"}))
    claims = ["../precious.txt", "engine/../../precious.txt", "engine\\..\\..\\precious.txt", str(outside)]
    claims += ["notes.txt", "engine/../notes.txt", "flipkeep-backup/code.py", "engine", "engine/", "."]
    lines = manifest.dump(manifest.entry(path, b"precious") for path in claims)
    assert flash(fill(drive, {manifest.PATH: NEW[manifest.PATH] + lines}), *options) == 0
    assert outside.read_bytes() == (drive / "notes.txt").read_bytes() == b"precious"
    assert (drive / ("code.py" if options else "flipkeep-backup/code.py")).read_bytes() == b"precious"


@pytest.mark.parametrize("options", [(), ("--uninstall",)])
@pytest.mark.parametrize(
    ("game", "path"),
    [
        *((NEW, path) for path in ("code.bak", "code.py", "engine/mine.mpy", "lib/handheld/mine.mpy")),
        *(
            (OLD, path)
            for path in ("code.bak", "engine/mine.py", "lib/adafruit_lis3dh.mpy", "flipkeep/my.txt")
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_is_not_deleted_because_it_was_added_to_the_manifest(flash, drive, game, path, options):
    flash(drive, game=game)
    edited = manifest.dump(manifest.entries(game | {path: b"precious"}))
    assert flash(fill(drive, {path: b"precious", manifest.PATH: edited}), *options) == 0
    assert b"precious" in files_on(drive).values()
    assert options or runs_whole(drive, NEW)


def test_a_sealed_manifest_vouches_for_any_kind_of_file(flash, drive):
    files = {path: content for path, content in NEW.items() if path not in (manifest.PATH, manifest.SEAL)}
    flash(drive, game=manifest.completed(files | {"engine/games/maze/levels.txt": b"#"}))
    flash(drive)
    assert files_on(drive) == NEW | {"boot_out.txt": boot_out()}


def test_an_update_takes_our_libraries_out_of_lib_and_puts_the_owners_back(flash, drive, capsys):
    theirs = {f"lib/adafruit_display_text/{name}": b"theirs" for name in ("label.mpy", "bitmap_label.mpy")}
    theirs["adafruit_display_text.py"] = b"theirs too"
    flash(fill(drive, theirs), game=OLD)
    assert (drive / "flipkeep-backup/lib/adafruit_display_text/label.mpy").exists()
    assert flash(drive) == 0
    assert files_on(drive) == NEW | theirs | {"boot_out.txt": boot_out()}
    assert not (drive / "flipkeep-backup").exists()
    assert "no longer in the way:\n  adafruit_display_text.py\n" in capsys.readouterr().out


def test_an_update_keeps_a_library_that_the_owner_has_installed_since(flash, drive):
    path = "lib/adafruit_display_text/label.mpy"
    flash(fill(drive, {path: b"older"}), game=OLD)
    flash(fill(drive, {path: b"newer"}))
    assert [(drive / folder / path).read_bytes() for folder in ("", "flipkeep-backup")] == [
        b"newer",
        b"older",
    ]


def test_a_flash_clears_what_an_archive_left_of_the_release(flash, drive, monkeypatch):
    release = OLD | {"lib/adafruit_display_text/LICENSE.txt": b"as we wrote it"}
    monkeypatch.setattr(ownership, "_released", lambda: manifest.entries(release))
    assert flash(fill(fill(drive, release), NEW)) == 0
    assert files_on(drive) == NEW | {"boot_out.txt": boot_out()}
    assert os.listdir(drive / "lib") == ["handheld"]


@pytest.mark.parametrize(
    "path", ["code.py", "engine", "lib", "lib/handheld", "engine/app.mpy", manifest.PATH]
)
def test_a_link_is_moved_and_never_followed(flash, drive, tmp_path, path):
    outside = fill(tmp_path / "outside", OLD)
    (drive / path).parent.mkdir(exist_ok=True)
    link(drive / path, outside / path)
    before = tree(drive)
    assert flash(drive) == 0
    assert runs_whole(drive, NEW)
    assert flash(drive, "--uninstall") == 0
    assert files_on(outside) == OLD
    assert without_lib(tree(drive)) == without_lib(before)


def test_what_macos_adds_to_our_files_goes_with_them(flash, drive, capsys):
    flash(drive)
    litter = ["._code.py", "._engine", "engine/._app.mpy", "engine/.DS_Store", "lib/handheld/._keys.mpy"]
    flash(fill(drive, dict.fromkeys(litter, b"\x00\x05\x16\x07")))
    assert "up to date" in capsys.readouterr().out
    flash(drive, "--uninstall")
    assert without_lib(tree(drive)) == {"boot_out.txt": boot_out()}


def test_companions_that_macos_makes_during_a_flash_are_removed(flash, drive, monkeypatch):
    replace = os.replace

    def replace_as_macos(source, target):
        replace(source, target)
        target.with_name(f"._{target.name}").write_bytes(bytes(4096))

    monkeypatch.setattr(os, "replace", replace_as_macos)
    flash(drive)
    assert files_on(drive) == NEW | {"boot_out.txt": boot_out()}


def test_the_owners_own_files_in_the_backup_folder_stay_there(flash, drive):
    before = files_on(fill(drive, {"flipkeep-backup/diary.txt": b"mine", "code.py": b"my program"}))
    flash(drive)
    flash(drive, "--uninstall")
    assert files_on(drive) == before


def test_uninstalling_what_is_not_installed_changes_nothing(flash, drive, capsys):
    before = tree(fill(drive, OWNERS))
    assert flash(drive, "--uninstall") == 0
    assert tree(drive) == before
    assert "not installed" in capsys.readouterr().out


@pytest.mark.parametrize("options", [(), ("--uninstall",)])
def test_a_dry_run_lists_the_very_steps_and_changes_nothing(flash, drive, capsys, options):
    flash(fill(drive, OWNERS), game=OLD)
    before = tree(drive)
    capsys.readouterr()
    assert flash(drive, "--dry-run", *options) == 0
    assert tree(drive) == before
    listed = [line.strip() for line in capsys.readouterr().out.splitlines() if line.startswith("  ")]
    flash(drive, *options)
    done = [line.partition("] ")[2] for line in capsys.readouterr().out.splitlines() if line.startswith("[")]
    assert listed == done != []


def test_every_file_is_synced_before_it_gets_its_name_and_again_after(flash, drive, monkeypatch):
    fill(drive, OWNERS)
    waiting, renamed, sizes = [], [], []
    replace = os.replace

    def noted_replace(source, target):
        assert waiting == [] and (source.name != TEMPORARY or sizes[-1] == source.stat().st_size)
        sizes.clear()
        replace(source, target)
        waiting.append(target.stat().st_ino)
        renamed.append(target.relative_to(drive).as_posix())

    def noted_sync(descriptor):
        sizes.append(os.fstat(descriptor).st_size)
        if os.fstat(descriptor).st_ino in waiting:
            waiting.clear()

    monkeypatch.setattr(os, "replace", noted_replace)
    monkeypatch.setattr(os, "fsync", noted_sync)
    assert flash(drive) == 0
    assert waiting == [] and {"flipkeep-backup/code.py", "flipkeep-backup/boot.py", *NEW} <= set(renamed)


def test_a_closed_pipe_does_not_stop_a_flash(drive):
    script = (
        "import sys; from flipkeep import build, cli; from tests.desktop.drives import NEW\n"
        "build.drive_files = lambda **options: NEW; sys.exit(cli.main(sys.argv[1:]))"
    )
    fill(drive, {"boot_out.txt": boot_out("12.0.0")})  # for a warning on standard error
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-c", script, "flash", "--drive", drive]
    result = subprocess.run(command, stdout=writing, stderr=writing, cwd=SOURCES, timeout=60)
    os.close(writing)
    assert result.returncode == 0 and runs_whole(drive, NEW)


@pytest.mark.parametrize("victim", ["flipkeep.tmp", "engine/app.mpy"])
def test_a_drive_that_corrupts_a_file_is_not_reported_as_flashed(flash, drive, monkeypatch, capsys, victim):
    def corrupt(descriptor):
        if (drive / "engine/app.mpy").exists() and (drive / victim).exists():
            (drive / victim).write_bytes(b"?")

    monkeypatch.setattr(os, "fsync", corrupt)
    assert flash(drive) == 1
    output = capsys.readouterr()
    assert "reads back differently" in output.err and "verified" not in output.out
    assert (drive / "code.py").read_bytes() == NOTICE


@pytest.mark.skipif(sys.platform == "win32", reason="it has no mmap call")
def test_on_macos_the_cache_is_dropped_before_a_file_is_compared(tmp_path, monkeypatch):
    file = fill(tmp_path, {"file": b"content", "empty": b""}) / "file"
    monkeypatch.setattr(cache, "sys", SimpleNamespace(platform="darwin"))
    assert (cache.read_from_drive(file), cache.read_from_drive(tmp_path / "empty")) == (b"content", b"")
    monkeypatch.setattr(cache, "_MS_INVALIDATE", -1)  # The system refuses it, which shows that it is asked.
    with pytest.raises(OSError):
        cache.read_from_drive(file)


def test_progress_stays_on_one_line_in_a_terminal(flash, drive, monkeypatch, capsys):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    flash(drive)
    output = capsys.readouterr().out
    assert output.count("\n") == 3 and output.count("\r[") > len(NEW)


def test_a_file_name_never_reaches_the_terminal_as_control_codes(flash, drive, capsys):
    try:
        fill(drive, {"flipkeep-backup-2/\x1b[2J.txt": b"mine"})
    except OSError:
        pytest.skip("this file system allows no such name")
    flash(drive)
    flash(drive, "--uninstall")
    assert "flipkeep-backup-2/\\x1b[2J.txt" in capsys.readouterr().out


def test_the_notice_stands_alone_fits_the_screen_and_stays_up(monkeypatch, capsys):
    def reload(seconds):
        raise InterruptedError

    monkeypatch.setattr(time, "sleep", reload)
    builtins = {"print": print, "__import__": lambda name, *_: {"time": time}[name]}
    with pytest.raises(InterruptedError):
        exec(NOTICE, {"__builtins__": builtins})
    lines = capsys.readouterr().out.splitlines()
    assert "flipkeep flash" in " ".join(lines)
    assert max(map(len, lines)) < 160 // 6 and len(lines) < 8


def test_debug_and_a_game_from_a_folder_reach_the_build(flash, drive, monkeypatch):
    asked = {}
    monkeypatch.setattr(build, "drive_files", lambda **options: asked.update(options) or NEW)
    assert (
        cli.main(["flash", "--drive", str(drive), "--debug", "--game", str(SOURCES / "examples/lanterns")])
        == 0
    )
    assert asked["board"] is BOARDS["pybadge"] and asked["debug"]
    assert "engine/games/lanterns/scene.py" in asked["extra"]
