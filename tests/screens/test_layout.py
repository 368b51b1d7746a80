"""Every screen, on every board, with no text clipped or overlapping."""

import random

import pytest

from sim.machine import BOARDS
from tests.screens.play import DUNGEON, KEYS, TOWERS, begin, follow_lesson, leave, play_randomly, seats
from tests.screens.reader import letters, switch_on

EVERY_SCREEN = {
    *(
        "Home",
        "NewTrophies",
        "GameMenu",
        "SetUp",
        "Seating",
        "Credits",
        "DealEntry",
        "Menu",
        "Settings",
        "Statistics",
        "Diagnostics",
    ),
    *("DungeonTable", "Ending", "Pause", "RulesPages", "Lesson"),
    *("TowersTable", "Look", "Scoring", "BestCastle"),
}


def read_the_rules(hands):
    hands.from_pause("Rules")
    while hands.screen == "RulesPages":
        hands.press("a")
    hands.press("b")


@pytest.mark.parametrize("board", BOARDS)
def test_every_screen_is_legible(board):
    hands = switch_on(board, proofread=True)
    hands.choose(DUNGEON, "Lesson")
    follow_lesson(hands)
    read_the_rules(hands)
    hands.finish()
    hands.press("down down down down")
    leave(hands)
    begin(hands, DUNGEON, 99999, {"Mode": "Heroic"})
    hands.press("select")
    play_randomly(hands, 1)
    leave(hands)

    hands.choose(TOWERS, "Lesson")
    follow_lesson(hands)
    read_the_rules(hands)
    leave(hands)
    begin(hands, TOWERS, 99999, seats(*"ppe") | {"Length": "One round"})
    play_randomly(hands, 2, turns=40)
    hands.press("select right left" + " down" * 9 + " a a b")
    play_randomly(hands, 3)
    hands.press("right right right")
    leave(hands)
    hands.choose(TOWERS, "Best castle")
    hands.press("b")
    hands.choose("Deal")
    hands.press("b b b")

    for game in range(2):
        for mode in range(3):
            for assisted in (False, True) * 3:
                hands.app.keep.statistics(game, mode).rank(assisted, 888, 99999, True)
    hands.choose("Statistics")
    hands.press("a " * 12 + "select up a b")
    hands.choose("Settings", "Erase progress", "Keep my progress", "Credits", "Back", "Diagnostics")
    assert not EVERY_SCREEN - hands.on_frame.screens


@pytest.mark.parametrize("board", BOARDS)
def test_the_picture_fills_the_screen(board):
    hands = switch_on(board)
    begin(hands, TOWERS, 1)
    picture = hands.machine.screenshot()
    width, height = picture.get_size()
    unpainted = [
        (x, y) for x in range(width) for y in range(height) if picture.get_at((x, y))[:3] == (0, 0, 0)
    ]
    assert not unpainted


def test_the_proofreader_catches_clipped_and_overlapping_text():
    hands = switch_on(proofread=True)
    canvas = hands.app.canvas
    with pytest.raises(AssertionError, match="too wide"):
        canvas.text(hands.app.stage, 0, 0, 4, 6).show(b"%", 12345)
    text = canvas.text(hands.app.stage, 150, 0, 4, 6)
    text.show(b"edge")
    with pytest.raises(AssertionError, match="clipped"):
        hands.frames(1)
    canvas.move(text.grid, 50, canvas.height - 12)
    text.show(b"sunk")
    with pytest.raises(AssertionError, match="clipped"):
        hands.frames(1)
    text.show(b"")
    _, first = letters(hands)[0]
    canvas.move(text.grid, first.x, first.y)
    text.show(b"over")
    with pytest.raises(AssertionError, match="overlap"):
        hands.frames(1)


@pytest.mark.parametrize(("seed", "board"), list(enumerate(BOARDS)))
def test_mashing_the_buttons_breaks_nothing(seed, board):
    """The first five seeds begin in each lesson, in Dungeon, and in Towers alone and in company."""
    chooser = random.Random(seed)
    hands = switch_on(board, proofread=True, seed=seed)
    if seed % 4 == 0:
        hands.choose((DUNGEON, TOWERS)[seed // 4 % 2], "Lesson")
    elif seed % 4 == 1:
        hands.start(DUNGEON, seed)
    else:
        hands.start(TOWERS, seed, seats(*("p", "ppe")[seed % 2]))
    for _ in range(1200):
        hands.tap(chooser.choices(KEYS, [3, 3, 3, 3, 14, 3, 1, 1])[0])
        hands.frames(chooser.choice([0, 0, 0, 1, 3, 8]))
        table = hands.table
        if table and not table.is_busy():
            assert table.game.played == table.session.shelf.length
