"""The sheet that the game is played on: a castle under the royals' wishes, a panel, and a caption."""

from micropython import const

from engine.games.towers.rules.scoring import score
from engine.games.towers.rules.wishes import WISHES
from engine.games.towers.views.castle_view import CastleView
from engine.games.towers.views.seats import Faces
from engine.games.towers.views.words import WISHES_IN_SKY
from engine.phrases import phrase
from engine.tiles.icons import KING_TILE
from engine.ui.canvas import BLUE, INK, NIGHT, PINK, PURPLE, SKY, STONE, WHITE, WOOD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.goal_bar import GoalBar
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.rules.game import Towers
    from engine.ui.text import Value

PANEL_X = const(102)
PANEL_COLUMNS = const(11)
_WISH_COLUMNS = const(16)
STRIKES = (b"", phrase(b"Strikes ~``"), phrase(b"Strikes ~~`"), phrase(b"Strikes ~~~"))  # crosses and dots


class View:
    def __init__(self, app: "App", game: "Towers", levels: bytes) -> None:
        self.app = app
        self.game = game
        canvas = app.canvas
        self.layer = canvas.layer(app.stage, True)
        # A wide screen's spare room is all on its left.
        self.sheet = sheet = canvas.layer(self.layer) if canvas.left else self.layer
        canvas.move(sheet, canvas.right - 160, 0)
        top = canvas.height - 25
        earth = top + 1 if canvas.height < 152 else top - 7  # under the foundations
        daylight = (SKY, SKY, PINK, STONE, SKY, BLUE, PURPLE)[game.house.number if game.house else 0]
        self.sky = canvas.box(sheet, 0, 0, PANEL_X, earth, daylight)
        if earth < top:
            canvas.box(sheet, 0, earth, PANEL_X, 8, WOOD)
        self.wishes = canvas.layer(sheet)
        self._wants = canvas.text(self.wishes, 0, 0, _WISH_COLUMNS, INK, 4, daylight)
        self._wants.x = 0
        royals = canvas.tiles(self.wishes, canvas.icons, 0, 8, KING_TILE, 1, 3)
        for royal in range(3):
            royals[royal] = KING_TILE + royal
        self._headroom = earth // 8 - 9  # floors that fit under the wishes, with the next hanging above
        self._brief = -1  # are they cut short, to make way for a tower? -1 until they are written.
        self._crowded = False  # and moved to the right?

        # What only some boards and some games have.
        self.names = [b""]
        self.faces = self.margins = None
        if levels != b"\0":
            self.faces = Faces(canvas, sheet, levels)
            self.names = self.faces.names
        # Beside a score there is room for seven letters.
        self.labels = [b"Rival" if len(name) > 7 and game.seats == 2 else name for name in self.names]
        if canvas.left < 0:
            from engine.games.towers.views.margins import Margins

            self.margins = Margins(canvas, sheet, game)
        self.goal_bar: GoalBar | None = None

        self.castle_view = CastleView(canvas, sheet, earth)
        canvas.box(sheet, PANEL_X, 0, 160 - PANEL_X, top, NIGHT)
        canvas.box(self.layer, 0, top, 160, 16, INK)
        self.caption = canvas.text(self.layer, 3, top, 31, WHITE, 2, INK)

        # Whose castle is in view, and what it would score in this round.
        self.seat = 0
        self.castle = game.castles[0]
        self.score = 0
        self.points = [0] * game.lines

    def show_wishes(self) -> None:
        wants = self._wants
        wants.line(0, phrase(b"Royals want"))
        for royal in range(3):
            words = WISHES_IN_SKY[self.game.wishes[royal] + WISHES * self._brief]
            wants.line(1 + royal, words, phrase(b"her") if royal else phrase(b"his"))

    def turn_to(self, seat: int, castle: "Castle") -> None:
        """Show all but the castle itself and the panel, with nothing marked or pointed at."""
        self.seat = seat
        self.castle = castle
        self.score = score(self.game, seat, castle, self.points)
        self.castle_view.reset(castle)
        self._place_wishes(castle)
        if self.margins:
            self.margins.show_points(self.points)
        if self.faces:
            self.faces.show(seat, castle, 0 if self._crowded else 4)
        if self.goal_bar:
            self.goal_bar.show(castle, self.points)

    def _place_wishes(self, castle: "Castle") -> None:
        """They make way only for people's towers, so that they stay put while the rivals build."""
        game = self.game
        tallest = 0
        for seat in range(game.people):
            tallest = max(tallest, max(game.castles[seat].top))
        room = self._headroom - (self.goal_bar is not None)
        if self._brief != (tallest > room):
            self._brief = tallest > room
            self.show_wishes()
        top = castle.top
        left = max(top[0], top[1], top[2], room)
        right = max(top[4], top[5], top[6], room)
        if self.seat < game.people and (left != right or not self._brief):
            self._crowded = left > right
        self.app.canvas.move(self.wishes, 46 if self._crowded else 2, 10 if self.goal_bar else 1)

    def say(self, row: int, words: bytes, a: "Value" = None, b: "Value" = None, c: "Value" = None) -> None:
        """Row 0 begins a new caption, in white, and may run on to the second line. Row 1 is that line."""
        if row:
            self.caption.line(1, words, a, b, c)
        else:
            self.caption.show(words, a, b, c)
            self.tint(WHITE)

    def tint(self, colour: int) -> None:
        self.app.canvas.colour(self.caption, colour)
