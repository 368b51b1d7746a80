"""Draws the sixteen cards and the marks on them."""

from micropython import const

from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, face
from engine.tiles.cards import (
    DOOR1_TILE,
    DOORWAY_TILE,
    EDGE_TILE,
    KEY1_TILE,
    MARKED1_TILE,
    MONSTER5_TILE,
    OPEN1_TILE,
)
from engine.tiles.clues import KEY_CLUE1_TILE, MONSTER_CLUE1_TILE, MOVING1_TILE
from engine.tiles.frames import (
    ARROW_UP_TILE,
    BRACKETS_TILE,
    GOLD_FRAME_TILE,
    LANDING_ON_GOLD_TILE,
    LANDING_TILE,
    LIFTED_TILE,
    PAIRED_TILE,
)
from engine.ui.canvas import put, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas, Layer

CARD_SIZE = const(24)
FLIP_FRAMES = const(3)
SWAP_FRAMES = const(6)

# The marks that a card can wear, from the lowest to the topmost.
_PAIRED_MARK = const(1)
GOLD_MARK = const(2)
LANDING_MARK = const(4)
PICKED_MARK = const(8)
CURSOR_MARK = const(16)
ADVICE_MARK = const(32)
_MARK_TILES = bytes((PAIRED_TILE, GOLD_FRAME_TILE, LANDING_TILE, LIFTED_TILE, BRACKETS_TILE, ARROW_UP_TILE))

_FIRST_CHEST = const(5)
_SECOND_MONSTERS = const(13)  # the first card of them


def clue_tile(card: int) -> int:
    return KEY_CLUE1_TILE + card - 1 if card < FIRST_MONSTER else MONSTER_CLUE1_TILE + face(card) - 1


class Board:
    def __init__(
        self, canvas: "Canvas", layer: "Layer", x: int, y: int, game: "Dungeon", clues: "Clues"
    ) -> None:
        self._canvas = canvas
        self._game = game
        self._clues = clues
        self.clue_sheet = canvas.sheet("clues")
        frames = canvas.reel("frames")
        self._clue = canvas.sprite(None, self.clue_sheet, 0, 0)
        # The marks that the cursor meets most keep a stamp each. The others take turns at one.
        self._stamps = {
            tile: canvas.sprite(None, frames, 0, 0, tile) for tile in (BRACKETS_TILE, GOLD_FRAME_TILE)
        }
        self._shared_stamp = canvas.sprite(None, frames, 0, 0, ARROW_UP_TILE)
        cards = canvas.reel("cards")
        self.cards = [
            canvas.sprite(layer, cards, x + (place & 3) * CARD_SIZE, y + (place >> 2) * CARD_SIZE)
            for place in range(16)
        ]
        self._flying = canvas.layer(layer, True)
        self._flying_doors = [canvas.tiles(self._flying, self.clue_sheet, 0, 0) for _ in range(2)]
        self.opened = 0  # how many chests an ending has opened,
        self.bared = 0  # and how many places it has shown the faces of
        self._marks = bytearray(NOWHERE + 1)  # by place
        self._looks = [-1] * 16  # by place: what was last stamped there

    def mark(self, mark: int, one: int, other: int = NOWHERE) -> None:
        """Move a mark to one or two places. It is seen when their cards are next shown."""
        marks = self._marks
        for place in range(16):
            marks[place] &= ~mark
        marks[one] |= mark
        marks[other] |= mark

    def move_cursor(self, start: int, end: int) -> None:
        """Only those two cards are shown again. An `end` of NOWHERE takes the cursor off."""
        self.mark(CURSOR_MARK, end)
        self._show_card(start)
        if end != NOWHERE:
            self._show_card(end)

    def show(self) -> None:
        reveal(self._flying, False)
        for place in range(16):
            self._show_card(place)

    def show_flip(self, place: int, frames_left: int) -> None:
        """The game has already flipped the card."""
        turned = 2 - frames_left  # -1, 0 or 1, as the new side comes round
        self._draw(place, EDGE_TILE + (turned if self._game.face_up[place] else -turned))

    def show_swap(self, one: int, other: int, frames_left: int) -> None:
        """The game has already swapped the cards. Two small doors fly between their empty doorways."""
        self._fly(0, other, one, frames_left)
        self._fly(1, one, other, frames_left)
        reveal(self._flying, frames_left < SWAP_FRAMES)

    def _fly(self, which: int, start: int, end: int, frames_left: int) -> None:
        self._draw(end, DOORWAY_TILE)
        door = self._flying_doors[which]
        here = self.cards[start]
        there = self.cards[end]
        done = SWAP_FRAMES - frames_left
        put(door, 0, MOVING1_TILE + DOORS[self._game.cards[end]] - 1)
        door.x = here.x + (there.x - here.x) * done // SWAP_FRAMES + self._canvas.pixels(6)
        door.y = here.y + (there.y - here.y) * done // SWAP_FRAMES + self._canvas.pixels(4)

    def _show_card(self, place: int) -> None:
        game = self._game
        card = game.cards[place]
        if not game.face_up[place]:
            if (self._clues.remembers and game.seen[card]) or place < self.bared:
                self._draw(place, MARKED1_TILE + DOORS[card] - 1, card)
            else:
                self._draw(place, DOOR1_TILE + DOORS[card] - 1)
        elif card >= _SECOND_MONSTERS:
            self._draw(place, MONSTER5_TILE + card - _SECOND_MONSTERS)
        elif _FIRST_CHEST <= card < _FIRST_CHEST + self.opened:
            self._draw(place, OPEN1_TILE + card - _FIRST_CHEST)
        else:
            paired = game.heroic and card < FIRST_MONSTER and game.is_paired(face(card))
            self._draw(place, KEY1_TILE + card - 1, 0, _PAIRED_MARK if paired else 0)

    def _draw(self, place: int, tile: int, clue: int = 0, marks: int = 0) -> None:
        """Show a tile, stamped with a picture of the card `clue` if there is one, and with its marks."""
        marks |= self._marks[place]
        look = tile << 16 | clue << 8 | marks
        if look == self._looks[place]:
            return
        self._looks[place] = look
        card = self.cards[place]
        card.show(tile)
        if clue:
            self._clue.show(clue_tile(clue))
            card.stamp(self._clue, self._canvas.pixels(11), self._canvas.pixels(4))
        on_gold = marks & GOLD_MARK
        for mark_tile in _MARK_TILES:
            if marks & 1:
                stamp = self._stamps.get(mark_tile, self._shared_stamp)
                stamp.show(LANDING_ON_GOLD_TILE if on_gold and mark_tile == LANDING_TILE else mark_tile)
                card.stamp(stamp)
            marks >>= 1
