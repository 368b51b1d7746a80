"""Sound, lights and brightness, and the way to the diagnostics and the credits."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.keep import BRIGHTEST, LOUDEST
from engine.save.menu_memory import switch
from engine.title.erasing import ask_to_erase_progress
from engine.title.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page


def _bar(level: int, most: int) -> str:
    return "]" * level + "[" * (most - level)


def open_scene(app: "App", page: "Page") -> "Settings":
    return Settings(app, page)


class Settings(Menu):
    def __init__(self, app: "App", page: "Page") -> None:
        super().__init__(app, "Settings", None)
        keep = app.keep
        self.rows = [
            Row("Sound", None, lambda: "On" if keep.sound else "Off", self._switch_sound),
            Row("Lights", None, lambda: "On" if keep.lights else "Off", self._switch_lights),
            Row("Brightness", None, lambda: _bar(keep.brightness, BRIGHTEST), self._dim),
            Row("Volume", None, lambda: _bar(keep.volume, LOUDEST), self._turn_volume),
        ]
        for game in range(len(GAMES)):
            for index, (name, about) in enumerate(setup_of(game).SETTINGS):
                self.rows.append(self._own_row(game, index, name, about))
        self.rows += [
            Row("Erase progress", lambda: ask_to_erase_progress(app, self), about="Start again from nothing"),
            Row("Diagnostics", lambda: self._open("diagnostics"), about="What this board measures"),
            Row("Credits", lambda: self._open("credits")),
        ]
        self.remember(page)

    def _open(self, page: str) -> None:
        self.app.open_page("engine.title." + page)

    def _own_row(self, game: int, index: int, name: str, about: str) -> Row:
        keep = self.app.keep
        return Row(
            name,
            None,
            lambda: "On" if keep.is_on(game, index) else "Off",
            lambda _: switch(keep, game, index),
            about,
        )

    def _switch_sound(self, by: int) -> None:
        self.app.keep.sound = not self.app.keep.sound

    def _switch_lights(self, by: int) -> None:
        self.app.keep.lights = not self.app.keep.lights

    def _turn_volume(self, by: int) -> None:
        keep = self.app.keep
        keep.volume = (keep.volume - 1 + by) % LOUDEST + 1
        self.app.device.speaker.set_volume(keep.volume)

    def go_back(self) -> None:
        self.app.saver.due = True
        self.app.saver.note()
        super().go_back()

    def _dim(self, by: int) -> None:
        keep = self.app.keep
        keep.brightness = (keep.brightness - 2 + by) % (BRIGHTEST - 1) + 2  # 1 is for the idle screen
        self.app.device.set_brightness(keep.brightness)
