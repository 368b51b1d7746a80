"""Runs small programs on the simulator's importer, from source and linked.

A program is one text. A line `-- name` starts the module engine/name.py, and what comes before any is
engine/start.py, whose `main` is called.
"""

import re
import textwrap
from pathlib import Path

from flipkeep import SOURCES, linker
from sim.boards import BOARDS
from sim.drive import Drive
from sim.importer import Importer, StandIns

CODE = {"code.py": b"from engine.start import main"}
PHRASES = {"engine/phrases.py": (SOURCES / "engine/phrases.py").read_bytes()}


def modules_of(program):
    first, *rest = re.split(r"^-- (\S+)\n", textwrap.dedent(program).lstrip("\n"), flags=re.MULTILINE)
    named = zip(["start", *rest[::2]], [first, *rest[1::2]], strict=True)
    return PHRASES | {f"engine/{name}.py": text.encode() for name, text in named}


def link(program, **options):
    return linker.link(modules_of(program), CODE, **options)


def run(files):
    """What the program printed, and then what it returned or the kind of error that it raised."""
    said = []
    stand_ins = StandIns()
    stand_ins["_chip"].chip.power_on(BOARDS["pybadge"])
    nothing_else = Path(__file__).with_name("no such folder")
    importer = Importer(
        stand_ins, Drive(nothing_else, files, stand_ins), {"print": lambda *values: said.append(values)}
    )
    try:
        result = importer.load("engine.start").main()
    except Exception as error:
        result = type(error).__name__
    return [*said, result]


def run_linked(program, **options):
    linked = link(program, **options)
    return run(linked.sources | linked.data)
