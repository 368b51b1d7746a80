"""Scenarios of Flip Pick Towers."""

from bench.plays.steps import (
    TOWERS,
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
from engine.play.adviser import EASY

_COMPUTERS = ("Easy", "Normal", "Hard")
_SHORT = {"Length": "One round"}


def seats(*sitters: str) -> dict[str, str]:
    names = [f"{sitter} computer" if sitter in _COMPUTERS else sitter for sitter in sitters]
    return {f"Seat {seat}": name for seat, name in enumerate(names, 1)}


def read_info(hands: Recorder) -> None:
    """Look at some royals, every line of the score, and in company the next castle."""
    hands.press("select right left" + " down" * 9)
    hands.idle(20)
    hands.press("a b" if hands.table.game.seats > 1 else "b")


def skip_to_choice(hands: Recorder) -> None:
    """Cut short whatever is being shown, as an impatient player does."""
    table = hands.table
    while hands.screen == "TowersTable" and table.is_moving():
        if table.step and not table.skipping:
            hands.tap("a")
        else:
            hands.frames(1)
    if hands.screen == "Scoring":
        hands.frames(60)
        hands.tap("a")
    hands.go_on()


@scenario
def solo(hands: Recorder) -> None:
    hands.start(TOWERS, 11)
    hands.idle()
    follow_advice(hands, 4)
    read_pause_menu(hands)
    undo_all(hands)
    for _ in range(3):
        hint(hands)
        follow_advice(hands, 10)
    read_info(hands)
    hands.finish()
    hands.frames(180)  # of fireworks
    hands.idle(20)
    hands.press("select right b a")  # a look round, and a new deal
    leave(hands)
    hands.choose(TOWERS, "Best castle")
    hands.press("select b b")


@scenario
def crowded_hint(hands: Recorder) -> None:
    """With many empty floors and a pixie, the search runs until its allowance is spent."""
    hands.start(TOWERS, 21)
    follow_advice(hands, 12)
    hint(hands)
    assert hands.table.hints.adviser.spent > 15_000
    leave(hands)


@scenario
def solo_at_random(hands: Recorder) -> None:
    """The engine chooses the deal, so the game counts, and its hint asks first."""
    hands.start(TOWERS, 0, _SHORT)
    hands.go_on()
    hint(hands)
    play_at_random(hands)
    hands.press("a")
    leave(hands)


@scenario
def hard_rivals(hands: Recorder) -> None:
    hands.start(TOWERS, 42, seats("Person", "Hard", "Hard", "Hard"))
    follow_advice(hands, 2)
    hands.frames(200)
    hands.idle()
    hint(hands)
    follow_advice(hands, 1)
    read_info(hands)
    while (hands.table.game.round, hands.table.game.turns_done) != (1, 17):
        hands.tap("a")
        skip_to_choice(hands)
    leave(hands)
    hands.choose(TOWERS, "Continue")  # the longest load, since it replays every move
    hands.finish()
    hands.turn_pages("right right right right")
    leave(hands)


@scenario
def pass_and_play(hands: Recorder) -> None:
    hands.start(TOWERS, 99, seats("Person", "Person", "Person", "Person") | _SHORT)
    hands.idle(20)
    follow_advice(hands, 8, EASY)
    play_at_random(hands)
    leave(hands)


@scenario
def four_computers(hands: Recorder) -> None:
    """A few turns are watched, and the rest skipped."""
    hands.start(TOWERS, 1234, seats("Easy", "Normal", "Hard", "Hard") | _SHORT)
    hands.frames(400)
    while hands.screen != "Ending":
        hands.tap("a")
        hands.frames(8)
    hands.settle()
    leave(hands)


@scenario
def tournament(hands: Recorder) -> None:
    """The first match, with a hint, from the greeting to the ladder's next rung."""
    hands.choose(TOWERS, "Tournament", "Gardener")
    hands.press("a")
    follow_advice(hands, 12)
    hint(hands)
    while not hands.table.game.over:
        hands.make(hands.advice())
        skip_to_choice(hands)
    hands.go_on()
    hands.frames(180)  # of fireworks
    hands.idle(20)
    hands.press("select b a")
    hands.choose("Glazier")
    hands.press("a")
    follow_advice(hands, 10)
    hint(hands)
    from_pause(hands, 7)
    hands.press("b b")
