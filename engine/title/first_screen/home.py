"""The first screen: the player's keep, the games, and after a while a demo."""

from micropython import const

from engine.challenge_file import NAME, Challenges
from engine.games import GAMES
from engine.save.layout import CHALLENGE_SLOT, FIRST_OWN_SLOT
from engine.save.menu_memory import MenuChoices, in_progress, latest_game
from engine.save.shelf import COUNTED, Shelf
from engine.title.first_screen.scenery import Scenery
from engine.title.first_screen.summary import Summary
from engine.title.menu import Menu, Row, ask, hand_over
from engine.title.own_program import own_program, run_own_program
from engine.ui.canvas import PALE, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.loader import Page
    from engine.title.trophy_case import Trophy

_DEMO_AFTER_FRAMES = const(600)
_LONGEST_ROW = const(22)


class Home(Menu):
    def __init__(self, app: "App", page: "Page") -> None:
        super().__init__(app, "", None)
        self.games = games = [Summary(app, game) for game in range(len(GAMES))]
        self.won = sum([game.won for game in games])
        self.scenery = Scenery(app, self.stage.behind, sum([len(game.trophies) for game in games]))
        self.left = 13 + app.canvas.left // 2
        self.top = 37 + (app.canvas.height - 128) // 2
        self.bottom = self.scenery.ground
        self._frames = 0
        self.go_on: Callable[[], None] | None = None  # what the Continue row does
        self._add_continue()
        for index in range(len(GAMES)):
            self.rows.append(self._game_row(index))
        if self.scenery.trophies:
            self.rows.append(Row("Trophies", self._open_trophies))
        self.rows.append(Row("Statistics", self._open_statistics))
        self.rows.append(Row("Settings", lambda: app.open_page("engine.title.settings")))
        if own_program():
            self.rows.append(Row("Your own program", self._offer_own_program))
        self.remember(page)

    def _suggestion(self) -> "Trophy | None":
        """The first that is missing, in the game under the cursor or else the one that has won the fewest."""
        games = [game for game in self.games if game.missing]
        games = [game for game in games if GAMES[game.game].name == self.rows[self.row].name] or games
        return min(games, key=lambda game: game.won).missing[0] if games else None

    def _open_trophies(self) -> None:
        facts = [
            (trophy, trophy not in game.missing, game.game) for game in self.games for trophy in game.trophies
        ]
        hand_over(self.app, "engine.title.trophies", (facts, self._suggestion()))

    def _open_statistics(self) -> None:
        keep = self.app.keep
        latest = latest_game(keep), MenuChoices(keep, latest_game(keep)).latest_slot
        hand_over(self.app, "engine.title.statistics", ([game.for_statistics for game in self.games], latest))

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
        summary = self.games[shelf.game]
        game, kind, _ = GAMES[shelf.game]
        for word in kind.split():
            if word.lower() == game:  # the folder is named by the word that matters
                kind = word
        which = summary.modes[shelf.mode] if 1 < len(summary.modes) > shelf.mode else f"deal {shelf.deal}"
        if shelf.slot == CHALLENGE_SLOT and summary.challenges:
            file = Challenges(game)
            number = file.number_of(shelf.challenge)
            if not number:  # it has been taken out of the game
                return None
            kind, which = summary.challenges[1], file.read(number, NAME).decode()
        elif shelf.slot == CHALLENGE_SLOT:
            which = f"challenge {shelf.challenge}"
        elif shelf.slot >= FIRST_OWN_SLOT:
            kind = summary.own_slots[shelf.slot - FIRST_OWN_SLOT]
        self.go_on = lambda: self._go_on(shelf)
        name = "Continue " + kind
        while len(name) > _LONGEST_ROW:
            name = name[: name.rfind(" ")]
        row = Row(name, self.go_on)
        row.verb = ("Go on: " + which)[:28].encode()
        return row

    def _go_on(self, shelf: Shelf) -> None:
        if shelf.slot == CHALLENGE_SLOT:
            self.app.loader.trail[1:] = self.games[shelf.game].pages_to_map
        self.app.open_game(shelf.game, shelf)

    def _offer_own_program(self) -> None:
        app = self.app
        note = "Run the program that was on\nthis board before? Flipkeep is\nback at the next power-on."
        stay = Row("Stay here", lambda: app.show(self))
        app.show(ask(app, "Your own program", self, note, stay, Row("Run it", lambda: run_own_program(app))))

    def _game_row(self, game: int) -> Row:
        return Row(GAMES[game].name, lambda: self.app.open_page(self.games[game].menu, game))

    def draw_backdrop(self) -> None:
        reveal(self.stage.wall, False)
        reveal(self.stage.behind, True)

    def draw(self) -> None:
        self.scenery.build(self.won)
        super().draw()

    def point(self) -> None:
        super().point()
        trophy = self._suggestion()
        if self.scenery.trophies:
            self.scenery.say(
                "* " + (trophy[2].split("\n")[0] if trophy else "Now beat your own records."), PALE
            )

    def press(self, key: int) -> None:
        self._frames = 0
        super().press(key)

    def tick(self) -> None:
        super().tick()
        self._frames += 1
        if self._frames == _DEMO_AFTER_FRAMES:
            left = self.app.loader.left
            shelf = Shelf((left.game + 1) % len(GAMES) if left and left.demo else 0)
            shelf.demo = True
            shelf.start(self.app.new_deal(), COUNTED)
            self.app.open_game(shelf.game, shelf)
