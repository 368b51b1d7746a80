"""Towers' tournament, by the buttons."""

import json

import pytest

from engine.games.towers.options import HOUSE_MODE, TOURNAMENT_MODE
from engine.games.towers.tournament import progress
from engine.games.towers.tournament.judging import earned
from engine.play.adviser import EASY
from engine.save.stats import PLAYED, WON
from flipkeep import records
from flipkeep.hands import Hands
from tests.screens.play import TOWERS, play_moves, stored_moves
from tests.screens.reader import switch_on, words

RIVALS = ("Gardener", "Glazier", "Tamer", "Engineer", "Herald", "Regent")


def having_won(*stars, board="pybadge", proofread=False):
    hands = switch_on(board, proofread)
    section = hands.app.keep.sections.get("towers", progress.PROGRESS_TAG, progress.RIVALS)
    section.data[: len(stars)] = bytes(stars)
    section.length = progress.RIVALS
    return hands


def challenge(hands, rival, deal):
    hands.app.new_deal = lambda: deal
    hands.choose(TOWERS, "Tournament", rival)
    hands.press("a")
    hands.go_on()


def stars(hands):
    return progress.stars_won(hands.app.keep.sections)


def test_a_win_survives_a_cut_opens_the_next_rival_and_has_a_record():
    hands = switch_on()
    challenge(hands, "Gardener", 4)
    play_moves(hands, 3)
    moves = stored_moves(hands)
    hands = Hands(hands.machine.power_cycle())
    hands.choose("Continue Tournament")
    assert stored_moves(hands) == moves
    hands.press("select")
    assert "no taller than its beanstalk" in words(hands)
    hands.press("b")
    said = set()
    hands.on_frame = lambda hands: (
        hands.screen == "TowersTable" and said.update(hands.words().split('"')[1::2])
    )
    while "That one would win a prize." not in said:  # which is for the person's gain under the house rule
        assert not hands.table.game.over, said
        play_moves(hands, 1)
    hands.on_frame = None
    hands.finish()
    game = hands.table.game
    assert (
        stars(Hands(hands.machine.power_cycle())) == [earned(1, game.totals[0] - game.totals[1], 0)] + [0] * 5
    )
    assert hands.app.keep.statistics(1, TOURNAMENT_MODE).get(False, WON) == 1

    record = records.parse(json.loads(records.dumps(records.to_record(game, stored_moves(hands)))))
    result = record.result(record.play()[0])
    assert result["totals"] == game.totals
    assert result["rounds"][1][1]["house"] == game.house.points(game.castles[1]) > 0

    hands.press("a")
    hands.take_trophies()
    assert "Line up windows" in words(hands)
    hands.press("right a")
    assert "Beat the Glazier first." in words(hands)


def test_a_loss_keeps_the_stars_and_offers_a_new_match():
    hands = having_won(1, 1, 1, 1, 2)
    challenge(hands, "Herald", 4)
    hands.finish(EASY)
    assert "You lose." in words(hands) and "The Herald wins!" in words(hands)
    assert stars(hands) == [1, 1, 1, 1, 2, 0]
    hands.app.new_deal = lambda: 5
    hands.press("a")
    assert (hands.table.session.shelf.deal, hands.table.game.over) == (5, False)
    assert hands.table.session.is_clean()


def test_a_match_that_ends_early_says_why_and_its_rival_is_heard_though_every_move_is_skipped():
    hands = switch_on()
    challenge(hands, "Gardener", 2)
    seen = set()
    while not hands.table.game.over or hands.screen != "Scoring":
        hands.tap("a")
        hands.frames(6)
        seen.add(hands.words())
    hands.settle()
    assert any("The Gardener says," in screen for screen in seen)
    assert "You took a third strike, and that ends the game early." in words(hands)
    hands.press("a")
    assert "You lose." in words(hands) and "cost 50." in words(hands)
    yours, theirs = hands.table.game.totals  # striking out while ahead is no way to win
    assert yours > theirs and f"You {yours - 50} Rival {theirs}" in words(hands)
    assert (stars(hands)[0], hands.app.keep.statistics(1, TOURNAMENT_MODE).get(False, WON)) == (0, 0)


def test_a_rivals_move_says_which_creature_it_used():
    hands = switch_on()
    challenge(hands, "Gardener", 4)
    seen = set()
    hands.on_frame = lambda hands: seen.add(hands.words())
    hands.finish()
    for words_said in ("A troll holds it up.", "A wizard changes its number.", "Its pixie fills"):
        assert any(words_said in screen for screen in seen), words_said


def test_beating_the_regent_brings_everyone_out():
    hands = having_won(1, 1, 1, 1, 1)
    challenge(hands, "Regent", 4)
    hands.finish()
    for speaker in ("King", "Queen", "Princess", *RIVALS, "The end."):
        hands.press("a")
        assert speaker in words(hands)
    hands.press("a")
    hands.take_trophies()
    assert words(hands).startswith("Champion")


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_each_rival_shows_its_rule_at_work(board):
    hands = having_won(1, 1, 1, 1, 1, board=board, proofread=True)
    hands.choose(TOWERS, "Tournament")
    for rival, points in zip(RIVALS, (20, 18, 16, 12, 16, 9), strict=True):
        hands.choose(rival)
        assert f"scores {points}." in words(hands)
        hands.press("b")


def test_every_speech_fits_its_place():
    from engine.games.towers.tournament import remarks, words

    for index, speech in enumerate((*words._SPEECHES, *words.ROYAL_THANKS)):
        columns, rows = (19, 4) if index < 42 and index % 7 <= words.WELCOME_BACK else (31, 2)
        assert max(map(len, speech.split(b"\n"))) <= columns and speech.count(b"\n") < rows, speech
    assert (len(remarks._REMARKS), max(map(len, remarks._REMARKS))) == (84, 29)


def test_meeting_another_rival_asks_before_it_costs_a_match():
    hands = having_won(1)
    challenge(hands, "Glazier", 4)
    play_moves(hands, 1)
    hands.press("start up a")
    hands.choose("Gardener")
    hands.press("a")
    assert "Giving it up counts as a loss." in words(hands)
    hands.press("b")
    assert hands.app.keep.shelf(1, progress.TOURNAMENT_SLOT).has_begun()
    hands.choose("Gardener")
    hands.press("a a")
    assert hands.table.game.house.number == 1
    assert hands.app.keep.statistics(1, TOURNAMENT_MODE).get(False, PLAYED) == 1


def test_free_play_offers_only_what_has_been_won():
    hands = having_won(1, 1)
    hands.choose(TOWERS)
    for row, last in (("Seat 1", "Glazier"), ("Seat 2", "Glazier"), ("House rule", "Chapel")):
        hands.point_at(row)
        hands.press("right " * 11)
        assert hands.app.screen.rows[hands.app.screen.row].value() == last


def test_a_rule_in_free_play_earns_no_stars_and_no_best_castle():
    hands = switch_on()
    hands.start(TOWERS, 0, {"House rule": "Palace"})
    hands.finish()
    keep = hands.app.keep
    assert [keep.statistics(1, mode).get(False, PLAYED) for mode in (0, HOUSE_MODE)] == [0, 1]
    assert (stars(hands), keep.sections.get("towers", 64).length) == ([0] * 6, 0)
