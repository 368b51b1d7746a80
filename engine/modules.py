"""Loading and unloading code. It lives on the heap, and only one scene at a time fits there."""

import gc
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def chunk_name(module: str) -> str:
    """What the build calls the file that it makes from a module."""
    return f"m{crc32(module.encode()) & 0xFFFFFF:06x}"


def loaded_as(module: str) -> str:
    if __debug__:  # which the build leaves out
        return module
    else:  # noqa: RET505
        return chunk_name(module)


def load(module: str) -> "Any":  # noqa: ANN401
    """A scene or a setup, by its name in the sources."""
    return __import__(loaded_as(module), None, None, ("__name__",))


def forget(owner: object, name: str) -> None:
    setattr(owner, name, None)  # the firmware's tables keep hold of a deleted value until its slot is reused
    delattr(owner, name)


def forget_all_but(resident: "set[str]") -> None:
    for kind in classes_outside(resident):
        empty(kind)
    for name in list(sys.modules):
        # A folder of ours has no code, and the firmware would collect garbage for importing it again.
        if name in resident or name.startswith("engine") and hasattr(sys.modules[name], "__path__"):
            continue
        if not name.startswith("handheld"):
            sys.modules[name].__dict__.clear()
        elif not name.startswith("handheld.boards"):  # a profile goes whole, since its drivers are in use
            continue
        forget_module(name)
    gc.collect()


def forget_module(name: str) -> None:
    sys.modules[name] = sys  # as in `forget`
    del sys.modules[name]
    package, _, child = name.rpartition(".")
    if hasattr(sys.modules.get(package), child):
        forget(sys.modules[package], child)


def empty(owner: object) -> None:
    """The collector takes any bytes that look like an address for one. They must not keep a whole scene."""
    for member in owner.__dict__:
        if "__" not in member:
            setattr(owner, member, None)


def end_loading(resident: "set[str]") -> None:
    """Drop what a table no longer needs. The linker lists a module's functions that only a load calls."""
    forget_constructors(classes_outside(resident))
    for name, module in sys.modules.items():
        for function in () if name in resident else getattr(module, "LOADERS", ()):
            setattr(module, function, None)


def forget_constructors(classes: "list[type]") -> None:
    """Of classes that will make no more objects. A constructor is often the largest part of one."""
    for kind in classes:
        if "__init__" in kind.__dict__ and not getattr(kind, "made_in_play", False):
            kind.__init__ = _too_late  # type: ignore[misc]


def _too_late(instance: object, *arguments: object, **options: object) -> None:
    raise RuntimeError("A game makes its objects while it loads")


def classes_outside(resident: "set[str]") -> "list[type]":
    classes = []
    kind = type  # a built-in is slow to find
    for name, module in sys.modules.items():
        if name not in resident and not name.startswith("handheld") and not name.startswith("adafruit_"):
            for value in module.__dict__.values():
                if kind(value) is kind and getattr(value, "__module__", "") == name:
                    classes.append(value)
    return classes
