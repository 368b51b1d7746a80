"""Dungeon Flip by the buttons."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.rules.descent import LAST_USE, TAKE, USE
from flipkeep.advice import finished_plan
from flipkeep.games.dungeon.delver import Delver

if TYPE_CHECKING:
    from flipkeep.hands import Hands


def is_at_choice(hands: "Hands") -> bool:
    """Is this where `Hands.go_on` stops?"""
    return hands.app.screen is hands.table or hands.app.screen is hands.table.ending


def advice(hands: "Hands", level: int) -> list[int]:
    game = hands.table.game
    depth = getattr(game, "depth", 0)
    if depth and game.on_stairs:
        return [TAKE]
    if depth > 1:
        return [Delver(depth).move(game)]
    coach = Coach(game)
    coach.begin(0, level, 0)
    return list(finished_plan(coach))


def make(hands: "Hands", moves: Iterable[int]) -> None:
    for move in moves:
        if move in (TAKE, TAKE + 1):
            hands.press("" if hands.screen in ("Doors", "Guardian") else "a")
            hands.press("a" if hands.screen == "Guardian" else "")
            hands.press("a" if hands.app.screen.row == move - TAKE else "right a")
        elif USE <= move <= LAST_USE:
            hands.press("select")
            slot = hands.table.game.relics.index(move - USE)
            hands.press("right " * ((slot - hands.app.screen.at) % hands.app.screen.count()) + "a")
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
