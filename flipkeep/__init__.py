"""The desktop command. Importing it makes `engine` and `sim` importable, in a checkout or from a wheel."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
#: The folder that holds code.py, boot.py, engine/, lib/, sim/ and assets/.
SOURCES = _PACKAGE / "device" if (_PACKAGE / "device").is_dir() else _PACKAGE.parent

# Last, so that our code.py never hides the standard library's `code`.
if str(SOURCES) not in sys.path:
    sys.path.append(str(SOURCES))
