"""Draws the sixteen cards, the marks on them, and the cursor."""

from micropython import const

from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, face
from engine.tiles.cards import (
    ASLEEP_TILE,
    BRACKETS_TILE,
    DOOR1_TILE,
    EDGE_TILE,
    GOLD_FRAME_TILE,
    HIDDEN_KEY1_TILE,
    HIDDEN_MONSTER_TILE,
    KEY1_TILE,
    MONSTER1_TILE,
    OPEN1_TILE,
)
from engine.tiles.tokens import ADVICE_TILE, BADGE1_TILE, GLINT_TILE, PAIRED_TILE
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.sprite import Sprite

    class Dressing(Protocol):
        """What a mode paints on the cards: its walls, its monsters, a lock, the dark."""

        marks: bytearray  # by place. A card is painted again when its byte changes.

        def paint(self, card: Sprite, place: int, tile: int) -> None:
            """Show the card's picture, which goes under its gold number and the board's own marks."""


CARD_SIZE = const(24)
TURN_FRAMES = const(3)  # in which a card turns over
WAKE_FRAMES = const(2)  # after those, in which a monster opens its eyes, or loot glints

# What a card shows is one number. From its highest bits to its lowest, it has the tile, the dressing's marks,
# the gold number and these marks, each of which is stamped over those before it.
_BADGE_MARK = const(64)
_PAIRED_MARK = const(32)
_OUTLINE = const(28)  # counts along their tiles: gold, dashed, both, and picked
_FRAMED = const(4)
_DASHED = const(8)
_PICKED = const(16)
_ADVICE_MARK = const(2)
GLINT_MARK = const(1)
_ALL_MARKS = const(0x3FC7F)  # the dressing's too
_STAMPS = (0x3, 0x1F, 0x7F, 0x3FF)  # the bits of the topmost stamp, of two, of three and of all four

_FIRST_CHEST = const(5)


class Board:
    """A card shows one number, in gold: the one that flipping it would play."""

    dressing: "Dressing | None" = None
    bared = False  # does every door show what it hides?

    def __init__(
        self,
        canvas: "Canvas",
        layer: "Layer",
        x: int,
        y: int,
        game: "Dungeon",
        clues: "Clues",
        numbered: bool,
    ) -> None:
        self._canvas = canvas
        self._game = game
        self._clues = clues
        self._x = x
        self._y = y
        self._framed = self.dashed = self.advised = self.picked = self.turning = 0  # a bit for each place
        # By place, as it was last shown: 1 if face up. A door at rest has twice its card, and 64 if marked.
        self.sides = bytearray(game.face_up)
        self.looks = [-1] * 16  # by place: what was last drawn there, or -1
        cards = canvas.reel("cards")
        self.tokens = canvas.reel("tokens")
        self._overlay = canvas.sprite(None, cards, 0, 0, UNREAD)
        self._token = canvas.sprite(None, self.tokens, 0, 0, UNREAD)
        # Its place is from a card's corner.
        self._number = canvas.sprite(None, canvas.sheet("numbers"), 2, 2) if numbered else None
        self.cards = [
            canvas.sprite(layer, cards, x + at % 4 * CARD_SIZE, y + at // 4 * CARD_SIZE, UNREAD)
            for at in range(16)
        ]
        # It lies over the cards, so that a step paints none of them again.
        self.cursor = canvas.sprite(layer, cards, x, y, BRACKETS_TILE)

    def move_card(self, place: int, x: int, y: int) -> None:
        """Put its sprite in view, so far from the board's corner."""
        self._canvas.move(self.cards[place], self._x + x, self._y + y)
        self.cards[place].hidden = False

    def point(self, place: int) -> None:
        """NOWHERE takes the cursor off."""
        self.cursor.hidden = place == NOWHERE
        if place != NOWHERE:
            self._canvas.move(self.cursor, self._x + place % 4 * CARD_SIZE, self._y + place // 4 * CARD_SIZE)

    def show(self, framed: int, dashed: int, advised: int, picked: int, has_moved: bool = False) -> None:
        """With those marks. Most moves leave most doors as they are, and those are passed over."""
        due = self._framed ^ framed | self.dashed ^ dashed | self.advised ^ advised | self.picked ^ picked
        self._framed = framed
        self.dashed = dashed
        self.advised = advised
        self.picked = picked
        if not has_moved:
            for place in range(16):
                if due >> place & 1 and self.sides[place] & 1 == self._game.face_up[place]:
                    self.show_card(place)
            return
        game = self._game
        due |= framed | dashed | advised | picked
        dressing = self.dressing
        known = 64 * self._clues.remembers
        for place in range(16):
            card = game.cards[place]
            is_same = self.sides[place] == card << 1 | known * game.seen[card] and not game.face_up[place]
            marks = dressing.marks[place] << 10 if dressing else 0
            if due >> place & 1 or not is_same or self.looks[place] & _ALL_MARKS != marks:
                self.show_card(place)

    def show_turning(self, frame: int) -> None:
        """The cards that the game has turned over since they were last shown."""
        game = self._game
        for place in range(16):
            up = game.face_up[place]
            if not frame and up != self.sides[place] & 1:
                self.turning |= 1 << place
            if not self.turning >> place & 1:
                continue
            if frame < TURN_FRAMES:
                self.draw(place, EDGE_TILE + (frame - 1 if up else 1 - frame))
            elif not up or frame >= TURN_FRAMES + WAKE_FRAMES:
                self.show_card(place)
            elif game.cards[place] >= FIRST_MONSTER:
                self.draw(place, ASLEEP_TILE + frame - TURN_FRAMES)
            else:
                self.show_card(place, GLINT_MARK)

    def is_unlocked(self, card: int) -> bool:
        """Is it a key or a chest that has found its fellow?"""
        game = self._game
        key = face(card)
        if card >= FIRST_MONSTER or game.heroic:
            return card < FIRST_MONSTER and game.is_paired(key)
        return game.face_up[game.place_of(key)] + game.face_up[game.place_of(key + 4)] == 2

    def _tile(self, place: int) -> int:
        game = self._game
        card = game.cards[place]
        if not game.face_up[place]:
            if self.bared or (game.seen[card] and self._clues.remembers):
                return HIDDEN_KEY1_TILE - 1 + card if card < FIRST_MONSTER else HIDDEN_MONSTER_TILE
            return DOOR1_TILE - 1 + DOORS[card]
        if card >= FIRST_MONSTER:
            return MONSTER1_TILE - 1 + face(card)
        if card >= _FIRST_CHEST and self.is_unlocked(card):
            return OPEN1_TILE - _FIRST_CHEST + card
        return KEY1_TILE - 1 + card

    def show_card(self, place: int, marks: int = 0) -> None:
        game = self._game
        card = game.cards[place]
        up = game.face_up[place]
        tile = self._tile(place)
        number = 0
        if tile >= KEY1_TILE and place != game.first_flip and self._number is not None:
            number = DOORS[card] if up else face(card)
        if game.heroic and up and card < FIRST_MONSTER:
            is_paired = tile >= OPEN1_TILE if card >= _FIRST_CHEST else game.is_paired(card)
            marks |= _PAIRED_MARK if is_paired else _BADGE_MARK
        self.draw(place, tile, number, marks, self.dressing)
        is_plain_door = not up and place != game.first_flip
        self.sides[place] = card << 1 | 64 * self._clues.remembers * game.seen[card] if is_plain_door else up

    def draw(
        self, place: int, tile: int, number: int = 0, marks: int = 0, dressing: "Dressing | None" = None
    ) -> None:
        marks |= (self.advised >> place & 1) * _ADVICE_MARK
        if self.picked >> place & 1:
            marks |= _PICKED
        else:
            marks |= (self._framed >> place & 1) * _FRAMED | (self.dashed >> place & 1) * _DASHED
        whole = tile << 18 | (dressing.marks[place] << 10 if dressing else 0) | number << 7 | marks
        drawn = self.looks[place]
        if whole == drawn:
            return
        self.looks[place] = whole
        self.sides[place] &= 1
        if marks & (_FRAMED | _PICKED):  # a solid outline covers any other
            drawn &= ~_OUTLINE
        card = self.cards[place]
        for upper in _STAMPS:
            if drawn == whole & ~upper:  # what is there can stay under what is new
                whole &= upper
                break
        else:
            if dressing:
                dressing.paint(card, place, tile)
            else:
                card.show(tile)
        if whole >> 7 & 7 and self._number is not None:
            self._number.show(number - 1)
            card.stamp(self._number, self._number.left, self._number.top)
        if whole & _PAIRED_MARK:
            self.stamp(card, PAIRED_TILE, 12, 0)
        elif whole & _BADGE_MARK:
            self.stamp(card, BADGE1_TILE + (tile - KEY1_TILE) % 4, 12, 0)
        if whole & _OUTLINE:
            self.overlay(card, GOLD_FRAME_TILE - 1 + (whole & _OUTLINE) // _FRAMED)
        if whole & (_ADVICE_MARK | GLINT_MARK):
            self.stamp(card, GLINT_TILE if whole & GLINT_MARK else ADVICE_TILE, 12, 0)

    def overlay(self, card: "Sprite", tile: int) -> None:
        """Stamp one of the cards' own tiles over the whole of it."""
        self._overlay.show(tile)
        card.stamp(self._overlay)

    def stamp(self, card: "Sprite", tile: int, x: int, y: int) -> None:
        self._token.show(tile)
        card.stamp(self._token, self._canvas.pixels(x), self._canvas.pixels(y))
