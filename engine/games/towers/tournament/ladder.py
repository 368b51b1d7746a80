"""The page on which a rival is chosen. Each stands at its place, and a win opens the next."""

from engine.games.towers.options import house_of, set_house
from engine.games.towers.tournament.progress import RIVALS, TOURNAMENT_SLOT, beaten, stars_won
from engine.loader import TITLE
from engine.phrases import phrase
from engine.play.adviser import HARD
from engine.play.declaration import setup_of
from engine.save.shelf import Shelf
from engine.title.chooser import Chooser, Picture
from engine.title.menu import use_setting
from engine.title.start_menu import play
from engine.title.trophy_case import TrophyCase
from engine.ui.canvas import GOLD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page

_BEFORE_TROPHY = 30  # frames, in which the stars that won it are seen
_LINES = (
    "Grow low towers in the Garden.",
    "Line up windows in the Chapel.",
    "Seat dragons high on the Crag.",
    "Build on bridges in the Gorge.",
    "Finish your towers at the Fair.",
    "Rank the royals in the Palace.",
)


def open_scene(app: "App", page: "Page") -> "Ladder":
    return Ladder(app, page)


class Ladder(Chooser):
    def __init__(self, app: "App", page: "Page") -> None:
        use_setting(app, page.game)
        won = stars_won(app.keep.sections)
        self._beaten = beaten(app.keep.sections)
        heading = "Champion" if self._beaten == RIVALS else "Tournament"
        super().__init__(app, f"{heading}  *{sum(won)}/{3 * RIVALS}", None, app.canvas.reel("landmarks"))
        self._shelf = shelf = app.keep.shelf(page.game, TOURNAMENT_SLOT)
        self._begun = house_of(shelf.options) if shelf.has_begun() else 0
        self.rows = [self._picture(index + 1, won[index]) for index in range(RIVALS)]
        self.row = self._begun - 1 if self._begun else min(self._beaten, RIVALS - 1)
        self.remember(page)
        if app.loader.left and TrophyCase(app, page.game).new:
            self.deaf = _BEFORE_TROPHY

    def tick(self) -> None:
        if self.deaf == 1:
            self.app.loader.trail[-1].cursor = 0  # so that it opens again on the next rival
            self.app.open_page(TITLE)
        self.deaf = max(0, self.deaf - 1)

    def press(self, key: int) -> None:
        if self.deaf:
            self.deaf = 1
        else:
            super().press(key)

    def _picture(self, house: int, won: int) -> Picture:
        names = setup_of(self._shelf.game).OPTIONS[0][1][HARD:]
        picture = Picture(names[house], house - 1, _LINES[house - 1], lambda: self._meet(house))
        picture.verb = phrase(b"Meet")
        picture.colour = GOLD
        if house == self._begun:
            picture.progress = "Go on"
            picture.verb = phrase(b"Go on")
            picture.second = phrase(b"New match"), lambda: self._meet(house)
            picture.act = lambda: play(self.app, self._shelf, True)
        elif won:
            picture.progress = "*" * won + "`" * (3 - won)
        elif house > self._beaten + 1:
            picture.about = f"Beat the {names[house - 1]} first."
            picture.act = None
        return picture

    def _meet(self, house: int) -> None:
        """On a shelf that is not saved, so that looking costs no match in progress."""
        shelf = Shelf(self._shelf.game)
        shelf.options[1] = 1 + HARD + house  # 0 is an empty seat
        set_house(shelf.options, house)
        self.app.open_game(shelf.game, shelf, "tournament.ceremony")

    def draw(self) -> None:
        """Those who can be met have come out."""
        first_time = not self.places
        super().draw()
        canvas = self.app.canvas
        portraits = canvas.reel("portraits")
        for index, (x, top) in enumerate(self.places[: self._beaten + 1] if first_time else ()):
            canvas.sprite(self.layer, portraits, x + 6, top + 12, HARD + 1 + index)
