"""A rival's greeting, its house rule, and a small castle that shows the rule at work."""

from engine.games.towers.options import TOURNAMENT_MODE
from engine.games.towers.rules.castle import COLUMNS
from engine.games.towers.rules.pieces import (
    BANNER,
    BEANSTALK,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PRINCESS,
    QUEEN,
    ROOF,
    WINDOW,
)
from engine.games.towers.rules.scorers import counted_levels, rule_of
from engine.games.towers.rules.scoring import HOUSE_LINE
from engine.games.towers.tournament.booth import Booth
from engine.games.towers.tournament.judging import margin_for
from engine.games.towers.tournament.progress import TOURNAMENT_SLOT, beaten
from engine.games.towers.tournament.words import GREETING, WELCOME_BACK, speech
from engine.games.towers.views.castle_view import LIT
from engine.games.towers.views.result import scenery
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X
from engine.phrases import phrase
from engine.tunes import BACK, CHOOSE
from engine.ui.canvas import GOLD, INK, NIGHT, PINK, WHITE
from handheld.keys import START, A, B

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.save.shelf import Shelf

# By house: the floors on each of three foundations, and then pieces, each with its place.
_EXAMPLES: "tuple[tuple[tuple[int, ...], ...], ...]" = (
    ((2, 3, 0), (BEANSTALK, 0x20), (BEANSTALK, 0x40)),
    ((2, 4, 3), (WINDOW, 0x22), (WINDOW, 0x42), (WINDOW, 0x62)),
    ((0, 4, 0), (DRAGON, 0x40)),
    ((2, 2, 0), (BRIDGE, 0x32), (FLOOR, 0x30), (FLOOR, 0x30), (FLOOR, 0x30)),
    ((2, 3, 0), (ROOF, 0x20), (BANNER, 0x20), (ROOF, 0x40), (BANNER, 0x40)),
    ((0, 4, 0), (PRINCESS, 0x41), (QUEEN, 0x42), (KING, 0x44)),
)


def _build_example(castle: "Castle", house: int) -> None:
    example = _EXAMPLES[house - 1]
    floors = [(FLOOR, 0x20 * (tower + 1)) for tower in range(3) for _ in range(example[0][tower])]
    for piece, place in floors + list(example[1:]):
        column = place >> 4
        number = castle.support[column] - 1 if piece == FLOOR else column + 1 if piece == BEANSTALK else 0
        castle.draw(piece, place, number)


class Meeting(Booth):
    def __init__(self, app: "App", shelf: "Shelf", game: "Towers") -> None:
        super().__init__(app, shelf, game)
        self._match = app.keep.shelf(shelf.game, TOURNAMENT_SLOT)
        self._asking = False  # whether to give up the match that is in progress
        house = self.house
        castle = game.castles[0]
        _build_example(castle, house)
        self.show_castle()
        castle_view = self.view.castle_view
        for column in range(COLUMNS):
            castle_view.mark_levels(column, counted_levels(HOUSE_LINE, game, castle, column), LIT)
        castle_view.show(castle)
        self.notes.show(phrase(b"The example\nscores %."), self.view.points[HOUSE_LINE])

        canvas = app.canvas
        front = self.front
        canvas.sprite(scenery(self.view), canvas.reel("landmarks"), 2, castle_view.horizon - 22, house - 1)
        self.view.wishes.hidden = True
        canvas.box(front, 1, 1, 101, 39, INK)
        canvas.box(front, 2, 2, 99, 37, WHITE)
        for step in range(4):  # the bubble's tail
            canvas.box(front, 101, 22 + step, 2 + 2 * step, 1, WHITE)
        greeting = WELCOME_BACK if beaten(app.keep.sections) >= house else GREETING
        canvas.text(front, 4, 4, 19, INK, 4, WHITE).show(speech(house, greeting))
        canvas.text(front, PANEL_X + 2, 70, PANEL_COLUMNS, GOLD, 3, NIGHT).show(
            phrase(b"*   Win\n**  by %\n*** by %"), margin_for(house, 2), margin_for(house, 3)
        )

    def enter(self) -> None:
        if self._asking:
            self.view.say(0, phrase(b"You have a match in progress.\nGiving it up counts as a loss."))
            self.view.tint(PINK)
            self.app.offer(phrase(b"Give it up"), phrase(b"Keep it"))
        else:
            self.view.say(0, rule_of(HOUSE_LINE, self.game))
            self.app.offer(phrase(b"Play"), phrase(b"Back"))

    def press(self, key: int) -> None:
        app = self.app
        match = self._match
        if key == B:
            app.sound(BACK)
            app.open_title()
        elif key == A or key == START:
            app.sound(CHOOSE)
            if match.has_begun() and not self._asking:
                self._asking = True
                self.enter()
                return
            match.give_up(match.statistics())
            match.mode = TOURNAMENT_MODE
            match.options[:] = self.shelf.options
            match.start(app.new_deal())
            app.open_game(match.game, match)
