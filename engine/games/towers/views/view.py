"""The sheet that the game is played on: a castle under the royals' wishes, a panel, and a caption."""

from micropython import const

from engine.games.towers.rules.scoring import score
from engine.games.towers.views.castle_view import CastleView
from engine.games.towers.views.seats import Faces
from engine.games.towers.views.words import WISH_NAMES
from engine.tiles.icons import KING_TILE
from engine.ui.canvas import BLUE, INK, NIGHT, PALE, PINK, PURPLE, SKY, STONE, WHITE, WOOD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.notes import GoalBar
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.ui.text import Value

PANEL_X = const(102)
PANEL_COLUMNS = const(11)
_TALL = const(7)  # levels, from which a tower and its roof may reach the wishes


class View:
    def __init__(self, app: "App", game: "Towers", levels: bytes) -> None:
        self.app = app
        self.game = game
        canvas = app.canvas
        self.layer = canvas.layer(app.stage, True)
        self.sheet = sheet = canvas.layer(self.layer)  # a wide screen's spare room is all on its left
        canvas.move(sheet, canvas.right - 160, 0)
        top = canvas.height - 25
        earth = top + 1 if canvas.height < 152 else top - 7  # under the foundations
        self.daylight = (SKY, SKY, PALE, PINK, STONE, BLUE, PURPLE)[game.house.number if game.house else 0]
        self._sky = canvas.box(sheet, 0, 0, PANEL_X, earth, self.daylight)
        if earth < top:
            canvas.box(sheet, 0, earth, PANEL_X, 8, WOOD)
        self.wishes = canvas.layer(sheet)
        royals = canvas.tiles(self.wishes, canvas.icons, 0, 0, KING_TILE, 1, 3)
        for royal in range(3):
            royals[royal] = KING_TILE + royal
        self._wants = canvas.text(self.wishes, 9, 0, 9, INK if game.house else NIGHT, 3)

        # What only some boards and some games have.
        self.names = [b""]
        self.faces = self.margins = None
        if levels != b"\0":
            self.faces = Faces(canvas, sheet, levels)
            self.names = self.faces.names
        if canvas.left < 0:
            from engine.games.towers.views.margins import Margins

            self.margins = Margins(canvas, sheet, game)
        self.goal_bar: GoalBar | None = None

        self.castle_view = CastleView(canvas, sheet, earth)
        canvas.box(sheet, PANEL_X, 0, 160 - PANEL_X, top, NIGHT)
        canvas.box(self.layer, 0, top, 160, 16, INK)
        self.caption = [canvas.text(self.layer, 3, top + 8 * row, 31, WHITE, 1, INK) for row in range(2)]

        # Whose castle is in view, and what it would score in this round.
        self.seat = 0
        self.castle = game.castles[0]
        self.score = 0
        self.points = [0] * game.lines
        self.show_wishes()

    def set_sky(self, colour: int) -> None:
        """While the wishes are shown, it must be a light one."""
        self.app.canvas.colour(self._sky, colour)

    def show_wishes(self) -> None:
        """They last for a whole deal."""
        for royal in range(3):
            self._wants.line(royal, WISH_NAMES[self.game.wishes[royal]])

    def turn_to(self, seat: int, castle: "Castle") -> None:
        """Show all but the castle itself and the panel, with nothing marked or pointed at."""
        self.seat = seat
        self.castle = castle
        self.score = score(self.game, seat, castle, self.points)
        self.castle_view.reset(castle)
        top = castle.top
        crowded = max(top[0], top[1], top[2]) > max(top[4], top[5], top[6], _TALL)
        self.app.canvas.move(self.wishes, 46 if crowded else 2, 10 if self.goal_bar else 2)
        if self.margins:
            self.margins.show_points(self.points)
        if self.faces:
            self.faces.show(seat, castle, 0 if crowded else 4)
        if self.goal_bar:
            self.goal_bar.show(castle, self.points)

    def say(self, row: int, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        """One line of the caption, in white."""
        self.caption[row].show(words, a, b, c)
        self.tint(row, WHITE)

    def tint(self, row: int, colour: int) -> None:
        self.app.canvas.colour(self.caption[row], colour)
