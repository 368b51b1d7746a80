"""The source of a Dungeon puzzle. `3,1` flips column 3 of row 1, and `3,1-4,4` swaps two cards."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine.games.dungeon.assets.names import TWIST_NAMES, bits_of
from engine.games.dungeon.rules import twists
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, Dungeon, place_at, swap
from packer.challenges.source import Challenge, ChallengeError, Entry, Word

SOURCE = Path(__file__).with_name("puzzles.txt")
KEYS = ("mode", "twist", "layout", "opening", "solution")
_TWIST_LINES = {
    "narrow": "Narrow: just one frame",
    "locks": "Locks: middle doors",
    "halls": "Halls: flip in a line",
    "river": "River: two rows drift",
    "flood": "Flood: clear row 4",
    "thieves": "Thieves: monsters rob",
    "springs": "Springs: keys first",
    "seal": "Seal: end on a double",
}
MOST_TURNS = 12
_LONGEST_OPENING = 200  # moves, so that any try fits its shelf
_MOVE = re.compile(r"([1-4]),([1-4])(?:-([1-4]),([1-4]))?")


def challenge(entry: Entry) -> Challenge:
    puzzle = unsolved(entry)
    game = opened(puzzle)
    begun = game.turns
    solution = _play(game, entry.solution())
    par = game.turns - begun
    if not game.won or par > MOST_TURNS:
        problem = f"the solution does not win{f' in {MOST_TURNS} turns' * game.won}. {entry.solving()}"
        raise ChallengeError(entry.place_of("solution"), problem)
    task = f"{'Heroic: win' if game.heroic else 'Win'} in {_some(par, 'turn')}"
    return replace(puzzle, task=f"{task}\n{puzzle.task}".strip(), solution=solution, goal=bytes((par,)))


def unsolved(entry: Entry) -> Challenge:
    mode = entry.setting("mode")
    if mode not in ([], ["classic"], ["heroic"]):
        raise ChallengeError(entry.place_of("mode"), "the mode is classic or heroic")
    names = dict.fromkeys(entry.list_of("twist"))
    if len(names) > 3 or not names.keys() <= set(TWIST_NAMES):
        raise ChallengeError(
            entry.place_of("twist"), f"'twist' takes up to three of: {', '.join(TWIST_NAMES)}"
        )
    game = twists.Twisted(mode == ["heroic"], bits_of(names))
    game.layout[:] = entry.shuffle_of("layout", range(1, 17))
    game.rewind(0)
    opening = _play(game, entry.words("opening"))
    if game.over:
        raise ChallengeError(entry.place_of("opening"), "the opening ends the game. Leave something to do.")
    if game.first_flip != NOWHERE or game.swaps_owed:
        missing = "a swap" if game.must_swap() else "a second flip"
        raise ChallengeError(entry.place_of("opening"), f"the opening stops in mid-turn: it lacks {missing}")
    if len(opening) > _LONGEST_OPENING:
        raise ChallengeError(entry.place_of("opening"), f"an opening has at most {_LONGEST_OPENING} moves")
    lines = [_TWIST_LINES[name] for name in names]
    if shut := 8 - game.treasures:
        lines.append(f"Open {_some(shut, 'loot door')}")
    if game.monsters:
        lines.append(f"Shut in {_some(game.monsters, 'monster')}")
    if game.heroic:
        lines.append("Keys must touch chests")
    return Challenge(
        task="\n".join(lines[:3]),
        options=bytes((game.heroic, game.twists, 0, 0)),
        set_up=bytes(game.layout),
        opening=opening,
        solution=b"",
        goal=b"",
        picture=" ".join("".join(_sign(game, row + column) for column in range(4)) for row in (0, 4, 8, 12)),
    )


def opened(puzzle: Challenge) -> twists.Twisted:
    """Its game, after the opening."""
    game = twists.Twisted(bool(puzzle.options[0]), puzzle.options[1])
    game.layout[:] = puzzle.set_up
    game.rewind(0)
    for move in puzzle.opening:
        game.play(move)
    return game


def _some(count: int, thing: str) -> str:
    return f"{count} {thing}{'s' * (count > 1)}"


def _sign(game: Dungeon, place: int) -> str:
    """In the legend of puzzles.txt: the loot to find and the monsters to shut in stand out."""
    card = game.cards[place]
    if card >= FIRST_MONSTER:
        return "m" if game.face_up[place] else "-"
    return "+" if game.face_up[place] else "k" if card <= 4 else "c"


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
