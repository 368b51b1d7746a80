"""Compiles the C files beside this one, and loads them. They take their constants from the engine."""

import ctypes
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from engine.games.towers.ai import facts, weights
from engine.games.towers.rules import castle, pieces, wishes
from engine.games.towers.rules import game as rules
from packer.errors import Refusal

_SOURCES = sorted(Path(__file__).parent.glob("*.c"))
_FLAGS = ["-O3", "-march=native", "-ffast-math", "-flto", "-fno-semantic-interposition", "-Wall"]


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


def _names_header() -> str:
    features = bytes(1) + bytes(pieces.feature(card + 1) for card in range(pieces.DECK_SIZE))
    constants: dict[str, object] = {
        "FEATURE": features,
        "TURNS": rules.TURNS,
        "LAST_STRIKE": rules.LAST_STRIKE,
    }
    for module in (castle, facts, pieces, weights, wishes):
        constants |= {name.lstrip("_"): value for name, value in vars(module).items() if name.isupper()}
    lines = []
    for name, value in constants.items():
        if isinstance(value, int):
            lines.append(f"enum {{ {name} = {value:d} }};\n")
        elif isinstance(value, bytes):
            lines.append(f"static const uint8_t {name}[] = {{{', '.join(map(str, value))}}};\n")
    return "".join(lines)


def load() -> ctypes.CDLL:
    found = compiler()
    if not found:
        raise Refusal("Fitting needs a C compiler. Install GCC or Clang, or name one in CC.")
    with tempfile.TemporaryDirectory(prefix="flipkeep-") as folder:
        Path(folder, "names.h").write_text(_names_header())
        built = str(Path(folder, "fitting.so"))
        command = [found, *_FLAGS, "-I", folder, "-shared", "-fPIC", *map(str, _SOURCES), "-o", built, "-lm"]
        if subprocess.run(command).returncode:
            raise Refusal(f"{found} could not compile the fitter.")
        library = ctypes.CDLL(built)
    library.examine.restype = ctypes.c_float
    return library
