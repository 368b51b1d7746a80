"""The best castle that is kept, and games of one round."""

import random

import pytest

from engine.chance import Chance
from engine.games.towers.modes.best_castle import kept_castle
from engine.games.towers.modes.castle_layout import SIZE
from engine.games.towers.modes.solo import keep_if_best
from engine.games.towers.rules.game import TURNS, Towers
from engine.games.towers.rules.scoring import score
from engine.games.towers.rules.titles import TITLES, solo_rank
from engine.save.section import Sections
from tests.random_play import legal_moves


def finished(seed, last_turn=0):
    chooser = random.Random(seed)
    game = Towers()
    game.last_turn = last_turn
    game.deal(Chance(seed))
    while not game.over:
        game.play(chooser.choice(legal_moves(game)))
    return game


@pytest.mark.parametrize("seed", range(8))
def test_a_kept_castle_comes_back_whole_and_scores_the_same(seed):
    section, game = Sections().get("towers", 64, SIZE), finished(seed)
    assert keep_if_best(section, game, 99999, True)
    found = kept_castle(section)
    kept, deal, clean = found.game, found.deal, found.clean
    for part in ("cells", "numbers", "top", "base", "crown", "banner", "beanstalk"):
        assert getattr(kept.castle, part) == getattr(game.castle, part)
    assert (deal, clean, kept.totals, kept.banked(0)) == (99999, True, game.totals, game.banked(0))
    assert kept.banked(0) + score(kept, 0, kept.castle) == game.totals[0]


def test_a_better_castle_replaces_it_and_a_clean_one_beats_any_that_was_assisted():
    low, high = sorted((finished(1), finished(2)), key=Towers.score)
    assert low.score() < high.score()
    section = Sections().get("towers", 64, SIZE)
    tries = [
        (low, False),
        (high, False),
        (low, False),
        (low, True),
        (high, False),
        (high, True),
        (high, True),
    ]
    assert [keep_if_best(section, game, 1, clean) for game, clean in tries] == [1, 1, 0, 1, 0, 1, 0]


def test_a_damaged_castle_is_refused_or_can_still_be_scored():
    chooser, section = random.Random(0), Sections().get("towers", 64, SIZE)
    keep_if_best(section, finished(3), 1, True)
    sound = bytes(section.data)
    refused = 0
    for _ in range(200):
        section.data[:] = sound
        section.data[chooser.randrange(len(sound))] = chooser.randrange(256)
        kept = kept_castle(section)
        refused += not kept
        assert not kept or score(kept.game, 0, kept.game.castle) >= 0
    section.data[:] = sound
    section.length -= 1
    assert refused > 100 and not kept_castle(section)


@pytest.mark.parametrize("last_turn", [5, TURNS])
def test_a_short_game_is_scored_once_after_its_last_turn(last_turn):
    game = finished(0, last_turn)
    assert (game.turns_done, game.rounds_scored, game.scorings_left()) == (last_turn, 1, 1)
    assert game.totals[0] == score(game, 0, game.castle)


@pytest.mark.parametrize(
    ("title", "two_rounds", "one_round"),
    [
        (b"Mud Mixer", (0, 74), (0, 24)),
        (b"Bricklayer", (75, 99), (25, 34)),
        (b"Stonemason", (100, 114), (35, 41)),
        (b"Master Builder", (115, 129), (42, 49)),
        (b"Royal Architect", (130, 300), (50, 99)),
    ],
)
def test_titles(title, two_rounds, one_round):
    assert {TITLES[solo_rank(total)] for total in two_rounds} == {title}
    assert {TITLES[solo_rank(total, True)] for total in one_round} == {title}
