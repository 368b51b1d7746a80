"""Flip Pick Towers' menu, and the screen that seats its players."""

from micropython import const

from engine.games.towers.options import (
    HOUSE_MODE,
    IN_COMPANY,
    ONE_ROUND_MODE,
    SOLO,
    house_of,
    levels,
    set_house,
)
from engine.games.towers.tournament.progress import RIVALS, TOURNAMENT_SLOT, beaten
from engine.games.towers.views.portraits import portrait
from engine.play.adviser import HARD
from engine.save.stats import BEST
from engine.tiles.towers_modes import (
    BEST_TILE,
    COMMISSIONS_TILE,
    COMPANY_TILE,
    LESSON_TILE,
    SHORT_TILE,
    SOLO_TILE,
    TOURNAMENT_TILE,
)
from engine.title.game_menu import GameMenu
from engine.title.menu import Option
from engine.title.set_up import SetUp, option_of
from engine.ui.canvas import reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.app import App
    from engine.loader import Page
    from engine.title.menu import Row
    from engine.ui.canvas import Canvas, Layer

_SEATS = const(4)
_HOUSES = ("None", "Garden", "Chapel", "Crag", "Gorge", "Fair", "Palace")
_REWARDS = (
    "Win rules in the tournament.",
    "Overgrown towers score more.",
    "Windows in a row score more.",
    "Perched dragons score.",
    "Floors on a bridge score more.",
    "A roof and banner score more.",
    "Royals in rank order score.",
)
_LABELS = {
    "In company": "Company",
    "Tournament": "Tournament",
    "One round": "1 round",
    "House rules": "House",
    "Commissions": "Commissions",
    "Best castle": "Best",
}
_WITH_EASY_COMPUTER = b"\0\2\0\0"


def open_scene(app: "App", page: "Page") -> GameMenu:
    menu = GameMenu(app, page, app.canvas.reel("towers_modes"))
    faces = Faces(app.canvas, app.stage)
    faces.show(levels(menu.choices.options))
    menu.set_up = lambda menu: Seating(menu, faces)
    menu.add_mode(SOLO, SOLO_TILE, "Build a castle of 100 points.", bytes(4))
    menu.add_mode(IN_COMPANY, COMPANY_TILE, "Outbuild friends or computers.", _WITH_EASY_COMPUTER, True)
    won = beaten(app.keep.sections)
    progress = f"{won} of {RIVALS}" if won else ""
    menu.add_page(
        "Tournament",
        TOURNAMENT_TILE,
        "Beat six rivals in turn.",
        "tournament.ladder",
        progress,
        TOURNAMENT_SLOT,
    )
    menu.add_mode(ONE_ROUND_MODE, SHORT_TILE, "Play a short game of 18 turns.", None)
    menu.add_mode(HOUSE_MODE, TOURNAMENT_TILE, "Play by a beaten rival's rule.", None)
    menu.add_challenges(COMMISSIONS_TILE)
    stats = app.keep.statistics(page.game, SOLO)
    best = stats.get(False, BEST) or stats.get(True, BEST)
    line = "See your best solo castle."
    menu.add_extra(BEST_TILE, "Best castle", _open_best_castle, line, f"{best} pts" if best else "")
    menu.add_lesson(LESSON_TILE)
    for picture in menu.rows:
        picture.label = _LABELS.get(picture.name, "")
    return menu


def _open_best_castle(app: "App", menu: GameMenu, game: int) -> None:
    app.open_game(game, app.keep.shelf(game, SOLO), "modes.best_castle_screen")


class Faces:
    """The players' portraits. They are made with the page, since that would take much of a screen's time."""

    def __init__(self, canvas: "Canvas", parent: "Layer") -> None:
        self._canvas = canvas
        self.layer = canvas.layer(parent, True)
        art = canvas.reel("portraits")
        self.sprites = [canvas.sprite(self.layer, art, 22 * seat, 0) for seat in range(_SEATS)]
        self.count = 0  # that are shown

    def show(self, seats: "Sequence[int]") -> None:
        self.count = len(seats)
        self.layer.x = self._canvas.pixels(83 - 11 * self.count)
        for seat, sprite in enumerate(self.sprites):
            reveal(sprite, seat < self.count)
            if seat < self.count:
                sprite.show(portrait(seat, seats[seat]))


class Seating(SetUp):
    """The players look over the top of the list. Of the empty seats, only the first has a row."""

    is_close = True

    def __init__(self, menu: GameMenu, faces: Faces) -> None:
        self._faces = faces
        self._beaten = beaten(menu.app.keep.sections)
        super().__init__(menu)
        options = self.options
        house = Option("House rule", _HOUSES, lambda: house_of(options), lambda new: set_house(options, new))
        house.about = lambda: _REWARDS[house_of(options)]
        house.values = range(self._beaten + 1)
        self.rows.insert(-1, house)
        self.picture = None
        self.top = 37

    def values_of(self, index: int) -> "Sequence[int]":
        """A rival sits down once it has been beaten. After the first seat, value 0 is an empty one."""
        return range(HARD + 1 + self._beaten + (index > 0)) if index < _SEATS else super().values_of(index)

    def draw(self) -> None:
        offered = False
        for seat in range(1, _SEATS):
            row = self.rows[1 + seat]
            empty = not option_of(self.options, seat)
            row.label = "Add a player" if empty else ""
            row.hidden = empty and offered and self.rows[self.row] is not row
            offered = offered or empty
        super().draw()

    def draw_panel(self, top: int, bottom: int) -> None:
        super().draw_panel(top, bottom)
        self._faces.show(levels(self.options))
        self._faces.layer.y = self.app.canvas.pixels(top - 16)
        reveal(self._faces.layer, True)

    def leave(self) -> None:
        reveal(self._faces.layer, False)
        super().leave()

    def changed(self, row: "Row") -> None:
        seats = levels(self.options)
        if len(seats) == self._faces.count:
            self._faces.show(seats)
            super().changed(row)
        else:
            self.app.show(self)
