"""One game's menu: its options, a deal number, and the way in."""

from micropython import const

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.layout import CHALLENGE_SLOT
from engine.save.menu_memory import MenuChoices, in_progress
from engine.save.shelf import ASSISTED, COUNTED, LESSON
from engine.title.menu import Row, ask
from engine.title.start_menu import StartMenu

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.loader import Page


def open_scene(app: "App", page: "Page") -> "GameMenu":
    return GameMenu(app, page)


class GameMenu(StartMenu):
    def __init__(self, app: "App", page: "Page") -> None:
        game = page.game
        self._setup = setup = setup_of(game)
        super().__init__(app, GAMES[game].name, None, setup.BLURB)
        self._game = game
        self._choices = MenuChoices(app.keep, game)
        self._add_continue()
        self.play_row = len(self.rows)
        self.rows.append(Row("New game", self._play, about=self.about_deal))
        self.rows += [self._option_row(index) for index in range(len(setup.OPTIONS))]
        self.rows.append(self.deal_row("Deal", "Practise a deal by its number"))
        if setup.LESSON_DEAL:
            self.rows.append(Row("Lesson", self._teach, about="Learn the game by playing it"))
        if setup.CHALLENGES:
            self.rows.append(Row(setup.CHALLENGES[0], self._open_map, about=setup.CHALLENGES[-1]))
        self.rows += [self._extra_row(*extra) for extra in setup.EXTRAS]
        self.remember(page)

    def _add_continue(self) -> None:
        """It opens on the mode that was played last. Left and right choose another that is in progress."""
        modes = self._setup.MODES
        shelves = [shelf for shelf in in_progress(self.app.keep, self._game) if shelf.slot < CHALLENGE_SLOT]
        latest, begun_last = self._choices.latest_slot, self._setup.mode(self._choices.options)
        shelves.sort(key=lambda shelf: (shelf.slot != latest, shelf.slot != begun_last))
        if not shelves:
            return

        def turn(by: int) -> None:
            shelves[:] = shelves[by:] + shelves[:by]

        row = Row("Continue", lambda: self.play(shelves[0]))
        row.about = lambda: f"Go on with deal {shelves[0].deal}"
        if len(shelves) > 1:
            row.value = lambda: f"< {modes[shelves[0].slot][:11]} >"
            row.adjust = turn
        elif len(modes) > 1:
            row.value = lambda: str(modes[shelves[0].slot][:15])
        self.rows.append(row)

    def _open_map(self) -> None:
        self.app.open_page("engine.title.challenge_map", self._game)

    def _extra_row(self, name: str, opener: "Callable[..., object]", about: str = "") -> Row:
        def act() -> None:
            opener(self.app, self, self._game)

        return Row(name, act, about=about)

    def _option_row(self, index: int) -> Row:
        name, values = self._setup.OPTIONS[index][:2]
        abouts = self._setup.OPTIONS[index][2:]
        choices = self._choices.options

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

    def _play(self) -> None:
        if not self._setup.LESSON_DEAL or self._choices.taught or self.deal or any(self._choices.options):
            self._start()
        else:
            note = "New to this game? A short\nlesson teaches it as you play."
            answers = Row("Teach me", self._teach), Row("Just play", self._start)
            self.app.show(ask(self.app, self.heading, self, note, *answers))

    def _start(self) -> None:
        options = bytearray(self._choices.options)
        mode = self._setup.mode(options)
        self._choices.taught = True
        self.begin(self.app.keep.shelf(self._game, mode), mode, options)

    def _teach(self) -> None:
        options = bytearray(4)
        mode = self._setup.mode(options)
        shelf = self.app.keep.shelf(self._game, mode)
        self._choices.taught = True
        self.begin_deal(shelf, mode, options, self._setup.LESSON_DEAL, LESSON | ASSISTED | COUNTED)
