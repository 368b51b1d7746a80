"""The build is what CircuitPython loads, holds only what is used, and is the same everywhere."""

import hashlib
import re
import shutil
import sys
import zipfile

import pytest

from bench.budgets import DRIVE_ROOM
from engine.modules import chunk_name
from flipkeep import SOURCES, build, cli, libraries, linker, manifest, mpy
from flipkeep.comments import without_comments
from flipkeep.errors import Refusal
from flipkeep.flash.checks import space_needed
from flipkeep.flash.plan import Plan
from flipkeep.linker import places
from packer import drive as packed
from sim.drive import Drive
from sim.machine import BOARDS, Machine
from sim.saves import SAVE_PATH, blank_file
from sim.script import play_keys
from tests.desktop.drives import NEW, OLD, boot_out, files_on, fill, tree

CRASH = "from engine.crash import show_crash; show_crash(ValueError())"
SMALL_GAME = {
    "code.py": b"import engine.app\n\nprint(engine.app.TITLE)\n",
    "boot.py": b"pass\n",
    "engine/__init__.py": b"",
    "engine/app.py": b"import handheld\n\nTITLE = 'small'\n",
    "lib/handheld/__init__.py": b"KEYS = 8\n",
}


@pytest.fixture(scope="module")
def game():
    return build.drive_files()


@pytest.fixture
def run_build(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run_build(*options, game=NEW):
        monkeypatch.setattr(build, "drive_files", lambda **options: dict(game) | options.get("extra", {}))
        return cli.main(["build", *options])

    return run_build


def borrowed_by(source):
    return sorted(libraries.sources_used_by({"engine/app.py": source.encode()}))


def fake_compiler(folder, script):
    if sys.platform == "win32":
        pytest.skip("needs a script that runs as a program")
    program = folder / "my mpy-cross"
    program.write_text(f"#!/bin/sh\n{script}\n")
    program.chmod(0o755)
    return str(program)


def test_every_module_is_compiled_for_circuitpython(game):
    expected = {path.removesuffix("py") + "mpy" for path in build.link()[1].sources}
    assert expected >= {
        f"engine/{chunk_name(f'engine.{folder}.scene')}.mpy"
        for folder in ("title", "games.dungeon", "games.towers")
    }
    assert expected >= {f"lib/handheld/boards/{board}.mpy" for board in BOARDS}
    compiled = {path for path in game if path.endswith(".mpy")}
    assert {path for path in compiled if "adafruit_" not in path} == expected
    assert {game[path][:4] for path in compiled} == {b"C\x06\x00\x1f"}
    assert [path for path in game if path.endswith(".py")] == ["boot.py", "code.py", "flipkeep/launcher.py"]
    assert game["engine/art/8.bin"].startswith(packed.data_files()["engine/art/8/font.bin"])


def test_libraries_ship_with_their_licences_if_linked_code_imports_them(tmp_path):
    imports = b"from adafruit_display_text.label import Label\n"
    imports += b"from adafruit_displayio_layout.layouts.grid_layout import GridLayout\n"
    fill(tmp_path, SMALL_GAME | {"engine/app.py": imports + b"def unused(): return Label, GridLayout\n"})
    assert not [path for path in build.drive_files(sources=tmp_path) if "adafruit_" in path]
    game = build.drive_files(
        sources=tmp_path, extra={"engine/app.py": imports + b"TITLE = Label, GridLayout\n"}
    )
    assert {path for path in game if "adafruit_" in path} == {
        "flipkeep/lib/adafruit_display_text/__init__.mpy",
        "flipkeep/lib/adafruit_display_text/label.mpy",
        "flipkeep/lib/adafruit_displayio_layout/__init__.mpy",
        "flipkeep/lib/adafruit_displayio_layout/layouts/__init__.mpy",
        "flipkeep/lib/adafruit_displayio_layout/layouts/grid_layout.mpy",
    }
    licence = game["flipkeep/LICENSE.txt"].decode()
    notices, terms = licence.split("Permission is hereby granted")
    assert (SOURCES / "LICENSE").read_text().endswith(terms)
    for holder in ("The Flipkeep developers", "Scott Shawcroft", "Tim Cocks", "Kevin Matocha"):
        assert holder in notices


def test_the_manifest_is_in_the_format_of_sha256sum(game):
    lines = [f"{hashlib.sha256(game[path]).hexdigest()}  {path}" for path in game if path != manifest.PATH]
    assert game[manifest.PATH].decode().splitlines() == lines


@pytest.mark.parametrize(("board", "size"), [("pybadge", 8), ("pajenicko_picopad", 12)])
def test_a_flash_over_the_archive_leaves_the_boards_own_art_and_uninstalls(game, tmp_path, board, size):
    before = {"boot_out.txt": boot_out(board=board)}
    assert b"Move your code.py" in game[build.READ_ME]
    assert cli.main(["flash", "--drive", str(fill(tmp_path, before | game))]) == 0
    flashed = files_on(tmp_path)
    left_out = {path for path in set(game) - set(flashed) if not path.startswith("lib/handheld/")}
    assert left_out == {f"engine/art/{20 - size}.bin", "engine/art/12-picopad.bin", build.READ_ME}
    assert [path for path in flashed if "/boards/" in path] == [f"lib/handheld/boards/{board}.mpy"]
    assert flashed[SAVE_PATH] == blank_file(board)
    assert flashed[build.IDENTITY] == game[build.IDENTITY]
    assert cli.main(["flash", "--drive", str(tmp_path), "--uninstall"]) == 0
    assert files_on(tmp_path) == before


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("program", ["from engine.start import main; main()", CRASH], ids=["title", "crash"])
def test_a_board_opens_no_art_that_its_flash_leaves_out(game, monkeypatch, board, program):
    opened = []
    read = Drive.read
    monkeypatch.setattr(Drive, "read", lambda self, path: opened.append(path.lstrip("/")) or read(self, path))
    play_keys(machine := Machine(board, files={"code.py": program}), [])
    assert ("ValueError" in machine.console) if program == CRASH else machine.console == ""
    art = {path for path in opened if re.match(r"engine/art/\d", path)}
    assert art and art <= set(build.for_board(game, board))


@pytest.mark.parametrize("board", BOARDS)
def test_a_flash_leaves_out_no_driver_that_the_board_imports(game, board):
    kept = build.for_board(game, board)
    gone = {path.removesuffix("mpy") + "py": b"1 / 0" for path in game.keys() - kept if path.endswith(".mpy")}
    device = Machine(board, files=build.linked_files() | gone).load("handheld").connect()
    whole = Machine(board, files=build.linked_files()).load("handheld").connect()
    assert len(gone) > 5
    assert repr([type(part) for part in vars(device).values()]) == repr([*map(type, vars(whole).values())])


def test_the_plain_menu_is_left_out_while_every_game_has_its_own(game):
    built = [
        page
        for page in ("plain_menu", "settings")
        if f"engine/{chunk_name('engine.title.' + page)}.mpy" in game
    ]
    assert built == ["settings"]


def test_a_windows_checkout_elsewhere_builds_the_same_bytes(game, tmp_path):
    copy = tmp_path / "zwölf folder"
    for folder in ("engine", "lib"):
        shutil.copytree(SOURCES / folder, copy / folder)
    for name in ("code.py", "boot.py"):
        shutil.copy(SOURCES / name, copy)
    for file in copy.rglob("*.py"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    fill(copy, {"engine/._app.py": b"\x00\x05\x16\x07", "engine/.history/app.py": b"old("})
    assert build.archive(build.drive_files(sources=copy)) == build.archive(game)


def test_other_sources_and_the_micropython_header(tmp_path):
    for_board = build.drive_files(sources=fill(tmp_path, SMALL_GAME))
    for_tests = build.drive_files(sources=tmp_path, header=b"M")
    assert b"small" in for_board["engine/app.mpy"] and b"\x14engine.app\x00" in for_board["engine/app.mpy"]
    assert for_tests["engine/app.mpy"] == b"M" + for_board["engine/app.mpy"][1:]
    assert not any("adafruit" in path for path in for_board)


@pytest.mark.parametrize(
    "source",
    [
        "import adafruit_display_text.label",
        "from adafruit_display_text import label",
        "from adafruit_display_text.label import Label",
        "def menu():\n    from adafruit_display_text.label import Label",
        "try:\n    from adafruit_display_text import label\nexcept ImportError:\n    pass",
    ],
)
def test_a_library_module_brings_its_package_and_no_more(source):
    assert borrowed_by(source) == [
        "lib/adafruit_display_text/__init__.py",
        "lib/adafruit_display_text/label.py",
    ]


def test_what_a_library_module_imports_comes_too():
    modules = borrowed_by("import adafruit_displayio_layout.layouts.linear_layout")
    assert "lib/adafruit_displayio_layout/widgets/widget.py" in modules


@pytest.mark.parametrize(
    "source",
    [
        "if TYPE_CHECKING:\n    import adafruit_display_text",
        "try:\n    from typing import Any\n    import adafruit_display_text\nexcept ImportError:\n    pass",
    ],
)
def test_an_import_for_types_alone_brings_nothing(source):
    assert borrowed_by(source) == []


def test_any_installed_library_comes_with_its_licence():
    sources = libraries.sources_used_by({"engine/app.py": b"import adafruit_ticks"})
    assert sorted(libraries.set_apart(sources)) == ["flipkeep/lib/adafruit_ticks.py"]
    for ours in (b"All rights reserved.", b"Permission is hereby granted to nobody."):
        before, after = libraries.licences(ours, sources).split(b"adafruit_ticks:")
        assert ours in before and b"Copyright" in after and b"granted, free of charge" in after


def test_source_loses_its_comments_and_keeps_its_lines():
    source = b'"""One.\n\nTwo."""\ndef f():  # why\n    """Says."""\n    return "#"\n'
    assert without_comments(source) == b'\n\n\ndef f():\n\n    return "#"\n'


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        (b"x = 1\nasync def f(): pass", "engine/app.py, line 2: .*async"),
        (b"@micropython.native\ndef f(): pass", "engine/app.py, line 2: native"),
        (b"@micropython.asm_thumb\ndef f(): pass", "engine/app.py, line 2: native"),
        (b"x = 1\ny = (", "engine/app.py, line 2"),
        (b"match 1:\n    case 1: pass", '(?s)did not compile engine/app.py.*"engine/app.py", line 1'),
    ],
)
def test_code_that_a_board_cannot_run_is_refused(source, complaint):
    with pytest.raises(Refusal, match=complaint):
        mpy.compile_source(source, "engine/app.py")


def test_mpy_cross_names_another_compiler(tmp_path, monkeypatch):
    monkeypatch.setenv("MPY_CROSS", fake_compiler(tmp_path, r'printf "C\006\000\037theirs" > "$4"'))
    assert mpy.compile_source(b"", "a.py") == b"C\x06\x00\x1ftheirs"


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (r'printf "C\005\002\037" > "$4"', "version 6"),
        (r'printf "C\006\027\037" > "$4"', "version 6"),
        (': > "$4"', "version 6"),
        ("echo broken >&2; exit 1", "broken"),
        ("exit 0", "no reason"),
    ],
)
def test_an_unsuitable_compiler_is_refused(tmp_path, monkeypatch, script, complaint):
    monkeypatch.setenv("MPY_CROSS", fake_compiler(tmp_path, script))
    with pytest.raises(Refusal, match=complaint):
        mpy.compile_source(b"", "a.py")


def test_a_missing_compiler_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("MPY_CROSS", str(tmp_path / "nothing"))
    with pytest.raises(Refusal, match="MPY_CROSS .* not a program"):
        mpy.compile_source(b"", "a.py")


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(run_build, tmp_path):
    assert run_build(game=OLD) == 0
    mine = {"notes.txt": b"mine", "engine/maze/notes.txt": b"mine too"}
    folder = fill(tmp_path / "build/CIRCUITPY", mine)
    assert run_build() == 0
    assert files_on(folder) == NEW | mine


@pytest.mark.parametrize("path", ["code.py", "engine/app.mpy", "engine/app.py", "lib"])
def test_a_build_never_overwrites_or_moves_what_is_not_ours(run_build, tmp_path, capsys, path):
    before = tree(fill(tmp_path / "project", {path: b"mine"}))
    assert run_build("--out", "project") == 1
    assert f"\n  {path}\nMove them" in capsys.readouterr().err
    assert tree(tmp_path / "project") == before


def test_a_build_never_overwrites_an_edit(run_build, tmp_path):
    run_build("--out", "game", game=OLD)
    before = tree(fill(tmp_path / "game", {"code.py": OLD["code.py"] + b" # edited"}))
    assert run_build("--out", "game") == 1
    assert tree(tmp_path / "game") == before


def test_an_archive_that_was_added_to_is_not_replaced(run_build, tmp_path):
    run_build("--zip", "game.zip")
    with zipfile.ZipFile(tmp_path / "game.zip", "a") as zipped:
        zipped.writestr("mine.txt", "mine")
    before = tree(tmp_path)
    assert run_build("--zip", "game.zip") == 1
    assert tree(tmp_path) == before


def test_the_archive_holds_the_drive_with_code_py_last_and_no_date_of_today(run_build, tmp_path):
    assert run_build("--zip", "out/game.zip", game=OLD) == run_build("--zip", "out/game.zip") == 0
    assert list(files_on(tmp_path)) == ["out/game.zip"]
    with zipfile.ZipFile(tmp_path / "out/game.zip") as zipped:
        assert {name: zipped.read(name) for name in zipped.namelist()} == NEW
        assert zipped.namelist()[-1] == "code.py"
        assert {member.date_time for member in zipped.infolist()} == {(2020, 1, 1, 0, 0, 0)}


def test_a_game_in_a_folder_is_built_in(run_build, tmp_path):
    assert run_build("--game", str(SOURCES / "examples/lanterns")) == 0
    assert "engine/games/lanterns/scene.py" in files_on(tmp_path / "build/CIRCUITPY")


def test_a_line_of_the_crash_screen_is_explained(game, capsys):
    assert linker.NAMES not in game
    key = places.key(build._Build(SOURCES, False, None).traced.functions).decode()
    label = re.search(r"^engine.app\n(?: .*\n)*?  App:.* (\w+)=frame\b", key, re.MULTILINE)[1]
    assert cli.main(["build", "--explain", f"engine.app {label}"]) == 0
    identity, answer = capsys.readouterr().out.splitlines()
    assert identity == "Build " + game[build.IDENTITY].decode().strip()
    assert answer.startswith(f"engine.app {label} is App.frame in engine/app.py, line ")
    assert cli.main(["build", "--explain", "engine.app no_such"]) == 1
    assert "Mind the capitals" in capsys.readouterr().err


def test_the_id_changes_with_the_code_and_the_data(tmp_path):
    fill(tmp_path, SMALL_GAME)
    app = SMALL_GAME["engine/app.py"]
    changes = [
        {},
        {"engine/app.py": app},
        {"engine/app.py": app + b"print()"},
        {"engine/a.bin": b"1"},
    ]
    ids = [build.linked_files(tmp_path, extra=extra)[build.IDENTITY] for extra in changes]
    assert ids[0] == ids[1] and len(set(ids)) == 3


def test_a_new_picopad_has_the_room_that_a_flash_asks_for(game, tmp_path):
    board = "pajenicko_picopad"
    drive = fill(tmp_path, {"boot_out.txt": boot_out(board=board), "code.py": b'print("Hello World!")'})
    plan = Plan.install(drive, manifest.completed(build.for_board(game, board)), blank_file(board))
    assert 400_000 < space_needed(plan.steps, 512) <= DRIVE_ROOM


def test_an_archive_copied_to_a_picopad_as_its_read_me_says_fits_and_can_be_updated(game, tmp_path):
    board = "pajenicko_picopad"
    copied = {path: content for path, content in game.items() if path != "engine/art/8.bin"}
    copied["engine/art/12.bin"] = copied.pop("engine/art/12-picopad.bin")
    assert space_needed(Plan.install(tmp_path, copied, blank_file(board)).steps, 512) <= DRIVE_ROOM
    later = manifest.completed(build.for_board(game, board) | {"engine/art/12.bin": b"redrawn"})
    assert not Plan.install(fill(tmp_path, copied), later).backed_up
