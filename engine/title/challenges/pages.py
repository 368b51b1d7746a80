"""What comes before and after a challenge. They are title screens, so that they cost the game no memory."""

from micropython import const

from engine.challenge_file import BRIEF, GIVER, NAME, OPENING, OPTIONS, PICTURE, STARS, TASK, Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.save.shelf import ASSISTED
from engine.tiles.prize import MISSED_TILE, WON_TILE
from engine.title.challenges.scene import Scene
from engine.title.challenges.stage import SceneryScreen
from engine.title.menu import Menu, Row
from engine.title.trail import pages_to_map
from engine.tunes import CHOOSE, DIRGE, FANFARE, TREASURE
from engine.ui.canvas import GOLD, SKY, STONE, WHITE
from handheld.keys import SELECT, START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf
    from engine.title.challenges.map import ChallengeMap

_VERDICTS = (
    "That is not what I asked\nfor. No star this time.",
    "That will do. You have\nearned one star.",
    "Good work! You have\nearned two stars.",
    "I could not ask for more.\nThree stars!",
)
_STAR_FRAMES = const(8)


def begin(app: "App", game: int, number: int) -> None:
    """Open a challenge afresh, from anywhere."""
    app.loader.trail[1:] = pages_to_map(game)
    _start(app, app.keep.challenges[game], Challenges(GAMES[game].id), number)


def _start(app: "App", shelf: "Shelf", file: Challenges, number: int) -> None:
    shelf.challenge = file.key(number)
    shelf.options[:] = file.read(number, OPTIONS)
    shelf.start(0)
    app.open_game(shelf.game, shelf)


def page_after(chart: "ChallengeMap", shelf: "Shelf", is_new: bool) -> SceneryScreen:
    """A result goes through the goal of each star. A challenge with one goal has shown its stars."""
    ends_chapter = is_new and chart.is_finished()
    if chart.file.read(chart.number, STARS):
        return Result(chart, shelf, ends_chapter)
    return _onward(chart, ends_chapter) if shelf.stars else chart


def _onward(chart: "ChallengeMap", ends_chapter: bool) -> SceneryScreen:
    if ends_chapter:
        return Scene(chart)
    following = chart.next_after(chart.number)
    if not following or chart.has_trophy:
        return chart
    chart.number = following
    return Briefing(chart)


class ChallengePage(SceneryScreen):
    """About the challenge that is under the map's cursor."""

    def __init__(self, chart: "ChallengeMap") -> None:
        self.chart = chart
        self.number = chart.number
        super().__init__(chart.app, chart.scenery, chart.file.read(self.number, NAME).decode(), chart)

    def draw_goal(self, words: str, won: int) -> None:
        """The giver's words, and under them the goal: its picture, its limits and any stars."""
        file = self.chart.file
        top = self.scenery.foot
        self.scenery.show(self.chart.chapter_of(self.number), False, True)
        self.speak(file.read(self.number, GIVER)[0], words, top)
        picture = file.read(self.number, PICTURE)
        rows = len(picture[1:]) // picture[0] if picture else 0
        self.scenery.draw_picture(self.layer, picture, 20, top + 21 + 4 * rows)
        x = 47 if picture else 28
        stars = file.read(self.number, STARS)
        limit, _, rest = self.scenery.lines(file.read(self.number, TASK) + stars).partition("\n")
        y = top + 13 - 4 * rest.count("\n")
        self.write(limit, SKY, x, y - 1)
        if rest:
            self.write(rest, WHITE, x, y + 9)
        if stars and won:
            self.write("\n".join(["*"] * won), GOLD, x - 8, y + 9)
        if stars and won < 3:
            self.write("\n".join(["*"] * (3 - won)), STONE, x - 8, y + 9 + 8 * won)

    def start(self) -> None:
        self.app.sound(CHOOSE)
        self.app.loader.trail[-1].cursor = self.chart.stars[self.number] > 0
        _start(self.app, self.chart.shelf, self.chart.file, self.number)


class Briefing(ChallengePage):
    def __init__(self, chart: "ChallengeMap") -> None:
        super().__init__(chart)
        number = chart.under_way()
        begun = number and chart.shelf.length > len(chart.file.read(number, OPENING))
        self._begun = number if begun else 0  # the challenge that is half played

    def draw(self) -> None:
        chart = self.chart
        self.draw_goal(self.scenery.spelt_out(chart.file.read(self.number, BRIEF)), chart.stars[self.number])
        if self._begun == self.number:
            self.app.offer(phrase(b"Go on"), phrase(b"Map"), phrase(b"Restart"))
        else:
            self.app.offer(phrase(b"Start"), phrase(b"Map"))

    def press(self, key: int) -> None:
        if key == B:
            self.go_back()
        elif key in (A, START) and self._begun == self.number:
            self.app.sound(CHOOSE)
            self.app.open_game(self.chart.game, self.chart.shelf)
        elif key in (A, START) and not self._begun:
            self.start()
        elif key in (A, START) or key == SELECT and self._begun == self.number:
            name = self.chart.file.read(self._begun, NAME).decode()
            keep = Row("Keep it", lambda: self.app.show(self))
            note = f"You are part of the way through\n{name}.\nIts moves will be lost."
            self.app.sound(CHOOSE)
            question = Question(self.app, self.heading, self, note)
            question.rows = [keep, Row("Give it up", self.start)]
            self.app.show(question)


class Question(Menu):
    def draw_backdrop(self) -> None:
        """The briefing's scenery and heading stay."""
        self.stage.has_setting = True


class Result(ChallengePage):
    """Its stars light one by one, and it ignores presses until they have."""

    def __init__(self, chart: "ChallengeMap", shelf: "Shelf", ends_chapter: bool) -> None:
        super().__init__(chart)
        self._ends_chapter = ends_chapter
        self._won = shelf.stars
        self._hinted = bool(shelf.flags & ASSISTED)
        self.next = ends_chapter or bool(self._won and chart.next_after(self.number))
        self.deaf = _STAR_FRAMES * (self._won + 1)  # frames

    def draw(self) -> None:
        canvas = self.app.canvas
        hinted = self._hinted and self._won == 2
        self.draw_goal(
            "Good work! With a hint,\ntwo stars is the most." if hinted else _VERDICTS[self._won], self._won
        )
        reel = canvas.reel("prize")
        y = (self.bottom - 84) // 2
        self._stars = [
            canvas.sprite(self.layer, reel, 41 + 27 * star, y + 3 * (star != 1), MISSED_TILE)
            for star in range(3)
        ]
        self.app.offer()

    def tick(self) -> None:
        super().tick()
        if not self.deaf:
            return
        self.deaf -= 1
        beat, between = divmod(self.deaf, _STAR_FRAMES)
        if between:
            return
        if beat:
            self._stars[self._won - beat].show(WON_TILE)
            self.app.sound(TREASURE)
            return
        if self._won in (0, 3):
            self.app.sound(FANFARE if self._won else DIRGE)
        if self._ends_chapter or self.chart.has_trophy:
            self.app.offer(phrase(b"Go on"))
        elif self.next:
            self.app.offer(phrase(b"Next"), phrase(b"Map"), phrase(b"Retry"))
        else:
            self.app.offer(phrase(b"Retry"), phrase(b"Map"))

    def press(self, key: int) -> None:
        if self.deaf:
            return
        leaves = key == B or key in (A, START) and self.chart.has_trophy
        if leaves and not self._ends_chapter:
            self.chart.come_back()
        elif key in (A, START, B) and self.next:
            self.app.sound(CHOOSE)
            self.app.show(_onward(self.chart, self._ends_chapter))
        elif key in (A, START) or key == SELECT and self.next and not self._ends_chapter:
            self.start()
