"""Challenges played by the buttons."""

import pytest

from flipkeep.games import map_route as route
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine

COMMISSIONS = challenges.load("towers")
PUZZLES = challenges.load("dungeon")


def begin(number, game=1):
    """Straight to the table, whether or not the map has opened it."""
    hands = Hands(Machine("pybadge"))
    type(hands.machine.display)._draw = lambda _: None  # nobody looks. Each machine has its own class.
    hands.machine.load("engine.title.challenges.pages").begin(hands.app, game, number)
    hands.settle()
    return hands


def press_a_until(hands, screen):
    for _ in range(400):
        if hands.screen == screen:
            return
        hands.press("a")
    raise AssertionError(f"A does not lead from {hands.screen} to {screen}")


def stars_of(hands, game, number):
    return hands.machine.load("engine.save.stars").stars_of(hands.app.keep, game, number)


@pytest.mark.parametrize("number", range(1, len(COMMISSIONS) + 1), ids=[one.name for one in COMMISSIONS])
def test_pressing_only_a_never_earns_two_stars(number):
    hands = begin(number)
    while not hands.table.game.over:
        hands.press("a")
    assert stars_of(hands, "towers", number) < 2


@pytest.mark.parametrize("number", [1, 2, 3, 4, 5, 6, len(COMMISSIONS)])
def test_the_screen_can_make_a_stored_solution(number):
    hands = begin(number)
    hands.press("right left")  # or Hands would not notice a first card that took itself
    hands.make(COMMISSIONS[number - 1].solution)
    assert stars_of(hands, "towers", number) == 3


@pytest.mark.parametrize("number", [4, 5, 9])
def test_hints_lead_back_from_a_wrong_turn_to_two_stars(number):
    hands = begin(number)
    hands.go_on()
    hands.press("a a a a")
    hands.go_on()
    hands.press("start down a")
    assert hands.screen == "Question"
    press_a_until(hands, "Result")
    assert stars_of(hands, "towers", number) == 2


def test_starting_another_asks_first_and_a_half_played_one_goes_on():
    hands = begin(2)
    hands.make(COMMISSIONS[1].solution[:2])
    reached = hands.table.game.played
    hands = Hands(hands.machine.power_cycle())
    hands.choose(*route.COMMISSIONS)
    assert hands.app.screen.number == 2
    hands.press("left a a")
    assert "Give it up" in hands.words()
    hands.press("b b right a a")
    assert hands.table.game.played == reached


@pytest.mark.parametrize("number", [43, 46, 50, 54, 57, 59, 61, 64])
def test_hints_alone_solve_a_puzzle_with_a_twist(number):
    hands = begin(number, 0)
    while not hands.table.game.over:
        hands.press("select")
        hands.press("a" * (hands.screen == "Question"))
        hands.make([hands.table.session.advised()])
    assert stars_of(hands, "dungeon", number) == 2


def test_a_solved_puzzle_leads_to_its_result_and_the_next():
    hands = Hands(Machine("pybadge"))
    hands.choose(*route.PUZZLES)
    route.start(hands, 1)
    hands.make(PUZZLES[0].solution)
    press_a_until(hands, "Briefing")
    assert stars_of(hands, "dungeon", 1) == 3 and hands.app.screen.number == 2
    hands.press("b")
    assert hands.app.screen.is_open(4) and not hands.app.screen.is_open(5)


@pytest.mark.parametrize(
    ("game", "name", "first"), [(0, "dungeon", PUZZLES[0]), (1, "towers", COMMISSIONS[0])]
)
def test_a_restart_goes_back_to_the_opening(game, name, first):
    hands = begin(1, game)
    hands.make(first.solution[:1])
    hands.from_pause("Restart")
    if hands.screen == "Question":
        hands.press("a")
    assert hands.table.game.played == len(first.opening)
    hands.make(first.solution)
    assert stars_of(hands, name, 1) == 3
