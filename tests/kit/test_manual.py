"""The code in the tutorial and the reference, pasted into a new game."""

import re

import pygame
import pytest

from flipkeep import SOURCES, cli
from flipkeep.hands import Hands


def block(page, having):
    blocks = re.findall(r"(?s)```\w*\n(.*?)```", (SOURCES / "docs" / page).read_text("utf-8"))
    (found,) = [each for each in blocks if having in each]
    return found


@pytest.fixture
def folder(tmp_path):
    assert cli.main(["new", str(tmp_path / "my_game")]) == 0
    return tmp_path / "my_game"


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def checked(folder, capsys):
    assert cli.main(["play", "--game", str(folder), "--headless"]) == 0
    assert capsys.readouterr().err == ""
    return Hands.with_game(folder)


def test_the_tutorial_leads_to_a_game_with_art_a_tune_stars_and_a_trophy(folder, capsys):
    assert set(block("tutorial.md", "BLURB").splitlines()) < set(
        (folder / "setup.py").read_text().splitlines()
    )
    pygame.image.save(pygame.Surface((48, 16), pygame.SRCALPHA), folder / "lanterns.png")
    for file, having in (("lanterns.txt", "4bpp"), ("tunes.txt", "C6:2"), ("challenges.txt", "brief")):
        (folder / file).write_text(block("tutorial.md", having))
    change(folder / "setup.py", "NAME =", block("tutorial.md", "TROPHIES") + "NAME =")
    change(folder / "scene.py", "from .rules", "from engine.tunes import CHIME\nfrom .rules")
    change(folder / "scene.py", "make(self.cursor)", "make(self.cursor); self.app.sound(CHIME)")
    hands = checked(folder, capsys)
    hands.choose("My Game")
    hands.choose("Trials")
    assert "*0/3" in hands.words()
    hands.press("b")
    hands.press("b")
    hands.start("My Game", 7)
    for move in block("tutorial.md", "brief").partition("solution")[2].split():
        hands.table.cursor = int(move)
        hands.press("a")
    hands.frames(30)
    again = Hands(hands.machine.power_cycle())
    assert "You have won a trophy! * Lamplighter *" in again.words()


def test_a_new_games_cursor_goes_to_the_hint_of_a_challenge(folder):
    (folder / "challenges.txt").write_text(block("tutorial.md", "brief"))
    change(folder / "setup.py", "NAME =", block("tutorial.md", "TROPHIES") + "NAME =")
    hands = Hands.with_game(folder)
    hands.choose("My Game", "Trials")
    hands.press("a a right select a a select a")
    assert hands.table.game.won


def test_a_new_games_cursor_survives_the_rules_pages(folder):
    hands = Hands.with_game(folder)
    hands.start("My Game", 7)
    hands.press("right down start")
    hands.choose("Rules")
    assert "The goal" in hands.words()
    hands.press("b")
    assert hands.table.cursor == 5


def test_hands_play_a_game_alone_on_a_makers_board_and_leave_by_its_ending(folder):
    hands = Hands.with_game(folder, profile=SOURCES / "examples/boards/pico_st7789.py", only=True)
    assert hands.machine.board_id == "raspberry_pi_pico"
    with pytest.raises(ValueError, match="no 'Dungeon Flip': choose from .*My Game"):
        hands.choose("Dungeon Flip")
    hands.start("My Game", 7)
    with pytest.raises(ValueError, match="no menu"):
        hands.choose("Leave")
    hands.press("a " * 12)
    hands.choose("Leave")
    assert "Settings" in hands.words()


def test_the_references_table_plays(folder, capsys):
    change(folder / "rules.py", "class Lanterns", "class MyRules")
    (folder / "scene.py").write_text(block("reference.md", "class MyTable"))
    hands = checked(folder, capsys)
    hands.start("My Game", 7)
    hands.press("a a b")
    assert "Moves: 1" in hands.words()
    hands.press("a " * 11)
    assert "You lose" in hands.words()


def test_the_references_label_is_in_our_font_on_a_large_screen(folder):
    lines = "; ".join(filter(None, block("reference.md", "Label(").splitlines()))
    change(folder / "scene.py", "self.cursor = 0", f"self.cursor = 0; {lines}")
    hands = Hands.with_game(folder, "pimoroni_picosystem")
    hands.start("My Game", 7)
    assert "Hello" in hands.words()
