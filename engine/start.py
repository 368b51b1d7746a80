"""Runs the game, and leaves a readable message if it cannot."""

import sys

import handheld
from engine.modules import forget_all_but

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Keep
    from engine.save.saver import Saver


def main() -> None:
    app = None
    try:
        try:
            app = power_on()
            app.run()
        except Exception as error:  # nothing more is saved: the last save is safer than what is in memory
            _show_crash(app, error)
    finally:  # Ctrl-C, new files on the drive, or a closed window
        if app and not app.close():
            from engine.crash import show_until_reset

            show_until_reset("The drive has changed.\n\nEject it, and then switch the board off and on.")


def power_on() -> "App":
    device = handheld.connect()
    from engine.app import App
    from engine.save.keep import Keep
    from engine.save.saver import Saver

    saver = Saver(device.store)
    keep = Keep(saver.sections)
    resident = list(sys.modules)
    _migrate(saver, keep)
    forget_all_but(resident)
    return App(device, saver, keep)


def _migrate(saver: "Saver", keep: "Keep") -> None:
    from engine.save.layout import OLD_GAME_TAG

    if saver.old_payload is not None or any(
        tag == OLD_GAME_TAG and section.length for _, tag, section in saver.sections.all()
    ):
        from engine.migration import migrate

        migrate(saver, keep)


def _show_crash(app: "App | None", error: Exception) -> None:
    try:  # perhaps memory ran out
        if app:
            app.power.release()
            app.loader.unload()
        else:
            forget_all_but(["engine.start", "engine.modules"])
    except Exception:
        pass  # the first error is the one to show
    try:
        from engine.crash import show_crash
    except Exception:
        raise error from None  # the firmware's console shows it
    show_crash(error)
