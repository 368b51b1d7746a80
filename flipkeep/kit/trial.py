"""Loads a maker's game on a simulated board, to measure its setup's words and to play its lesson."""

import ast
import difflib
import re
import traceback
from collections.abc import Iterator, Mapping
from typing import Any

from flipkeep.errors import Refusal
from flipkeep.kit.folder import Folder
from flipkeep.kit.mistakes import misfit
from flipkeep.linker.outside import is_firmware
from sim.machine import Machine

_MOST_PICTURES = 4
_HELP_ROWS = 12
_VALUE_COLUMNS = 15

#: Words, with the columns and the rows that they may fill.
_Room = tuple[str | bytes, int, int]


def check(folder: Folder, files: Mapping[str, bytes], board: str) -> list[str]:
    """Refuses the first mistake. Returns a warning if the game needs what the simulator lacks."""
    machine = Machine(board, files=files)
    try:
        _Trial(folder, machine).run()
    except Refusal:
        raise
    except Exception as error:
        if isinstance(error, ImportError) and is_firmware(error.name or ""):
            return [f"The simulator has no {error.name}, so {folder.name} was not tried."]
        own = {str(file) for file in folder.sources}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in own]
        where = f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else folder.path
        problem = _missing_asset(error, machine) or f"{type(error).__name__}: {error}"
        raise Refusal(f"{where}: {problem}") from None
    return []


def _missing_asset(error: Exception, machine: Machine) -> str | None:
    """Python's own message names a module that the packer made, and that the maker cannot open."""
    found = re.match(r"cannot import name '(\w+)' from '(engine\.tunes|engine\.tiles\.(\w+))'", str(error))
    if not (found and isinstance(error, ImportError)):
        return None
    name, module, sheet = found.groups()
    near = difflib.get_close_matches(name.upper(), filter(str.isupper, dir(machine.load(module))), 1)
    problem = f"the sheet {sheet} has no {name}." if sheet else f"no tunes.txt has the tune {name}."
    rule = "The tile gem is GEM_TILE." if sheet else "The tune chime is CHIME."
    return f"{problem} Did you mean {near[0]}?" if near else f"{problem} {rule}"


class _Trial:
    def __init__(self, folder: Folder, machine: Machine) -> None:
        self._machine = machine
        self._file = folder.path / "setup.py"
        self._tree = ast.parse(folder.sources[self._file])
        self._game = [game.id for game in machine.load("engine.games").GAMES].index(folder.id)
        self._setup = machine.load("engine.play.declaration").setup_of(self._game)
        self._app = machine.load("engine.start").power_on()

    def run(self) -> None:
        for name, example in _EXAMPLES.items():
            try:
                for words, columns, rows in self._words(name, getattr(self._setup, name, ())):
                    if fault := misfit(words, columns, rows):
                        raise self._refusal(name, fault, words)
            except (AttributeError, IndexError, TypeError, ValueError):
                raise self._refusal(name, f"write this like {name} = {example}") from None
        setup = self._setup
        if setup.LESSON and not setup.LESSON_DEAL:
            raise self._refusal("LESSON", "a lesson needs its deal, as in LESSON_DEAL = 7.")
        options = bytearray(setup.lesson_options(bytearray(4)) if setup.LESSON else bytes(4))
        slot, deal, lesson = setup.mode(options), setup.LESSON_DEAL or 1, setup.LESSON  # which a load drops
        self._load()  # the title, which tests the trophies
        self._app.open_page(self._machine.load("engine.title.trail").menu_of(self._game), self._game)
        self._load()
        shelf = self._app.keep.shelf(self._game, slot)
        shelf.options[:] = options
        shelf.start(deal)
        self._app.open_game(self._game, shelf)
        self._load()
        if lesson and self._app.table:
            self._play_lesson(self._app.table.session.game, lesson[0])

    def _load(self) -> None:
        for _ in range(3):
            self._machine.advance(33)
            self._app.frame()

    def _words(self, name: str, value: Any) -> Iterator[_Room]:  # noqa: ANN401  (whatever a setup says)
        if isinstance(value, str) == _EXAMPLES[name].startswith("("):
            raise TypeError
        match name:
            case "NAME" | "UNIT":
                yield value, 18, 1
            case "BLURB" | "CREDIT":
                yield value, 31, 2
            case "MODES" | "OWN_SLOTS":
                yield from ((mode, 22, 1) for mode in value)
            case "CHALLENGES":
                yield from zip(value, (21, 13, 31), (1, 1, 1), strict=bool(value))
            case "OPTIONS":
                for label, values, *abouts in value:
                    if isinstance(values, str) or abouts and len(abouts[0]) != len(values):
                        raise TypeError
                    yield from ((label, 12, 1), *((each, _VALUE_COLUMNS, 1) for each in values))
                    yield from ((about, 31, 1) for each in abouts for about in each)
            case "SETTINGS":
                for label, about in value:
                    yield from ((label, 12, 1), (about, 31, 1))
            case "EXTRAS":
                for label, _, *about in value:
                    yield from ((label, 21, 1), (about[0] if about else "", 31, 1))
            case "TROPHIES":
                for label, _, how, _ in value:
                    yield from ((label, 17, 1), (how.partition("\n")[0], 29, 1), (how, 31, 2))
            case "HELP":
                for heading, tiles, words in value:
                    if len(bytes(tiles)) > _MOST_PICTURES:
                        raise self._refusal(name, f"a page has up to {_MOST_PICTURES} pictures.", heading)
                    yield heading, 31, 1
                    yield bytes(words), 31, _HELP_ROWS - (self._picture_rows() if tiles else 0)
            case "LESSON" if value:
                moves, notes = value
                counts = [count for count, _ in notes]
                if counts != sorted(counts) or counts[-1] > len(bytes(moves)):
                    problem = f"the notes must come in order, and within the lesson's {len(moves)} moves."
                    raise self._refusal(name, problem)
                yield from ((bytes(words), 29, 4) for _, words in notes)

    def _picture_rows(self) -> int:
        canvas, art = self._app.canvas, self._setup.ART
        return int((canvas.reel(art[0]) if art else canvas.icons).height // canvas.tile + 1)

    def _play_lesson(self, rules: Any, moves: bytes) -> None:  # noqa: ANN401
        for number, move in enumerate(moves, 1):
            if why := b"The game is over" if rules.over else rules.refusal(move):
                problem = f"move {number} of the lesson, which is {move}, is illegal: {why.decode()}"
                raise self._refusal("LESSON", problem)
            rules.play(move)

    def _refusal(self, name: str, problem: str, words: object = None) -> Refusal:
        """At the line that spells the words, or else at the one that gives the name its value."""
        line = 1
        for statement in self._tree.body:
            nodes = list(ast.walk(statement))
            if any(isinstance(n, ast.Name) and n.id == name and isinstance(n.ctx, ast.Store) for n in nodes):
                spelled = (n for n in nodes if isinstance(n, ast.Constant) and words and n.value == words)
                line = next(spelled, statement).lineno
        return Refusal(f"{self._file}, line {line}: {problem}")


_EXAMPLES = {
    "NAME": '"My Game"',
    "BLURB": '"Light all the lanterns."',
    "CREDIT": '"By me"',
    "UNIT": '"moves"',
    "MODES": '("Small", "Large")',
    "OWN_SLOTS": '("Marathon",)',
    "CHALLENGES": '("Trials", "Trial", "A line for the menu")',
    "OPTIONS": '(("Size", ("Small", "Large"), ("Eight cards.", "Twelve cards.")),)',
    "SETTINGS": '(("Marks", "Show what is known."),)',
    "EXTRAS": '(("Gallery", open_gallery, "A line for the menu"),)',
    "TROPHIES": '(("First light", TORCH_PRIZE_TILE, "Win a game.", lambda done: done.wins(0)),)',
    "HELP": '((phrase(b"The goal"), b"", phrase(b"Light them all.")),)',
    "LESSON": '(bytes((5,)), ((0, phrase(b"Turn this one.")), (1, phrase(b"Now go on."))))',
}
