"""Finds the solutions that a file of challenges lacks, and adds them without touching any other line."""

import sys
import textwrap
import time
from pathlib import Path

from flipkeep import games
from flipkeep.errors import Refusal
from packer import challenges
from packer.challenges.source import ChallengeError, Entry, entries_of, read_lines
from packer.files import write_whole

_SECONDS_BETWEEN_REPORTS = 2
_LINE = 100


class _Progress:
    """A solver calls it often, and it prints now and then."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._due = 0.0

    def __call__(self, words: str) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            print(f"{self._name}: {words}", file=sys.stderr, flush=True)


def solve_file(path: Path) -> bool:
    """Each solution is written as soon as it is found. False if any challenge is left without one."""
    folder = path.parent.parent if path.parent.name == "assets" else path.parent
    if path.name == "challenges.txt" and all((folder / file).is_file() for file in ("setup.py", "scene.py")):
        raise Refusal(
            f"--solve knows only our two games. In {path}, give each challenge the numbers of"
            " its winning moves, as in `solution 0 14`."
        )
    entries = challenges.checked_unsolved(path)
    solved = 0
    for entry in entries:
        game = challenges.game_of(entry)
        notation = challenges.notation_of(game)
        try:
            stored = notation.challenge(entry).solution
        except ChallengeError:  # all but the solution has been checked
            stored = b""
        turns, verdict = games.part(game, "challenges").solve(
            notation.unsolved(entry), stored, _Progress(entry.name)
        )
        if turns:
            _store(path, entry, turns)
        solved += bool(turns or stored)
        print(f"{entry.name}: {verdict}" + f" It is now in {path}." * bool(turns), flush=True)
    return solved == len(entries)


def _store(path: Path, solved: Entry, turns: list[str]) -> None:
    """The file is read again, as it may have been edited meanwhile. An old solution becomes a comment."""
    lines = read_lines(path)
    entry = next((entry for entry in entries_of(path, lines) if _gist(entry) == _gist(solved)), None)
    if not entry:
        raise ChallengeError(
            solved.where, f"{solved.name!r} was changed while it was being solved. Try again."
        )
    for where, _ in entry.lines("solution"):
        lines[_index(where)] = "; " + lines[_index(where)]
    last = max(_index(where) for of_key in entry.keys.values() for where, _ in of_key)
    first = lines[_index(entry.where)]
    end = first[len(first.rstrip("\r\n")) :]
    lines[last] += "" if lines[last].endswith(("\r", "\n")) else end
    whole_turns = " ".join(turn.replace(" ", "_") for turn in turns)
    for line in textwrap.wrap(whole_turns, _LINE, break_on_hyphens=False):
        lines[last] += f"solution {line.replace('_', ' ')}{end}"
    write_whole(path, "".join(lines).encode())


def _gist(entry: Entry) -> object:
    return entry.kind, entry.name, {key: entry.typed(key) for key in entry.keys}


def _index(where: str) -> int:
    return int(where.rpartition(":")[2]) - 1
