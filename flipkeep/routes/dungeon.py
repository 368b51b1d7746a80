"""Dungeon Flip by the buttons."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.games.dungeon.coach import Coach
from flipkeep.advice import finished_plan

if TYPE_CHECKING:
    from flipkeep.hands import Hands

_STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def is_working(hands: "Hands") -> bool:
    """Is the game about to change with no press, for a reason that the engine does not know of?"""
    return False


def is_at_choice(hands: "Hands") -> bool:
    """Is this where `Hands.go_on` stops?"""
    return hands.screen in ("DungeonTable", "Ending")


def advice(hands: "Hands", level: int) -> list[int]:
    coach = Coach(hands.table.game)
    coach.begin(0, level, 0)
    return list(finished_plan(coach))


def make(hands: "Hands", moves: Iterable[int]) -> None:
    for move in moves:
        for place in (move & 15, move >> 4) if move >= 16 else (move,):
            hands.press(_route_to_card(hands, place) + " a")


def _route_to_card(hands: "Hands", goal: int) -> str:
    routes = {hands.table.cursor: ""}
    queue = deque(routes)
    while queue:
        place = queue.popleft()
        for key, (across, down) in _STEPS.items():
            reached = hands.table.nearest(place, across, down)
            if reached not in routes:
                routes[reached] = f"{routes[place]} {key}"
                queue.append(reached)
    return routes[goal]
