"""Ends the program on purpose, with all that has happened stored."""

import microcontroller
import supervisor

from engine.save.layout import RESTART_TAG, replace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.saver import Saver


def restart(saver: "Saver", go_on: bool) -> None:
    """Never returns. The firmware keeps every name that it has read, and only a restart frees them.

    With `go_on`, the title then continues the latest game.
    """
    replace(saver.sections.get("", RESTART_TAG), bytes((go_on,)))
    saver.due = True
    saver.store()
    if saver.file and not supervisor.runtime.usb_connected:  # a reset closes no file
        microcontroller.reset()
    supervisor.reload()


def leave(saver: "Saver", program: str) -> None:
    """Never returns: until its next reset the board runs `program`, which may write all over the nvm."""
    saver.due = True
    saver.store()
    if saver.in_file < saver.serial and not saver.changed:
        saver.write_file()
    if saver.file:  # a reset closes no file, and lets boot.py leave the drive protected
        try:
            from alarm import sleep_memory
        except ImportError:  # as on an RP2350, where no note outlives a reset
            pass
        else:
            note = b"FLPK" + program.encode() + b"\0"
            sleep_memory[: len(note)] = note
            microcontroller.reset()
    supervisor.set_next_code_file(
        program, sticky_on_success=True, sticky_on_error=True, sticky_on_reload=True
    )
    supervisor.reload()
