"""Draws the sixteen cards and the marks on them.

A card is one opaque sprite, and its marks are stamped into its pixels: a clear layer on top would cost as
much again to draw. Changes are only noted, and `paint` then redraws one card a call.
"""

from bitmaptools import blit
from micropython import const

from engine.games.dungeon.rules.game import DOORS, FIRST_MONSTER, NOWHERE, face
from engine.tiles.cards import DOOR1_TILE, KEY1_TILE, MARKED1_TILE, MONSTER5_TILE, OPEN1_TILE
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
from engine.ui.canvas import CLEAR, put, reveal
from engine.ui.effort import EFFORT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Bitmap, Group

    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.ui.canvas import Canvas

CARD_SIZE = const(24)

# The marks, from the lowest to the topmost. Gold frames, their landings and advice come in twos.
GOLD_MARK = const(0)
LANDING_MARK = const(2)
PICKED_MARK = const(4)
CURSOR_MARK = const(5)
ADVICE_MARK = const(6)
_MARK_TILES = bytes(
    (
        GOLD_FRAME_TILE,
        GOLD_FRAME_TILE,
        LANDING_TILE,
        LANDING_TILE,
        LIFTED_TILE,
        BRACKETS_TILE,
        ARROW_UP_TILE,
        ARROW_UP_TILE,
    )
)

# A card's look is its tile, with these added.
_PAIRED = const(0x80)
_CLUE = const(0x100)  # times the card whose clue is on it

_SECOND_MONSTERS = const(13)  # the first card of them
_STAMP_EFFORT = const(3)


def clue_tile(card: int) -> int:
    return KEY_CLUE1_TILE + card - 1 if card < FIRST_MONSTER else MONSTER_CLUE1_TILE + face(card) - 1


class Board:
    def __init__(
        self, canvas: "Canvas", layer: "Group", x: int, y: int, game: "Dungeon", clues: "Clues"
    ) -> None:
        self._game = game
        self._clues = clues
        self.reel = canvas.reel("cards")
        self.clue_sheet = canvas.sheet("clues")
        # Marks are read from the drive as they are needed. The cursor has a stamp to itself, to be quick.
        frames = canvas.reel("frames")
        drawer = canvas.layer(layer, True)
        self._brackets = canvas.sprite(drawer, frames, 0, 0, BRACKETS_TILE)
        self._any_mark = canvas.sprite(drawer, frames, 0, 0, GOLD_FRAME_TILE)
        self._clue_x = canvas.pixels(11)
        self._clue_y = canvas.pixels(4)
        self.cards = [
            canvas.sprite(layer, self.reel, x + (place & 3) * CARD_SIZE, y + (place >> 2) * CARD_SIZE)
            for place in range(16)
        ]
        self._movers = [canvas.tiles(layer, self.clue_sheet, 0, 0) for _ in range(2)]
        self.land()
        self.opened = 0  # how many chests an ending has opened,
        self.bared = 0  # and how many places it has shown the faces of
        self._looks = [DOOR1_TILE] * 16
        self._marked = bytearray(bytes((NOWHERE,)) * len(_MARK_TILES))  # by mark: its place
        self._stale = 0  # a bit for each place

    def update(self) -> None:
        """Note what the cards now show."""
        game = self._game
        remembers = self._clues.remembers
        for place in range(16):
            card = game.cards[place]
            if not game.face_up[place]:
                marked = (remembers and game.seen[card]) or place < self.bared
                look = DOORS[card] - 1 + (MARKED1_TILE + card * _CLUE if marked else DOOR1_TILE)
            elif card >= _SECOND_MONSTERS:
                look = MONSTER5_TILE + card - _SECOND_MONSTERS
            elif 4 < card <= 4 + self.opened:
                look = OPEN1_TILE + card - 5
            else:
                look = KEY1_TILE + card - 1
                if game.heroic and card < FIRST_MONSTER and game.is_paired(face(card)):
                    look += _PAIRED
            if look != self._looks[place]:
                self.cover(place, look)

    def cover(self, place: int, tile: int) -> None:
        """Show another tile there, until the next `update`."""
        self._looks[place] = tile
        self._stale |= 1 << place

    def mark(self, mark: int, place: int) -> None:
        """NOWHERE takes it off."""
        was = self._marked[mark]
        if was != place:
            self._marked[mark] = place
            self._stale = (self._stale | 1 << was | 1 << place) & 0xFFFF

    def mark_two(self, mark: int, one: int, other: int) -> None:
        self.mark(mark, min(one, other))
        self.mark(mark + 1, NOWHERE if one == other else max(one, other))

    def marks_at(self, place: int) -> int:
        count = 0
        for marked in self._marked:
            count += marked == place
        return count

    def paint(self) -> bool:
        """Redraw one card that has changed. False if none has."""
        if not self._stale:
            return False
        place = 0
        while not self._stale >> place & 1:
            place += 1
        self.paint_at(place)
        return True

    def paint_at(self, place: int) -> None:
        if not self._stale >> place & 1:
            return
        self._stale ^= 1 << place
        look = self._looks[place]
        card = self.cards[place]
        card.tile = -1
        card.show(look & _PAIRED - 1)
        if look >= _CLUE:
            clues, width, _ = self.clue_sheet
            left = clue_tile(look // _CLUE) * width
            blit(
                card.bitmap,
                clues,
                self._clue_x,
                self._clue_y,
                x1=left,
                x2=left + width,
                skip_source_index=CLEAR,
            )
            EFFORT[0] += 1
        if look & _PAIRED:
            self._stamp(card.bitmap, PAIRED_TILE)
        under = -1
        for mark in range(len(_MARK_TILES)):
            if self._marked[mark] == place:
                tile = _MARK_TILES[mark]
                on_gold = tile == LANDING_TILE and under == GOLD_FRAME_TILE
                self._stamp(card.bitmap, LANDING_ON_GOLD_TILE if on_gold else tile)
                under = tile

    def _stamp(self, card: "Bitmap", tile: int) -> None:
        stamp = self._brackets if tile == BRACKETS_TILE else self._any_mark
        effort = EFFORT[0] + _STAMP_EFFORT * (1 + (stamp.tile != tile))
        stamp.show(tile)
        blit(card, stamp.bitmap, 0, 0, skip_source_index=CLEAR)
        EFFORT[0] = effort  # the stamp itself is not on the screen

    def fly(self, which: int, start: int, end: int, done: int, steps: int) -> None:
        """Show one of two small doors, `done` of `steps` along its way to the place where it now is."""
        mover = self._movers[which]
        here = self.cards[start].grid
        there = self.cards[end].grid
        put(mover, 0, MOVING1_TILE + DOORS[self._game.cards[end]] - 1)
        mover.x = here.x + (there.x - here.x) * done // steps + self._clue_y * 3 // 2
        mover.y = here.y + (there.y - here.y) * done // steps + self._clue_y
        reveal(mover, True)
        EFFORT[0] += 16

    def land(self) -> None:
        for mover in self._movers:
            reveal(mover, False)
