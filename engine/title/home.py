"""The first screen: the player's keep, the games, and after a while a demo."""

from micropython import const

from engine.challenge_file import NAME, Challenges
from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.layout import CHALLENGE_SLOT, FIRST_OWN_SLOT
from engine.save.menu_memory import in_progress, latest_game
from engine.save.shelf import COUNTED, Shelf
from engine.title.menu import Menu, Row, ask, hand_over
from engine.title.own_program import own_program, run_own_program
from engine.title.scenery import Scenery
from engine.title.trail import come_back_to_map, menu_of
from engine.title.trophy_case import on_show
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.loader import Page

_DEMO_AFTER_FRAMES = const(600)
_LONGEST_ROW = const(22)


class Home(Menu):
    def __init__(self, app: "App", page: "Page") -> None:
        super().__init__(app, "", None)
        self._scenery = Scenery(app, self.stage.behind)
        trophies = self._scenery.trophies
        self.left = 13 + app.canvas.left // 2
        self.top = 37 + (app.canvas.height - 128) // 2
        self.bottom = self._scenery.ground
        self._frames = 0
        self.go_on: Callable[[], None] | None = None  # what the Continue row does
        self._add_continue()
        for index in range(len(GAMES)):
            self.rows.append(self._game_row(index))
        if trophies:
            self.rows.append(
                Row("Trophies", lambda: hand_over(app, "engine.title.trophies", on_show(app, trophies)))
            )
            unseen = sum([trophy.is_unseen for trophy in trophies])
            self.rows[-1].label = f"Trophies: {unseen} new" if unseen else ""
        self.rows.append(Row("Statistics", self._open_statistics))
        self.rows.append(Row("Settings", lambda: app.open_page("engine.title.settings")))
        if own_program():
            self.rows.append(Row("Your own program", self._offer_own_program))
        self.remember(page)

    def _open_statistics(self) -> None:
        setups = [setup_of(game) for game in range(len(GAMES))]
        facts = [(setup.MODES, setup.CHALLENGES, setup.UNIT, setup.RECORDS) for setup in setups]
        hand_over(self.app, "engine.title.statistics", facts)

    def _add_continue(self) -> None:
        """For the game played last, or else for any that is in progress."""
        keep = self.app.keep
        for game in [latest_game(keep)] + list(range(len(GAMES))):
            for shelf in in_progress(keep, game):
                row = self._continue_row(shelf)
                if row:
                    self.rows.append(row)
                    return

    def _continue_row(self, shelf: Shelf) -> "Row | None":
        """Its name says what kind of game it is, and the prompt says which."""
        setup = setup_of(shelf.game)
        game, kind, _ = GAMES[shelf.game]
        for word in kind.split():
            if word.lower() == game:  # the folder is named by the word that matters
                kind = word
        which = setup.MODES[shelf.mode] if 1 < len(setup.MODES) > shelf.mode else f"deal {shelf.deal}"
        if shelf.slot == CHALLENGE_SLOT and setup.CHALLENGES:
            file = Challenges(game)
            number = file.number_of(shelf.challenge)
            if not number:  # it has been taken out of the game
                return None
            kind, which = setup.CHALLENGES[1], file.read(number, NAME).decode()
        elif shelf.slot == CHALLENGE_SLOT:
            which = f"challenge {shelf.challenge}"
        elif shelf.slot >= FIRST_OWN_SLOT:
            kind = setup.OWN_SLOTS[shelf.slot - FIRST_OWN_SLOT]
        self.go_on = lambda: self._go_on(shelf)
        name = "Continue " + kind
        while len(name) > _LONGEST_ROW:
            name = name[: name.rfind(" ")]
        row = Row(name, self.go_on)
        row.verb = ("Go on: " + which)[:28].encode()
        return row

    def _go_on(self, shelf: Shelf) -> None:
        if shelf.slot == CHALLENGE_SLOT:
            come_back_to_map(self.app, shelf.game)
        self.app.open_game(shelf.game, shelf)

    def _offer_own_program(self) -> None:
        app = self.app
        note = "Run the program that was on\nthis board before? Flipkeep is\nback at the next power-on."
        stay = Row("Stay here", lambda: app.show(self))
        app.show(ask(app, "Your own program", self, note, stay, Row("Run it", lambda: run_own_program(app))))

    def _game_row(self, game: int) -> Row:
        return Row(GAMES[game].name, lambda: self.app.open_page(menu_of(game), game))

    def draw_backdrop(self) -> None:
        reveal(self.stage.wall, False)
        reveal(self.stage.behind, True)

    def press(self, key: int) -> None:
        self._frames = 0
        super().press(key)

    def tick(self) -> None:
        self._scenery.tick()
        self._frames += 1
        if self._frames == _DEMO_AFTER_FRAMES:
            left = self.app.loader.left
            shelf = Shelf((left.game + 1) % len(GAMES) if left and left.demo else 0)
            shelf.demo = True
            shelf.start(self.app.new_deal(), COUNTED)
            self.app.open_game(shelf.game, shelf)
