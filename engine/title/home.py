"""The first screen: the logo, the games, and after a while a demo."""

from micropython import const

from engine.games import GAMES
from engine.games.declaration import setup_of
from engine.save.keep import COUNTED, Shelf
from engine.title.game_menu import GameMenu
from engine.title.menu import Menu, Row, ask
from engine.title.own_program import own_program, run_own_program
from engine.title.scenery import scenery
from engine.title.settings import Settings
from engine.title.statistics import Statistics

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

_DEMO_AFTER_FRAMES = const(600)


class Home(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "", None)
        self.left = 46
        self.top = 41 + (app.canvas.height - 120) // 2
        self.bottom = app.canvas.height - (18 if app.canvas.height < 136 else 27)
        self._frames = 0
        self._add_continue()
        for index in range(len(GAMES)):
            self.rows.append(self._game_row(index))
        self.rows.append(Row("Statistics", lambda: app.show(Statistics(app, self))))
        self.rows.append(Row("Settings", lambda: app.show(Settings(app, self))))
        if own_program():
            self.rows.append(Row("Your own program", self._offer_own_program))

    def _add_continue(self) -> None:
        """For the game played last, or else for any that is in progress."""
        keep = self.app.keep
        latest = (keep.challenges if keep.latest_is_challenge else keep.shelves)[keep.latest]
        for game, shelf in [(keep.latest, latest)] + list(enumerate(keep.shelves)):
            if shelf.in_progress():
                name = "challenge" if shelf.challenge else GAMES[game][0][0].upper() + GAMES[game][0][1:]
                self.rows.append(Row("Continue " + name, lambda: self.app.open_game(game, shelf)))  # noqa: B023
                return

    def _offer_own_program(self) -> None:
        app = self.app
        note = "Run the program that was on\nthis board before? Flipkeep is\nback at the next power-on."
        stay = Row("Stay here", lambda: app.show(self))
        app.show(ask(app, "Your own program", self, note, stay, Row("Run it", lambda: run_own_program(app))))

    def _game_row(self, game: int) -> Row:
        setup_of(game)  # read now, while the title loads, so that the game's menu opens sooner
        return Row(GAMES[game][1], lambda: self.app.show(GameMenu(self.app, self, game)))

    def draw_backdrop(self) -> None:
        scenery(self.app).show_night()

    def press(self, key: int) -> None:
        self._frames = 0
        super().press(key)

    def tick(self) -> None:
        self._frames += 1
        if self._frames == _DEMO_AFTER_FRAMES:
            shelf = Shelf()
            shelf.start(self.app.new_deal(), COUNTED)
            self.app.open_game(self.app.demos % len(GAMES), shelf)
            self.app.demos += 1
