"""Started by a launcher, from a folder of its own."""

from engine.modules import chunk_name
from flipkeep import SOURCES, build
from flipkeep.hands import Hands
from sim.machine import Machine
from sim.saves import SAVE_PATH
from sim.script import play_keys
from tests.screens.reader import words

LAUNCHER = """path = "/apps/flipkeep/code.py"
exec(open(path).read(), {"__name__": "__main__", "__file__": path})
"""


def test_it_plays_and_saves_from_a_folder(tmp_path):
    files = {f"apps/flipkeep/{path}": content for path, content in build.linked_files().items()}
    files |= {"code.py": LAUNCHER, SAVE_PATH: None, "lib/handheld/__init__.py": "1 / 0"}
    machine = Machine("pimoroni_picosystem", drive=tmp_path, files=files)
    _, error = play_keys(machine, ["a"] * 8)
    assert error is None and machine.console == ""
    assert chunk_name("engine.games.dungeon.scene") in machine.modules
    assert any(game == "dungeon" for game, _ in machine.saved.sections)


def test_it_gives_no_remedy_for_the_save_file_that_would_not_work():
    machine = Machine(files={SAVE_PATH: None})
    machine.load("os").getcwd = lambda: "/apps/flipkeep"
    assert "Started from a folder" in words(Hands(machine))


def test_the_engine_opens_its_own_files_by_relative_paths():
    assert [
        file for file in (SOURCES / "engine").rglob("*.py") if '"/engine' in file.read_text("utf-8")
    ] == []
