"""Buttons pressed at random, which reach refusals and corners that a scenario's player never does.

They serve to find the deepest stack and stray allocations. Nobody plays like this, so they are not timed.
"""

from collections.abc import Callable
from functools import partial

from bench.plays.steps import DIRECTIONS, DUNGEON, TOWERS
from bench.recording import Recorder

_PRESSES = 300
_KEYS = ("a",) * 12 + DIRECTIONS * 2 + ("b", "select")


def stumble(hands: Recorder, game: str, lesson: bool) -> None:
    if lesson:
        hands.choose(game, "Lesson")
    else:
        hands.start(game, 17)
    for _ in range(_PRESSES):
        if not hands.table:
            return
        hands.tap("start" if hands.random.random() < 0.01 else hands.random.choice(_KEYS))
        if hands.random.random() < 0.8:
            hands.settle()


PROBES: dict[str, Callable[[Recorder], None]] = {
    f"{name}_{'lesson' if lesson else 'game'}_at_random": partial(stumble, game=game, lesson=lesson)
    for name, game in (("dungeon", DUNGEON), ("towers", TOWERS))
    for lesson in (True, False)
}
