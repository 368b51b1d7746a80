"""Dungeon Flip by the buttons."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.modes.descent import RELICS, TAKE, USE
from flipkeep.advice import finished_plan

if TYPE_CHECKING:
    from flipkeep.hands import Hands


def is_at_choice(hands: "Hands") -> bool:
    """Is this where `Hands.go_on` stops?"""
    screen = hands.app.screen
    return screen is hands.table or screen is hands.table.ending or hands.screen == "Stairs"


def advice(hands: "Hands", level: int) -> list[int]:
    game = hands.table.game
    if hands.screen == "Stairs":
        return [TAKE]
    coach = Coach(game)
    coach.begin(0, level, 0)
    return list(finished_plan(coach))


def make(hands: "Hands", moves: Iterable[int]) -> None:
    for move in moves:
        if hands.screen == "Stairs":
            hands.press("a" if hands.app.screen.row == move - TAKE else "down a")
        elif USE <= move < USE + RELICS:
            hands.press("select " * (hands.table.game.relics.index(move - USE) + 1) + "a")
        else:
            for place in (move & 15, move >> 4) if move >= 16 else (move,):
                _point_at_card(hands, place)
                hands.press("a")
            if hands.screen == "Question":  # the flip is known to be fatal
                hands.press("a")


def _point_at_card(hands: "Hands", goal: int) -> None:
    row, column = divmod(hands.table.cursor, 4)
    hands.press(("", "down", "down down", "up")[(goal // 4 - row) % 4])
    hands.press(("", "right", "right right", "left")[(goal - column) % 4])
