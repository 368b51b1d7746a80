"""Scenarios of the puzzles and the commissions."""

from bench.plays.steps import from_pause, hint, scenario
from bench.recording import Recorder
from flipkeep.games import map_route as route
from packer import challenges

_RESTART = 5  # on the pause menu
_FIRST_RIVER = 43  # a puzzle


def _on_to(hands: Recorder, screen: str) -> None:
    for _ in range(200):
        if hands.screen == screen:
            return
        hands.press("a")
    raise RuntimeError(f"A does not lead from {hands.screen} to {screen}")


@scenario
def puzzles(hands: Recorder) -> None:
    """The map from end to end, a puzzle with a hint and a new try, and on to the next."""
    first = challenges.load("dungeon")[0]
    hands.choose(*route.PUZZLES)
    hands.turn_pages("down " * 15)
    hands.press("a")  # it is shut
    hands.idle(20)
    hands.turn_pages("up " * 15)
    route.start(hands, 1)
    hint(hands)
    hands.press("a b")
    from_pause(hands, _RESTART)
    hands.make(first.solution)
    _on_to(hands, "Briefing")
    hands.press("b b b")


@scenario
def commissions(hands: Recorder) -> None:
    """The first by its solution, and then the one that it opens, with an undo, a new try and a hint."""
    hands.choose(*route.COMMISSIONS)
    hands.press("down right up left")
    route.start(hands, 1)
    hands.make(challenges.load("towers")[0].solution)
    _on_to(hands, "Result")
    hands.press("b")
    route.start(hands, 4)
    hands.go_on()
    hands.press("a a a b")
    hands.go_on()
    from_pause(hands, _RESTART)
    hint(hands)
    _on_to(hands, "Result")
    hands.idle(20)
    hands.press("b b b")


@scenario
def chapter(hands: Recorder) -> None:
    """Two chapters of puzzles with their scenes, and then a twisted puzzle that they open."""
    chapters = challenges.Book("dungeon").chapters
    hands.choose(*route.PUZZLES)
    hands.press("a")
    for solved in chapters[:2]:
        for puzzle in solved.challenges:
            _on_to(hands, "Briefing")
            hands.press("a")
            hands.make(puzzle.solution)
        _on_to(hands, "Scene")
        hands.frames(90)  # of confetti
        hands.idle(20)
        _on_to(hands, "ChallengeMap")
    while _FIRST_RIVER not in hands.app.screen.shown:
        hands.turn_pages("down")
    route.start(hands, _FIRST_RIVER)
    assert hands.table.game.twists
    hands.make(challenges.load("dungeon")[_FIRST_RIVER - 1].solution)
    _on_to(hands, "Briefing")
    hands.press("b b b")
