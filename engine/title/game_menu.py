"""One game's menu: its options, a deal number, and the way in."""

from micropython import const

from engine.games import GAMES
from engine.games.declaration import setup_of
from engine.save.keep import ASSISTED, COUNTED, LESSON, TAUGHT
from engine.title.deal_entry import DealEntry
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.ui.screen import Screen


def resume(app: "App", game: int) -> None:
    app.open_game(game, app.keep.shelves[game])


class GameMenu(Menu):
    def __init__(self, app: "App", parent: "Screen", game: int) -> None:
        self._setup = setup_of(game)
        super().__init__(app, GAMES[game][1], parent, self._setup.BLURB)
        self._game = game
        self._shelf = app.keep.shelves[game]
        self.deal = 0  # a typed one
        if self._shelf.in_progress():
            self.rows.append(Row("Continue", lambda: resume(app, game), about="Go on with your saved game"))
        self._play_row = len(self.rows)
        self.rows.append(Row("New game", self._play, about=self._about_deal))
        for index in range(len(self._setup.OPTIONS)):
            self.rows.append(self._option_row(index))
        entry = DealEntry(app, self)
        about = "Play a deal by its number"
        self.rows.append(Row("Deal", lambda: app.show(entry), lambda: str(self.deal or "Any"), about=about))
        if self._setup.LESSON_DEAL:
            self.rows.append(Row("Lesson", lambda: self._replace(True), about="Learn the game by playing it"))
        for extra in self._setup.EXTRAS:
            self.rows.append(self._extra_row(*extra))

    def _extra_row(self, name: str, opener: "Callable[..., object]", about: str = "") -> Row:
        return Row(name, lambda: opener(self.app, self, self._game), about=about)

    def _option_row(self, index: int) -> Row:
        name, values = self._setup.OPTIONS[index][:2]
        abouts = self._setup.OPTIONS[index][2:]
        choices = self._shelf.choices

        # There are four bytes. Each holds one option, and in its top bit a later one that has two values.
        byte, shift = index % 4, index // 4 * 7
        mask = 1 if shift else 127

        def chosen() -> int:
            return (choices[byte] >> shift & mask) % len(values)

        def adjust(by: int) -> None:
            choices[byte] = choices[byte] & ~(mask << shift) | (chosen() + by) % len(values) << shift

        def about() -> str:
            return str(abouts[0][chosen()]) if abouts else ""

        return Row(name, None, lambda: str(values[chosen()]), adjust, about)

    def _about_deal(self) -> str:
        return "A replay: it sets no record" if self._shelf.is_replay(self.deal) else ""

    def take_deal(self, deal: int) -> None:
        self.deal = deal
        self.row = self._play_row
        self.app.show(self)

    def _play(self) -> None:
        if not self._setup.LESSON_DEAL or self._shelf.flags & TAUGHT or self.deal or any(self._shelf.choices):
            self._replace(False)
        else:
            note = "New to this game? A short\nlesson teaches it as you play."
            learn = Row("Teach me", lambda: self._replace(True))
            self.app.show(
                ask(self.app, self.heading, self, note, learn, Row("Just play", lambda: self._replace(False)))
            )

    def _replace(self, lesson: bool) -> None:
        if self._shelf.has_begun():
            note = "You have a game in progress.\nA new one takes its place."
            keep = Row("Keep it", lambda: self.app.show(self))
            self.app.show(
                ask(self.app, self.heading, self, note, keep, Row("Give it up", lambda: self._start(lesson)))
            )
        else:
            self._start(lesson)

    def _start(self, lesson: bool) -> None:
        shelf = self._shelf
        shelf.give_up(self._setup.mode(shelf.options))
        shelf.flags |= TAUGHT
        if lesson:
            shelf.options[:] = bytes(4)
            shelf.start(self._setup.LESSON_DEAL, LESSON | ASSISTED | COUNTED)
        else:
            shelf.options[:] = shelf.choices
            shelf.start(self.deal or self.app.new_deal())
        self.app.saver.note()
        resume(self.app, self._game)
