"""Tracebacks in the firmware's form: paths on the drive, and no source lines."""

import io as _io
import sys as _sys

from ._chip import chip as _chip


def format_exception(exc: BaseException) -> "list[str]":
    native = getattr(_sys, "print_exception", None)
    if native is not None:
        stream = _io.StringIO()
        native(exc, stream)
        return [stream.getvalue()]
    text = "Traceback (most recent call last):\n" if exc.__traceback__ else ""
    entry = exc.__traceback__
    while entry is not None:
        # Only the drive's modules have this name: the stand-ins are native on a board.
        path = entry.tb_frame.f_builtins.get("__drive_path__")
        if path:
            place_of = entry.tb_frame.f_builtins.get("__place_of__")
            place = path, entry.tb_lineno, entry.tb_frame.f_code.co_name
            text += '  File "{}", line {}, in {}\n'.format(*(place_of(place[1]) if place_of else place))
        entry = entry.tb_next
    return [f"{text}{type(exc).__name__}: {exc}\n"]


def print_exception(exc: BaseException) -> None:
    _chip.write(format_exception(exc)[0])
