"""A game's challenges as places along a winding road, with the stars won at each."""

from micropython import const

from engine.challenge_file import NAME, Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.play.declaration import setup_of
from engine.save.shelf import OVER
from engine.save.stars import Stars
from engine.title.challenge_pages import Briefing, page_after
from engine.title.menu import TitleScreen
from engine.tunes import CHOOSE, REFUSE, STEP
from engine.ui.canvas import INK, NIGHT, PALE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.ui.screen import Screen

_OPEN_AHEAD = const(3)  # challenges with no star that can be played
_MOST_ROWS = const(5)  # on a page
_PLACE_WIDTH = const(16)
_PLACE_HEIGHT = const(18)
_ROAD = const(3)  # wide
_CURSOR = ((0, -1, 16, 1), (0, 18, 16, 1), (-1, 0, 1, 18), (16, 0, 1, 18))


def open_scene(app: "App", page: "Page") -> "Screen":
    """The map, or what comes after the challenge that has just been left."""
    chart = ChallengeMap(app, page.game)
    shelf = app.loader.left
    if not shelf:
        return chart
    chart.number = chart.keys.index(shelf.challenge)
    screen = page_after(chart, shelf) if shelf.flags & OVER else chart
    chart.make_places()
    return screen


class ChallengeMap(TitleScreen):
    """Its places are made once, so that coming back from a briefing is quick."""

    def __init__(self, app: "App", game: int) -> None:
        look = setup_of(game).CHALLENGES
        self.name, _, self._art, columns, self._ground, self._road, _ = look
        self._columns: int = columns
        self.game = game
        self.file = file = Challenges(GAMES[game].id)
        # These two go by number, so the first of each is not used.
        self.keys = [0] + [file.key(number + 1) for number in range(file.count)]
        won = Stars(app.keep.sections, GAMES[game].id).by_key()
        self.stars = [won.get(key, 0) for key in self.keys]
        super().__init__(app, f"{self.name}  * {sum(self.stars)}/{3 * file.count}", None)
        self._unwon = [number for number in range(1, file.count + 1) if not self.stars[number]][:_OPEN_AHEAD]
        self._rows = min(_MOST_ROWS, (file.count - 1) // self._columns + 1)
        self._page_size = self._rows * self._columns
        self.number = self.under_way() or self.next_after(0) or 1  # under the cursor
        self.layer = app.canvas.layer(app.stage, True)
        self._first = 0  # of the places that are made

    def under_way(self) -> int:
        """The number of the challenge that is on the shelf, or 0."""
        shelf = self.app.keep.challenges[self.game]
        return self.keys.index(shelf.challenge) if shelf.in_progress() and shelf.challenge in self.keys else 0

    def is_open(self, number: int) -> bool:
        return self.stars[number] > 0 or number in self._unwon

    def next_after(self, number: int) -> int:
        """An open challenge with no star, other than this one and if possible later. 0 if there is none."""
        others = [other for other in self._unwon if other != number]
        return ([other for other in others if other > number] + others + [0])[0]

    def tile_of(self, number: int) -> int:
        return self.is_open(number) + self.stars[number]

    # The road runs to the right along even rows, and back along odd ones.

    def cell_of(self, number: int) -> "tuple[int, int]":
        """Its column, and its row counted through all the pages."""
        row, along = divmod(number - 1, self._columns)
        return self._columns - 1 - along if row & 1 else along, row

    def _number_at(self, column: int, row: int) -> int:
        return row * self._columns + (self._columns - column if row & 1 else column + 1)

    def _corner_of(self, number: int) -> "tuple[int, int]":
        canvas = self.app.canvas
        column, row = self.cell_of(number)
        across = (canvas.right - canvas.left - 14) // self._columns
        down = (self.bottom - 28) // self._rows
        return (
            80 + (2 * column + 1 - self._columns) * across // 2 - _PLACE_WIDTH // 2,
            19 + row % self._rows * down + (down - _PLACE_HEIGHT) // 2,
        )

    def draw(self) -> None:
        self.make_places()
        self._point()

    def leave(self) -> None:
        pass

    def make_places(self) -> None:
        canvas = self.app.canvas
        first = (self.number - 1) // self._page_size * self._page_size + 1
        if first == self._first:
            return
        self._first = first
        canvas.clear(self.layer)
        last = min(self.file.count, first + self._page_size - 1)
        if self._ground != NIGHT:
            canvas.box(self.layer, 0, 14, 160, self.bottom - 22, self._ground)
        canvas.box(self.layer, 0, self.bottom - 8, 160, 9, INK)
        self._name = canvas.text(self.layer, 15, self.bottom - 8, 26, WHITE, 1, INK)
        for number in range(first, last + 1, self._columns):
            self._draw_road(number, last)
        sheet = canvas.sheet(self._art)
        for number in range(first, last + 1):
            x, y = self._corner_of(number)
            canvas.tiles(self.layer, sheet, x, y, self.tile_of(number))
        x, y = self._corner_of(self.number)
        self._cursor = [canvas.box(self.layer, x, y, wide, high, WHITE) for _, _, wide, high in _CURSOR]

    def _draw_road(self, number: int, last: int) -> None:
        """Along the row that starts with that number, and round the bend to the next."""
        canvas = self.app.canvas
        end = number + self._columns - 1
        homeward = self.cell_of(number)[1] & 1
        start_x, y = self._corner_of(number)
        end_x = self._corner_of(min(end, last))[0]
        outward = -_ROAD - 2 if homeward else _PLACE_WIDTH + 2  # from a place's corner to the bend beside it
        start_x += _PLACE_WIDTH - _ROAD - outward
        end_x += outward if end < self.file.count else _PLACE_WIDTH // 2
        canvas.box(self.layer, min(start_x, end_x), y + 7, abs(end_x - start_x) + _ROAD, _ROAD, self._road)
        if end < last:
            canvas.box(self.layer, end_x, y + 7, _ROAD, self._corner_of(end + 1)[1] - y, self._road)

    def _point(self) -> None:
        x, y = self._corner_of(self.number)
        pixels = self.app.canvas.pixels
        for strip, (left, top, _, _) in enumerate(_CURSOR):
            self._cursor[strip].x = pixels(x) + pixels(left)
            self._cursor[strip].y = pixels(y) + pixels(top)
        number = self.number
        is_open = self.is_open(number)
        self.app.canvas.colour(self._name.grid, WHITE if is_open else PALE)
        if is_open:
            self._name.centre(phrase(b"%. %"), number, self.file.read(number, NAME))
        else:
            self._name.centre(phrase(b"Win stars to get this far"))
        self.app.offer(phrase(b"Open") if is_open else b"", phrase(b"Back"))

    def press(self, key: int) -> None:
        if key == B:
            self.go_back()
        elif key in (A, START) and self.is_open(self.number):
            self.app.sound(CHOOSE)
            self.app.show(Briefing(self))
        elif key in (A, START):
            self.app.sound(REFUSE)
        elif key in (UP, DOWN, LEFT, RIGHT):
            self._steer(key)

    def _steer(self, key: int) -> None:
        column, row = self.cell_of(self.number)
        column += (key == RIGHT) - (key == LEFT)
        row += (key == DOWN) - (key == UP)
        if not 0 <= column < self._columns or not 0 <= row * self._columns < self.file.count:
            return
        page = (self.number - 1) // self._page_size
        self.number = min(self._number_at(column, row), self.file.count)
        self.app.sound(STEP)
        if (self.number - 1) // self._page_size == page:
            self._point()
        else:
            self.app.show(self)
