"""Lays out the dungeon: the cards, the counts, the ledger of doors, and two lines of words under them.

Its methods only note what is to be shown. `paint` then draws that, a small part a call.
"""

from micropython import const

from engine.games.dungeon.rules.clues import Clues
from engine.games.dungeon.rules.game import FATAL_MONSTERS, NOWHERE, mirror
from engine.games.dungeon.screens.board import (
    ADVICE_MARK,
    CARD_SIZE,
    CURSOR_MARK,
    GOLD_MARK,
    LANDING_MARK,
    PICKED_MARK,
    Board,
)
from engine.games.dungeon.screens.door_odds import Ledger
from engine.games.dungeon.screens.line import Line
from engine.phrases import phrase
from engine.tiles.cards import DOORWAY_TILE, EDGE_TILE
from engine.tiles.icons import NO_SKULL_TILE, SKULL_TILE
from engine.tiles.wall import WALL_TILE, WALL_TORCH_TILE
from engine.ui.canvas import GOLD, INK, NIGHT, PALE, PINK, SKY, STONE, WHITE, put
from engine.ui.effort import EFFORT, HALF

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.text import Value

FLIP_FRAMES = const(3)
SWAP_FRAMES = const(6)

# What the words under the cards ask for.
SAID = const(0)  # nothing: they stay as they are
FLIP_ANY_TWO = const(1)
FLIP_TWO = const(2)
FLIP_ANOTHER = const(3)
FLIP_NAMED = const(4)
BEWARE = const(5)
PICK_A_DOOR = const(6)
PICK_ANOTHER = const(7)
SHUT_MONSTERS = const(8)
MAKE_PAIRS = const(9)
_INSTRUCTIONS = (
    (phrase(b"Flip any two cards."), phrase(b"Find every key and chest."), WHITE),
    (phrase(b"Flip two cards."), phrase(b"One must be in a gold frame."), WHITE),
    (phrase(b"Now flip any other card."), phrase(b"What it shows sets the frames."), WHITE),
    (phrase(b"Now flip a framed card."), phrase(b"What it shows sets the frames."), GOLD),
    (phrase(b"One more monster and you lose!"), phrase(b"Flip a monster to shut it in."), PINK),
    (phrase(b"Swap two doors. Pick one."), phrase(b"Each monster makes you swap."), SKY),
    (phrase(b"Pick the door to swap it with."), phrase(b"The gold frames do not move."), SKY),
    (phrase(b"Now shut every monster in."), phrase(b"One flip must be in a frame."), WHITE),
    (phrase(b"Each key must touch its chest."), phrase(b"Wake a monster to earn a swap."), WHITE),
)

_BOARD = const(96)
_COLUMNS = const(30)
_TALL = const(160)
_PLAIN_CARD_EFFORT = const(22)


class DungeonView:
    def __init__(self, app: "App", game: "Dungeon", all_known: bool = False) -> None:
        canvas = app.canvas
        self._game = game
        self.clues = Clues(game, all_known or app.keep.door_marks)
        self.layer = layer = canvas.layer(app.stage, True)
        tall = canvas.height >= _TALL
        wide = canvas.right - canvas.left >= 208
        words_y = canvas.height - (27 if tall else 25)
        self.bottom = bottom = words_y - 2 * tall
        left = 34 if wide else 8  # of the cards
        self.top = top = bottom - _BOARD - 2 * tall
        self.panel_x = x = left + _BOARD + 4
        self.panel_y = top - 8 if tall else 2

        # No two of these overlap, since the firmware would pay for both.
        floor_top = top - 9 if tall and not wide else 0
        canvas.box(layer, 0, bottom, 160, canvas.height - 9 - bottom, INK)
        canvas.box(layer, x - 3, floor_top, canvas.right - x + 3, bottom - floor_top, INK)
        floor = canvas.box(layer, left - 8, floor_top, _BOARD + 9, bottom - floor_top, NIGHT)
        if wide:
            canvas.box(layer, canvas.left - 1, 0, left - 7 - canvas.left, bottom, INK)
            wall = canvas.tiles(layer, canvas.sheet("wall"), left - 2, 4, WALL_TILE, 6)
            wall[1] = wall[4] = WALL_TORCH_TILE
        elif tall:
            canvas.box(layer, 0, 0, 160, floor_top, INK)
        columns = canvas.text(layer, left + 8, top - 7 - tall, 16, STONE, 1, NIGHT)
        columns.show(phrase(b"1    2    3    4"))
        rows = canvas.text(layer, left - 6, top + 8, 1, STONE, 10, NIGHT)
        rows.show(phrase(b"1\n\n\n2\n\n\n3\n\n\n4"))
        self.ground = floor, columns.grid, rows.grid  # the floor, and the numbers on it
        self.board = Board(canvas, layer, left, top, game, self.clues)
        self.sheet = self.board.reel

        # An ending takes the panel's place. The counts are outside it where the screen has room.
        self.panel = canvas.layer(layer)
        counts = layer if tall else self.panel
        if wide:
            edge = canvas.left + 4
            spots = (edge, 50), (edge, 25), (edge, 66), (edge, 82), (edge, 94), (edge, 34)
        elif tall:
            spots = (6, 3), (x, 3), (7, 13), (59, 3), (59, 13), (x, 13)
        else:
            spots = (x, 2), (x, 10), (x, 20), (x, 29), (x, 37), (0, 0)
        self.turn = Line(canvas, counts, spots[0][0], spots[0][1], 8, WHITE)
        self.title = Line(canvas, counts, spots[1][0], spots[1][1], 9, STONE)
        self._skulls = canvas.tiles(counts, canvas.icons, spots[2][0], spots[2][1], NO_SKULL_TILE, 4)
        self._loot = Line(canvas, counts, spots[3][0], spots[3][1], 8, PALE)
        self.progress = Line(canvas, counts, spots[4][0], spots[4][1], 9, PALE)
        self.counts = counts
        self.deal = Line(canvas, layer, spots[5][0], spots[5][1], 10, STONE) if tall else None
        doors = 4 if tall and not all_known else 1
        y = self.panel_y if tall else 46
        self._ledger = Ledger(canvas, self.panel, x, y, self.board.clue_sheet, game, self.clues, doors)

        self._first = Line(canvas, layer, 4, words_y, _COLUMNS, WHITE)
        self._second = Line(canvas, layer, 4, words_y + 8, _COLUMNS, PALE)
        self.message = self._first.text
        self.lines = self._ledger.lines + [self._first, self._second]
        self.lines += [self.turn, self._loot, self.progress, self.title]
        if self.deal:
            self.lines.append(self.deal)
        self.stale = False  # is there anything to paint?
        self._cursor = NOWHERE
        self._aimed = True  # do the ledger and the dashes follow the cursor?
        self._monsters = 0  # as the skulls show
        self._steering = False  # does the second line tell of the dashes?

    def draw_cards(self, rival_turns: int = 0) -> None:
        """`rival_turns` is not 0 while the coach plays a deal that a person has played."""
        game = self._game
        self.stale = True
        self.board.update()
        # Once a card in gold is flipped the turn's other flip is free, so the frames come off.
        if game.over or game.is_cleared() or (game.first_flip != NOWHERE and game.is_named(game.first_flip)):
            self.board.mark_two(GOLD_MARK, NOWHERE, NOWHERE)
        else:
            self.board.mark_two(GOLD_MARK, game.named, game.also_named)
        self.title.set(
            phrase(b"Coach") if rival_turns else phrase(b"Heroic") if game.heroic else phrase(b"Classic")
        )

    def draw_panel(self) -> None:
        game = self._game
        self.stale = True
        self._aimed = False
        self.turn.set(phrase(b"Turn %"), game.turn_number())
        self._loot.set(phrase(b"Loot %/8"), game.treasures)
        if game.heroic:
            self.progress.set(phrase(b"Pairs %/4"), game.pairs())
        self._ledger.update()

    def point(self, cursor: int, picked: int) -> None:
        self.board.mark(CURSOR_MARK, cursor)
        self.board.mark(PICKED_MARK, picked)
        self._cursor = cursor
        self._aimed = False
        self.stale = True

    def step(self, cursor: int, picked: int) -> None:
        """Move the cursor in this very frame. What depends on it follows in the next few."""
        was = self._cursor
        self.point(cursor, picked)
        self.board.paint_at(cursor)
        if EFFORT[0] <= _PLAIN_CARD_EFFORT and self.board.marks_at(was) < 2:  # many marks take a frame more
            self.board.paint_at(was)
        EFFORT[0] = max(EFFORT[0], HALF + 1)  # nor would the prompt

    def advise(self, place: int, other: int = NOWHERE) -> None:
        self.board.mark_two(ADVICE_MARK, place, other)
        self.stale = True

    def instruct(self, line: int) -> None:
        if line == SAID:
            return
        first, second, colour = _INSTRUCTIONS[line - 1]
        if self._game.monsters == FATAL_MONSTERS - 1 and line != BEWARE:
            self.tell(_INSTRUCTIONS[BEWARE - 1][0], first, PINK)
        else:
            self.tell(first, second, colour)
            self._steering = line == FLIP_ANOTHER or line == FLIP_NAMED

    def tell(self, first: bytes, second: bytes, colour: int, a: "Value" = None, b: "Value" = None) -> None:
        """The values go in the first line."""
        self._first.set(first, a, b)
        self._first.tint(colour)
        self.add(second)

    def add(self, second: bytes, a: "Value" = None, b: "Value" = None) -> None:
        """Change the second line alone."""
        self._second.set(second, a, b)
        self._steering = False
        self.stale = True

    def say_now(self) -> None:
        self._first.paint()

    def paint(self) -> bool:
        """Draw one part. False if there was none left."""
        if not self._aimed:
            self._aim()
            return True
        if self.board.paint() or self._ledger.paint():
            return True
        if self._monsters != self._game.monsters:
            self._monsters = self._game.monsters
            for skull in range(FATAL_MONSTERS):
                put(self._skulls, skull, SKULL_TILE if skull < self._monsters else NO_SKULL_TILE)
            return True
        for line in self.lines:
            if line.stale:
                line.paint()
                return True
        self.stale = False
        return False

    def _aim(self) -> None:
        self._aimed = True
        self._ledger.point(self._cursor)
        landing = NOWHERE if self._cursor == NOWHERE else self.clues.landing(self._cursor)
        self.board.mark_two(LANDING_MARK, landing, NOWHERE if landing == NOWHERE else mirror(landing))
        if self._steering and landing != NOWHERE:
            self._second.set(phrase(b"% and % name the dashed cards."), (landing & 3) + 1, (landing >> 2) + 1)

    # Animations. The move has been made in the game, and `frames` are left of showing it.

    def flip(self, place: int, frames: int) -> None:
        if frames:
            turned = 2 - min(frames, FLIP_FRAMES)  # -1, 0 or 1, as the new side comes round
            self.board.cover(place, EDGE_TILE + (turned if self._game.face_up[place] else -turned))
        else:
            self.board.update()
        self.board.paint_at(place)

    def swap(self, move: int, frames: int) -> None:
        board = self.board
        here = move >> 4
        there = move & 15
        if frames >= SWAP_FRAMES:
            board.cover(here, DOORWAY_TILE)
            board.cover(there, DOORWAY_TILE)
            board.paint_at(here)
            board.paint_at(there)
        elif frames:
            board.fly(0, there, here, SWAP_FRAMES - frames, SWAP_FRAMES)
            board.fly(1, here, there, SWAP_FRAMES - frames, SWAP_FRAMES)
        else:
            board.land()

    def hop(self, place: int, height: int) -> None:
        grid = self.board.cards[place].grid
        grid.y = (self.top + (place >> 2) * CARD_SIZE) * grid.tile_height // CARD_SIZE - height
