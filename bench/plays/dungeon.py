"""Scenarios of Dungeon Flip."""

from bench.plays.steps import (
    DUNGEON,
    finish_by_hints,
    follow_advice,
    from_pause,
    hint,
    leave,
    play_at_random,
    read_pause_menu,
    scenario,
    undo_all,
)
from bench.recording import Recorder


@scenario
def classic(hands: Recorder) -> None:
    hands.start(DUNGEON, 7)
    hands.idle()
    hands.hold("right", 30)
    follow_advice(hands, 8)
    read_pause_menu(hands)
    from_pause(hands, 2)
    undo_all(hands)
    hint(hands)
    finish_by_hints(hands)
    hands.idle(20)
    hands.press("down down a")  # watch the coach
    hands.wait_for(lambda: not hands.app.watched)
    hands.settle()
    hands.press("a")  # a new deal
    hands.finish()
    hands.press("down a")  # retry
    leave(hands)


@scenario
def heroic(hands: Recorder) -> None:
    hands.start(DUNGEON, 21, {"Mode": "Heroic"})
    for _ in range(3):
        finish_by_hints(hands)
        hands.frames(30)
        hands.press("a")
    leave(hands)


@scenario
def dungeon_losses(hands: Recorder) -> None:
    hands.start(DUNGEON, 3, {"Mode": "Heroic"})
    for _ in range(5):
        play_at_random(hands)
        hands.frames(30)
        hands.press("b b")
        play_at_random(hands)
        hands.press("a")
    leave(hands)
