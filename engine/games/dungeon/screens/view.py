"""Lays out the dungeon: the cards on their floor, the counts, the tray, the doors' odds and the caption."""

from micropython import const

from engine.games.dungeon.rules.clues import Clues
from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.screens.board import CARD_SIZE, GOLD_MARK, LANDING_MARK, Board
from engine.games.dungeon.screens.caption import Caption
from engine.games.dungeon.screens.counts import Counts
from engine.games.dungeon.screens.door_odds import DoorOdds
from engine.phrases import phrase
from engine.tiles.tokens import UNPLAYED_TILE
from engine.tiles.wall import WALL_TILE, WALL_TORCH_TILE
from engine.ui.canvas import INK, NIGHT, STONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer

_BOARD = const(4 * CARD_SIZE)
_TALL = const(160)
_WIDE = const(208)


class DungeonView:
    def __init__(self, canvas: "Canvas", stage: "Layer", game: "Dungeon", all_known: bool) -> None:
        """With `all_known`, as in a puzzle, no card is left to be found."""
        self._canvas = canvas
        self._game = game
        self.clues = Clues(game, True)
        self.landing = NOWHERE  # where a gold frame would land after a flip at the cursor
        self._counted = False  # does the panel show the position already?
        self.layer = layer = canvas.layer(stage, True)
        tall = canvas.height >= _TALL
        wide = canvas.right - canvas.left >= _WIDE
        caption_y = canvas.height - (27 if tall else 25)
        self.bottom = bottom = caption_y - 2 * tall  # of the floor and the panel
        left = 34 if wide else 8  # of the cards
        top = bottom - _BOARD - 2 * tall
        self.panel_x = x = left + _BOARD + 4
        self.panel_y = y = top - 8 if tall else 2

        floor_top = top - 9 if tall and not wide else 0
        canvas.box(layer, 0, 0, 160, canvas.height - 9, INK)
        self._floor = canvas.box(layer, left - 8, floor_top, _BOARD + 9, bottom - floor_top, NIGHT)
        if wide:
            wall = canvas.tiles(layer, canvas.sheet("wall"), left - 2, 4, WALL_TILE, 6)
            wall[1] = wall[4] = WALL_TORCH_TILE
        self.axes = canvas.layer(layer)
        columns = canvas.text(self.axes, left + 8, top - 7 - tall, 16, STONE, 1, NIGHT)
        columns.show(phrase(b"1    2    3    4"))
        rows = canvas.text(self.axes, left - 6, top + 8, 1, STONE, 10, NIGHT)
        rows.show(phrase(b"1\n\n\n2\n\n\n3\n\n\n4"))
        self.board = Board(canvas, layer, left, top, game, self.clues)

        # An ending takes the panel's place. The counts are outside it where the screen has room.
        self.panel = canvas.layer(layer)
        self.counts = Counts(canvas, layer if tall else self.panel, x, tall, wide)
        y = y - 2 if tall else 44
        self.tray = [canvas.sprite(self.panel, self.board.tokens, x + 13 * which, y) for which in range(2)]
        self.odds = None if all_known else DoorOdds(canvas, self.panel, x, y + 13, 4 if tall else 1)
        layer.append(self.board.flying)
        self.caption = Caption(canvas, layer, caption_y, game)

    def show(self, cursor: int, stepped: bool = False) -> None:
        """The position, and what follows from the card at `cursor`. The table has set its own marks.

        If the cursor has only `stepped`, little need be looked at again.
        """
        dashed = self.landing
        game = self._game
        board = self.board
        # Once a card in gold is flipped the turn's other flip is free, so the frames come off.
        if game.over or game.is_cleared() or (game.first_flip != NOWHERE and game.is_named(game.first_flip)):
            board.mark(GOLD_MARK, NOWHERE)
        else:
            board.mark(GOLD_MARK, game.named, game.also_named)
        self.landing = landing = self.clues.landing(cursor)
        board.mark(LANDING_MARK, landing, NOWHERE if landing == NOWHERE else game.twin(landing))
        if not stepped or landing != dashed:
            board.show()
        self.show_panel(cursor, stepped or self._counted)
        self._counted = False

    def show_panel(self, cursor: int, same_cards: bool = False) -> None:
        if not same_cards:
            self.counts.show(self._game)
        if self.odds:
            self.odds.show(self._game, self.clues, cursor, same_cards and self.clues.remembers)
        self._counted = True

    def show_tray(self, first: int, second: int) -> None:
        """The numbers that the turn's flips have played, or 0."""
        self.tray[0].show(UNPLAYED_TILE + first)
        self.tray[1].show(UNPLAYED_TILE + second)

    def colour_floor(self, floor: int, numbers: int) -> None:
        self._canvas.colour(self._floor, floor)
        for grid in self.axes.things:
            self._canvas.paper(grid, floor)
            self._canvas.colour(grid, numbers)
