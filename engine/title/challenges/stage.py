"""What the pages of a game's challenges share: a chapter's scenery behind them, and people who speak."""

from struct import unpack

from micropython import const

from engine.challenge_file import FINALE, FIRST_PAIR, LINES, PAIRS, PEOPLE, PICTURE, PLAN, TILES
from engine.title.menu import TitleScreen
from engine.ui.canvas import CLEAR, GOLD, INK, NIGHT, PALE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.challenge_file import Challenges
    from engine.ui.canvas import Layer
    from engine.ui.screen import Screen
    from engine.ui.sprite import Sprite

# Of a chapter's PLAN.
FIRST_AT = const(0)
COUNT_AT = const(1)
AFTER_AT = const(2)
_SKY_AT = const(3)
_GROUND_AT = const(4)
ROAD_AT = const(5)
_FINALE_SKY_AT = const(6)
_LINES_UNDER_A_NAME = const(6)  # a longer speech needs the name's room
HORIZON = const(52)
_COLUMNS = const(20)
_GOAL_HEIGHT = const(52)  # with the prompt


class Scenery:
    """It stays from one screen to the next, and is drawn again only for another chapter."""

    def __init__(self, app: "App", file: "Challenges") -> None:
        self._canvas = canvas = app.canvas
        self._file = file
        self._sky = canvas.box(app.stage, 0, 12, 160, HORIZON - 12, NIGHT)
        self._skyline = canvas.layer(app.stage)
        self.foot = foot = canvas.height - _GOAL_HEIGHT  # the ground under it can be a panel instead
        self._ground = canvas.box(app.stage, 0, HORIZON, 160, foot - HORIZON, NIGHT)
        self._panel = canvas.box(app.stage, 0, foot, 160, _GOAL_HEIGHT - 9, NIGHT)
        canvas.box(app.stage, 0, 0, 160, 12, INK)
        self.heading = canvas.text(app.stage, 2, 2, 31, GOLD, 1, INK)
        tiles = file.read(0, TILES).decode()
        self._sheet = canvas.sheet(tiles) if tiles else None
        self._people = [
            person.split(":", 2) for person in file.read(0, PEOPLE).decode().split("\n") if person
        ]
        self._lines = file.read(0, LINES)
        self._pairs: list[bytes] = []  # spelt out. Each is made of letters and earlier ones.
        pairs = file.read(0, PAIRS)
        for at in range(0, len(pairs), 2):
            self._pairs.append(self._letters(pairs[at : at + 2]))
        self._reels = {sheet: canvas.reel(sheet) for sheet in {person[0] for person in self._people}}
        self._picture = b""
        self._shown = (0, False)

    def show(self, chapter: int, finale: bool = False, has_panel: bool = False) -> None:
        if self._shown != (chapter, finale):
            self._shown = chapter, finale
            self._draw(chapter, finale)
        self._canvas.colour(self._panel, NIGHT if has_panel else self._ground.colour)

    def _draw(self, chapter: int, finale: bool) -> None:
        plan = self._file.chapter(chapter, PLAN)
        sky = plan[_FINALE_SKY_AT if finale else _SKY_AT]
        self._canvas.colour(self._ground, plan[_GROUND_AT])
        picture = finale and self._file.chapter(chapter, FINALE) or self._file.chapter(chapter, PICTURE)
        if picture != self._picture or sky != self._sky.colour:
            self._picture = picture
            self._canvas.colour(self._sky, sky)
            self._canvas.clear(self._skyline)
            self.draw_picture(self._skyline, self._widened(picture), 80, HORIZON, sky)

    def _widened(self, picture: bytes) -> bytes:
        """Scenery that fills the layout goes round again, to the edges of a wide screen."""
        more = (7 - self._canvas.left) // 8
        if not more or picture[:1] != bytes((_COLUMNS,)):
            return picture
        rows = [picture[at : at + _COLUMNS] for at in range(1, len(picture), _COLUMNS)]
        return bytes((_COLUMNS + 2 * more,)) + b"".join([row[-more:] + row + row[:more] for row in rows])

    def draw_picture(
        self, layer: "Layer", picture: bytes, middle: int, bottom: int, paper: int = CLEAR
    ) -> None:
        if picture and self._sheet:
            columns = picture[0]
            rows = len(picture[1:]) // columns
            x, y = middle - 4 * columns, bottom - 8 * rows
            grid = self._canvas.tiles(layer, self._sheet, x, y, 0, columns, rows)
            grid.cells[:] = picture[1:]
            grid.paper = paper

    def draw_person(self, layer: "Layer", person: int, x: int, y: int) -> "Sprite":
        sheet, tile, _ = self._people[person - 1]
        return self._canvas.sprite(layer, self._reels[sheet], x, y, int(tile))

    def lines(self, pointers: bytes) -> str:
        """The words of a TASK or STARS field."""
        words = self._lines
        starts = unpack(f"<{len(pointers) // 2}H", pointers)
        return self.spelt_out(b"\n".join([words[at : words.index(b"\n", at)] for at in starts]))

    def spelt_out(self, packed: bytes) -> str:
        """Words that packer/challenges/pairs.py has shortened."""
        return self._letters(packed).decode()

    def _letters(self, packed: bytes) -> bytes:
        words = bytearray()
        for char in packed:
            if char < FIRST_PAIR:
                words.append(char)
            else:
                words.extend(self._pairs[char - FIRST_PAIR])
        return bytes(words)

    def name_of(self, person: int) -> str:
        return self._people[person - 1][2]


class SceneryScreen(TitleScreen):
    def __init__(self, app: "App", scenery: Scenery, heading: str, parent: "Screen | None") -> None:
        super().__init__(app, heading, parent)
        self.scenery = scenery

    def draw_backdrop(self) -> None:
        self.scenery.heading.write(0, f"{str(self.heading):^31}".encode())

    def panel(self, left: int, top: int, right: int, bottom: int, colour: int) -> None:
        self.app.canvas.box(self.layer, left, top, right - left, bottom - top, INK)
        self.app.canvas.box(self.layer, left + 1, top + 1, right - left - 2, bottom - top - 2, colour)

    def speak(self, person: int, words: str, bottom: int) -> None:
        """A band that ends at `bottom`, with the speaker at its left and their name over it."""
        canvas = self.app.canvas
        lines = words.count("\n") + 1
        top = max(11, bottom - max(22, 8 * lines + 5))
        canvas.box(self.layer, 0, top, 160, 1, INK)
        canvas.box(self.layer, 0, top + 1, 160, bottom - top - 1, PALE)
        self.write(words, INK, 25 if person else 14, (top + bottom + 1) // 2 - 4 * lines, 0, PALE)
        if person:
            self.scenery.draw_person(self.layer, person, 4, top + 3)
        if person and lines <= _LINES_UNDER_A_NAME:
            self.write(f" {self.scenery.name_of(person)} ", GOLD, 1, top - 8, 0, INK)
