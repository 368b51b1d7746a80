"""The sheet as it is before and after a match: a castle, and a large face in the panel."""

from micropython import const

from engine.games.towers.options import house_of, levels
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X, View
from engine.ui.canvas import GOLD, NIGHT, SLATE, WHITE
from engine.ui.screen import Screen

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.rules.game import Towers
    from engine.save.shelf import Shelf

_FACE_X = const(PANEL_X + 13)
_FACE_Y = const(4)


class Booth(Screen):
    def __init__(self, app: "App", shelf: "Shelf", game: "Towers") -> None:
        self.view = view = View(app, game, levels(shelf.options))
        super().__init__(app, view.layer)
        self.game = game
        self.shelf = shelf
        self.house = house_of(shelf.options)
        canvas = app.canvas
        self.front = front = canvas.layer(view.sheet)
        canvas.box(front, _FACE_X - 3, _FACE_Y - 2, 38, 35, GOLD)
        canvas.box(front, _FACE_X - 2, _FACE_Y - 1, 36, 33, SLATE)
        self.frame = canvas.layer(front)
        self.frame.scale = 2
        canvas.move(self.frame, _FACE_X, _FACE_Y)
        self.face = canvas.sprite(self.frame, canvas.reel("portraits"), 0, 0, levels(shelf.options)[1])
        self.name = canvas.text(front, PANEL_X + 2, 39, PANEL_COLUMNS, GOLD, 1, NIGHT)
        self.name.centre(view.names[1])
        self.notes = canvas.text(front, PANEL_X + 2, 50, PANEL_COLUMNS, WHITE, 2, NIGHT)

    def show_castle(self) -> None:
        castle = self.game.castles[0]
        self.view.turn_to(0, castle)
        self.view.castle_view.show(castle)
