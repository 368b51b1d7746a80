"""Scenarios of Flip Pick Towers."""

from bench.plays.steps import (
    TOWERS,
    finish_by_hints,
    follow_advice,
    hint,
    leave,
    play_at_random,
    read_pause_menu,
    scenario,
    undo_all,
)
from bench.recording import Recorder
from engine.play.adviser import EASY


def seats(*sitters: str) -> dict[str, str]:
    names = [sitter if sitter == "Person" else f"{sitter} computer" for sitter in sitters]
    return {f"Seat {seat}": name for seat, name in enumerate(names, 1)}


def read_info(hands: Recorder) -> None:
    hands.press("select left right down down down down up")
    hands.idle(20)
    hands.press("b")


@scenario
def solo(hands: Recorder) -> None:
    hands.start(TOWERS, 11)
    hands.go_on()
    hands.idle()
    follow_advice(hands, 9)
    read_pause_menu(hands)
    undo_all(hands)
    finish_by_hints(hands)
    hands.idle(20)
    hands.press("b")
    hands.go_on()
    hands.press("a")  # a new deal
    leave(hands)


@scenario
def solo_at_random(hands: Recorder) -> None:
    hands.start(TOWERS, 5)
    for _ in range(2):
        play_at_random(hands)
        hands.press("a")
    leave(hands)


@scenario
def hard_rivals(hands: Recorder) -> None:
    hands.start(TOWERS, 42, seats("Person", "Hard", "Hard", "Hard"))
    follow_advice(hands, 5)
    hands.idle()
    hint(hands)
    while not hands.table.game.over:
        read_info(hands)
        follow_advice(hands, 6)
    hands.press("right right right right")
    leave(hands)


@scenario
def pass_and_play(hands: Recorder) -> None:
    hands.start(TOWERS, 99, seats("Person", "Person", "Person", "Person"))
    hands.press("a")
    hands.idle(20)
    follow_advice(hands, 12, EASY)
    play_at_random(hands)
    leave(hands)


@scenario
def four_computers(hands: Recorder) -> None:
    hands.start(TOWERS, 1234, seats("Easy", "Normal", "Hard", "Hard"))
    while hands.screen != "Finale":
        hands.frames(50 if hands.screen == "ScoreSheet" else 3)
        hands.press("a")
    leave(hands)
