"""The maps, and the pages before and after a challenge."""

from dataclasses import replace

import pytest

from engine.save.shelf import ASSISTED, OVER
from flipkeep.games import map_route as route
from packer import challenges
from tests.screens.reader import switch_on, words

GAMES = ("dungeon", "towers")


def on_the_map(game, stars=(), board="pybadge", **options):
    hands = switch_on(board, **options)
    for number, count in enumerate(stars, 1):
        hands.machine.load("engine.save.stars").award(hands.app.saver, game, number, count)
    hands.choose(*(route.PUZZLES, route.COMMISSIONS)[GAMES.index(game)])
    return hands


def open_numbers(chart):
    return [number for number in range(1, chart.file.count + 1) if chart.is_open(number)]


@pytest.mark.parametrize(
    ("stars", "opened", "cursor"),
    [((), [1, 2, 3], 1), ((3, 1), [1, 2, 3, 4, 5], 3), ((0, 2, 0, 1, 1, 3), [1, 2, 3, 4, 5, 6, 7], 1)],
)
def test_three_challenges_with_no_star_are_open(stars, opened, cursor):
    chart = on_the_map("towers", stars).app.screen
    assert (open_numbers(chart), chart.number) == (opened, cursor)
    assert chart.heading == f"Commissions  * {sum(stars)}/{3 * chart.file.count}"


@pytest.mark.parametrize("game", GAMES)
def test_the_cursor_reaches_every_place_and_stays_on_the_map(game):
    hands = on_the_map(game)
    chart = hands.app.screen
    for number in range(1, chart.file.count + 1):
        route.point_at(hands, number)
        assert chart.number == number
    hands.press("down right right right right right right right right")
    assert chart.cell_of(chart.number)[1] == chart.cell_of(chart.file.count)[1]
    assert chart.number <= chart.file.count


def test_a_long_list_turns_the_page():
    many = challenges.pack([replace(challenges.load("towers")[0], name=f"No. {n}") for n in range(64)])
    hands = on_the_map("towers", [1] * 63, files={"engine/challenges/towers.bin": many})
    chart = hands.app.screen
    assert chart.number == 64
    places = len(chart.layer)
    route.point_at(hands, 1)
    assert chart.number == 1 and len(chart.layer) > places + 26


def test_a_shut_challenge_does_not_open():
    hands = on_the_map("dungeon")
    hands.press("right right right a")
    assert hands.screen == "ChallengeMap"
    hands.press("left a")
    assert hands.screen == "Briefing"
    hands.press("b b b")
    assert hands.screen == "Home"


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize("game", GAMES)
def test_every_briefing_is_legible(game, board):
    hands = on_the_map(game, [1] * len(challenges.load(game)), board, proofread=True)
    chart = hands.app.screen
    for number, challenge in enumerate(challenges.load(game), 1):
        chart.number = number
        hands.press("a")
        assert challenge.name in words(hands)
        hands.press("b")


def result(stars, flags=0):
    hands = on_the_map("towers", (3, stars))
    shelf = hands.app.keep.challenges[1]
    shelf.challenge, shelf.stars, shelf.flags = hands.app.screen.keys[2], stars, OVER | flags
    hands.app.loader.shelf = shelf
    hands.app.open_title()
    hands.frames(1)
    return hands


def test_a_result_ignores_presses_until_its_stars_are_lit_and_then_leads_on():
    hands = result(2, ASSISTED)
    hands.tap("a")
    assert hands.screen == "Result"
    hands.settle()
    assert [star.tile for star in hands.app.screen._stars] == [1, 1, 0]
    hands.press("a")
    assert (hands.screen, hands.app.screen.number) == ("Briefing", 3)


@pytest.mark.parametrize(("stars", "key"), [(0, "a"), (1, "select")])
def test_a_result_offers_another_try(stars, key):
    hands = result(stars)
    hands.settle()
    hands.press(key)
    assert hands.table.session.number == 2 and hands.table.session.shelf.in_progress()
