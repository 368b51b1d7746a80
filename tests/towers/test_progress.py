"""What Flip Pick Towers keeps, by the buttons."""

from pathlib import Path

import pygame
import pytest

from engine.games.towers.rules.titles import TITLES, solo_rank
from engine.play.adviser import EASY, HARD
from engine.save.stats import BEST, PLAYED
from flipkeep.hands import Hands
from tests.progress.board import RP2040, SAMD51
from tests.screens.play import TOWERS, begin, leave, stored_moves
from tests.screens.reader import switch_on, words

#: Saved by the buttons at commit 2626864: 143 points alone in deal 11, three stars in the first commission
#: and two in the second, a turn of the third, and four turns of a one-round game of deal 3.
RELEASED = {SAMD51: "samd51.nvm", RP2040: "rp2040.nvm"}


def released(board):
    return switch_on(board, nvm=(Path(__file__).with_name("fixtures") / RELEASED[board]).read_bytes())


def castle_picture(hands):
    return pygame.image.tobytes(hands.machine.screenshot().subsurface(0, 0, 94, 100), "RGB")


def best_castle(hands):
    """After a power cut."""
    hands = Hands(hands.machine.power_cycle())
    hands.choose(TOWERS, "Best castle")
    return hands


def test_with_no_castle_kept_it_says_how_to_get_one_and_back_returns_to_the_games_menu():
    hands = switch_on("pajenicko_picopad", proofread=True)
    hands.choose(TOWERS, "Best castle")
    assert (
        "Finish a Solo game" in words(hands)
        and hands.app.screen.view.wishes.hidden
        and "Deal" not in words(hands)
    )
    hands.press("b")
    assert hands.screen == "GameMenu" and hands.app.screen.rows[hands.app.screen.row].name == "Best castle"


@pytest.mark.parametrize("board", RELEASED)
def test_the_best_castle_is_kept_with_the_last_move_and_is_the_one_that_the_ending_shows(board):
    hands = switch_on(board)
    begin(hands, TOWERS, 11)
    while not hands.table.game.over:
        hands.go_on()
        hands.make(hands.advice())
    assert hands.screen == "Scoring"
    kept, total = best_castle(hands), hands.table.game.totals[0]
    assert kept.app.keep.statistics(1, 0).table(False)[BEST : BEST + 2] == [total, 11]
    hands.go_on()
    for each in (hands, kept):
        each.frames(200)  # until the fireworks are over
        assert f"{total} points" in words(each)
        assert f"You won, {TITLES[solo_rank(total)].decode()}!" in words(each)
    assert "Your best" in words(kept) and "Deal 11" in words(kept)
    assert castle_picture(kept) == castle_picture(hands)


def test_trying_again_is_practice_and_cannot_replace_a_clean_castle():
    hands = switch_on()
    begin(hands, TOWERS, 11)
    hands.finish(EASY)
    clean = hands.table.game.totals[0]
    hands.press("down a")
    hands.finish(HARD)
    assert hands.table.game.totals[0] > clean and "Practice" in words(hands)
    assert f"{clean} points" in words(best_castle(hands))


def test_one_round_has_statistics_of_its_own_and_keeps_no_castle():
    hands = switch_on()
    begin(hands, TOWERS, 3, {"Length": "One round"})
    hands.finish(EASY)
    total = hands.table.game.totals[0]
    hands = best_castle(hands)
    tables = [hands.app.keep.statistics(1, mode).table(False) for mode in range(3)]
    assert [table[PLAYED] for table in tables] == [0, 0, 1] and tables[2][BEST] == total
    assert "Finish a Solo game" in words(hands)


def test_the_best_castle_outlasts_erasing_the_statistics_but_not_all_progress():
    hands = released(SAMD51)
    hands.choose("Statistics")
    hands.press("select")
    hands.choose("Erase them")
    assert "143 points" in words(best_castle(hands))
    hands.press("b")
    hands.choose("Settings", "Erase progress", "Erase everything")
    assert "Finish a Solo game" in words(best_castle(hands))


@pytest.mark.parametrize("board", RELEASED)
def test_a_released_save_opens_whole(board):
    hands = best_castle(released(board))
    assert "143 points" in words(hands) and "Royal Architect!" in words(hands) and "Deal 11" in words(hands)
    view = hands.app.screen.view
    assert view.game.banked(0) + view.score == 143
    hands.press("b")
    stars_of = hands.machine.load("engine.save.stars").stars_of
    assert [stars_of(hands.app.keep, "towers", number) for number in (1, 2, 3)] == [3, 2, 0]
    assert hands.app.keep.statistics(1, 0).table(False)[BEST : BEST + 2] == [143, 11]

    hands.choose("Continue")
    game = hands.table.game
    assert (hands.table.session.shelf.mode, game.last_turn, game.turns_done, game.played) == (2, 18, 4, 26)
    leave(hands)
    hands.choose(TOWERS, "Commissions")
    assert hands.app.screen.number == 3
    hands.press("a a")
    assert hands.table.session.number == 3 and stored_moves(hands) == [112, 64, 118, 65, 139, 140]
