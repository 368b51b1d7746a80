"""The source of a Dungeon puzzle. `3,1` flips column 3 of row 1, and `3,1-4,4` swaps two cards."""

import re
from collections.abc import Iterable
from pathlib import Path

from engine.games.dungeon.rules.game import Dungeon, place_at, swap
from packer.challenges import Challenge, ChallengeError, Entry, Word

SOURCE = Path(__file__).with_name("puzzles.txt")
KEYS = ("brief", "mode", "layout", "opening", "solution")
_MODES = ("classic", "heroic")
_MOVE = re.compile(r"([1-4]),([1-4])(?:-([1-4]),([1-4]))?")


def challenge(entry: Entry) -> Challenge:
    mode = " ".join(word for _, word in entry.words("mode")) or _MODES[0]
    if mode not in _MODES:
        raise ChallengeError(entry.place_of("mode"), "the mode is classic or heroic")
    game = Dungeon(mode == "heroic")
    game.layout[:] = entry.shuffle_of("layout", range(1, 17))
    game.rewind(0)
    opening = _play(game, entry.words("opening"))
    begun = game.turns
    solution = _play(game, entry.words("solution", required=True))
    if not (solution and game.won):
        raise ChallengeError(entry.place_of("solution"), "the solution does not win")
    par = game.turns - begun
    return Challenge(
        name=entry.name,
        brief=entry.brief(),
        task=f"{'Heroic: win' if game.heroic else 'Win'} in {par} turn{'' if par == 1 else 's'}.",
        options=bytes((game.heroic, 0, 0, 0)),
        set_up=bytes(game.layout),
        opening=opening,
        solution=solution,
        goal=bytes((par,)),
        notes=b"",
        where=entry.where,
    )


def opened(puzzle: Challenge) -> Dungeon:
    """Its game, after the opening."""
    game = Dungeon(bool(puzzle.options[0]))
    game.layout[:] = puzzle.set_up
    game.rewind(0)
    for move in puzzle.opening:
        game.play(move)
    return game


def written(moves: Iterable[int]) -> str:
    """The engine's moves, as a source spells them."""
    return " ".join(
        _place(move) if move < 16 else f"{_place(move & 15)}-{_place(move >> 4)}" for move in moves
    )


def _place(place: int) -> str:
    return f"{place % 4 + 1},{place // 4 + 1}"


def _play(game: Dungeon, words: list[Word]) -> bytes:
    moves = bytearray()
    for where, word in words:
        match = _MOVE.fullmatch(word)
        if not match or match.group(1, 2) == match.group(3, 4):
            raise ChallengeError(where, f"{word!r} is no move. Write a flip as 3,1 and a swap as 3,1-4,4.")
        move = place_at(int(match[1]), int(match[2]))
        if match[3]:
            move = swap(move, place_at(int(match[3]), int(match[4])))
        if refusal := game.refusal(move):
            raise ChallengeError(where, f"{word} is illegal here. {refusal.decode()}.")
        game.play(move)
        moves.append(move)
    return bytes(moves)
