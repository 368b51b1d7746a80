"""Reads a board's profile, and finds its mistakes by running it. Each is reported with its line."""

import ast
import codecs
import difflib
import re
import traceback
from pathlib import Path
from typing import Any

from packer import SOURCES
from sim.boards import stubs, wiring
from sim.drive import Drive
from sim.firmware._boards import RP2040, Board
from sim.importer import Importer, StandIns

_LARGEST = 64 * 1024
_NEEDED_MODULES = ("bitmaptools", "displayio", "keypad", "vectorio")
_NEEDED_PARTS = ("display", "buttons")
_OPTIONAL_PARTS = ("speaker", "lights", "battery")
#: What a profile may declare, each with an example and a test of its value.
_FACTS: dict[str, tuple[str, Any]] = {
    "BOARD_ID": (
        '"raspberry_pi_pico"',
        lambda it: isinstance(it, str) and re.fullmatch(r"[\w.-]+", it, re.A),
    ),
    "SCREEN": ("(160, 128)", lambda it: isinstance(it, tuple) and [type(each) for each in it] == [int, int]),
    "ROTATION": ("90", lambda it: it in (0, 90, 180, 270)),
    "BACKLIGHT": ('"TFT_LITE"', lambda it: it is None or isinstance(it, str)),
    "SPI_MHZ": ("24", lambda it: isinstance(it, int | float) and it > 0),
    "NVM_APPENDS": ("False", lambda it: isinstance(it, bool)),
}
_ABSENT = (
    re.compile(r"no module named '(?P<module>\w+)'(?P<member>)"),
    re.compile(r"module '(?P<module>\w+)' has no attribute '(?P<member>\w+)'"),
    re.compile(r"cannot import name '(?P<member>\w+)' from '(?P<module>\w+)'"),
)


class ProfileError(ValueError):
    """The message names the file and the line."""


class NotSimulated(ProfileError):
    """The profile may be right, but it uses something for which there is no stand-in."""


class Profile:
    def __init__(self, file: Path) -> None:
        self.file = file
        #: What its author should know, though it is no mistake.
        self.warnings: list[str] = []
        self.source = self._read()
        self._lines: dict[str, int] = {}  # where each name is defined
        self._facts: dict[str, Any] = {}
        self._parse()
        #: Without its wiring, until `wired` is called.
        self.board = self._declared_board()
        self._module = "handheld.boards.own_" + re.sub("[.-]", "_", self.board.id)
        #: What to lay over the drive's sources.
        self.files = {f"lib/{self._module.replace('.', '/')}.py": self.source}
        self._is_wired = False

    def _say(self, line: int | None, words: str) -> str:
        return f"{self.file}{f', line {line}' if line else ''}: {words}"

    def _error(self, name: str, words: str) -> ProfileError:
        return ProfileError(self._say(self._lines.get(name), words))

    def _read(self) -> bytes:
        if not self.file.is_file() or self.file.stat().st_size > _LARGEST:
            raise ProfileError(f"{self.file} is not a board's profile, which is one short Python file.")
        return self.file.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")

    def _parse(self) -> None:
        try:
            tree = ast.parse(self.source)
        except (SyntaxError, ValueError) as error:
            raise ProfileError(self._say(getattr(error, "lineno", None), error.args[0])) from None
        for statement in tree.body:
            match statement:
                case ast.FunctionDef(name):
                    self._lines[name] = statement.lineno
                case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
                    ast.Name(name), _, ast.expr() as value
                ):
                    self._lines[name] = statement.lineno
                    if name in _FACTS:
                        self._facts[name] = self._fact(name, value)
        known = [*_FACTS, *_NEEDED_PARTS, *_OPTIONAL_PARTS]
        used = {
            node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and type(node.ctx) is ast.Load
        }
        for name in sorted(self._lines.keys() - known - used):
            for meant in difflib.get_close_matches(
                name, [it for it in known if it not in self._lines], 1, 0.8
            ):
                raise self._error(name, f"nothing uses {name}. Did you mean {meant}?")

    def _fact(self, name: str, value: ast.expr) -> object:
        example, is_valid = _FACTS[name]
        try:
            if is_valid(fact := ast.literal_eval(value)):
                return fact
        except (ValueError, TypeError):
            pass
        raise self._error(name, f"{name} cannot be {ast.unparse(value)}. Write it like {name} = {example}.")

    def _declared_board(self) -> Board:
        facts = self._facts
        board = stubs.unwired(facts.get("BOARD_ID", self.file.stem))
        if not _FACTS["BOARD_ID"][1](board.id):
            raise self._error("", 'add a line like BOARD_ID = "raspberry_pi_pico", from boot_out.txt.')
        if not board.port:
            guess = "".join(f" Did you mean {meant}?" for meant in stubs.similar_ids(board.id)[:1])
            words = f"no board is known as {board.id}, so its pins are not checked.{guess}"
            self.warnings.append(self._say(self._lines.get("BOARD_ID"), f"{words} BOARD_ID gives the id."))
        if lacking := [module for module in _NEEDED_MODULES if module not in board.modules]:
            raise self._error("BOARD_ID", f"the firmware of {board.id} lacks {', '.join(lacking)}.")
        if facts.get("NVM_APPENDS"):
            if board.port == "atmel-samd":
                raise self._error(
                    "NVM_APPENDS", "this chip erases its whole nvm at each write. Delete this line."
                )
            board.mcu = RP2040
        if "SCREEN" in facts:
            try:
                wiring.check_screen(*facts["SCREEN"])
            except wiring.Unfit as unfit:
                raise self._error("SCREEN", str(unfit)) from None
            (board.width, board.height), board.screen_is_known = facts["SCREEN"], True
        board.rotation, board.spi_mhz = facts.get("ROTATION", 0), facts.get("SPI_MHZ", board.spi_mhz)
        board.dims = facts.get("BACKLIGHT", "") is not None
        if (backlight := facts.get("BACKLIGHT")) and board.port:
            if backlight not in board.pins:
                raise self._error("BACKLIGHT", _no_such_pin(board, backlight))
            board.backlight = board.pins[backlight]
        return board

    def wired(self) -> Board:
        """Runs the profile, and returns the board with all that it has shown."""
        if not self._is_wired:
            self._run()
            self._is_wired = True
        return self.board

    def _run(self) -> None:
        board, stand_ins = self.board, StandIns()
        chip = stand_ins["_chip"].chip
        chip.power_on(board)
        importer = Importer(
            stand_ins, Drive(SOURCES, self.files, stand_ins), {"print": lambda *_, **__: None}
        )
        importer.load("board")
        try:
            module = importer.load(self._module)
        except Exception as error:
            raise self._explained(error, "") from None
        if not hasattr(module, "buttons"):
            raise self._error("", "it has no function buttons().")
        if not hasattr(module, "display"):
            if not board.has_display:
                raise self._error("BOARD_ID", f"{board.id} has no display of its own, so add display().")
            if not board.screen_is_known:
                words = "the screen is simulated as 160x128. A line like SCREEN = (320, 240) gives its size."
                self.warnings.append(self._say(None, words))
        probe = wiring.Probe(board, chip, module)
        for part in _NEEDED_PARTS + _OPTIONAL_PARTS:
            try:
                if hasattr(module, part):
                    getattr(probe, part)()
            except Exception as error:
                explained = self._explained(error, part)
                if part in _NEEDED_PARTS or not isinstance(explained, NotSimulated):
                    raise explained from None
                self.warnings.append(f"{explained} So {part}() is not checked.")

    def _explained(self, error: Exception, part: str) -> ProfileError:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_globals.get("__name__") == self._module]
        line = lines[-1] if lines else self._lines.get(part)
        words = str(error) if isinstance(error, wiring.Unfit) else f"{type(error).__name__}: {error}"
        if isinstance(error, NotImplementedError):
            return NotSimulated(self._say(line, f"{error}."))
        for found in filter(None, (pattern.search(words) for pattern in _ABSENT)):
            module, member = found["module"], found["member"]
            if stubs.firmware_has(self.board, module, member):
                return NotSimulated(
                    self._say(line, f"the simulator has no {f'{module}.{member}'.strip('.')}.")
                )
            if module == "board":
                words = _no_such_pin(self.board, member)
            elif not member:
                words = f"{self.board.id} has no module {module}, and no such library is installed."
        if words.endswith(" in use"):
            words = f"the pin {str(error).removesuffix(' in use')} is used twice."
        return ProfileError(self._say(line, words))


def _no_such_pin(board: Board, name: str) -> str:
    return f"{board.id} has no pin {name}. Its pins are {', '.join(board.pins)}."
