"""Skipping a lesson that was offered on the way to something leads to that thing."""

import pytest

from engine.games.dungeon.screens.lesson import MOVES
from engine.play.adviser import EASY
from engine.save.shelf import PRACTICE
from tests.screens.play import DUNGEON, TOWERS, follow_lesson, leave
from tests.screens.reader import switch_on


@pytest.mark.parametrize(
    ("game", "way"),
    [(DUNGEON, "Puzzles"), (DUNGEON, "The Descent"), (TOWERS, "Commissions"), (TOWERS, "Tournament")],
)
def test_to_a_page_and_no_practice_game_is_left(game, way):
    direct, hands = switch_on(), switch_on()
    direct.choose(game, way)
    hands.choose(game, way, "Teach me")
    hands.press("start")
    for _ in range(3):  # the page, the game's menu, and the first screen
        assert hands.words() == direct.words()
        hands.press("b")
        direct.press("b")


@pytest.mark.parametrize(
    ("game", "mode", "way"), [(DUNGEON, 0, "Classic"), (DUNGEON, 1, "Heroic"), (TOWERS, 0, "Solo")]
)
def test_to_a_clean_game(game, mode, way):
    hands = switch_on()
    hands.choose(game, way, "Teach me")
    hands.press("start")
    session = hands.table.session
    assert session.shelf.mode == mode and session.is_clean() and not session.in_lesson()
    hands.go_on()
    leave(hands)
    assert f"Go on: {way}" in hands.words()


def test_to_the_seats_and_the_deal_that_were_set_up():
    hands = switch_on()
    hands.choose(TOWERS, "In company")
    hands._type_deal(12)
    hands.choose("New game", "Teach me")
    hands.press("start")
    shelf = hands.table.session.shelf
    assert (hands.table.game.seats, shelf.deal) == (2, 12) and shelf.flags & PRACTICE


def test_a_lesson_that_is_finished_goes_on_with_its_own_game():
    hands = switch_on()
    hands.choose(DUNGEON, "Puzzles", "Teach me")
    follow_lesson(hands)
    assert hands.table.game.played == len(MOVES)
    leave(hands)


@pytest.mark.parametrize("game", [DUNGEON, TOWERS])
def test_hands_can_finish_a_game_that_begins_as_a_lesson(game):
    hands = switch_on()
    hands.choose(game, "Lesson")
    hands.on_frame = lambda hands: hands.presses < 3000 or pytest.fail("it goes round in circles")
    hands.finish(EASY)
    assert hands.table.game.over


def test_arrows_close_only_a_note_that_asks_for_a_move_and_has_been_up_for_a_moment():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    for verb in ("A Go on", "A Try it"):
        while verb not in hands.words():
            hands.press("a")
        note = hands.words()
        hands.press("right")
        assert hands.words() == note
        hands.frames(30)
        hands.press("right")
        assert (hands.screen == "Lesson") == (verb == "A Go on")


def test_at_the_last_note_start_opens_the_menu_as_the_note_says():
    hands = switch_on()
    hands.choose(DUNGEON, "Puzzles", "Teach me")
    while "Play on" not in hands.words():
        hands.make(hands.advice()) if hands.app.screen is hands.table else hands.press("a")
    assert "Skip" not in hands.words()
    hands.press("start")
    assert hands.screen == "Pause"
    hands.press("up a")
    assert "* First Steps *" in hands.words()
