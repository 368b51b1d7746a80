"""Unloading code, since only one scene at a time fits in a board's memory."""

import gc
import sys


def forget_all_but(resident: "list[str]") -> None:
    for name in list(sys.modules):
        if name.startswith(("engine.", "adafruit_")) and name not in resident:
            del sys.modules[name]
            package, _, child = name.partition(".")
            if package == "engine" and hasattr(sys.modules[package], child):
                delattr(sys.modules[package], child)
    gc.collect()
