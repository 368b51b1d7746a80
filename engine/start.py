"""Runs the game, and leaves a readable message if it cannot."""

import sys

from micropython import const

import handheld
from engine.modules import forget, forget_all_but, forget_constructors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App

_MOST_KILOBYTES = const(112)  # more than any scene of ours takes


def main() -> None:
    app = None
    resident = set(sys.modules)
    try:
        try:
            app = power_on()
            app.run()
        except Exception as error:  # nothing more is saved: the last save is safer than what is in memory
            _show_crash(app, error, resident)
    finally:  # Ctrl-C, new files on the drive, or a closed window
        if app and not app.close():
            from engine.crash import show_until_reset

            show_until_reset("The drive has changed.\n\nEject it, and then switch the board off and on.")


def power_on() -> "App":
    device = handheld.connect()
    from engine.app import App

    app = App(device)
    from engine.migration import migrate  # after the loader has noted what stays in memory

    migrate(app.saver, app.keep)
    device.set_brightness(app.keep.brightness)
    device.speaker.set_volume(app.keep.volume)
    app.keys.name_buttons()
    parts = app, app.canvas, app.prompt, app.keys, app.loader, app.power, app.saver, app.keep, device
    others = app.meter, app.saver.packer, device.buttons, device.speaker, device.lights, device.store
    forget_constructors([type(part) for part in parts + others])  # there is only one of each
    forget(handheld, "connect")
    if app.saver.journal:  # an RP2040. A SAMD51 may yet need room outside the heap, for its flash's cache.
        app.loader.heap_end = _grow_heap()
    return app


def _grow_heap() -> object:
    """Return a small object at its far end, which keeps it from shrinking again.

    The firmware collects garbage many times before it lets the heap grow, which stalls a load or a menu.
    """
    blocks: list[list[None]] = []
    try:
        while len(blocks) < _MOST_KILOBYTES:
            blocks.append([None] * 256)
    except MemoryError:
        pass
    for block in blocks:
        block.clear()  # which shrinks it where it lies
    return blocks.pop() if blocks else None


def _show_crash(app: "App | None", error: Exception, resident: "set[str]") -> None:
    try:  # perhaps memory ran out
        if app:
            app.power.release()
            app.loader.unload()
        else:
            forget_all_but(resident)
    except Exception:
        pass  # the first error is the one to show
    try:
        from engine.crash import show_crash
    except Exception:
        raise error from None  # the firmware's console shows it
    show_crash(error)
