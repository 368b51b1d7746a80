"""Before a floor of the Descent: two doors, each with its relic, its twists and its torch. It is a load."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.floors import FLOOR_NAMES, GROUNDS, GUARDIAN_NAMES, TURNS_TO_GO
from engine.games.dungeon.modes.guardian import Guardian
from engine.games.dungeon.modes.signs import DEEP_FLUTE, GUARDIANS, SENTENCES, twist_sign
from engine.games.dungeon.rules.depths import LANTERN, PAIRS
from engine.games.dungeon.rules.descent import FLOORS, FLUTE, TAKE
from engine.phrases import phrase
from engine.tiles.cards import DOORWAY_TILE
from engine.tunes import CHOOSE, STEP
from engine.ui.canvas import GOLD, GREEN, INK, NIGHT, PALE, PINK, SKY, STONE, WHITE
from engine.ui.screen import Screen
from handheld.keys import RIGHT, SELECT, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from engine.app import App
    from engine.save.shelf import Shelf
    from engine.ui.text import Text

_LEFT = const(4)  # of the first door
_PITCH = const(104)  # to the second
_FLIGHT_FRAMES = const(7)

# fmt: off
_NAMES = (  # by sign
    phrase(b"Spyglass"), phrase(b"Glove"), phrase(b"Feather"), phrase(b"Flute"), phrase(b"Charm"),
    phrase(b"Hammer"), phrase(b"Rod"), phrase(b"Lantern"), phrase(b"Map"), phrase(b"Dice"),
    phrase(b"Compass"), phrase(b"Shield"), phrase(b"Cloak"), phrase(b"Magnet"),
    phrase(b"Narrow"), phrase(b"Locks"), phrase(b"Halls"), phrase(b"River"),
    phrase(b"Flood"), phrase(b"Thieves"), phrase(b"Springs"), phrase(b"Seal"),
)
_PAIR_LINES = (  # for each of PAIRS, when the other is held
    phrase(b"Your charm lets it work twice."), phrase(b"Your spyglass will work twice."),
    phrase(b"A magnet lets it work twice."), phrase(b"Your glove will work twice."),
    phrase(b"Your compass makes it three."), phrase(b"Your dice will save 3 turns."),
    phrase(b"A lantern lets it work twice."), phrase(b"Your hammer will work twice."),
)
# fmt: on
_WELCOMES = (  # from the second floor
    phrase(b"You climb down the old well."),
    phrase(b"The well opens into a mine."),
    phrase(b"Under the mine lies a crypt."),
    phrase(b"This last floor is Heroic."),
)


def open_scene(app: "App", shelf: "Shelf") -> Screen:
    doors = Doors(app, shelf)
    return Guardian(doors) if doors.game.depth > 1 and doors.game.held == FLOORS - 1 else doors


class Doors(Screen):
    def __init__(self, app: "App", shelf: "Shelf") -> None:
        canvas = app.canvas
        super().__init__(app, canvas.layer(app.stage, True))
        self.session = DescentSession(shelf, app.saver)
        self.game: Any = self.session.game  # deeper runs have more to say of a door
        game = self.game
        self.row = 0
        self._tells_more = False
        layer = self.layer
        spare = (canvas.height - 128) // 8  # on a tall screen
        top = 10 + 2 * spare
        foot = top + 50
        floor = game.next_floor()
        canvas.box(layer, 0, 0, 160, top, INK)
        canvas.box(layer, 0, top, 160, foot - top, NIGHT)
        canvas.box(layer, 0, foot, 160, canvas.height - foot, INK)
        canvas.box(layer, 0, foot - 2, 160, 2, GROUNDS[floor] if floor else STONE)
        heading = canvas.text(layer, 4, 1 + spare, 20, WHITE, 1, INK)
        heading.show(phrase(b"Floor %: the %"), floor + 1, FLOOR_NAMES[floor])
        canvas.text(layer, 116, 1 + spare, 8, GOLD, 1, INK).show(phrase(b"Torch %"), game.torch_left())
        self._art = canvas.reel("tokens")
        for which in range(2):
            self._draw_door(which, _LEFT + which * _PITCH, top)
        for slot in range(game.held + 1):  # the last is for the relic that will be taken
            x = 74 - 6 * game.held + 12 * slot
            self._taken = canvas.sprite(layer, self._art, x, foot - 14, game.relics[slot])
        self._taken.hidden = True
        self._slot_x = self._taken.x
        self._frames_left = 0  # of its flight there
        self._sill = canvas.box(layer, _LEFT, foot - 3, 48, 3, GOLD)
        self._names = [
            canvas.text(layer, 55, top + 3 + 8 * row, 10, colour, 1, NIGHT)
            for row, colour in enumerate((WHITE, GOLD, SKY, PINK))
        ]
        y = foot + 2 + spare
        self._relic = canvas.text(layer, 5, y, 30, WHITE, 2, INK)
        self._note = canvas.text(layer, 5, y + 16, 30, PALE, 1, INK)
        self._twists = [
            canvas.text(layer, 5, y + 25 + 2 * spare + (16 + spare) * row, 30, colour, 2, INK)
            for row, colour in enumerate((SKY, PINK))
        ]

    def _draw_door(self, which: int, x: int, y: int) -> None:
        canvas = self.app.canvas
        game = self.game
        large = canvas.layer(self.layer)
        large.scale = 2
        canvas.move(large, x, y)
        door = canvas.sprite(large, canvas.reel("cards"), 0, 0, DOORWAY_TILE)
        if game.next_floor():
            door.stamp(canvas.sprite(None, canvas.reel("lintels"), 0, 0, game.next_floor() - 1))
        canvas.sprite(large, self._art, 6, 5 if game.depth > 1 else 8, game.offered(which))
        if game.depth == 1:
            return
        for index in range(2):
            if self._twist(which, index):
                canvas.sprite(self.layer, self._art, x + 9 + 9 * index, y + 35, self._twist(which, index))
        canvas.text(self.layer, x + 29, y + 36, 2, GOLD).show(phrase(b"+%"), game.oil_behind(which))
        if self._completes_pair(game.offered(which)):
            canvas.text(self.layer, x + 14, y + 1, 4, GREEN, 1, INK).show(phrase(b"Pair"))

    def _twist(self, which: int, index: int) -> int:
        return twist_sign(self.game.twists_behind(which), index)

    def _completes_pair(self, relic: int) -> bool:
        at = _place_in_pairs(relic)
        return at < len(PAIRS) and PAIRS[at ^ 1] in list(self.game.relics[: self.game.held])

    def enter(self) -> None:
        game = self.game
        row = self.row
        relic = game.offered(row)
        self._sill.x = self.app.canvas.pixels(_LEFT + row * _PITCH)
        self._names[0].centre(phrase(b"%>") if row else phrase(b"<%"), _NAMES[relic])
        other = b""
        if game.depth == 1:
            self._tell_first_depth(relic)
        elif self._tells_more:
            self._tell_more(relic)
            other = phrase(b"Back")
        else:
            self._tell_door(relic)
            other = phrase(b"More")
        self.app.offer(phrase(b"Enter"), phrase(b"Leave"), other)

    def _tell_first_depth(self, relic: int) -> None:
        floor = self.game.next_floor()
        _write(self._relic, relic)
        self._names[1].centre(phrase(b"One use"))
        self._note.show(phrase(b"Keep it until you need it."))
        self._twists[0].line(1, _WELCOMES[floor - 1])
        if floor == FLOORS - 1:
            self._twists[1].show(phrase(b"Each key must touch its chest."))
        else:
            self._twists[1].show(phrase(b"The way out is about % turns."), TURNS_TO_GO[floor])

    def _tell_door(self, relic: int) -> None:
        first, second = self._twist(self.row, 0), self._twist(self.row, 1)
        self._names[1].centre(phrase(b"+% torch"), self.game.oil_behind(self.row))
        self._names[2].centre(_NAMES[first])
        self._names[3].centre(_NAMES[second] if second else b"")
        _write(self._relic, DEEP_FLUTE if relic == FLUTE else relic)
        if self._completes_pair(relic):
            self._write_note(_PAIR_LINES[_place_in_pairs(relic)], GREEN)
        elif relic < LANTERN:
            self._write_note(phrase(b"Use it once on each floor."), STONE)
        else:
            self._write_note(phrase(b"It works on every floor."), STONE)
        self.app.canvas.colour(self._twists[1], PINK if second else SKY)
        if second:
            _write(self._twists[0], first)
        else:
            self._twists[0].line(0, b"" if self.game.held else phrase(b"Each turn burns 1 torch."))
            self._twists[0].line(1, phrase(b"That floor will have a twist:"))
        _write(self._twists[1], second or first)

    def _tell_more(self, relic: int) -> None:
        depth = self.game.depth
        at = _place_in_pairs(relic) & ~1
        if at < len(PAIRS):
            words = phrase(b"The % has an extra use\nif you have the % too.")
            self._relic.show(words, _NAMES[PAIRS[at]], _NAMES[PAIRS[at + 1]])
        else:
            self._relic.show(phrase(b"Some relics make pairs, but\nthis one is in none."))
        self._write_note(phrase(b"A floor takes about 10 turns."), GOLD)
        self._twists[0].show(phrase(b"\nThe % guards floor 5:"), GUARDIAN_NAMES[depth - 2])
        self.app.canvas.colour(self._twists[1], SKY)
        _write(self._twists[1], GUARDIANS + depth)

    def _write_note(self, words: bytes, colour: int) -> None:
        self.app.canvas.colour(self._note, colour)
        self._note.show(words)

    def is_busy(self) -> bool:
        return self._frames_left > 0

    def tick(self) -> None:
        """The chosen relic flies to the others, and then its floor opens."""
        if self._frames_left:
            self._taken.x += (self._slot_x - self._taken.x) // self._frames_left
            self._frames_left -= 1
            if not self._frames_left:
                self.app.open_game(self.session.shelf.game, self.session.shelf)

    def press(self, key: int) -> None:
        if key == A:
            self._taken.show(self.game.offered(self.row))
            self._taken.x = self._sill.x + self._sill.width // 2
            self._taken.hidden = False
            self._frames_left = _FLIGHT_FRAMES
            self.session.play(TAKE + self.row)
            self.app.sound(CHOOSE)
        elif key == B:
            self.app.open_title()
        elif key <= RIGHT or key == SELECT:
            self._tells_more = key == SELECT and not self._tells_more
            self.row ^= key != SELECT
            self.app.sound(STEP)
            self.enter()


def _place_in_pairs(relic: int) -> int:
    """Past their end, if it is in none."""
    return list(PAIRS + bytes((relic,))).index(relic)


def _write(text: "Text", sign: int) -> None:
    text.line(0, SENTENCES[2 * sign])
    text.line(1, SENTENCES[2 * sign + 1])
