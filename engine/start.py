"""Runs the game, and leaves a readable message if it cannot."""

import handheld
from engine.modules import forget, forget_all_but, forget_constructors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


def main() -> None:
    try:
        power_on().run()
    except Exception as error:
        try:
            forget_all_but(["engine.start", "engine.modules"])  # perhaps memory ran out
        except Exception:
            pass  # the first error is the one to show
        try:
            from engine.crash import show_crash
        except Exception:
            raise error from None  # the firmware's console shows it
        show_crash(error)


def power_on() -> "App":
    """Start up, then drop the code that only starting up needs."""
    device = handheld.connect()
    from engine.app import App

    app = App(device)
    parts: list[object] = [app, app.canvas, app.prompt, app.loader, app.power, app.saver, app.keep]
    parts += [device, device.buttons, device.speaker, device.lights, device.store]
    forget_constructors([type(part) for part in parts])
    forget(type(app.keep), "unpack")
    forget(type(app.keep.shelves[0].stats), "unpack")
    forget(handheld, "connect")
    return app
