"""Draws the sixteen cards, the marks on them, and what flies between them."""

from micropython import const

from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, face
from engine.tiles.cards import (
    ARROW_UP_TILE,
    ASLEEP_TILE,
    BRACKETS_TILE,
    DOOR1_TILE,
    DOORWAY_TILE,
    EDGE_TILE,
    GLINTS_TILE,
    GOLD_FRAME_TILE,
    HIDDEN_KEY1_TILE,
    HIDDEN_MONSTER1_TILE,
    KEY1_TILE,
    LANDING_ON_GOLD_TILE,
    LANDING_TILE,
    LIFTED_TILE,
    MONSTER1_TILE,
    OPEN1_TILE,
    PAIRED_TILE,
)
from engine.tiles.tokens import FLYING_DOOR1_TILE, NUMBER1_TILE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Protocol

    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer
    from engine.ui.sprite import Sprite

    class Dressing(Protocol):
        """What a mode paints on the cards: its walls, its monsters, a lock, the dark."""

        def look(self, place: int) -> int:
            """Up to 255, and 0 for nothing. The card is painted again when this changes."""

        def paint(self, card: Sprite, place: int, look: int) -> None:
            """Stamp over the card's picture, and under its gold number and marks."""


CARD_SIZE = const(24)
TURN_FRAMES = const(3)  # in which a card turns over
WAKE_FRAMES = const(2)  # after those, in which a monster opens its eyes, or loot glints
SWAP_FRAMES = const(6)
NO_NUMBER = const(128)  # in a dressing's look

# The marks that a card can wear, from the lowest to the topmost.
_PAIRED_MARK = const(1)
GOLD_MARK = const(2)
LANDING_MARK = const(4)
PICKED_MARK = const(8)
CURSOR_MARK = const(16)
ADVICE_MARK = const(32)
GLINT_MARK = const(64)
_MARK_TILES = bytes(
    (PAIRED_TILE, GOLD_FRAME_TILE, LANDING_TILE, LIFTED_TILE, BRACKETS_TILE, ARROW_UP_TILE, GLINTS_TILE)
)

_FIRST_CHEST = const(5)


class Board:
    def __init__(
        self, canvas: "Canvas", layer: "Layer", x: int, y: int, game: "Dungeon", clues: "Clues"
    ) -> None:
        self._canvas = canvas
        self._game = game
        self._x = x
        self._y = y
        self.clues = clues
        self.dressing: Dressing | None = None
        self.bared = False  # does every door show what it hides?
        cards = canvas.reel("cards")
        # The cursor keeps a stamp, so that its step reads less. The other marks take turns at one.
        self._cursor = canvas.sprite(None, cards, 0, 0, BRACKETS_TILE)
        self._stamp = canvas.sprite(None, cards, 0, 0)
        self.tokens = canvas.reel("tokens")
        self._number = canvas.sprite(None, self.tokens, 0, 0)
        self.cards = [canvas.sprite(layer, cards, 0, 0, DOOR1_TILE + DOORS[card] - 1) for card in game.cards]
        self.flying = canvas.layer(layer)  # the view lifts it over the panel
        self._fliers = [canvas.sprite(self.flying, self.tokens, 0, 0) for _ in range(2)]
        self._marks = bytearray(NOWHERE + 1)  # by place
        self._sides = bytearray(16)  # by place: was it face up when the position was last shown?
        self._looks = [-1] * 16  # by place: what was last drawn there
        self.place_cards()
        self.land()

    def place_cards(self) -> None:
        for place in range(16):
            self.move_card(place, (place & 3) * CARD_SIZE, (place >> 2) * CARD_SIZE)

    def move_card(self, place: int, x: int, y: int) -> None:
        """Put its sprite in view, so far from the board's corner."""
        self._canvas.move(self.cards[place], self._x + x, self._y + y)
        self.cards[place].hidden = False

    def mark(self, mark: int, one: int, other: int = NOWHERE) -> None:
        """Move a mark to one or two places. It is seen when their cards are next shown."""
        marks = self._marks
        for place in range(16):
            marks[place] &= ~mark
        marks[one] |= mark
        marks[other] |= mark

    def move_cursor(self, start: int, end: int) -> None:
        """Only those two cards are shown again. An `end` of NOWHERE takes the cursor off."""
        self._marks[start] &= ~CURSOR_MARK
        self.show_card(start)
        if end != NOWHERE:
            self._marks[end] |= CURSOR_MARK
            self.show_card(end)

    def show(self) -> None:
        self.land()
        for place in range(16):
            self._sides[place] = self._game.face_up[place]
            self.show_card(place)

    def show_turning(self, frame: int) -> None:
        """The cards that the game has turned over since the last `show`."""
        game = self._game
        for place in range(16):
            up = game.face_up[place]
            if up == self._sides[place]:
                if frame == TURN_FRAMES:
                    self.show_card(place)
            elif frame < TURN_FRAMES:
                self.draw(place, EDGE_TILE + (frame - 1 if up else 1 - frame))
            elif not up or frame >= TURN_FRAMES + WAKE_FRAMES:
                self.show_card(place)
            elif game.cards[place] >= FIRST_MONSTER:
                self.draw(place, ASLEEP_TILE + frame - TURN_FRAMES)
            else:
                self.show_card(place, GLINT_MARK)

    def show_swap(self, one: int, other: int, frames_left: int) -> None:
        """The game has already swapped the cards. Two small doors fly between their empty doorways."""
        for which in range(2):
            self.draw(one, DOORWAY_TILE)
            tile = FLYING_DOOR1_TILE + DOORS[self._game.cards[one]] - 1
            self.fly(which, tile, self.cards[other], self.cards[one], SWAP_FRAMES - frames_left, SWAP_FRAMES)
            one, other = other, one

    def fly(self, which: int, tile: int, start: "Sprite", end: "Sprite", done: int, steps: int) -> None:
        """Show a token, so many steps of the way from the middle of one sprite to that of another."""
        flier = self._fliers[which]
        leaving = start.sheet.width - flier.sheet.width >> 1
        arriving = end.sheet.width - flier.sheet.width >> 1
        flier.x = ((start.x + leaving) * (steps - done) + (end.x + arriving) * done) // steps
        flier.y = ((start.y + leaving) * (steps - done) + (end.y + arriving) * done) // steps
        flier.hidden = False
        flier.show(tile)

    def land(self) -> None:
        self._fliers[0].hidden = self._fliers[1].hidden = True

    def is_unlocked(self, card: int) -> bool:
        """Is it a key or a chest that has found its fellow?"""
        game = self._game
        key = face(card)
        if card >= FIRST_MONSTER or game.heroic:
            return card < FIRST_MONSTER and game.is_paired(key)
        return game.face_up[game.place_of(key)] + game.face_up[game.place_of(key + 4)] == 2

    def show_card(self, place: int, marks: int = 0, numbered: bool = True) -> None:
        """Its gold number is the one on its other side, which a flip would play."""
        game = self._game
        card = game.cards[place]
        number = DOORS[card]
        if not game.face_up[place]:
            if self.bared or (self.clues.remembers and game.seen[card]):
                tile = HIDDEN_KEY1_TILE + card if card < FIRST_MONSTER else HIDDEN_MONSTER1_TILE + number
                number = face(card)
            else:
                tile = DOOR1_TILE + number
                number = 0
        elif card >= FIRST_MONSTER:
            tile = MONSTER1_TILE + face(card)
        else:
            tile = KEY1_TILE + card
            if (card >= _FIRST_CHEST or game.heroic) and self.is_unlocked(card):
                marks |= _PAIRED_MARK * game.heroic
                if card >= _FIRST_CHEST:
                    tile = OPEN1_TILE + face(card)
        look = self.dressing.look(place) if self.dressing else 0
        if look & NO_NUMBER or place == game.first_flip or not numbered:
            number = 0
        self.draw(place, tile - 1, number, marks, look)  # the numbers count from 1

    def draw(self, place: int, tile: int, number: int = 0, marks: int = 0, look: int = 0) -> None:
        marks |= self._marks[place]
        whole = tile << 18 | look << 10 | number << 7 | marks
        drawn = self._looks[place]
        if whole == drawn:
            return
        self._looks[place] = whole
        card = self.cards[place]
        if whole == drawn | CURSOR_MARK and marks < ADVICE_MARK:  # the cursor has arrived, and lies on top
            card.stamp(self._cursor)
            return
        card.show(tile)
        if look and self.dressing:
            self.dressing.paint(card, place, look)
        if number:
            self._number.show(NUMBER1_TILE + number - 1)
            corner = self._canvas.pixels(2)
            card.stamp(self._number, corner, corner)
        on_gold = marks & GOLD_MARK
        for mark_tile in _MARK_TILES:
            if not marks:
                break
            if marks & 1:
                stamp = self._cursor if mark_tile == BRACKETS_TILE else self._stamp
                stamp.show(LANDING_ON_GOLD_TILE if on_gold and mark_tile == LANDING_TILE else mark_tile)
                card.stamp(stamp)
            marks >>= 1
