"""The way back to the owner's program, and how it and Flipkeep each find their own modules."""

import subprocess
import sys

import pytest

from flipkeep import libraries
from packer import drive as packed
from sim.machine import Machine
from tests.desktop.drives import NEW, boot_out, fill, flasher

LAUNCHER = "flipkeep/launcher.py"
#: Stands in for the firmware's module: a reload runs the file that was set.
SUPERVISOR = """
import runpy
def set_next_code_file(path, **sticky):
    global chosen
    chosen = path
def reload():
    print("reloaded")
    runpy.run_path(chosen, run_name="__main__")
"""
PROGRAMS = [
    ({}, ""),
    ({"flipkeep-backup/boot.py": "mine"}, ""),
    ({"flipkeep-backup/code.py": 'print("Hello World!")\n', "main.py": "never ran"}, ""),
    ({"flipkeep-backup/code.py": 'print("Hello World!")\nmore()'}, "/flipkeep-backup/code.py"),
    ({"flipkeep-backup/code.py": "mine", "flipkeep-backup/code.txt": "mine"}, "/flipkeep-backup/code.txt"),
    ({"flipkeep-backup/code.py": "mine", "main.py": "mine"}, "/flipkeep-backup/code.py"),
    ({"main.py": "mine"}, "/main.py"),
]


@pytest.mark.parametrize(("files", "path"), PROGRAMS)
def test_the_program_is_the_one_that_the_firmware_ran(files, path):
    assert Machine(files=files).load("engine.title.own_program").own_program() == path


def test_running_it_resets_into_the_launcher_at_full_brightness():
    machine = Machine()
    app = machine.load("engine.start").power_on()
    machine.display.brightness = 0.2
    with pytest.raises(SystemExit):
        machine.load("engine.title.own_program").run_own_program(app)
    assert machine.display.brightness == 1
    machine.run(entry=lambda: None)
    assert machine.load("supervisor")._next_code_file == ["/" + LAUNCHER]


@pytest.mark.parametrize(
    ("files", "output"),
    [
        ({"code.py": "import mine; print(__name__, mine.X)", "mine.py": "X = 1"}, "reloaded __main__ 1"),
        ({"main.py": "print(open('data.txt').read())", "data.txt": "2", "boot.py": "0"}, "reloaded 2"),
        ({"code.txt": "print(3)", "code.py": "print(0)"}, "reloaded 3"),
        ({"code.py": "import engine; print(__name__, engine.X)", "engine.py": "X = 4"}, "__main__ 4"),
        ({"code.py": "print(open('handheld/a.txt').read())", "handheld/a.txt": "5"}, "5"),
        ({"code.py": "import engine; print(engine.X)", "lib/engine.py": "X = 7"}, "7"),
        ({"code.py": "from flipkeep import X; print(X)", "lib/flipkeep/__init__.py": "X = 8"}, "8"),
        (
            {"code.py": "import engine.app", "engine/app.py": "from . import b", "engine/b.py": "print(9)"},
            "9",
        ),
        (
            {
                "code.py": "import engine; print(engine.X)",
                "engine/__init__.py": "from .part import X",
                "engine/part.py": "X = 6",
            },
            "6",
        ),
    ],
)
def test_after_a_flash_the_program_still_finds_its_modules_and_files(tmp_path, monkeypatch, files, output):
    drive = fill(tmp_path / "drive", {path: text.encode() for path, text in files.items()})
    game = NEW | {LAUNCHER: packed.data_files()[LAUNCHER]}
    assert flasher(monkeypatch)(fill(drive, {"boot_out.txt": boot_out()}), game=game) == 0
    fill(drive, {"supervisor.py": SUPERVISOR.encode()})
    start = f"import sys; sys.path.insert(0, ''); exec(open({LAUNCHER!r}).read())"
    result = subprocess.run([sys.executable, "-IS", "-c", start], cwd=drive, capture_output=True, text=True)
    assert (result.stdout.split(), result.stderr) == (output.split(), "")


def test_no_library_of_the_owners_hides_our_copy():
    ours = libraries.set_apart({"lib/adafruit_display_text/__init__.py": b"print('ours')"})
    theirs = {"lib/adafruit_display_text/__init__.py": "", "adafruit_display_text.py": ""}
    machine = Machine(files=ours | theirs | {"engine/start.py": "def main(): import adafruit_display_text"})
    assert machine.run() is None and machine.console.startswith("ours\n")
