import sys
import sysconfig

import flipkeep  # noqa: F401  (it makes `engine` and `sim` importable)

# `python -m pytest` puts the checkout first, where our code.py hides the `code` that pdb is built on.
sys.path.insert(0, sysconfig.get_path("stdlib"))
if not hasattr(sys.modules.get("code"), "InteractiveConsole"):
    sys.modules.pop("code", None)
