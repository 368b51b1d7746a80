"""The desktop command. Importing it makes `engine`, `handheld` and `sim` importable, also from a wheel."""

import os
import sys

# `python -m flipkeep` puts the working folder first, where a board's secrets.py would hide Python's.
if sys.argv[0] == "-m" and sys.orig_argv[-len(sys.argv)].endswith("flipkeep") and sys.path[0] == os.getcwd():
    del sys.path[0]

import importlib
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
#: The folder that holds code.py, boot.py, engine/, lib/, sim/ and assets/.
SOURCES = _PACKAGE / "device" if (_PACKAGE / "device").is_dir() else _PACKAGE.parent

# Last, so that our code.py never hides the standard library's `code`.
sys.path += [str(folder) for folder in (SOURCES, SOURCES / "lib") if str(folder) not in sys.path]
importlib.import_module("sim")
