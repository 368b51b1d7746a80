"""Before a floor of the Descent: two doors, each with its relic, its twists and its torch. It is a load."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.descent_words import FLOOR_LOOKS, GUARDIAN_WORDS, RELIC_WORDS
from engine.games.dungeon.modes.twist_words import TWIST_WORDS, twist_number
from engine.games.dungeon.rules.depths import LANTERN, PAIRS
from engine.games.dungeon.rules.descent import FLOORS, TAKE
from engine.phrases import phrase
from engine.tiles.cards import DOORWAY_TILE
from engine.tiles.floors import WELL_WALL_TILE
from engine.tiles.relics import NARROW_TILE
from engine.tunes import CHOOSE, STEP
from engine.ui.canvas import GOLD, GREEN, INK, NIGHT, PALE, PINK, SKY, STONE, WHITE
from engine.ui.screen import Screen
from handheld.keys import RIGHT, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf

_LEFT = const(4)  # of the first door
_PITCH = const(104)  # to the second


def open_scene(app: "App", shelf: "Shelf") -> "Doors":
    return Doors(app, shelf)


class Doors(Screen):
    def __init__(self, app: "App", shelf: "Shelf") -> None:
        canvas = app.canvas
        super().__init__(app, canvas.layer(app.stage, True))
        self.session = DescentSession(shelf, app.saver)
        self.game = game = self.session.game
        self.row = 0
        layer = self.layer
        spare = (canvas.height - 128) // 8  # on a tall screen
        top = 10 + 2 * spare
        foot = top + 50
        floor = FLOOR_LOOKS[game.next_floor()]
        canvas.box(layer, 0, 0, 160, top, INK)
        canvas.box(layer, 0, top, 160, foot - top, NIGHT)
        canvas.box(layer, 0, foot, 160, canvas.height - foot, INK)
        canvas.box(layer, 0, foot - 2, 160, 2, STONE if floor.ground == NIGHT else floor.ground)
        canvas.text(layer, 4, 1 + spare, 20, WHITE, 1, INK).show(
            phrase(b"Floor %: the %"), game.next_floor() + 1, floor.name
        )
        canvas.text(layer, 116, 1 + spare, 8, GOLD, 1, INK).show(phrase(b"Torch %"), game.torch_left())
        self._art = canvas.reel("relics")
        for which in range(2):
            self._draw_door(which, _LEFT + which * _PITCH, top)
        for slot in range(game.held):
            canvas.sprite(layer, self._art, 80 - 6 * game.held + 12 * slot, foot - 14, game.relics[slot])
        self._sill = canvas.box(layer, _LEFT, foot - 3, 48, 3, GOLD)
        self._names = [
            canvas.text(layer, 55, top + 3 + 8 * row, 10, colour, 1, NIGHT)
            for row, colour in enumerate((WHITE, GOLD, SKY, PINK))
        ]
        pitch = 16 + spare
        self._twists = [
            canvas.text(layer, 5, foot + 2 + spare + pitch * row, 30, colour, 2, INK)
            for row, colour in ((1, SKY), (2, PINK))
        ]
        self._relic = canvas.text(layer, 5, foot + 2 + spare, 30, WHITE, 2, INK)
        self._note = canvas.text(layer, 5, foot + 2 + spare + 3 * pitch, 30, PALE, 1, INK)

    def _draw_door(self, which: int, x: int, y: int) -> None:
        canvas = self.app.canvas
        game = self.game
        large = canvas.layer(self.layer)
        large.scale = 2
        canvas.move(large, x, y)
        door = canvas.sprite(large, canvas.reel("cards"), 0, 0, DOORWAY_TILE)
        if game.next_floor():
            door.stamp(
                canvas.sprite(None, canvas.reel("floors"), 0, 0, WELL_WALL_TILE + game.next_floor() - 1)
            )
        canvas.sprite(large, self._art, 6, 5 if game.depth > 1 else 8, game.offered(which))
        for index in range(2):
            bit = twist_number(game.twists_behind(which), index)
            if bit >= 0:
                canvas.sprite(self.layer, self._art, x + 9 + 9 * index, y + 35, NARROW_TILE + bit)
        if game.depth > 1:
            canvas.text(self.layer, x + 29, y + 36, 2, GOLD).show(phrase(b"+%"), game.oil_behind(which))

    def enter(self) -> None:
        game = self.game
        canvas = self.app.canvas
        row = self.row
        relic = RELIC_WORDS[game.offered(row)]
        self._sill.x = canvas.pixels(_LEFT + row * _PITCH)
        self._names[0].centre(phrase(b"%>") if row else phrase(b"<%"), relic.name)
        self._names[1].centre(phrase(b"+% torch") if game.depth > 1 else b"", game.oil_behind(row))
        self._relic.line(0, relic.first)
        self._relic.line(1, relic.second)
        is_last = game.next_floor() == FLOORS - 1
        for index in range(2):
            bit = twist_number(game.twists_behind(row), index)
            self._names[2 + index].centre(TWIST_WORDS[bit].name if bit >= 0 else b"")
            self._twists[index].line(0, TWIST_WORDS[bit].first if bit >= 0 else b"")
            self._twists[index].line(1, TWIST_WORDS[bit].second if bit >= 0 else b"")
        if is_last and game.depth == 1:
            self._twists[1].show(phrase(b"This floor is Heroic: each key\nmust touch its chest."))
        self._write_note(is_last)
        self.app.offer(phrase(b"Take this door"), phrase(b"Leave"))

    def _write_note(self, is_last: bool) -> None:
        game = self.game
        canvas = self.app.canvas
        relic = game.offered(self.row)
        if game.depth == 1:
            self._twists[0].show(phrase(b"It works once."))
            return
        for index in range(len(PAIRS)):
            if PAIRS[index] == relic and game.holds(PAIRS[index ^ 1]):
                canvas.colour(self._note, GREEN)
                self._note.show(phrase(b"It pairs with your %."), RELIC_WORDS[PAIRS[index ^ 1]].name)
                return
        canvas.colour(self._note, GOLD if is_last else STONE)
        if is_last:
            self._note.show(phrase(b"The % guards this floor."), GUARDIAN_WORDS[game.depth - 2].name)
        elif relic < LANTERN:
            self._note.show(phrase(b"Use the relic once a floor."))
        else:
            self._note.show(phrase(b"The relic works by itself."))

    def press(self, key: int) -> None:
        shelf = self.session.shelf
        if key == A:
            self.session.play(TAKE + self.row)
            self.app.sound(CHOOSE)
            self.app.open_game(shelf.game, shelf)
        elif key == B:
            self.app.open_title()
        elif key <= RIGHT:
            self.row = 1 - self.row
            self.app.sound(STEP)
            self.enter()
