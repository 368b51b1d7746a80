"""The scene at a chapter's end. That of the game's last chapter is its ending."""

from micropython import const

from engine.challenge_file import GIVER, NAME, SCENE
from engine.phrases import phrase
from engine.tiles.prize import WON_TILE
from engine.title.challenges.stage import HORIZON, SceneryScreen
from engine.tunes import CHOOSE, TRIUMPH, VICTORY
from engine.ui.canvas import GOLD, GREEN, NIGHT, PALE, PINK, WHITE, reveal
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.title.challenges.map import ChallengeMap

_CONFETTI = (GOLD, WHITE, PINK, GOLD, GREEN, WHITE)
_LARGEST_CAST = const(8)
_FRAMES = const(90)  # of confetti, for each page
_DEAF_FRAMES = const(15)


class Scene(SceneryScreen):
    """Those who gave the challenges gather. Some speak, and then the stars are counted."""

    def __init__(self, chart: "ChallengeMap") -> None:
        file = chart.file
        self._chart = chart
        self._chapter = chapter = chart.chapter_of(chart.number)
        super().__init__(chart.app, chart.scenery, file.chapter(chapter, NAME).decode(), chart)
        self._speeches = [speech for speech in file.chapter(chapter, SCENE).split(b"\0") if speech]
        self._is_last = file.own in file.numbers(chapter)
        self._numbers = range(1, file.own + 1) if self._is_last else file.numbers(chapter)
        people = [speech[0] for speech in self._speeches]
        self._cast: list[int] = []
        for person in people + [file.read(number, GIVER)[0] for number in self._numbers]:
            if person and person not in self._cast and len(self._cast) < _LARGEST_CAST:
                self._cast.append(person)
        self._finale = False
        self.deaf = _DEAF_FRAMES

    def draw(self) -> None:
        canvas = self.app.canvas
        scenery = self.scenery
        self._whole = self.layer
        left = 81 - 9 * len(self._cast)
        self._sprites = [
            scenery.draw_person(self.layer, person, left + 18 * place, HORIZON - 5)
            for place, person in enumerate(self._cast)
        ]
        self._confetti = [canvas.box(self.layer, 80, 13, 2, 2, colour) for colour in _CONFETTI]
        self.layer = canvas.layer(self._whole)  # for one page
        self._turn_page()
        self.app.music(VICTORY)

    def leave(self) -> None:
        self.layer = self._whole
        super().leave()

    def _turn_page(self) -> None:
        self.app.canvas.clear(self.layer)
        self.has_littered = True
        self._frames = _FRAMES
        self._speaker = self._speeches[0][0] if self._speeches else 0
        self._finale = self._finale or not self._speaker or self._speaker != self._cast[0]
        self.scenery.show(self._chapter, self._finale)
        if self._speaker:
            words = self.scenery.spelt_out(self._speeches[0][1:])
            self.speak(self._speaker, words, self.bottom + 1)
            self.app.offer(phrase(b"Go on"), phrase(b"Skip"))
            return
        won = sum([self._chart.stars[number] for number in self._numbers])
        most = 3 * len(self._numbers)
        top = (HORIZON + self.bottom) // 2 - 17
        self.panel(3, top, 157, top + 44, NIGHT)
        prize = self.app.canvas.reel("prize")
        for x in (10, 126):
            self.app.canvas.sprite(self.layer, prize, x, top + 4, WON_TILE)
        self.write("T H E   E N D" if self._is_last else "Chapter finished!", GOLD, -1, top + 7)
        self.write(f"{won} of {most} stars", WHITE, -1, top + 18)
        self.write("You have won every one!" if won == most else "Go back for the rest.", PALE, -1, top + 32)
        self.app.offer(phrase(b"Map"))
        if self._is_last:
            self.app.music(TRIUMPH)

    def tick(self) -> None:
        super().tick()
        self.deaf = max(0, self.deaf - 1)
        if not self._frames:
            return
        self._frames -= 1
        frames = self._frames
        canvas = self.app.canvas
        for index, scrap in enumerate(self._confetti):
            fall = (_FRAMES - frames + 23 * index) % (HORIZON - 14)
            canvas.move(scrap, 14 + 26 * index + (fall >> 2 & 1) * 2, 12 + fall)
            reveal(scrap, frames > 0)
        for place, sprite in enumerate(self._sprites):
            speaks = self._cast[place] == self._speaker and frames & 7 > 3
            cheers = not self._speaker and (frames >> 2) % _LARGEST_CAST == place and frames > 0
            sprite.y = canvas.pixels(HORIZON - (8 if speaks or cheers else 5))

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif key in (A, START) and self._speeches:
            self._speeches.pop(0)
            self.app.sound(CHOOSE)
            self._turn_page()
        elif key in (A, START, B):
            self._chart.number = self._chart.next_after(self._chart.number) or self._chart.number
            self._chart.come_back()
