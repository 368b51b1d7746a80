"""Hands the board to its owner's program, which may write all over the nvm."""

import microcontroller
import supervisor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.saver import Saver


def leave(saver: "Saver", program: str) -> None:
    """Never returns: the board runs `program` in place of code.py, until it is next reset."""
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
