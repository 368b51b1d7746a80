"""How a commission's source spells moves: `take2 7 gold1 7,1 / take1 ...`, with `/` after each turn."""

import re
from collections.abc import Iterable

from engine.games.towers.assets.names import RESOURCES
from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import CHASE, DONE, GO_ON, MARK, PIXIE_DUST, STRIKE, TAKE, Towers
from engine.games.towers.rules.pieces import FLOOR, PAD_COLUMNS, PAD_RESOURCE, PAD_START
from packer.challenges.source import ChallengeError, Word

_MOVES = {
    **{f"take{slot + 1}": TAKE + slot for slot in range(3)},
    **{f"strike{slot + 1}": STRIKE + slot for slot in range(3)},
    **{
        f"{RESOURCES[kind]}{column - PAD_START[kind] + 1}": MARK + column
        for column, kind in zip(range(PAD_COLUMNS), PAD_RESOURCE, strict=True)
    },
    "pixie": PIXIE_DUST,
    "griffin": CHASE,
    "/": DONE,
}
_WORDS = {move: word for word, move in _MOVES.items()}
_PLACE = re.compile(r"([1-7])(?:,([1-9]|1[0-2]))?")
_FLOOR_PLACE = re.compile(r"([1-7])(?:,(troll)|,as([1-9]))?")


def play(game: Towers, words: list[Word]) -> bytes:
    """Make the moves, and those that nobody chooses. Returns them all."""
    moves = run_on(game)
    for where, word in _joined(words):
        move = _MOVES[word] if word in _MOVES else _place(game, where, word)
        if refusal := game.refusal(move):
            raise ChallengeError(where, f"{word} is illegal in turn {turn_of(game)}. {refusal.decode()}.")
        game.play(move)
        moves += bytes((move,)) + run_on(game)
    return moves


def _joined(words: list[Word]) -> list[Word]:
    """`take 1` is `take1`."""
    joined: list[Word] = []
    for where, word in words:
        is_tail = joined and f"{joined[-1][1]}1" in _MOVES
        joined.append((where, joined.pop()[1] + word if is_tail else word))
    return joined


def run_on(game: Towers) -> bytes:
    moves = b""
    while not game.refusal(GO_ON):
        game.play(GO_ON)
        moves += bytes((GO_ON,))
    return moves


def turn_of(game: Towers) -> int:
    return game.round * 18 + game.turns_done + 1


def written(game: Towers, moves: Iterable[int]) -> list[str]:
    """A string for each turn. It follows the moves in `game`, since a place depends on what is drawn."""
    turns: list[str] = []
    words: list[str] = []
    for move in moves:
        if move != GO_ON:
            words.append(_WORDS.get(move) or _written_place(game, move))
        if move == DONE:
            turns.append(" ".join(words))
            words = []
        game.play(move)
    return turns


def _place(game: Towers, where: str, word: str) -> int:
    if game.piece == FLOOR and (match := _FLOOR_PLACE.fullmatch(word)):
        return int(match[1]) - 1 << 4 | (WITH_TROLL if match[2] else int(match[3] or 0))
    if game.piece != FLOOR and (match := _PLACE.fullmatch(word)):
        return int(match[1]) - 1 << 4 | int(match[2] or 0)
    raise ChallengeError(
        where,
        f"{word!r} is no move in turn {turn_of(game)}. Write take1, strike1, gold1, pixie, griffin, / or a "
        "place: 7 or 7,3, and for a floor 7 or 7,troll or 7,as5.",
    )


def _written_place(game: Towers, place: int) -> str:
    column, level = (place >> 4) + 1, place & 15
    if level and game.piece == FLOOR:
        return f"{column},troll" if level == WITH_TROLL else f"{column},as{level}"
    return f"{column},{level}" if level else str(column)
