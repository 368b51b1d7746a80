import sys
from pathlib import Path

from flipkeep import SOURCES

# `python -m pytest` puts the checkout first, where our code.py hides the `code` that pdb is built on.
sys.path.sort(key=lambda folder: Path(folder).resolve() == SOURCES)
if not hasattr(sys.modules.get("code"), "InteractiveConsole"):
    sys.modules.pop("code", None)
