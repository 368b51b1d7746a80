"""The maps, and the pages before and after a challenge."""

import pytest

from engine.challenge_file import BRIEF, TASK
from engine.save.shelf import ASSISTED, OVER
from flipkeep.games import map_route as route
from packer import challenges
from tests.screens.reader import switch_on, words

GAMES = ("dungeon", "towers")
ALL = {game: challenges.load(game) for game in GAMES}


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
    hands = on_the_map("towers", stars)
    assert (open_numbers(hands.app.screen), hands.app.screen.number) == (opened, cursor)
    assert words(hands).startswith(f"1. The Apprentice *{sum(stars)}/18")


@pytest.mark.parametrize(
    ("won", "unwon"),
    [(14, [15, 16, 17]), (16, [17, 18, 19, 43, 44]), (33, [34, 35, 36, 43, 44, 45, 50, 51, 52])],
)
def test_twists_open_early_and_take_no_place_from_the_older_puzzles(won, unwon):
    assert open_numbers(on_the_map("dungeon", [1] * won).app.screen)[won:] == unwon


def test_the_cursor_reaches_every_place_and_stays_on_the_map():
    hands = on_the_map("towers")
    chart = hands.app.screen
    for number in range(2, 37):
        hands.press("left" if chart.cell_of(chart.number)[1] else "right")
        assert chart.number == number
    hands.press("left down")
    assert chart.number == 36
    hands.press("up " * 12)
    assert chart.number in (1, 2, 3)


def test_a_shut_challenge_does_not_open():
    hands = on_the_map("dungeon")
    hands.press("right right right a select")
    assert hands.screen == "ChallengeMap"
    hands.press("left a")
    assert hands.screen == "Briefing"


@pytest.mark.parametrize(
    ("game", "board"), [("dungeon", "pybadge"), ("towers", "pybadge"), ("towers", "pajenicko_picopad")]
)
def test_every_briefing_and_scene_is_legible(game, board):
    hands = on_the_map(game, [1] * len(ALL[game]), board, proofread=True)
    chart = hands.app.screen
    for number, challenge in list(enumerate(ALL[game], 1))[:: 1 if board == "pybadge" else 6]:
        chart.number = number
        hands.press("a")
        assert challenge.name in words(hands) and challenge.picture
        assert chart.scenery.spelt_out(chart.file.read(number, BRIEF)) == challenge.brief
        assert chart.scenery.lines(chart.file.read(number, TASK)) == challenge.task
        assert chart.scenery.name_of(chart.file.read(number, 10)[0]) in words(hands)
        hands.press("b")
        if number == chart.shown[0]:
            hands.press("select")
            pages = []
            while hands.screen == "Scene":
                pages.append(words(hands))
                hands.press("a")
            is_last = challenge.chapter == ALL[game][-1].chapter
            assert len(pages) > 2 and ("T H E E N D" if is_last else "Chapter finished!") in pages[-1]


def result(stars, flags=0):
    hands = on_the_map("towers", (3, stars))
    hands.machine.load("engine.title.trophy_case").TrophyCase(hands.app, 1).mark_presented()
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
    assert [star.tile for star in hands.app.screen._stars] == [1, 1, 0] and "With a hint" in words(hands)
    hands.press("a")
    assert (hands.screen, hands.app.screen.number) == ("Briefing", 3)


@pytest.mark.parametrize(("stars", "key"), [(0, "a"), (1, "select")])
def test_a_result_offers_another_try(stars, key):
    hands = result(stars)
    hands.settle()
    hands.press(key)
    assert hands.table.session.number == 2 and hands.table.session.shelf.in_progress()


@pytest.mark.parametrize(("game", "size"), [("dungeon", 9), ("towers", 6)])
def test_the_first_star_that_finishes_a_chapter_brings_its_scene_once(game, size):
    hands = on_the_map(game, [0] + [1] * (size - 1))
    for scenes in (1, 0):
        route.start(hands, 1)
        hands.make(ALL[game][0].solution)
        seen = set()
        while hands.screen not in ("Briefing", "ChallengeMap"):
            hands.press("a")
            seen.add(hands.screen)
        assert ("Scene" in seen) == scenes and hands.app.screen.number == size + 1
        hands.press("b" * (hands.screen == "Briefing"))
