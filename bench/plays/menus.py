"""Scenarios of the title menus, and of what the engine gives to both games."""

from bench.plays.steps import (
    DIRECTIONS,
    DUNGEON,
    TABLES,
    TOWERS,
    follow_advice,
    leave,
    scenario,
)
from bench.plays.towers import seats
from bench.recording import Recorder


@scenario
def lessons(hands: Recorder) -> None:
    for game in (DUNGEON, TOWERS):
        hands.choose(game, "Lesson")
        hands.idle(20)
        hands.press("a a right a")  # perhaps not the move that it wants
        while hands.table.session.in_lesson():
            advised = hands.table.session.advised()
            if hands.screen in TABLES and advised >= 0:
                hands.make([advised])
            else:
                hands.press("a")
        follow_advice(hands, 2)
        leave(hands)


@scenario
def demos(hands: Recorder) -> None:
    for _ in range(2):
        hands.wait_for(lambda: hands.app.watched)
        hands.wait_for(lambda: hands.screen == "Home")


@scenario
def left_alone(hands: Recorder) -> None:
    """The screen dims, the game saves itself, and the battery runs low."""
    hands.start(DUNGEON, 8)
    follow_advice(hands, 2)
    hands.wait_for(lambda: hands.machine.display.brightness < 0.1)
    hands.press("a")
    follow_advice(hands, 1)
    hands.drain_battery()
    hands.frames(130)  # the battery is read once in 128
    hands.press("a left right")
    leave(hands)


@scenario
def menus(hands: Recorder) -> None:
    """The trophies, and each game's pictures and its set-up screen."""
    hands.choose("Trophies")
    hands.press("down down up up b")
    hands.choose(DUNGEON)
    hands.press("right down up select down right b a b b")
    hands.choose(TOWERS, "In company")
    hands.press("down down right down right down right b right left b")


@scenario
def tour(hands: Recorder) -> None:
    """Both games, then every title screen at its fullest, then each game again with all names interned."""
    for game, options in ((DUNGEON, {}), (TOWERS, seats("Person", "Hard", "Normal", "Normal"))):
        hands.choose(game, "New game", "Teach me")
        hands.press("start")
        leave(hands)
        hands.start(game, 99999, options)
        follow_advice(hands, 3)
        leave(hands)
    hands.choose("Statistics")
    hands.press("a " * 12 + "select down a b")
    hands.choose("Settings", "Sound", "Sound", "Lights", "Lights", "Brightness")
    hands.turn_pages("down " * 3)
    hands.choose("Diagnostics")
    hands.press("up a b b")
    hands.choose("Credits")
    hands.press("b b")
    for game in (DUNGEON, TOWERS):
        hands.choose(game, "New game", "Keep it", "Continue")
        leave(hands)
        hands.choose(game, "Lesson")
        if hands.screen == "Menu":  # the game in progress is in the lesson's slot
            hands.choose("Give it up")
        hands.press("start")
        leave(hands)
    for game in (DUNGEON, TOWERS):  # the largest save, in the fullest heap
        hands.start(game, 0)
        hands.finish()
        leave(hands)


def switch_games(hands: Recorder, games: int = 200) -> None:
    """Whole games of each title in turn. It is too long to be one of the timed scenarios."""
    for number in range(games):
        hands.choose((DUNGEON, TOWERS)[number % 2], "New game")
        if hands.screen == "Menu":
            hands.choose("Just play")
        while hands.screen != "Ending":
            hands.press(hands.random.choice(DIRECTIONS) + " a")
        leave(hands)
