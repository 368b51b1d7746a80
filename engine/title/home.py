"""The first screen: the logo, the games, and after a while a demo."""

from micropython import const

from engine.games import GAMES
from engine.save.keep import COUNTED, Shelf
from engine.title.game_menu import GameMenu, resume
from engine.title.menu import Menu, Row
from engine.title.settings import Settings
from engine.title.statistics import Statistics
from engine.ui.canvas import NIGHT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App

_DEMO_AFTER_FRAMES = const(600)
# Tiles of the backdrop: a pile of Dungeon Flip's cards, and a tower with those who live in it.
_GRASS = const(3)
_CARDS = b"\0\x0c\4"
_TOWER = (b"\2\4\5\7\x09\x0e", b"\x11\x14\x0f\x12\x10\0")
_ROOF = const(5)


class Home(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "", None)
        self.left = 44
        self.top = 45 + (app.canvas.height - 120) // 2
        self._frames = 0
        keep = app.keep
        saved = [game for game, shelf in enumerate(keep.shelves) if shelf.in_progress()]
        if saved:
            game = keep.latest if keep.latest in saved else saved[0]
            self.rows.append(
                Row("Continue " + GAMES[game][0][0].upper() + GAMES[game][0][1:], lambda: resume(app, game))
            )
        for index in range(len(GAMES)):
            self.rows.append(self._game_row(index))
        self.rows.append(Row("Statistics", lambda: app.show(Statistics(app, self))))
        self.rows.append(Row("Settings", lambda: app.show(Settings(app, self))))

    def _game_row(self, game: int) -> Row:
        return Row(GAMES[game][1], lambda: self.app.show(GameMenu(self.app, self, game)))

    def draw_backdrop(self) -> None:
        canvas = self.app.canvas
        canvas.box(self.layer, 0, 0, 160, canvas.height, NIGHT)
        ground = canvas.height - (16 if canvas.height < 136 else 24)
        canvas.tiles(self.layer, canvas.sheet("ground"), 0, ground, _GRASS, 10)
        cards = canvas.sheet("cards")
        for index, tile in enumerate(_CARDS):
            canvas.tiles(self.layer, cards, 1 + index % 2 * 3, ground - 22 - 20 * index, tile)
        castle = canvas.sheet("castle")
        for storeys in _TOWER:
            tower = canvas.tiles(self.layer, castle, 141, ground - 40, 0, 1, len(storeys))
            for row, tile in enumerate(storeys):
                tower[row] = tile
        canvas.tiles(self.layer, canvas.sheet("figures"), 141, ground - 56, _ROOF)
        canvas.tiles(self.layer, canvas.sheet("logo"), 16, self.top // 2 - 15)

    def press(self, key: int) -> None:
        self._frames = 0
        super().press(key)

    def tick(self) -> None:
        self._frames += 1
        if self._frames == _DEMO_AFTER_FRAMES:
            shelf = Shelf()
            shelf.start(self.app.new_deal(), COUNTED)
            self.app.open_game(self.app.demos % len(GAMES), shelf)
            self.app.demos += 1
