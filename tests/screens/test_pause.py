"""The pause menu lists what would work, in the mode's own words."""

import shutil

import pytest

from flipkeep.hands import Hands
from tests.screens.play import DUNGEON, begin
from tests.screens.reader import switch_on


def listed(hands):
    hands.press("start")
    names = ("Resume", "Hint", "Undo", "Rules", "Sound", "Restart", "New deal", "Save and leave")
    found = [name for name in names if name in hands.words()]
    hands.press("b")
    return found


def test_undo_is_listed_once_there_is_a_move_and_a_puzzle_has_no_other_deal():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    assert listed(hands) == ["Resume", "Hint", "Rules", "Sound", "Restart", "New deal", "Save and leave"]
    hands.press("a")
    assert "Undo" in listed(hands)
    hands.from_pause("Save and leave")
    hands.choose(DUNGEON, "Puzzles")
    hands.press("a a")
    assert listed(hands) == ["Resume", "Hint", "Rules", "Sound", "Restart", "Save and leave"]


def test_a_game_with_no_adviser_and_no_pages_offers_neither(tmp_path):
    folder = shutil.copytree("examples/lanterns", tmp_path / "lanterns")
    setup = folder / "setup.py"
    setup.write_text(setup.read_text().partition("HELP")[0])
    hands = Hands.with_game(folder)
    hands.start("Lanterns", 5)
    assert listed(hands) == ["Resume", "Sound", "Restart", "New deal", "Save and leave"]


@pytest.mark.parametrize(
    ("keys", "item"), [("right", 4), ("up", 6), ("down down down right", 6), ("up left", 2)]
)
def test_the_pointer_stays_on_a_list_of_odd_length(keys, item):
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.press("start " + keys)
    assert (hands.app.screen.count, hands.app.screen.item) == (7, item)


def test_the_rules_open_at_the_page_that_the_setup_gives(tmp_path):
    folder = shutil.copytree("examples/lanterns", tmp_path / "lanterns")
    with (folder / "setup.py").open("a") as setup:
        setup.write('HELP += ((phrase(b"Odd deals"), b"", phrase(b"Yes.")),)\n')
        setup.write("def help_page(shelf): return shelf.deal % 2\n")
    hands = Hands.with_game(folder)
    hands.start("Lanterns", 5)
    hands.from_pause("Rules")
    assert hands.words().startswith("Odd deals")


def test_a_mode_names_its_own_things():
    hands = switch_on()
    begin(hands, DUNGEON, 7).pause_words = (b"match", b"New match", b"Paused in match %")
    hands.press("a start")
    assert "Paused in match 7" in hands.words()
    hands.choose("New match")
    assert "Start a new match? You give up this match, and it counts as lost." in hands.words()
