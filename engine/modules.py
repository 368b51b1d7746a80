"""Unloading code. It lives on the heap, and only one scene at a time fits there."""

import gc
import sys


def forget(owner: object, name: str) -> None:
    setattr(owner, name, None)  # the firmware's tables keep hold of a deleted value until its slot is reused
    delattr(owner, name)


def forget_all_but(resident: "list[str]") -> None:
    for name in list(sys.modules):
        if name.startswith(("engine.", "adafruit_", "handheld.boards")) and name not in resident:
            if not name.startswith("handheld."):  # a profile's drivers are still in use
                _empty(sys.modules[name])
            sys.modules[name] = sys  # as in `forget`
            del sys.modules[name]
            package, _, child = name.partition(".")
            if hasattr(sys.modules.get(package), child):
                forget(sys.modules[package], child)
    gc.collect()


def _empty(module: object) -> None:
    """The collector takes any bytes that look like an address for one. They must not keep a whole scene."""
    for member in dir(module):
        if not member.startswith("__"):
            setattr(module, member, None)


def forget_constructors(classes: "list[type]") -> None:
    """Of classes that will make no more objects. A constructor is often the largest part of one."""
    for kind in classes:
        forget(kind, "__init__")


def classes_outside(resident: "list[str]") -> "list[type]":
    classes = []
    for name, module in sys.modules.items():
        if name.startswith("engine.") and name not in resident:
            for member in dir(module):
                value = getattr(module, member)
                if isinstance(value, type) and getattr(value, "__module__", "") == name:
                    classes.append(value)
    return classes
