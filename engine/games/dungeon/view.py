"""Draws the dungeon: sixteen cards, the marks on them, and the panel beside them."""

from micropython import const

from engine.games.dungeon.rules import DOORS, FATAL_MONSTERS, FIRST_MONSTER, NOWHERE, face
from engine.phrases import phrase
from engine.ui.canvas import GOLD, INK, NIGHT, PALE, SKY, SLATE, WHITE, put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from engine.app import App
    from engine.games.dungeon.rules import Dungeon

FLIP_FRAMES = const(6)
SWAP_FRAMES = const(8)

# The line under the cards. One of these changes with every move, so each is written once and then only shown.
SAID = const(0)  # whatever is in `message`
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
    (phrase(b"Flip any two cards"), WHITE),
    (phrase(b"Flip two, one of them in gold"), WHITE),
    (phrase(b"Flip any other card"), WHITE),
    (phrase(b"Now flip a gold-framed card"), GOLD),
    (phrase(b"One more monster and you lose!"), GOLD),
    (phrase(b"Monster! Pick a door to swap"), SKY),
    (phrase(b"Pick the door to swap it with"), SKY),
    (phrase(b"Now shut every monster in"), WHITE),
    (phrase(b"Now get each key by its chest"), WHITE),
)

# Tiles of assets/cards.txt, which begins with four each of doors, keys, chests and monsters.
_MONSTER1 = const(12)
_EDGE = const(17)  # between the door turning and the face turning
_CURSOR = const(19)
_NAMED = const(20)
_PICKED = const(21)
_ADVISED = const(22)
# Of assets/font.txt, assets/icons.txt and assets/wall.txt.
_ONE = const(17)
_SKULL = const(13)
_NO_SKULL = const(14)
_WALL_TORCH = const(1)

_FULFILLED = const(17)  # in place of a named place
_CARD = const(24)
_PANEL = const(106)


def _show_digit(label: "TileGrid", cell: int, digit: int) -> None:
    """With a zero, the whole label goes."""
    label[cell] = _ONE + digit - 1
    reveal(label, digit > 0)


class DungeonView:
    def __init__(self, app: "App", game: "Dungeon") -> None:
        self._canvas = canvas = app.canvas
        self._game = game
        self.sheet = sheet = canvas.sheet("cards")
        self.layer = layer = canvas.layer(app.stage, True)
        height = canvas.height
        self.top = top = (height - 120) // 2

        wall = canvas.tiles(layer, canvas.sheet("wall"), 0, 0, 0, 7, height // 16)
        if top >= 16:
            wall[1] = wall[5] = _WALL_TORCH
        canvas.box(layer, _PANEL, 0, 160 - _PANEL, height, NIGHT)
        canvas.box(layer, _PANEL, 0, 1, height, SLATE)
        canvas.box(layer, 0, height - 16, 160, 8, INK)
        self.message = canvas.text(layer, 1, height - 16, 32, WHITE)
        self._lines = [self.message.grid]
        for words, colour in _INSTRUCTIONS:
            text = canvas.text(layer, 1, height - 16, 32, colour)
            text.show(words)
            text.grid.hidden = True
            self._lines.append(text.grid)
        self._line = SAID
        for line in range(4):
            canvas.text(layer, 18 + line * _CARD, top, 1, PALE).show(b"%", line + 1)
            canvas.text(layer, 2, top + 16 + line * _CARD, 1, PALE).show(b"%", line + 1)

        self._xs = [canvas.pixels(8 + line * _CARD) for line in range(4)]
        self._ys = [canvas.pixels(top + 8 + line * _CARD) for line in range(4)]
        self._cards = [canvas.tiles(layer, sheet, 0, 0) for _ in range(16)]
        for place in range(16):
            self._mark(self._cards[place], place)
        self._named = [canvas.tiles(layer, sheet, 0, 0, _NAMED) for _ in range(2)]
        self._sliding = [canvas.tiles(layer, sheet, 0, 0) for _ in range(2)]  # these pass over the rest
        self._picked = canvas.tiles(layer, sheet, 0, 0, _PICKED)
        self._cursor = canvas.tiles(layer, sheet, 0, 0, _CURSOR)
        self._arrow = canvas.tiles(layer, sheet, 0, 0, _ADVISED)
        self._arrow.hidden = True

        self.panel = panel = canvas.layer(layer)
        x = _PANEL + 3
        self._turn = canvas.text(panel, x, top + 2, 10, WHITE, 2)

        def label(left: int, down: int, columns: int, colour: int, words: bytes) -> "TileGrid":
            """Written once. After that it is only shown, hidden or given a digit, which is quicker."""
            text = canvas.text(panel, x + left, top + down, columns, colour)
            text.show(words)
            return text.grid

        label(0, 22, 10, GOLD, phrase(b"In gold"))
        self._none_named = label(0, 30, 10, GOLD, phrase(b"none yet"))
        self._fulfilled = label(0, 30, 10, GOLD, phrase(b"$ done"))
        self._places = [label(left, 30, 5, GOLD, phrase(b"( , )")) for left in (0, 25)]
        label(0, 42, 10, PALE, phrase(b"Monsters"))
        self._skulls = [canvas.tiles(panel, canvas.icons, x + 10 * skull, top + 51) for skull in range(4)]
        self._loot = canvas.text(panel, x, top + 63, 10, PALE, 2)
        self._loot.show(phrase(b"Loot  /8\nPairs  /4") if game.heroic else phrase(b"Loot  /8"))
        self._swaps = label(0, 83, 10, SKY, phrase(b"Swaps:"))
        self._behind = label(0, 94, 10, PALE, phrase(b"Door:"))
        self._turn_at = 0  # the cell of the turn's number
        # What the panel shows now.
        self._shown_turn = self._shown_named = self._shown_monsters = self._shown_loot = -1
        self._shown_swaps = self._shown_door = -1

    def _mark(self, mark: "TileGrid", place: int) -> None:
        if place != NOWHERE:
            mark.x = self._xs[place & 3]
            mark.y = self._ys[place >> 2]
        if mark.hidden != (place == NOWHERE):
            mark.hidden = place == NOWHERE

    def _tile(self, place: int) -> int:
        card = self._game.cards[place]
        if not self._game.face_up[place]:
            return DOORS[card] - 1
        return card + 3 if card < FIRST_MONSTER else _MONSTER1 + face(card) - 1

    def draw_cards(self, rival_turns: int) -> None:
        """For a position that no animation has led to."""
        for place in range(16):
            put(self._cards[place], 0, self._tile(place))
            reveal(self._cards[place], True)
        reveal(self._sliding[0], False)
        reveal(self._sliding[1], False)
        if rival_turns:
            self._turn.show(phrase(b"Coach\nYou %"), rival_turns)
        else:
            self._turn.show(
                phrase(b"Turn\n%"), phrase(b"Heroic") if self._game.heroic else phrase(b"Classic")
            )
        self._turn_at = 6 if rival_turns else 5
        self._shown_turn = self._shown_loot = -1

    def draw_panel(self) -> None:
        game = self._game
        first = game.first_flip
        turn = game.turns + (first == NOWHERE and not game.swaps_owed and not game.over)
        if turn != self._shown_turn:
            self._shown_turn = turn
            self._turn.blank(self._turn.number(self._turn_at, turn), 10)
        # Once a named place is flipped the turn's other flip is free, so the frames come off.
        named = _FULFILLED if game.over or first != NOWHERE and game.is_named(first) else game.named
        if named != self._shown_named:
            self._shown_named = named
            self._draw_named(named)
        if game.monsters != self._shown_monsters:
            self._shown_monsters = game.monsters
            for skull in range(FATAL_MONSTERS):
                put(self._skulls[skull], 0, _SKULL if skull < game.monsters else _NO_SKULL)
        if game.treasures != self._shown_loot:  # a pair can only change with it
            self._shown_loot = game.treasures
            self._loot.number(5, game.treasures)
            if game.heroic:
                self._loot.number(16, game.pairs())
        if game.swaps_owed != self._shown_swaps:
            self._shown_swaps = game.swaps_owed
            _show_digit(self._swaps, 7, game.swaps_owed)

    def _draw_named(self, named: int) -> None:
        one, other = self._places
        also = NOWHERE if named >= NOWHERE or named == self._game.also_named else self._game.also_named
        reveal(self._none_named, named == NOWHERE)
        reveal(self._fulfilled, named == _FULFILLED)
        if named >= NOWHERE:
            named = NOWHERE
        else:
            one[1] = other[3] = _ONE + (named & 3)
            one[3] = other[1] = _ONE + (named >> 2)
        reveal(one, named != NOWHERE)
        reveal(other, also != NOWHERE)
        self._mark(self._named[0], named)
        self._mark(self._named[1], also)

    def point(self, cursor: int, picked: int) -> None:
        self._mark(self._cursor, cursor)
        self._mark(self._picked, picked)
        door = DOORS[self._game.cards[cursor]] if cursor != NOWHERE and self._game.face_up[cursor] else 0
        if door != self._shown_door:
            self._shown_door = door
            _show_digit(self._behind, 6, door)

    def instruct(self, line: int) -> None:
        if line != self._line:
            self._lines[self._line].hidden = True
            self._lines[line].hidden = False
            self._line = line

    def advise(self, place: int) -> None:
        self._mark(self._arrow, place)

    def flip(self, place: int, frames: int) -> None:
        """The card has already turned in the game; `frames` are left of showing it."""
        if not frames:
            self._cards[place][0] = self._tile(place)
        elif not frames & 1:
            turned = 2 - frames // 2  # -1, 0 or 1, as the new side comes round
            self._cards[place][0] = _EDGE + (turned if self._game.face_up[place] else -turned)

    def swap(self, move: int, frames: int) -> None:
        """Two stand-in cards slide past each other, to where the real ones already are."""
        here = self._cards[move >> 4]
        there = self._cards[move & 15]
        to_here, to_there = self._sliding
        if not frames or not here.hidden:
            here[0] = to_here[0] = self._tile(move >> 4)
            there[0] = to_there[0] = self._tile(move & 15)
            here.hidden = there.hidden = frames > 0
            to_here.hidden = to_there.hidden = not frames
        x = (there.x - here.x) * frames // SWAP_FRAMES
        y = (there.y - here.y) * frames // SWAP_FRAMES
        to_here.x = here.x + x
        to_here.y = here.y + y
        to_there.x = there.x - x
        to_there.y = there.y - y

    def hop(self, place: int, height: int) -> None:
        self._cards[place].y = self._ys[place >> 2] - height
