"""What every menu that starts a game shares: a typed deal, and the question before one is given up."""

from engine.save.shelf import ASSISTED, COUNTED, PRACTICE
from engine.title.deal_entry import DealEntry
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.shelf import Shelf


class StartMenu(Menu):
    deal = 0  # a typed one
    play_row = 0  # where the pointer goes once a deal has been typed

    def deal_row(self, name: str, about: str) -> Row:
        entry = DealEntry(self.app, self)
        return Row(name, lambda: self.app.show(entry), lambda: str(self.deal or "Any"), about=about)

    def about_deal(self) -> str:
        """For the row that starts the game."""
        return "Practice: it sets no record" if self.deal else ""

    def take_deal(self, deal: int) -> None:
        self.deal = deal
        self.row = self.play_row
        self.app.show(self)

    def play(self, shelf: "Shelf") -> None:
        """Open it. It will be left for the first screen, whose first row continues it."""
        trail = self.app.loader.trail
        del trail[1:]
        trail[0].cursor = 0
        self.app.open_game(shelf.game, shelf)

    def begin(self, shelf: "Shelf", mode: int, options: "bytes | bytearray") -> None:
        """Start the typed deal, which is practice, or else one of the engine's choice."""
        self.begin_deal(shelf, mode, options, self.deal, ASSISTED | PRACTICE if self.deal else 0)

    def begin_deal(
        self, shelf: "Shelf", mode: int, options: "bytes | bytearray", deal: int, flags: int
    ) -> None:
        app = self.app

        def start() -> None:
            shelf.give_up(shelf.statistics())
            shelf.mode = mode
            shelf.options[:] = options
            shelf.start(deal or app.new_deal(), flags)
            self.play(shelf)

        if not shelf.has_begun():
            start()
            return
        cost = "Its moves will be lost." if shelf.flags & COUNTED else "Giving it up counts as a loss."
        keep = Row("Keep it", lambda: app.show(self))
        note = "You have a game in progress.\n" + cost
        app.show(ask(app, self.heading, self, note, keep, Row("Give it up", start)))
