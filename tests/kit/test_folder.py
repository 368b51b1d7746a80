"""`flipkeep new`, what a folder may hold, and `--only`."""

import re
import runpy

import pygame
import pytest

from flipkeep import SOURCES, cli
from flipkeep.errors import Refusal
from flipkeep.game_folders import game_files
from flipkeep.hands import Hands
from sim.machine import Machine

RED, GOLD = "#ee4c50", "#fcc830"


def picture(path, colours, side=16):
    """A square of each colour, with a clear corner."""
    image = pygame.Surface((side * len(colours), side), pygame.SRCALPHA)
    for index, colour in enumerate(colours):
        image.fill(colour, (side * index, 0, side, side))
    image.set_at((0, 0), (9, 9, 9, 0))
    pygame.image.save(image, path)


def test_a_new_game_builds_and_passes_its_tests(tmp_path, capsys):
    folder = tmp_path / "night_lights"
    assert cli.main(["new", str(folder)]) == 0
    tests = [
        test for name, test in runpy.run_path(folder / "test_game.py").items() if name.startswith("test_")
    ]
    assert [test() for test in tests] == [None, None]
    assert cli.main(["build", "--game", str(folder), "--only", "--out", str(tmp_path / "drive")]) == 0
    assert capsys.readouterr().err == ""
    paths = " ".join(path.as_posix() for path in (tmp_path / "drive").rglob("*"))
    assert "night_lights.game" in paths and not re.search("dungeon|towers|cards|castle", paths)
    (folder / "rules.py").write_text("mine")
    assert cli.main(["new", str(folder)]) == 1 and (folder / "rules.py").read_text() == "mine"


def test_a_file_that_nothing_uses_gets_a_warning(maker):
    for name in ("tune.txt", "old.py", "gems.png", "test_game.py", "README.txt", "notes.md"):
        (maker.folder / name).write_text("import enum")
    status, said = maker.run("play", "--headless")
    assert status == 0 and re.findall(r"Nothing uses \S+?(\w+\.\w+)\.\s", said) == [
        "gems.png",
        "old.py",
        "tune.txt",
    ]


def test_a_sheet_may_be_a_png_with_or_without_names(maker):
    picture(maker.folder / "gems.png", [RED, GOLD])
    maker.change("setup.py", '("pairs",)', '("pairs", "gems")')
    alone = game_files([maker.folder])
    assert alone["engine/art/8/gems.reel"] == bytes((16, 16, 2, 4, 0xA0)) + b"\xaa" * 127 + b"\xdd" * 128
    (maker.folder / "gems.txt").write_text("sheet 16x16 24x24 4bpp\ntile ruby coin from gems.png")
    named = game_files([maker.folder])
    assert named["engine/art/12/gems.bin"] == alone["engine/art/12/gems.bin"]
    assert b"COIN_TILE = const(1)" in named["engine/tiles/gems.py"]
    assert maker.run("play", "--headless") == (0, "")
    picture(maker.folder / "gems.png", [RED, "#ffcc22"])
    with pytest.raises(Refusal, match=f"#ffcc22 at x 16, y 0 is not in the palette. The nearest is {GOLD}"):
        game_files([maker.folder])


def test_a_games_own_sheets_and_tunes_win_within_it(maker):
    (maker.folder / "pairs.txt").rename(maker.folder / "modes.txt")
    (maker.folder / "tunes.txt").write_text("step C4:9")
    maker.change("setup.py", '("pairs",)', '("modes",)')
    maker.change("scene.py", 'sheet("pairs")', 'sheet("modes")')
    for file in ("setup.py", "scene.py"):
        maker.change(file, "tiles.pairs", "tiles.modes")
    hands, usual = Hands.with_game(maker.folder), Hands.with_game(SOURCES / "examples/pairs")
    for each in (hands, usual):
        each.start("Pairs", 7)
    assert hands.machine.screenshot().get_buffer().raw == usual.machine.screenshot().get_buffer().raw
    assert hands.machine.load("engine.games.my_first_game.scene").STEP == b"A9"
    assert hands.machine.load("engine.tunes").STEP == usual.machine.load("engine.tunes").STEP


@pytest.mark.parametrize(("name", "row"), [("Odd Pairs", "Odd Pairs"), ("Odd Little Couples", "Odd Little")])
def test_continue_gives_as_much_of_the_name_as_fits(maker, name, row):
    maker.change("setup.py", 'NAME = "Pairs"', f'NAME = "{name}"')
    hands = Hands.with_game(maker.folder)
    hands.start(name, 7)
    hands.press("a")
    assert Hands(hands.machine.power_cycle()).app.screen.rows[0].name == f"Continue {row}"


def test_a_first_sheet_of_one_bit_serves_the_rules_pages(maker):
    (maker.folder / "marks.txt").write_text("sheet 2x2 3x3 1bpp\ntile a b c d\n#. ## .# ..\n#. ## .# ##")
    maker.change("setup.py", '("pairs",)', '("marks", "pairs")')
    hands = Hands.with_game(maker.folder)
    hands.start("Pairs", 7)
    hands.press("a")
    hands.app.open_page("engine.title.help_pages", 2)
    hands.settle()
    assert "Flip two cards." in hands.words()


def test_rules_with_the_name_of_one_of_our_classes_are_not_recorded(maker):
    for file in ("rules.py", "scene.py"):
        path = maker.folder / file
        path.write_text(re.sub(r"\bPairs\b", "Puzzle", path.read_text()))
    status, said = maker.run("play", "--keys", "down down a a down a a", "--record", "game.json")
    assert status == 1 and "a record cannot hold a game of Puzzle" in said


def test_a_game_alone_has_its_own_title_and_keeps_the_other_games_saves(maker):
    whole = Hands(Machine())
    title = whole.machine.screenshot().subsurface(16, 8, 128, 30).copy()
    whole.start("Dungeon Flip", 7)
    whole.make(whole.advice())
    alone = Hands(Machine(files=game_files([maker.folder], only=True), save=whole.machine.saved.portable()))
    assert "Dungeon" not in alone.words() and "Continue" not in alone.words()
    assert (
        alone.machine.screenshot().subsurface(16, 8, 128, 30).copy().get_buffer().raw
        != title.get_buffer().raw
    )
    alone.choose("Settings", "Erase progress", "Erase everything")
    alone.start("Pairs", 7)
    alone.press("a")
    again = Hands(Machine(save=alone.machine.saved.portable()))
    again.choose("Continue Dungeon")
    assert again.table.game.played == whole.table.game.played > 0


def test_a_save_of_format_1_outlasts_a_game_alone(maker):
    old = (SOURCES / "tests/progress/fixtures/store-v1.bin").read_bytes()
    alone = Hands(Machine("pimoroni_picosystem", nvm=old, files=game_files([maker.folder], only=True)))
    assert "Continue" not in alone.words()
    alone.start("Pairs", 7)
    alone.press("a")
    again = Hands(Machine("pimoroni_picosystem", save=alone.machine.saved.portable()))
    again.choose("Dungeon Flip", "Continue")
    assert again.table.game.heroic and again.table.game.played == 7


def test_code_may_lie_in_a_subfolder(maker):
    (maker.folder / "logic").mkdir()
    (maker.folder / "rules.py").rename(maker.folder / "logic/rules.py")
    maker.change("scene.py", "from .rules", "from .logic.rules")
    assert maker.run("play", "--headless") == (0, "")
    place = maker.change("logic/rules.py", "self.played += 1", "self.played += onne")
    assert place in maker.run("play", "--headless")[1]
