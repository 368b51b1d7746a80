"""No output replaces a record, an input, another output or a file of another kind."""

import os
import shutil

import pytest

from flipkeep import SOURCES
from flipkeep.cli import main
from tests.desktop.drives import fill, tree
from tests.records.documents import SAMPLES


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    record = (SAMPLES / "dungeon-01.json").read_bytes()
    shutil.copytree(SOURCES / "examples/lanterns", tmp_path / "lanterns")
    fill(tmp_path, {"game.json": record.ljust(4096), "notes.txt": b"mine", "lanterns/empty.py": b""})
    os.link(tmp_path / "game.json", tmp_path / "same.json")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("--headless --screenshot game.json", "the record game.json"),
        ("--headless --save game.json", "the record game.json"),
        ("build --zip game.json", "the record game.json"),
        ("build --out game.json", "the record game.json"),
        ("--headless --watch game.json --record same.json", "inputs"),
        ("--headless --game lanterns --save lanterns/empty.py", "inputs"),
        ("build --game lanterns --zip lanterns/empty.py", "inputs"),
        ("build --game lanterns --out ./lanterns", "inputs"),
        ("--save new --screenshot ./NEW", "named by --save"),
        ("--record new --screenshot new", "named by --record"),
        ("build --out new --zip new", "named by --out"),
        ("build --out notes.txt", "not a folder"),
        ("build --zip notes.txt", "not an archive"),
        ("--screenshot notes.txt", "no PNG"),
        ("--headless --record notes.txt", "no record"),
        ("--headless --record lanterns", "name a file"),
        ("--headless --record no/folder.json", "name a file"),
    ],
)
def test_it_is_refused_with_nothing_changed(tmp_path, capsys, command, cause):
    before = tree(tmp_path)
    assert main(command.split()) != 0
    assert cause in capsys.readouterr().err and tree(tmp_path) == before


def test_a_picture_replaces_a_picture_and_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    fill(tmp_path, {"home/shot": b"\x89PNG"})
    assert main(["--screenshot=~/shot", "--save=~/save"]) == 0
    assert (tmp_path / "home/shot").stat().st_size > 100 and not (tmp_path / "~").exists()
