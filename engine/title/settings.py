"""Sound, lights, the screen and the buttons, and the way to the diagnostics and the credits."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.keep import BRIGHTEST, LOUDEST
from engine.save.layout import SWITCHES_TAG, replace
from engine.save.menu_memory import switch
from engine.title.menu import Menu, Option, Row, ask, hand_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.loader import Page

_SWITCH = ("Off", "On")
_DIM_AFTER = ("1 minute", "2 minutes", "5 minutes", "Never")  # as in engine/power.py


def open_scene(app: "App", page: "Page") -> "Settings":
    return Settings(app, page)


class Settings(Menu):
    def __init__(self, app: "App", page: "Page") -> None:
        super().__init__(app, "Settings", None)
        keep = app.keep
        a, b = [name.decode() for name in app.device.buttons.names[:2]]
        self.rows = [
            Option("Sound", _SWITCH, lambda: keep.sound, self._set_sound, "Off silences the music too."),
            Option("Music", _SWITCH, lambda: 1 - keep.no_music, self._set_music, "Play tunes between games."),
            self._level("Volume", 1, LOUDEST, lambda: keep.volume, self._set_volume),
            Option("Lights", _SWITCH, lambda: keep.lights, self._set_lights, "Use the board's LEDs."),
            self._level("Brightness", 2, BRIGHTEST, lambda: keep.brightness, self._set_brightness),
            Option("Dim after", _DIM_AFTER, lambda: keep.dim, self._set_dim, self._about_dim),
            Option(
                f"Swap {a}, {b}", _SWITCH, lambda: keep.swapped, self._swap, "The two buttons change jobs."
            ),
        ]
        for game in range(len(GAMES)):
            for index, (name, about) in enumerate(setup_of(game).SETTINGS):
                self.rows.append(self._own_row(game, index, name, about))
        self.rows += [
            Row("Erase progress", self._ask_to_erase, about="Start again from nothing."),
            Row("Diagnostics", lambda: app.open_page("engine.title.diagnostics"), about="Test this board."),
            Row("Credits", self._open_credits, about="Who designed these games."),
        ]
        self.remember(page)

    def _level(
        self, name: str, least: int, most: int, get: "Callable[[], int]", put: "Callable[[int], None]"
    ) -> Row:
        bars = ["]" * level + "[" * (most - level) for level in range(most + 1)]
        row = Option(name, bars, get, put, "Left and right change it.")
        row.values = range(least, most + 1)
        row.verb = b""
        return row

    def _own_row(self, game: int, index: int, name: str, about: str) -> Row:
        keep = self.app.keep
        return Option(
            name, _SWITCH, lambda: keep.is_on(game, index), lambda _: switch(keep, game, index), about
        )

    def _open_credits(self) -> None:
        hand_over(self.app, "engine.title.credits", [setup_of(game).CREDIT for game in range(len(GAMES))])

    def _ask_to_erase(self) -> None:
        app = self.app
        note = "This erases every saved game,\nstar, trophy and statistic for\ngood. Your settings stay."
        keep = Row("Keep my progress", lambda: app.show(self))
        app.show(ask(app, "Erase all progress?", self, note, keep, Row("Erase everything", self._erase)))

    def _erase(self) -> None:
        """A game that is alone on the board leaves the saves of the others as they are."""
        for game, tag, section in self.app.keep.sections.all():
            if game and (len(GAMES) > 1 or game == GAMES[0].id) and tag != SWITCHES_TAG:
                replace(section, b"")
        self.go_back()

    def _set_sound(self, on: int) -> None:
        self.app.keep.sound = on

    def _set_music(self, on: int) -> None:
        self.app.keep.no_music = 1 - on

    def _set_lights(self, on: int) -> None:
        self.app.keep.lights = on

    def _about_dim(self) -> str:
        return (
            "The screen stays lit."
            if _DIM_AFTER[self.app.keep.dim] == "Never"
            else "It goes dark 2 minutes later."
        )

    def _set_dim(self, after: int) -> None:
        self.app.keep.dim = after

    def _swap(self, on: int) -> None:
        self.app.keep.swapped = on
        self.app.keys.name_buttons()

    def _set_volume(self, level: int) -> None:
        self.app.keep.volume = level
        self.app.device.speaker.set_volume(level)

    def _set_brightness(self, level: int) -> None:
        self.app.keep.brightness = level
        self.app.device.set_brightness(level)

    def go_back(self) -> None:
        self.app.saver.due = True
        self.app.saver.note()
        super().go_back()
