"""What the benchmark plays. Each scenario starts from power-on with a blank save, and with sound on.

A scenario is a function in bench/plays/ that is marked `@scenario`. It is played once on each board.
"""

from bench.plays import challenges  # noqa: F401  (importing a module registers its scenarios)
from bench.plays.dungeon import classic, dungeon_losses, heroic
from bench.plays.menus import demos, left_alone, lessons, switch_games, tour
from bench.plays.steps import DIRECTIONS, DUNGEON, SCENARIOS, TOWERS, leave, scenario
from bench.plays.towers import four_computers, hard_rivals, pass_and_play, solo, solo_at_random

__all__ = [
    "DIRECTIONS",
    "DUNGEON",
    "SCENARIOS",
    "TOWERS",
    "classic",
    "demos",
    "dungeon_losses",
    "four_computers",
    "hard_rivals",
    "heroic",
    "leave",
    "left_alone",
    "lessons",
    "pass_and_play",
    "scenario",
    "solo",
    "solo_at_random",
    "switch_games",
    "tour",
]
