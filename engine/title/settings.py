"""Sound, lights and brightness, and the way to the diagnostics and the credits."""

from engine.games import GAMES
from engine.games.declaration import setup_of
from engine.save.keep import BRIGHTEST
from engine.title.diagnostics import Diagnostics
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen


class Settings(Menu):
    def __init__(self, app: "App", parent: "Screen") -> None:
        super().__init__(app, "Settings", parent)
        keep = app.keep
        self.rows = [
            Row("Sound", None, lambda: "On" if keep.sound else "Off", self._switch_sound),
            Row("Lights", None, lambda: "On" if keep.lights else "Off", self._switch_lights),
            Row(
                "Brightness",
                None,
                lambda: "]" * keep.brightness + "[" * (BRIGHTEST - keep.brightness),
                self._dim,
            ),
            Row("Diagnostics", lambda: app.show(Diagnostics(app, self))),
            Row("Credits", self._credit),
        ]

    def _switch_sound(self, by: int) -> None:
        self.app.keep.sound = not self.app.keep.sound

    def _switch_lights(self, by: int) -> None:
        self.app.keep.lights = not self.app.keep.lights

    def _dim(self, by: int) -> None:
        keep = self.app.keep
        keep.brightness = (keep.brightness - 2 + by) % (BRIGHTEST - 1) + 2  # 1 is for the idle screen
        self.app.device.set_brightness(keep.brightness)

    def _credit(self) -> None:
        games = "\n".join([f"{game[1]}\n{setup_of(index).CREDIT}" for index, game in enumerate(GAMES)])
        back = Row("Back", lambda: self.app.show(self))
        self.app.show(ask(self.app, "Credits", self, "Unofficial adaptations of\n\n" + games, back))
