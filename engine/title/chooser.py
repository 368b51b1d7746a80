"""Pictures that stand on two ledges, each with its name and progress, and a line about the chosen one."""

from micropython import const

from engine.phrases import phrase
from engine.title.menu import Row, Rows
from engine.tunes import CHOOSE, REFUSE, STEP
from engine.ui.canvas import GOLD, INK, PALE, SKY, SLATE, WHITE
from handheld.keys import LEFT, RIGHT, SELECT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.app import App
    from engine.ui.canvas import Reel
    from engine.ui.screen import Screen
    from engine.ui.text import Text

_AT_ONCE = const(8)
_HEIGHT = const(28)  # of a picture
_LEDGE = const(10)  # with one line on it
_CAPTION = const(11)


class Picture(Row):
    """With no `act` it is locked. Its `label` or name stands under it, over its `progress`."""

    second: "tuple[bytes, Callable[[], object]] | None" = None  # what Select does
    is_cut = False  # is its name too long to stand under it? The heading then gives it whole.
    colour = SKY  # of its progress

    def __init__(
        self, name: str, tile: int, line: str, act: "Callable[[], object] | None", progress: str = ""
    ) -> None:
        super().__init__(name, act, about=line)
        self.tile = tile
        self.progress = progress


def _height_of(pictures: "list[Picture]") -> int:
    """With their ledge."""
    return _HEIGHT + _LEDGE + 8 * any([picture.progress for picture in pictures])  # noqa: C419


class Chooser(Rows):
    """Its pictures are on a layer of their own, where they can stay, so that coming back to them is quick."""

    note = ""  # shown over a single ledge
    scale = 1  # of the pictures

    def __init__(self, app: "App", heading: "str | bytes", parent: "Screen | None", art: "Reel") -> None:
        super().__init__(app, heading, parent)
        self.layer = app.canvas.layer(app.stage, True)
        self.rows: list[Picture] = []
        self.art = art
        self._first = -1  # of the pictures that are made
        self._plaques: list[Text] = []
        self._caption: Text | None = None
        self.places: list[tuple[int, int]] = []  # the middle of each one's top

    def draw(self) -> None:
        if self._first != self.row // _AT_ONCE * _AT_ONCE:
            first = self.row // _AT_ONCE * _AT_ONCE
            self._make(self.rows[first : first + _AT_ONCE])
            self._first = first  # only now, since memory may have run out
        self.point()

    def leave(self) -> None:
        """A small screen is soon drawn again, and its board has the least memory."""
        if self.app.canvas.tile == 8:
            self._first = -1
            self._plaques = []
            self._caption = None
            super().leave()

    def _make(self, pictures: "list[Picture]") -> None:
        canvas = self.app.canvas
        layer = self.layer
        canvas.clear(layer)
        foot = self.bottom + 1 - _CAPTION
        across = len(pictures) if len(pictures) <= 3 else (len(pictures) + 1) // 2
        self.places = []
        self._plaques = []
        upper, lower = (pictures[:across], pictures[across:]) if across < len(pictures) else ([], pictures)
        top = foot - _height_of(lower)
        if upper:
            self._stand(upper, top - _height_of(upper) - max(0, foot - 100) // 4)
        elif self.note:
            self.write(self.note, PALE, -1, (top + 12) // 2 - 4 * self.note.count("\n"))
        self._stand(lower, top)
        canvas.box(layer, 0, foot, 160, _CAPTION, INK)
        self._caption = canvas.text(layer, 3, foot + 2, 31, WHITE, 1, INK)

    def _stand(self, pictures: "list[Picture]", top: int) -> None:
        canvas = self.app.canvas
        layer = self.layer
        ledge = top + _HEIGHT
        canvas.box(layer, 0, ledge, 160, 1, PALE)
        canvas.box(layer, 0, ledge + 1, 160, _height_of(pictures) - _HEIGHT - 1, SLATE)
        room = 9  # in letters, for a name. A label is never cut.
        widths = [50] * len(pictures)
        if len(pictures) > 3:  # each takes what its words need, and they share the rest
            room = 7
            widths = [5 * max(6, len(p.label or p.name[:room]), len(p.progress[:room])) for p in pictures]
            widths = [width + (160 - sum(widths)) // 4 for width in widths]
        left = 80 - sum(widths) // 2
        stand = canvas.layer(layer) if self.scale > 1 else layer
        stand.scale = self.scale
        for index, picture in enumerate(pictures):
            x = left + widths[index] // 2
            left += widths[index]
            self.places.append((x, top))
            sprite = canvas.sprite(stand, self.art, 0, 0, picture.tile)
            sprite.x = canvas.pixels(x) // self.scale - self.art.width // 2
            sprite.y = canvas.pixels(ledge) // self.scale - self.art.height
            words = picture.label or picture.name
            picture.is_cut = not picture.label and len(words) > room
            words = words[: room - 1] + "." if picture.is_cut else words
            words = f" {words} " if len(words) + 2 <= room else words
            self._plaques.append(self._write_under(words, WHITE, x, ledge + 1))
            if picture.progress:
                self._write_under(picture.progress[:room], picture.colour, x, ledge + 9)

    def _write_under(self, words: str, colour: int, middle: int, y: int) -> "Text":
        canvas = self.app.canvas
        text = self.write(words, colour, 0, y, 0, SLATE)
        text.x = canvas.pixels(middle) - len(words) * canvas.font.width // 2
        return text

    def point(self) -> None:
        super().point()
        picture = self.rows[self.row]
        canvas = self.app.canvas
        for index, plaque in enumerate(self._plaques):
            chosen = index == self.row - self._first
            canvas.paper(plaque, GOLD if chosen else SLATE)
            canvas.colour(plaque, INK if chosen else WHITE if self.rows[self._first + index].act else PALE)
        self.head(picture.name if picture.is_cut else self.heading)
        if self._caption:
            self._caption.write(0, f"{picture.line():^31}".encode())
        second = picture.second[0] if picture.second else b""
        self.app.offer(picture.verb if picture.act else b"", phrase(b"Back"), second)

    def press(self, key: int) -> None:
        picture = self.rows[self.row]
        if key == B:
            self.go_back()
        elif key in (A, START):
            self.app.sound(CHOOSE if picture.act else REFUSE)
            if picture.act:
                picture.act()
        elif key != SELECT:
            self._steer(key)
        elif picture.second:
            self.app.sound(CHOOSE)
            picture.second[1]()

    def _steer(self, key: int) -> None:
        if key in (LEFT, RIGHT):
            self.row = (self.row + (1 if key == RIGHT else -1)) % len(self.rows)
        else:
            x, y = self.places[self.row - self._first]
            others = [
                (abs(place[0] - x), index)
                for index, place in enumerate(self.places)
                if (place[1] < y if key == UP else place[1] > y)
            ]
            if not others:
                return
            self.row = self._first + min(others)[1]
        self.app.sound(STEP)
        self.draw()
