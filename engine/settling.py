"""The last steps of power-on. Their code goes with the first load."""

import handheld
from engine.migration import migrate
from engine.modules import forget, forget_constructors

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


def settle(app: "App") -> None:
    device = app.device
    migrate(app.saver, app.keep)
    device.set_brightness(app.keep.brightness)
    device.speaker.set_volume(app.keep.volume)
    app.keys.name_buttons()
    parts = app, app.canvas, app.prompt, app.keys, app.loader, app.power, app.saver, app.keep, device
    others = app.meter, app.saver.packer, device.buttons, device.speaker, device.lights, device.store
    forget_constructors([type(part) for part in parts + others])  # there is only one of each
    forget(handheld, "connect")
