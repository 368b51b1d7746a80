"""Flip Pick Towers by the buttons."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from engine.games.towers.choices import SKIP
from engine.games.towers.pieces import PAD_RESOURCE
from engine.games.towers.player import Player
from engine.games.towers.rules import MARK, PIXIE_DUST, PLACING
from flipkeep.advice import finished_plan

if TYPE_CHECKING:
    from flipkeep.hands import Hands


def is_working(hands: "Hands") -> bool:
    """Is the game about to change with no press, for a reason that the engine does not know of?"""
    return hands.screen == "TowersTable" and bool(hands.table.is_waiting())


def is_at_choice(hands: "Hands") -> bool:
    """Is this where `Hands.go_on` stops?"""
    return hands.screen in ("TowersTable", "Finale")


def advice(hands: "Hands", level: int) -> list[int]:
    player = Player(hands.table.game)
    player.begin(hands.table.game.seat, level, 0)
    return list(finished_plan(player))


def make(hands: "Hands", moves: Iterable[int]) -> None:
    for move in moves:
        _point_at_choice(hands, move)
        hands.press("a")


def _point_at_choice(hands: "Hands", move: int) -> None:
    table = hands.table
    if table.kind >= 0 and move >= PIXIE_DUST:
        _turn_to(hands, SKIP, _choices(hands), "down", "up")
        hands.press("a")
    elif table.kind >= 0:
        for _ in range(3):
            ahead = (PAD_RESOURCE[move - MARK] - table.kind) % 4
            hands.press("" if ahead == 0 else "left" if ahead == 3 else "right")
    if table.game.stage != PLACING:
        _turn_to(hands, move, _choices(hands), "down", "up")
        return
    columns = sorted({choice >> 4 for choice in _choices(hands)})
    _turn(
        hands, columns.index(table.choices.current() >> 4), columns.index(move >> 4), columns, "right", "left"
    )
    _turn_to(hands, move, [choice for choice in _choices(hands) if choice >> 4 == move >> 4], "up", "down")


def _choices(hands: "Hands") -> list[int]:
    return list(hands.table.choices.moves[: hands.table.choices.count])


def _turn_to(hands: "Hands", move: int, ring: list[int], onward: str, back: str) -> None:
    _turn(hands, ring.index(hands.table.choices.current()), ring.index(move), ring, onward, back)


def _turn(hands: "Hands", start: int, goal: int, ring: list[int], onward: str, back: str) -> None:
    steps = (goal - start) % len(ring)
    hands.press(f"{onward} " * steps if 2 * steps <= len(ring) else f"{back} " * (len(ring) - steps))
