"""Draws the dungeon: sixteen cards, the marks on them, and the panel beside them."""

from micropython import const

from engine.canvas import GOLD, INK, NIGHT, PALE, SKY, SLATE, WHITE, put, reveal
from engine.dungeon.rules import DOORS, FATAL_MONSTERS, FIRST_MONSTER, NOWHERE, face

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import TileGrid

    from engine.app import App
    from engine.dungeon.rules import Dungeon

FLIP_FRAMES = const(6)
SWAP_FRAMES = const(8)

# Tiles of assets/cards.txt, which begins with four each of doors, keys, chests and monsters.
_MONSTER1 = const(12)
_EDGE = const(17)  # between the door turning and the face turning
_CURSOR = const(19)
_NAMED = const(20)
_PICKED = const(21)
_ADVISED = const(22)
# Of assets/icons.txt and assets/ground.txt.
_SKULL = const(13)
_NO_SKULL = const(14)
_WALL_TORCH = const(1)

_CARD = const(24)
_PANEL = const(106)


class DungeonView:
    def __init__(self, app: "App", game: "Dungeon") -> None:
        self._canvas = canvas = app.canvas
        self._game = game
        self.sheet = sheet = canvas.sheet("cards")
        self.layer = layer = canvas.layer(app.stage, True)
        height = canvas.height
        self.top = top = (height - 120) // 2

        wall = canvas.tiles(layer, canvas.sheet("ground"), 0, 0, 0, 7, height // 16)
        if top >= 16:
            wall[1] = wall[5] = _WALL_TORCH
        canvas.box(layer, _PANEL, 0, 160 - _PANEL, height, NIGHT)
        canvas.box(layer, _PANEL, 0, 1, height, SLATE)
        canvas.box(layer, 0, height - 16, 160, 8, INK)
        self.message = canvas.text(layer, 1, height - 16, 32, WHITE)
        for line in range(4):
            canvas.text(layer, 18 + line * _CARD, top, 1, PALE).show(b"%", line + 1)
            canvas.text(layer, 2, top + 16 + line * _CARD, 1, PALE).show(b"%", line + 1)

        self._cards = [canvas.tiles(layer, sheet, self._x(place), self._y(place)) for place in range(16)]
        self._named = [canvas.tiles(layer, sheet, 0, 0, _NAMED) for _ in range(2)]
        self._sliding = [canvas.tiles(layer, sheet, 0, 0) for _ in range(2)]  # these pass over the rest
        self._picked = canvas.tiles(layer, sheet, 0, 0, _PICKED)
        self._cursor = canvas.tiles(layer, sheet, 0, 0, _CURSOR)
        self._arrow = canvas.tiles(layer, sheet, 0, 0, _ADVISED)
        self._arrow.hidden = True

        self.panel = panel = canvas.layer(layer)
        x = _PANEL + 3
        self._turn = canvas.text(panel, x, top + 2, 10, WHITE, 2)
        self._places = canvas.text(panel, x, top + 22, 10, GOLD, 2)
        canvas.text(panel, x, top + 42, 10, PALE).show(b"Monsters")
        self._skulls = [canvas.tiles(panel, canvas.icons, x + 10 * skull, top + 51) for skull in range(4)]
        self._treasure = canvas.text(panel, x, top + 63, 10, PALE, 2)
        self._swaps = canvas.text(panel, x, top + 83, 10, SKY)
        self._behind = canvas.text(panel, x, top + 94, 10, PALE)

    def _x(self, place: int) -> int:
        return 8 + (place & 3) * _CARD

    def _y(self, place: int) -> int:
        return self.top + 8 + (place >> 2) * _CARD

    def _mark(self, mark: "TileGrid", place: int) -> None:
        if place != NOWHERE:
            self._canvas.move(mark, self._x(place), self._y(place))
        reveal(mark, place != NOWHERE)

    def _tile(self, place: int) -> int:
        card = self._game.cards[place]
        if not self._game.face_up[place]:
            return DOORS[card] - 1
        return card + 3 if card < FIRST_MONSTER else _MONSTER1 + face(card) - 1

    def draw(self, rival_turns: int) -> None:
        game = self._game
        for place in range(16):
            put(self._cards[place], 0, self._tile(place))
            reveal(self._cards[place], True)
        reveal(self._sliding[0], False)
        reveal(self._sliding[1], False)

        # Once a named place is flipped the turn's other flip is free, so the frames come off.
        free = game.over or game.first_flip != NOWHERE and not game.must_flip_named()
        named = NOWHERE if free else game.named
        also = NOWHERE if free or game.also_named == named else game.also_named
        self._mark(self._named[0], named)
        self._mark(self._named[1], also)
        if named == NOWHERE:
            self._places.show(b"Named\n%", b"any card" if game.named == NOWHERE else b"$ done")
        else:
            self._places.show(b"Named\n(%,%)", (named & 3) + 1, (named >> 2) + 1)
            if also != NOWHERE:
                self._places.write(15, b"(%,%)", (also & 3) + 1, (also >> 2) + 1)

        between = game.first_flip == NOWHERE and not game.swaps_owed and not game.over
        if rival_turns:
            self._turn.show(b"Coach %\nYou %", game.turns, rival_turns)
        else:
            self._turn.show(b"Turn %\n%", game.turns + between, b"Heroic" if game.heroic else b"Classic")
        for skull in range(FATAL_MONSTERS):
            put(self._skulls[skull], 0, _SKULL if skull < game.monsters else _NO_SKULL)
        if game.heroic:
            self._treasure.show(b"Loot %/8\nPairs %/4", game.treasures, game.pairs())
        else:
            self._treasure.show(b"Loot %/8", game.treasures)
        self._swaps.show(b"Swaps: %" if game.swaps_owed else b"", game.swaps_owed)

    def point(self, cursor: int, picked: int) -> None:
        self._mark(self._cursor, cursor)
        self._mark(self._picked, picked)
        if cursor != NOWHERE and self._game.face_up[cursor]:
            self._behind.show(b"Back: %", DOORS[self._game.cards[cursor]])
        else:
            self._behind.show(b"")

    def advise(self, place: int) -> None:
        if place != NOWHERE:
            self._canvas.move(self._arrow, self._x(place), self._y(place) + 2)
        reveal(self._arrow, place != NOWHERE)

    def flip(self, place: int, frames: int) -> None:
        """The card has already turned in the game; `frames` are left of showing it."""
        turned = 1 - (frames - 1) // 2  # -1, 0 or 1, as the new side comes round
        tile = _EDGE + (turned if self._game.face_up[place] else -turned)
        put(self._cards[place], 0, tile if frames else self._tile(place))

    def swap(self, move: int, frames: int) -> None:
        for index in range(2):
            start = move >> 4 if index else move & 15
            end = move & 15 if index else move >> 4
            x = self._x(end) + (self._x(start) - self._x(end)) * frames // SWAP_FRAMES
            y = self._y(end) + (self._y(start) - self._y(end)) * frames // SWAP_FRAMES
            put(self._sliding[index], 0, self._tile(end))
            self._canvas.move(self._sliding[index], x, y)
            reveal(self._sliding[index], True)
            reveal(self._cards[end], False)

    def hop(self, place: int, height: int) -> None:
        self._canvas.move(self._cards[place], self._x(place), self._y(place) - height)
