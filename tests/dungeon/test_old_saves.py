"""Saves of format 2 open whole. Each fixture is the `nvm` of commit 2626864, played by its buttons."""

from pathlib import Path

import pytest

from engine.save.stats import BEST, PLAYED, WON
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine
from tests.challenges.reordering import puzzles_numbered
from tests.screens.play import DUNGEON
from tests.screens.reader import words
from tests.screens.test_dungeon import dawdle, power_cycle, statistics

BOARDS = {"samd51": "pybadge", "rp2040": "pimoroni_picosystem"}
pytestmark = pytest.mark.parametrize("chip", BOARDS)


def upgraded(name, chip, **options):
    """It is switched off and on once more, so that what is tested is what was stored."""
    nvm = (Path(__file__).parent / "fixtures" / f"{name}-{chip}.nvm").read_bytes()
    return power_cycle(Hands(Machine(BOARDS[chip], nvm=nvm, **options)))


def position(game):
    return game.played, game.turns, game.cards.hex()


def about(hands, *rows):
    found = ""
    for row in rows:
        hands.point_at(row)
        found += words(hands)
    return found


def test_stars_and_a_half_played_puzzle_follow_their_puzzles_to_other_places(chip):
    """The first puzzle has three stars, the second two, and the third is two moves in."""
    puzzles = challenges.load("dungeon")
    hands = upgraded("puzzles", chip, files=puzzles_numbered(range(len(puzzles), 0, -1)))
    stars_of = hands.machine.load("engine.save.stars").stars_of
    stars = [stars_of(hands.app.keep, "dungeon", len(puzzles) - index) for index in range(len(puzzles))]
    assert stars[:2] == [3, 2] and not any(stars[2:])
    hands.choose("Continue Puzzle")
    assert position(hands.table.game) == (8, 4, "0d080c0e100f060a07030409020b0105")
    hands.make(puzzles[2].solution[2:])
    assert "Solved!" in words(hands)


def test_a_run_goes_on_in_its_own_slot_and_the_bests_join_the_statistics(chip):
    """Run 2 got out on the long torch, run 3 cleared two floors on the short, and run 4 is on the stub."""
    hands = upgraded("runs", chip)
    hands.choose(DUNGEON, "The Descent")
    for best, tally in (
        ("No best", "shorter torch"),
        ("floor 3, in run 3", "0 of 1"),
        ("51 turns, in run 2", "1 of 1"),
    ):
        said = about(hands, "New run", "Torch")
        assert best in said and tally in said
        hands.press("left")
    hands.press("b")
    assert [bool(picture.act) for picture in hands.app.screen.rows[:3]] == [True, True, False]
    hands.press("b b")
    hands.choose("Continue Descent")
    game = hands.table.game
    assert position(game) == (30, 11, "08050e060f070b01040a1002030c0d09") and game.torch == 46
    assert not hands.app.keep.challenges[0].in_progress()
    hands.finish()
    assert statistics(hands, 4)[PLAYED] == 1


def test_a_run_that_was_switched_off_before_its_ending_counts_once(chip):
    hands = power_cycle(upgraded("uncounted", chip))
    table = statistics(hands, 2)
    assert (table[PLAYED], table[WON], table[BEST : BEST + 2]) == (1, 1, [51, 2])
    hands.take_trophies()
    assert not any(row.name.startswith("Continue") for row in hands.app.screen.rows)


def test_a_game_that_filled_its_old_shelf_goes_on(chip):
    hands = upgraded("long", chip)
    hands.choose("Continue Dungeon")
    game = hands.table.game
    assert position(game) == (1536, 755, "02040b010a0d050710090f0c080e0603")
    for _ in range(5):
        hands.make([dawdle(game, hands.table.cursor)])
    hands = power_cycle(hands)
    hands.choose("Continue Dungeon")
    assert vars(hands.table.game) == vars(game) and game.played == 1541
    hands.finish()
    assert "You win!" in words(hands)
