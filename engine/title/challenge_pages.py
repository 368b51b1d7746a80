"""What comes before and after a challenge. They are title screens, so that they cost the game no memory."""

from micropython import const

from engine.challenge_file import BRIEF, NAME, OPENING, OPTIONS, TASK, Challenges
from engine.games import GAMES
from engine.phrases import phrase
from engine.save.shelf import ASSISTED
from engine.tiles.prize import MISSED_TILE, WON_TILE
from engine.title.menu import Row, TitleScreen, ask, come_back_to_map
from engine.tunes import CHOOSE, DIRGE, FANFARE, TREASURE
from engine.ui.canvas import GOLD, PALE, SKY, STONE, WHITE
from handheld.keys import SELECT, START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf
    from engine.title.challenge_map import ChallengeMap

_VERDICTS = ("No star this time.", "That earns one star.", "That earns two stars.", "Three stars. Well done!")
_STAR_FRAMES = const(8)


def begin(app: "App", game: int, number: int) -> None:
    """Open a challenge afresh."""
    file = Challenges(GAMES[game].id)
    shelf = app.keep.challenges[game]
    shelf.challenge = file.key(number)
    shelf.options[:] = file.read(number, OPTIONS)
    shelf.start(0)
    come_back_to_map(app, game)
    app.open_game(game, shelf)


def page_after(chart: "ChallengeMap", shelf: "Shelf") -> TitleScreen:
    """A result page goes through the goal of each star. A challenge with one goal has shown its stars."""
    if b"\n" in chart.file.read(chart.number, TASK):
        return Result(chart, shelf)
    following = chart.next_after(chart.number) if shelf.stars else 0
    if not following:
        return chart
    chart.number = following
    return Briefing(chart)


class ChallengePage(TitleScreen):
    """About the challenge that is under the map's cursor."""

    def __init__(self, chart: "ChallengeMap") -> None:
        self.chart = chart
        self.number = chart.number
        super().__init__(chart.app, chart.file.read(self.number, NAME).decode(), chart)
        self.task = chart.file.read(self.number, TASK).decode().split("\n")  # its limit, and any stars' own
        self.pitch = 9 if chart.app.canvas.height < 136 else 12

    def write_stars(self, y: int, won: int) -> None:
        for index, words in enumerate(self.task[1:]):
            line = y + index * self.pitch
            self.write("*" * (index + 1), GOLD if index < won else STONE, 7, line)
            self.write(words, WHITE, 27, line)

    def start(self) -> None:
        self.app.sound(CHOOSE)
        begin(self.app, self.chart.game, self.number)


class Briefing(ChallengePage):
    def __init__(self, chart: "ChallengeMap") -> None:
        super().__init__(chart)
        shelf = self.app.keep.challenges[chart.game]
        number = chart.under_way()
        begun = number and shelf.length > len(chart.file.read(number, OPENING))
        self._begun = number if begun else 0  # the challenge that is half played

    def draw(self) -> None:
        chart = self.chart
        canvas = self.app.canvas
        brief = chart.file.read(self.number, BRIEF).decode()
        self.write(brief, PALE, 7, self.top)
        y = self.top + 8 * brief.count("\n") + self.pitch + 4
        self.write(self.task[0], SKY, 7, y)
        self.write_stars(y + self.pitch + 1, chart.stars[self.number])
        y += self.pitch * len(self.task) + 4
        if y + 24 < self.bottom:
            reel = canvas.reel("prize")
            for star in range(3):
                tile = WON_TILE if star < chart.stars[self.number] else MISSED_TILE
                canvas.sprite(self.layer, reel, 42 + 26 * star, (y + self.bottom) // 2 - 13, tile)
        if self._begun == self.number:
            self.app.offer(phrase(b"Go on"), phrase(b"Map"), phrase(b"Restart"))
        else:
            self.app.offer(phrase(b"Start"), phrase(b"Map"))

    def press(self, key: int) -> None:
        if key == B:
            self.go_back()
        elif key in (A, START) and self._begun == self.number:
            self.app.sound(CHOOSE)
            self.app.open_game(self.chart.game, self.app.keep.challenges[self.chart.game])
        elif key in (A, START) and not self._begun:
            self.start()
        elif key in (A, START) or key == SELECT and self._begun == self.number:
            name = self.chart.file.read(self._begun, NAME).decode()
            keep = Row("Keep it", lambda: self.app.show(self))
            note = f"You are part of the way through\n{name}.\nIts moves will be lost."
            self.app.sound(CHOOSE)
            self.app.show(ask(self.app, self.heading, self, note, keep, Row("Give it up", self.start)))


class Result(ChallengePage):
    """Its stars light one by one, and it ignores presses until they have."""

    def __init__(self, chart: "ChallengeMap", shelf: "Shelf") -> None:
        super().__init__(chart)
        self._won = shelf.stars
        self._hinted = bool(shelf.flags & ASSISTED)
        self.next = chart.next_after(self.number) if self._won else 0
        self.deaf = _STAR_FRAMES * (self._won + 1)  # frames

    def draw(self) -> None:
        canvas = self.app.canvas
        y = self.top + (self.bottom - self.top - 33 - self.pitch * (len(self.task) + 1)) // 2
        reel = canvas.reel("prize")
        self._stars = [
            canvas.sprite(self.layer, reel, 41 + 27 * star, y + 4 * (star != 1), MISSED_TILE)
            for star in range(3)
        ]
        verdict = "With a hint, two is the most." if self._hinted and self._won == 2 else _VERDICTS[self._won]
        self.write(verdict, GOLD if self._won else PALE, -1, y + 33)
        self.write_stars(y + 39 + self.pitch, self._won)
        self.app.offer()

    def tick(self) -> None:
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
        if self.next:
            self.app.offer(phrase(b"Next"), phrase(b"Map"), phrase(b"Try again"))
        else:
            self.app.offer(phrase(b"Try again"), phrase(b"Map"))

    def press(self, key: int) -> None:
        if self.deaf:
            return
        if key == B:
            self.go_back()
        elif key in (A, START) and self.next:
            self.app.sound(CHOOSE)
            self.chart.number = self.next
            self.app.show(Briefing(self.chart))
        elif key in (A, START) or key == SELECT and self.next:
            self.start()
