"""Flip Pick Towers by the buttons."""

from collections.abc import Iterable
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from engine.games.towers.ai.player import Player
from engine.games.towers.assets.players import open_packed
from engine.games.towers.rules.game import DONE, GO_ON, MARK, PIXIE_DUST, TAKE
from engine.games.towers.rules.pieces import PAD_COLUMNS, PAD_RESOURCE
from engine.games.towers.screens.turn import TELLING
from engine.games.towers.views.pad import are_alike
from flipkeep.advice import finished_plan

if TYPE_CHECKING:
    from flipkeep.hands import Hands

#: The moves that the screen has made by itself since the last press, and that `make` has not yet been given.
_made_ahead: "WeakKeyDictionary[Hands, tuple[int, list[int]]]" = WeakKeyDictionary()


def is_at_choice(hands: "Hands") -> bool:
    """Is this where `Hands.go_on` stops?"""
    if hands.screen != "TowersTable":
        return hands.screen == "Ending"
    return bool(hands.table.game.awaits_person() and hands.table.step != TELLING)


def advice(hands: "Hands", level: int) -> list[int]:
    """The rest of the turn. The screen may have made its first moves, if they were forced."""
    game = hands.table.game
    player = Player(game, open_packed())
    player.begin(game.seat, level, 0)
    _made_ahead.pop(hands, None)
    return list(finished_plan(player))[game.played - game.begun_at :]


def make(hands: "Hands", moves: Iterable[int]) -> None:
    """A move that the screen has just made by itself takes no press, and may be given or left out.

    The screen offers one pad column for all that are alike. Where that is not the one in `moves`, the two
    change names for the rest of `moves`.
    """
    columns = list(range(PAD_COLUMNS))
    for move in moves:
        if _was_made(hands, move):
            continue
        if not is_at_choice(hands):
            hands.go_on()
            if _was_made(hands, move):
                continue
        game = hands.table.game
        shelf = hands.table.session.shelf
        played = game.played
        if MARK <= move < PIXIE_DUST:
            move = MARK + _point_at_column(hands, columns, move - MARK)
        else:
            _point_at(hands, move)
        hands.press("a")
        ahead = list(shelf.moves[played + 1 : shelf.length])
        if game.people < game.seats and DONE in [move, *ahead]:  # leave out the computers' moves
            del ahead[[move, *ahead].index(DONE) :]
            if hands.table.game.awaits_person():
                ahead += shelf.moves[game.begun_at : shelf.length]
        _made_ahead[hands] = hands.presses, ahead


def _was_made(hands: "Hands", move: int) -> bool:
    presses, ahead = _made_ahead.get(hands, (0, []))
    game = hands.table.game if hands.table else None
    if presses != hands.presses:  # only a forced opening of this turn is still to be accounted for
        shelf = hands.table.session.shelf
        ahead = list(shelf.moves[game.begun_at : game.played]) if game and not game.over else []
        ahead = ahead if game and game.refusal(move) else []
        _made_ahead[hands] = hands.presses, ahead
    while ahead and ahead[0] != move and ahead[0] in (DONE, GO_ON):
        del ahead[0]
    if ahead and ahead[0] == move:
        del ahead[0]
        return True
    return move == GO_ON or move == DONE and bool(game and game.refusal(DONE))


def _choices(hands: "Hands") -> list[int]:
    return list(hands.table.choices.moves[: hands.table.choices.count])


def _point_at_column(hands: "Hands", columns: list[int], wanted: int) -> int:
    table = hands.table
    column = columns[wanted]
    for _ in range(3):
        ahead = (PAD_RESOURCE[column] - table.choices.kind) % 4
        hands.press("" if ahead == 0 else "left" if ahead == 3 else "right")
    offered = [move - MARK for move in _choices(hands) if move < PIXIE_DUST]
    (alike,) = [other for other in offered if are_alike(table.game.castle, column, other)]
    columns[columns.index(alike)] = column
    columns[wanted] = alike
    _turn_to(hands, MARK + alike, _choices(hands), "down", "up")
    return alike


def _point_at(hands: "Hands", move: int) -> None:
    table = hands.table
    if move >= TAKE or table.game.dragon_due:
        onward, back = ("right", "left") if move < MARK else ("down", "up")
        _turn_to(hands, move, _choices(hands), onward, back)
        return
    columns = sorted({choice >> 4 for choice in _choices(hands)})
    _turn(hands, table.choices.current() >> 4, move >> 4, columns, "right", "left")
    _turn_to(hands, move, [choice for choice in _choices(hands) if choice >> 4 == move >> 4], "up", "down")


def _turn_to(hands: "Hands", move: int, ring: list[int], onward: str, back: str) -> None:
    _turn(hands, hands.table.choices.current(), move, ring, onward, back)


def _turn(hands: "Hands", start: int, goal: int, ring: list[int], onward: str, back: str) -> None:
    if goal not in ring:
        raise ValueError(f"the screen does not offer {goal}, but only {ring}")
    steps = (ring.index(goal) - ring.index(start)) % len(ring)
    hands.press(f"{onward} " * steps if 2 * steps <= len(ring) else f"{back} " * (len(ring) - steps))
