"""The millisecond clock, which first wraps 65.5 s after power-on, the state of USB, and reloading."""

from ._chip import chip as _chip


class RunReason:
    STARTUP = object()
    AUTO_RELOAD = object()


class Runtime:
    __slots__ = ("autoreload",)

    def __init__(self) -> None:
        self.autoreload = True

    @property
    def run_reason(self) -> object:
        return RunReason.AUTO_RELOAD if _chip.has_reloaded else RunReason.STARTUP

    @property
    def usb_connected(self) -> bool:
        return _chip.usb_connected and _chip.usb_started


runtime = Runtime()
_next_code_file: "list[str | None]" = [None]


class _ReloadException(SystemExit):
    """Ends the program, past every `except Exception`. Unlike a board, the simulator starts no other."""


def reload() -> None:
    raise _ReloadException


def set_next_code_file(
    filename: "str | None",
    *,
    sticky_on_success: bool = False,
    sticky_on_error: bool = False,
    sticky_on_reload: bool = False,
) -> None:
    _next_code_file[0] = filename


def ticks_ms() -> int:
    return _chip.ticks()
