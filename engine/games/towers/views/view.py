"""The sheet that the game is played on: a castle, the panel beside it, and a caption under both."""

from micropython import const

from engine.games.towers.rules.scoring import LINES, score
from engine.games.towers.views.castle_view import CastleView
from engine.games.towers.views.panel import Panel
from engine.games.towers.views.seats import Faces, seat_names
from engine.phrases import phrase
from engine.ui.canvas import INK, WHITE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.notes import GoalBar
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.ui.text import Value


class View:
    def __init__(self, app: "App", game: "Towers", levels: bytes) -> None:
        self.app = app
        self.game = game
        canvas = app.canvas
        self.layer = canvas.layer(app.stage, True)
        self.sheet = sheet = canvas.layer(self.layer)  # a wide screen's spare room is all on its left
        canvas.move(sheet, canvas.right - 160, 0)
        figures = canvas.reel("figures")
        self.castle_view = CastleView(canvas, sheet, figures)
        self.panel = Panel(canvas, sheet, figures)
        top = canvas.height - 25
        canvas.box(self.layer, 0, top, 160, 16, INK)
        self.caption = [canvas.text(self.layer, 3, top + 8 * row, 31, WHITE, 1, INK) for row in range(2)]

        # What only some boards and some games have.
        self.margins = None
        if canvas.height >= 160:
            from engine.games.towers.views.margins import Margins

            self.margins = Margins(canvas, sheet)
        self.names = seat_names(levels)
        self.faces = Faces(canvas, sheet, levels) if self.names[0] else None
        self.goal_bar: GoalBar | None = None

        # Whose castle is in view, and what it would score in this round.
        self.seat = 0
        self.castle = game.castles[0]
        self.score = 0
        self.points = [0] * LINES

    def show_wishes(self) -> None:
        """They last for a whole deal."""
        if self.margins:
            self.margins.show_wishes(self.game.wishes)

    def show(self, seat: int, castle: "Castle", took: int = 0) -> None:
        """A castle with its cards and pad. `took` is the seat's first move of this turn, once it is made."""
        self.turn_to(seat, castle)
        self.castle_view.show(castle)
        self.panel.show(self, took)

    def show_beside_list(self, seat: int, castle: "Castle") -> None:
        """A castle, and an empty list in the panel's place."""
        self.turn_to(seat, castle)
        self.castle_view.show(castle)
        self.panel.open_list()

    def turn_to(self, seat: int, castle: "Castle") -> None:
        """Show all but the castle itself and the panel, with nothing marked or pointed at."""
        self.seat = seat
        self.castle = castle
        self.score = score(self.game, seat, castle, self.points)
        self.castle_view.reset(castle)
        self.panel.reset(castle)
        if not self.game.dragon_due:
            self.castle_view.hide_dragon()
        if self.margins:
            self.margins.show_points(self.points)
        if self.faces:
            self.faces.show(seat, castle)
        if self.goal_bar:
            self.goal_bar.show(castle, self.points)

    def heading(self) -> bytes:
        """Words for the top of the panel. A % in them stands for the round."""
        return self.names[self.seat] or phrase(b"Round %")

    def say(self, row: int, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        """One line of the caption, in white."""
        self.caption[row].show(words, a, b, c)
        self.tint(row, WHITE)

    def tint(self, row: int, colour: int) -> None:
        self.app.canvas.colour(self.caption[row], colour)
