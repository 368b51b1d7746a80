"""What CircuitPython's own stubs say of each of its boards: the name, the pins and the modules."""

import difflib
import functools
import re
from importlib import metadata
from pathlib import Path

from sim.firmware._boards import MODULES, RP2040, Board

#: The stubs are of version 10.3. These boards gain the module in 11.
_GAIN_PICOGAME = ("pybadge", "pimoroni_picosystem", "raspberry_pi_pico")
_DISPLAY_PIN = re.compile(r"(TFT|LCD)_(CS|DC|RST|RESET|SCK|SCLK|MOSI)")


@functools.cache
def _root() -> Path:
    return Path(str(metadata.distribution("circuitpython-stubs").locate_file("")))


@functools.cache
def _ids() -> list[str]:
    return [folder.name for folder in (_root() / "board_definitions").iterdir()]


def _text(board_id: str) -> str:
    file = _root() / "board_definitions" / board_id / "__init__.pyi"
    return file.read_text("utf-8") if board_id in _ids() else ""


def _field(text: str, heading: str) -> str:
    return text.partition(heading)[2].partition("\n")[0].strip()


def _modules(board_id: str) -> list[str]:
    return _field(_text(board_id), "Included modules:").split(", ")


def unwired(board_id: str) -> Board:
    """The board as its firmware knows it, with nothing wired to its pins."""
    board = Board(board_id)
    board.modules.remove("picogame")
    if not (text := _text(board_id)):
        return board
    board.name, board.port = _field(text, "Board stub for"), _field(text, "port:")
    if board.port == "raspberrypi":
        board.mcu = RP2040
    for name, pad in re.findall(r"^(\w+): microcontroller.Pin +# (\w+)", text, re.M):
        board.pins.setdefault(name, pad)  # where a name is listed twice, the firmware finds the first
    included = _modules(board_id) + ["picogame"] * (board_id in _GAIN_PICOGAME)
    board.modules = [name for name in MODULES if name in included]
    board.has_display = "\nDISPLAY:" in text
    if board.has_display:
        board.display_pads = [pad for name, pad in board.pins.items() if _DISPLAY_PIN.fullmatch(name)]
    return board


def similar_ids(board_id: str) -> list[str]:
    return difflib.get_close_matches(board_id, _ids(), 3, 0.75)


def firmware_has(board: Board, module: str, member: str = "") -> bool:
    """Whether the real board has this module, and this class or function in it."""
    stub = _root() / f"{module}-stubs/__init__.pyi"
    if not (module in _modules(board.id) if board.port else stub.is_file()):
        return False
    if not member:
        return True
    text = _text(board.id) if module == "board" else stub.read_text("utf-8") if stub.is_file() else ""
    return bool(re.search(rf"^(class |def |from \w+ import )?{member}\b", text, re.M))
