"""Many short visits to every scene, which is what breaks a board's heap into pieces."""

from bench.plays.steps import DUNGEON, TOWERS, follow_advice, from_pause, leave
from bench.plays.towers import seats
from bench.recording import Recorder
from flipkeep.games import map_route as route

_RULES = 3  # on the pause menu
_LEAVE = 7


def evening(hands: Recorder, rounds: int = 8) -> None:
    """Twelve loads a round. It is for a real heap, which the benchmark lacks, so it is no scenario."""
    hands.start(TOWERS, 42, seats("Person", "Hard", "Hard", "Hard"))
    leave(hands)
    for number in range(rounds):
        hands.choose(TOWERS, "Continue")
        follow_advice(hands, 1)
        from_pause(hands, _RULES)
        hands.press("a b")
        leave(hands)
        hands.start(DUNGEON, 1 + number)
        follow_advice(hands, 4)
        leave(hands)
        hands.choose("Statistics")
        hands.press("a a b")
        hands.choose("Settings", "Credits")
        hands.press("b b")
        hands.choose(DUNGEON, "The Descent", "New run")
        if hands.screen == "Menu":
            hands.press("down a")
        from_pause(hands, _LEAVE)
        for rows in (route.PUZZLES, route.COMMISSIONS):
            _go_home(hands)
            hands.choose(*rows)
            route.start(hands, 1 + number % 3)
            hands.go_on()
            from_pause(hands, _LEAVE)
        _go_home(hands)


def _go_home(hands: Recorder) -> None:
    hands.press("b b b")
    assert hands.screen == "Home", hands.screen
