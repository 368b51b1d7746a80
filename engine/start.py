"""Runs the game, and leaves a readable message if it cannot."""

import sys

import handheld
from engine.modules import forget_all_but

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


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
            from engine.crash import ask_for_reset

            ask_for_reset()


def power_on() -> "App":
    device = handheld.connect()
    from engine.app import App

    app = App(device)
    from engine.settling import settle  # after the loader has noted what stays in memory

    settle(app)
    return app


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
