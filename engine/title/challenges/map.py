"""A game's challenges as places along a road, a chapter at a time, with the stars won at each."""

from micropython import const

from engine.challenge_file import NAME, PLACES, PLAN, Challenges
from engine.games import GAMES
from engine.loader import TITLE
from engine.phrases import phrase
from engine.save.layout import CHALLENGE_SLOT
from engine.save.shelf import OVER
from engine.title.challenges.pages import Briefing, page_after
from engine.title.challenges.scene import Scene
from engine.title.challenges.stage import (
    AFTER_AT,
    COUNT_AT,
    FIRST_AT,
    HORIZON,
    ROAD_AT,
    Scenery,
    SceneryScreen,
)
from engine.title.menu import stars_won
from engine.tunes import BACK, CHOOSE, REFUSE, STEP
from engine.ui.canvas import INK, PALE, STONE, WHITE
from handheld.keys import DOWN, LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.ui.screen import Screen

_OPEN_AHEAD = const(3)  # challenges with no star that can be played
_MOST_PLACES = const(10)  # on the screen, in two rows
_ROAD = const(4)  # wide


def open_scene(app: "App", page: "Page") -> "Screen":
    """The map, or what comes after the challenge that has just been left."""
    chart = ChallengeMap(app, page.game)
    shelf = app.loader.left
    if not shelf or shelf.challenge not in chart.keys[1:]:
        return chart
    chart.number = chart.keys.index(shelf.challenge)
    if shelf.flags & OVER and shelf.stars:
        from engine.title.trophy_case import TrophyCase

        chart.has_trophy = bool(TrophyCase(app, page.game).new)
    # `start` leaves word in the page if the challenge had a star already.
    return page_after(chart, shelf, not page.cursor) if shelf.flags & OVER else chart


class ChallengeMap(SceneryScreen):
    has_trophy = False  # for the first screen's page to present, after the result and any scene

    def __init__(self, app: "App", game: int) -> None:
        self.game = game
        self.shelf = app.keep.shelf(game, CHALLENGE_SLOT)
        self.file = file = Challenges(GAMES[game].id)
        super().__init__(app, Scenery(app, file), "", None)
        self._sheet = app.canvas.sheet(file.read(0, PLACES).decode())
        # These three go by number, so the first of each is not used.
        self.keys = file.keys()
        self.stars = stars_won(app.keep, game, file)
        self._plans = [b""] + [file.chapter(chapter + 1, PLAN) for chapter in range(file.chapters)]
        self._unwon = self._open_with_no_star()
        self.number = self.under_way() or self.next_after(0) or 1  # under the cursor

    def _open_with_no_star(self) -> "list[int]":
        """The first three on the way to each chapter's end, and all of the owner's."""
        found = []
        unwon = [0]  # in all the chapters up to each
        for plan in self._plans[1:]:
            numbers = [n for n in range(plan[FIRST_AT], plan[FIRST_AT] + plan[COUNT_AT]) if not self.stars[n]]
            ahead = max(0, _OPEN_AHEAD - unwon[plan[AFTER_AT]])
            found += numbers if plan[FIRST_AT] > self.file.own else numbers[:ahead]
            unwon.append(unwon[-1] + len(numbers))
        return found

    def under_way(self) -> int:
        """The number of the challenge that is on the shelf, or 0."""
        shelf = self.shelf
        return self.keys.index(shelf.challenge) if shelf.in_progress() and shelf.challenge in self.keys else 0

    def is_open(self, number: int) -> bool:
        return self.stars[number] > 0 or number in self._unwon

    def next_after(self, number: int) -> int:
        """An open challenge with no star, other than this one and if possible later. 0 if there is none."""
        others = [other for other in self._unwon if other != number]
        return ([other for other in others if other > number] + others + [0])[0]

    def chapter_of(self, number: int) -> int:
        return sum([plan[FIRST_AT] <= number for plan in self._plans[1:]])

    def is_finished(self) -> bool:
        """Has every challenge of the cursor's chapter a star?"""
        plan = self._plans[self.chapter_of(self.number)]
        return all(self.stars[plan[FIRST_AT] : plan[FIRST_AT] + plan[COUNT_AT]])

    def come_back(self) -> None:
        """From a result or a scene."""
        if self.has_trophy:
            self.app.open_page(TITLE)
        else:
            self.app.sound(BACK)
            self.app.show(self)

    def tick(self) -> None:
        super().tick()
        if self.has_trophy:  # and there was neither
            self.come_back()

    def draw_backdrop(self) -> None:
        """The scenery is its backdrop, and `draw` writes the heading."""

    # The road runs to the right along the upper row, and back along the lower.

    def draw(self) -> None:
        canvas = self.app.canvas
        file = self.file
        chapter = self.chapter_of(self.number)
        plan = self._plans[chapter]
        end = plan[FIRST_AT] + plan[COUNT_AT]
        first = self.number - (self.number - plan[FIRST_AT]) % _MOST_PLACES
        self.shown = shown = range(first, min(end, first + _MOST_PLACES))
        self._columns = (len(shown) + 1) // 2
        self.scenery.show(chapter)
        name = (
            f"{chapter}. " * (first <= file.own and file.chapters > 1) + file.chapter(chapter, NAME).decode()
        )
        stars = f"*{sum(self.stars[plan[FIRST_AT] : end])}/{3 * plan[COUNT_AT]}"
        self.scenery.heading.write(0, (name + " " * (31 - len(name) - len(stars)) + stars).encode())

        bend, upper = self._corner_of(first + self._columns - 1)
        lower = self._corner_of(first + self._columns)[1]
        bend += 20
        start = canvas.left if first > 1 else self._corner_of(first)[0] + 8
        stop = canvas.left if shown[-1] < file.count else self._corner_of(shown[-1])[0] + 8
        canvas.box(self.layer, start, upper + 7, bend - start, _ROAD, plan[ROAD_AT])
        canvas.box(self.layer, bend, upper + 8, _ROAD, lower - upper + 2, plan[ROAD_AT])
        canvas.box(self.layer, stop, lower + 7, bend - stop, _ROAD, plan[ROAD_AT])
        for number in shown:
            x, y = self._corner_of(number)
            canvas.tiles(self.layer, self._sheet, x, y, self.is_open(number) + self.stars[number])
        self._cursor = self.outline(18, 20, 2)
        canvas.box(self.layer, 0, self.bottom - 9, 160, 10, INK)
        self._name = canvas.text(self.layer, 10, self.bottom - 8, 24, WHITE, 1, INK)
        if first > 1:
            self.write("^", STONE, 3, self.bottom - 8, 0, INK)
        if shown[-1] < file.count:
            self.write("More_", STONE, 132, self.bottom - 8, 0, INK)
        self._point()

    def cell_of(self, number: int) -> "tuple[int, int]":
        """The column and row of one that is shown."""
        row, along = divmod(number - self.shown[0], self._columns)
        return self._columns - 1 - along if row else along, row

    def _corner_of(self, number: int) -> "tuple[int, int]":
        column, row = self.cell_of(number)
        down = (self.bottom - 9 - HORIZON) // 2
        return 70 + (
            2 * column + 1 - self._columns
        ) * 72 // self._columns, HORIZON + down * row + down // 2 - 9

    def _point(self) -> None:
        canvas = self.app.canvas
        number = self.number
        x, y = self._corner_of(number)
        canvas.move(self._cursor, x - 1, y - 1)
        is_open = self.is_open(number)
        canvas.colour(self._name.grid, WHITE if is_open else PALE)
        name = f"{number}. {self.file.read(number, NAME).decode()}" if is_open else "Win stars to get here"
        self._name.write(0, f"{name[:24]:^24}".encode())
        scene = phrase(b"Scene") if self.is_finished() else b""
        self.app.offer(phrase(b"Open") if is_open else b"", phrase(b"Back"), scene)

    def press(self, key: int) -> None:
        if key == B:
            self.go_back()
        elif key in (A, START) and self.is_open(self.number):
            self.app.sound(CHOOSE)
            self.app.show(Briefing(self))
        elif key in (A, START):
            self.app.sound(REFUSE)
        elif key == SELECT and self.is_finished():
            self.app.show(Scene(self))
        elif key in (UP, DOWN, LEFT, RIGHT):
            self._steer(key)

    def _steer(self, key: int) -> None:
        """Left and right follow the road. Up and down cross it, and then go a chapter at a time."""
        shown = self.shown
        row = self.cell_of(self.number)[1]
        if key in (LEFT, RIGHT):
            number = self.number + (1 if (key == LEFT) == row else -1)
        elif (key == UP) == row:
            number = min(2 * (shown[0] + self._columns) - 1 - self.number, shown[-1])
            number += number == self.number  # it has the screen to itself
        else:
            number = shown[-1] + 1 if row else shown[0] - 1
        if not 1 <= number <= self.file.count:
            return
        self.number = number
        self.app.sound(STEP)
        if number in shown:
            self._point()
        else:
            self.app.show(self)
