"""A table that shows the twists in force: on the cards, in the caption, and as the river flows."""

from micropython import const

from engine.games.dungeon.modes.twist_words import TWIST_WORDS, twist_number
from engine.games.dungeon.rules.game import NOWHERE, TREASURES, mirror
from engine.games.dungeon.rules.twists import (
    FLOOD,
    FLOODED,
    HALLS,
    LOCKS,
    RIVER,
    SEAL,
    SPRINGS,
    THIEVES,
    TWISTS,
)
from engine.games.dungeon.screens.board import CARD_SIZE
from engine.games.dungeon.screens.table import BaseTable
from engine.phrases import phrase
from engine.tiles.relics import NARROW_TILE, SHADE_TILE, SURF_LEFT_TILE, SURF_RIGHT_TILE, UPSTREAM_TILE
from engine.ui.canvas import SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.twists import Twisted
    from engine.ui.sprite import Sprite

_CORNERS = bytes((15, 0, 0, 14, 15, 14))  # x and y of a card's first three marks
_HALF = const(12)  # of a card
_FLOW_FRAMES = const(8)


class TwistedTable(BaseTable):
    """It is the board's dressing."""

    game: "Twisted"

    def complete(self) -> None:
        super().complete()
        self._flowing = False
        self._twists_shown = -1
        self.view.board.dressing = self
        canvas = self.app.canvas
        art = canvas.reel("relics")
        self._mark = canvas.sprite(None, art, 0, 0)
        self._icons = [canvas.sprite(self.view.panel, art, 0, 0) for _ in range(2)]
        for which, icon in enumerate(self._icons):  # beside the tray
            icon.x = self.view.tray[1].x + canvas.pixels(14 + 10 * which)
            icon.y = self.view.tray[1].y + canvas.pixels(1)

    def draw(self) -> None:
        if self.game.twists != self._twists_shown:
            self._twists_shown = self.game.twists
            for which in range(2):
                bit = twist_number(self.game.twists, which)
                self._icons[which].hidden = bit < 0
                self._icons[which].show(NARROW_TILE + max(bit, 0))
        super().draw()

    def marks(self, place: int) -> int:
        """The twists that have something to show there."""
        game = self.game
        twists = game.twists
        marks = FLOOD if place >= FLOODED else RIVER if place >= 4 else 0
        if twists & SEAL and place == mirror(place):
            marks |= SEAL
        if twists & LOCKS and game.is_locked(place):
            marks |= LOCKS
        if twists & HALLS and game.is_out_of_line(place) and not game.must_swap():
            marks |= HALLS
        if twists & THIEVES and game.monsters and game.is_robbed(place):
            marks |= THIEVES
        if twists & SPRINGS and game.is_sprung(game.cards[place]) and self.view.clues.count(place) == 1:
            marks |= SPRINGS
        return marks & twists

    def look(self, place: int) -> int:
        return self.marks(place) >> 1  # the first twist has no mark: its one frame shows it

    def paint(self, card: "Sprite", place: int, look: int) -> None:
        self.paint_marks(card, place, 0)

    def paint_marks(self, card: "Sprite", place: int, corner: int) -> None:
        """From that corner on."""
        marks = self.marks(place)
        if marks & FLOOD:
            self.stamp(card, SURF_LEFT_TILE, 0, _HALF)
            self.stamp(card, SURF_RIGHT_TILE, _HALF, _HALF)
        if marks & HALLS:
            for quarter in range(4):
                self.stamp(card, SHADE_TILE, quarter % 2 * _HALF, quarter // 2 * _HALF)
        marks &= ~(FLOOD | HALLS)
        for bit in range(TWISTS):
            if marks >> bit & 1 and corner < 3:
                tile = UPSTREAM_TILE if 1 << bit == RIVER and place >= 8 else NARROW_TILE + bit
                self.stamp(card, tile, _CORNERS[2 * corner], _CORNERS[2 * corner + 1])
                corner += 1

    def stamp(self, sprite: "Sprite", tile: int, x: int, y: int) -> None:
        self._mark.show(tile)
        sprite.stamp(self._mark, self.app.canvas.pixels(x), self.app.canvas.pixels(y))

    def tell_twist(self) -> None:
        words = TWIST_WORDS[twist_number(self.game.twists)]
        self.view.caption.tell(words.first, words.second, SKY)

    def instruct(self) -> None:
        super().instruct()
        game = self.game
        caption = self.view.caption
        if caption.in_danger() or not game.twists:
            return
        if game.must_swap():
            if game.twists & FLOOD and self.picked == NOWHERE:
                caption.second.show(phrase(b"Get the loot out of the water."))
        elif game.first_flip != NOWHERE:
            if game.twists & HALLS:
                caption.second.show(phrase(b"Stay in that row or column."))
        elif game.treasures == TREASURES and game.has_sunken_loot():
            caption.tell(
                phrase(b"Shut the loot in the water,"), phrase(b"and wake a monster to swap it."), SKY
            )
        elif game.twists & SEAL and game.treasures >= TREASURES - 2:
            caption.tell(TWIST_WORDS[-1].first, TWIST_WORDS[-1].second, SKY)

    def make(self, move: int) -> None:
        game = self.game
        flows = bool(game.twists & RIVER) and game.first_flip != NOWHERE
        super().make(move)
        if flows and not game.is_caught():  # the flipped card may have gone on, so it is not seen to turn
            self._flowing = True
            self.view.show(self.cursor)
            self.view.show_tray(self.played_number(0), self.played_number(1))
            self.start_animation(_FLOW_FRAMES)
            self.animate()

    def animate(self) -> None:
        if not self._flowing or not self.frames_left:
            super().animate()
        if self._flowing:
            self._flowing = self.frames_left > 0
            behind = min(CARD_SIZE, 4 * self.frames_left)
            for place in range(4, FLOODED):
                x = (place & 3) * CARD_SIZE + (behind if place >= 8 else -behind)
                self.view.board.move_card(place, x, (place >> 2) * CARD_SIZE)
                self.view.board.cards[place].hidden = not 0 <= x <= 3 * CARD_SIZE
