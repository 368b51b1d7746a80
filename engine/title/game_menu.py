"""A game's menu: its modes as pictures. Its menu.py, or else plain_menu.py, adds them."""

from micropython import const

from engine.challenge_file import Challenges
from engine.games import GAMES
from engine.loader import TITLE, Destination, Page
from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.save.layout import STATS_TAG
from engine.save.menu_memory import MenuChoices, in_progress
from engine.save.shelf import ASSISTED, COUNTED, LESSON, PRACTICE
from engine.save.stats import PLAYED, WON
from engine.title.chooser import Chooser, Picture
from engine.title.menu import Row, ask, stars_won, use_setting
from engine.title.set_up import SetUp
from engine.title.start_menu import begin, play
from engine.ui.canvas import GOLD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.title.menu import TitleScreen
    from engine.ui.canvas import Reel


class GameMenu(Chooser):
    PLAY = phrase(b"Play")
    _book: "tuple[Reel, int] | None" = None  # the lesson's picture

    def __init__(self, app: "App", page: Page, art: "Reel") -> None:
        use_setting(app, page.game)
        super().__init__(app, GAMES[page.game].name, None, art)
        self.set_up: Callable[[GameMenu], SetUp] = SetUp
        self.game = page.game
        self.choices = MenuChoices(app.keep, page.game)
        self.modes: dict[int, Picture] = {}
        self.begun = {shelf.slot: shelf for shelf in in_progress(app.keep, page.game)}
        self.setup = setup_of(page.game)
        self._opened_as = page

    def complete(self) -> None:
        self.point_at_mode(self.latest_mode())
        self.remember(self._opened_as)

    def latest_mode(self) -> int:
        """One that can be continued, or else the one that was set up last."""
        chosen = self.setup.mode(bytearray(self.choices.options))
        modes = [self.choices.latest_slot, chosen] + sorted(self.modes)
        return ([mode for mode in modes if mode in self.begun and mode in self.modes] + [chosen])[0]

    def point_at_mode(self, mode: int) -> None:
        if mode in self.modes:
            self.row = self.rows.index(self.modes[mode])

    def add_mode(
        self, mode: int, tile: int, line: str, preset: "bytes | bytearray | None", asks: bool = False
    ) -> None:
        """`preset` is the options of its first game. With none, it is shown only while it is in use.

        With `asks`, a new game always begins on the set-up screen.
        """
        setup = self.setup
        keep = self.app.keep
        options = bytes(self.choices.options)
        if setup.mode(bytearray(options)) != mode:
            if preset is None and mode not in self.begun:
                return
            shelf = keep.shelf(self.game, mode)
            options = bytes(shelf.options if shelf.deal or preset is None else preset)

        def set_up() -> None:
            self.choices.options[:] = options_now()
            self.app.show(self.set_up(self))

        def options_now() -> bytes:
            latest = self.choices.options
            return bytes(latest) if setup.mode(bytearray(latest)) == mode else options

        def act() -> None:
            if mode in self.begun:
                play(self.app, self.begun[mode])
            elif asks:
                set_up()
            else:
                self.choices.options[:] = options_now()
                self.offer_game(self)

        picture = Picture(setup.MODES[mode] if len(setup.MODES) > 1 else "Play", tile, line, act)
        picture.progress = self.tally(mode)
        picture.verb = phrase(b"Choose") if asks else self.PLAY
        picture.second = phrase(b"Set up"), set_up
        if mode in self.begun:
            self._mark_begun(picture)
            picture.verb = phrase(b"Go on")
            picture.second = phrase(b"New game"), set_up
        self.modes[mode] = picture
        self.rows.append(picture)

    def tally(self, *modes: int) -> str:
        """Wins out of games, with help or without. It is empty before the first game."""
        won = played = 0
        keep = self.app.keep
        owner = GAMES[self.game].id.encode()
        for section in keep.sections.each:  # asking for a mode's would make them, and they would stay
            if section.length and section.tag - STATS_TAG in modes and section.game == owner:
                stats = keep.statistics(self.game, section.tag - STATS_TAG)
                won += stats.get(False, WON) + stats.get(True, WON)
                played += stats.get(False, PLAYED) + stats.get(True, PLAYED)
        return "" if not played else "1 win" if won == 1 else f"{won} wins" if won < 100 else f"{won} won"

    def _mark_begun(self, picture: Picture) -> None:
        picture.progress = "Go on"
        picture.colour = GOLD

    def add_page(
        self, name: str, tile: int, line: str, part: str, progress: str = "", slot: int = -1
    ) -> None:
        """A mode with a menu of its own, which is a page among the setup's PARTS, and perhaps a save slot."""
        module = f"engine.games.{GAMES[self.game].id}.{part}"
        self._add_way_in(Picture(name, tile, line, None, progress), module)
        if slot in self.begun:
            self._mark_begun(self.rows[-1])

    def add_challenges(self, tile: int) -> None:
        stars = stars_won(self.app.keep, self.game, Challenges(GAMES[self.game].id))
        look = self.setup.CHALLENGES
        progress = f"*{sum(stars)}/{3 * len(stars) - 3}" if any(stars) else ""
        self._add_way_in(Picture(look[0], tile, look[-1], None, progress), "engine.title.challenges.map")

    def _add_way_in(self, picture: Picture, module: str) -> None:
        def act() -> None:
            wanted = Destination(self.app.loader.trail + [Page(module, self.game)])
            self.offer_lesson(self, lambda: self.app.open_page(module, self.game), wanted)

        picture.act = act
        self.rows.append(picture)

    def add_extra(
        self, tile: int, name: str, opener: "Callable[..., object]", line: str = "", progress: str = ""
    ) -> None:
        self.rows.append(Picture(name, tile, line, lambda: opener(self.app, self, self.game), progress))

    def add_lesson(self, tile: int) -> None:
        self._book = self.art, tile
        self.rows.append(Picture("Lesson", tile, "Learn the game by playing it.", lambda: self._teach(self)))

    def offer_game(self, screen: "TitleScreen", deal: int = 0) -> None:
        """With the options that are chosen. A typed deal is practice."""
        options = bytearray(self.choices.options)
        mode = self.setup.mode(options)
        shelf = self.app.keep.shelf(self.game, mode)
        flags = ASSISTED | PRACTICE if deal else 0
        wanted = Destination(self.app.loader.trail[:])
        if not shelf.has_begun():  # a lesson cannot ask before a game is given up, so it would lead back here
            wanted.trail = [Page(TITLE)]
            wanted.shelf, wanted.mode, wanted.options = shelf, mode, options
            wanted.deal, wanted.flags = deal, flags
        self.offer_lesson(screen, lambda: begin(screen, shelf, mode, options, deal, flags), wanted)

    def offer_lesson(self, screen: "TitleScreen", start: "Callable[[], object]", wanted: Destination) -> None:
        """Before a first game of any kind. `wanted` says what `start` does, and outlives this page."""

        def just_play() -> None:
            self.choices.taught = True
            self.app.saver.note()
            start()

        if self.choices.taught or not self.setup.LESSON_DEAL:
            start()
        else:
            note = "Is this game new to you?\nA short lesson teaches it."
            answers = Row("Teach me", lambda: self._teach(screen, wanted)), Row("Just play", just_play)
            question = ask(self.app, self.heading, screen, note, *answers)
            question.picture = self._book
            self.app.show(question)

    def _teach(self, screen: "TitleScreen", wanted: "Destination | None" = None) -> None:
        self.app.loader.wanted = wanted
        setup = self.setup
        options = bytearray(setup.lesson_options(bytearray(self.choices.options)))
        mode = setup.mode(options)
        self.choices.taught = True
        shelf = self.app.keep.shelf(self.game, mode)
        flags = LESSON | ASSISTED | PRACTICE | COUNTED
        begin(screen, shelf, mode, options, setup.LESSON_DEAL, flags)
