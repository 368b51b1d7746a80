"""What every menu that starts a game shares: a typed deal, and the question before one is given up."""

from engine.loader import TITLE, Page
from engine.save.shelf import ASSISTED, COUNTED, PRACTICE
from engine.title.deal_entry import DealEntry
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf
    from engine.title.menu import TitleScreen


def play(app: "App", shelf: "Shelf", comes_back: bool = False) -> None:
    """Open it. Unless it `comes_back` to this page, it is left for the first screen, which continues it."""
    if not comes_back:
        app.loader.trail = [Page(TITLE)]
    app.open_game(shelf.game, shelf)


def begin(
    screen: "TitleScreen",
    shelf: "Shelf",
    mode: int,
    options: "bytes | bytearray",
    deal: int = 0,
    flags: int = 0,
    comes_back: bool = False,
) -> None:
    """Start a game, but ask before giving one up. With no deal, the engine chooses one."""
    app = screen.app

    def start() -> None:
        shelf.give_up(shelf.statistics())
        shelf.mode = mode
        shelf.options[:] = options
        shelf.start(deal or app.new_deal(), flags)
        play(app, shelf, comes_back)

    if not shelf.has_begun():
        start()
        return
    cost = "Its moves will be lost." if shelf.flags & COUNTED else "Giving it up counts as a loss."
    keep = Row("Keep it", lambda: app.show(screen))
    note = "You have a game in progress.\n" + cost
    app.show(ask(app, screen.heading, screen, note, keep, Row("Give it up", start)))


class StartMenu(Menu):
    deal = 0  # a typed one
    play_row = 0  # where the pointer goes once a deal has been typed
    comes_back = False

    def deal_row(self, name: str, about: str) -> Row:
        def type_it() -> None:
            self.app.show(DealEntry(self.app, self))

        return Row(name, type_it, lambda: str(self.deal or "Any"), about=about)

    def about_deal(self) -> str:
        """For the row that starts the game."""
        return "A typed deal sets no record." if self.deal else ""

    def take_deal(self, deal: int) -> None:
        self.deal = deal
        self.row = self.play_row
        self.app.show(self)

    def play(self, shelf: "Shelf") -> None:
        play(self.app, shelf, self.comes_back)

    def begin(self, shelf: "Shelf", mode: int, options: "bytes | bytearray") -> None:
        """Start the typed deal, which is practice, or else one of the engine's choice."""
        flags = ASSISTED | PRACTICE if self.deal else 0
        begin(self, shelf, mode, options, self.deal, flags, self.comes_back)
