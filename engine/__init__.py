"""The games: the same files on a board and on the desktop."""

import sys

if hasattr(sys, "meta_path"):  # only desktop Python has it
    __import__("engine.old_paths")
