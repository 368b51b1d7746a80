"""What the screen tells of the doors is true, and is no more than a player could work out."""

import copy
import random

import pytest

from engine.games.dungeon.rules.clues import Clues
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, Dungeon
from tests.dungeon.test_coach import with_hidden_faces_shuffled
from tests.random_play import play, random_game


def told(game, remembers=True):
    clues = Clues(game, remembers)
    return [
        ((clues.count(place, True), clues.count(place)), clues.is_fatal(place), clues.landing(place))
        for place in range(16)
    ]


@pytest.mark.parametrize("remembers", [True, False])
def test_clues_are_true(remembers):
    landings = fatal = 0
    for seed in range(25):
        game = Dungeon()
        for _ in random_game(game, seed):
            for place, ((loot, count), is_fatal, landing) in enumerate(told(game, remembers)):
                assert loot > 0 if game.cards[place] < FIRST_MONSTER else count > loot
                if (is_fatal or landing != NOWHERE) and not game.refusal(place):
                    after = play(copy.deepcopy(game), place)
                    assert landing in (NOWHERE, after.named) and (after.monsters == 4 or not is_fatal)
                    landings += landing != NOWHERE
                    fatal += is_fatal
    assert landings > 50 and (fatal > 5 or not remembers)


def test_clues_give_no_hidden_face_away():
    chooser = random.Random(0)
    for seed in range(10):
        game = Dungeon()
        for _ in random_game(game, seed):
            other = with_hidden_faces_shuffled(game, chooser)
            assert told(game) == told(other)
            assert Clues(game, True).place_to_start() == Clues(other, True).place_to_start()


def test_a_door_number_hides_two_loot_in_four_until_its_cards_are_found():
    game = Dungeon()
    clues = Clues(game, True)
    assert (clues.count(0, True), clues.count(0)) == (2, 4)
    play(game, 10, 15, 0x21, 0x21)  # both monsters of door 1
    assert (clues.count(0, True), clues.count(0)) == (2, 2)


def test_without_marks_a_card_that_is_shut_again_is_forgotten():
    game = play(Dungeon(), 0, 4, 0)
    assert (Clues(game, True).count(0), Clues(game, False).count(0)) == (1, 4)
