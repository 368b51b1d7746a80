"""A table that shows the twists in force: on the cards, in the caption, and as the river flows."""

from micropython import const

from engine.games.dungeon.modes.signs import FIRST_TWIST, SENTENCES, twist_sign
from engine.games.dungeon.rules.game import NOWHERE, TREASURES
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
from engine.tiles.relics import FALL_TILE, SHADE_TILE, SURF_TILE, UPSTREAM_TILE, WAX_SEAL_TILE
from engine.ui.canvas import SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.twists import Twisted
    from engine.ui.sprite import Sprite

_CORNERS = bytes((15, 0, 15, 14, 0, 14))  # x and y of a card's marks
_HALF = const(12)  # of a card
_FLOW_FRAMES = const(7)


class TwistedTable(BaseTable):
    """It is the board's dressing. After a move, marks that change do so one card at a time."""

    game: "Twisted"
    first_corner = 0

    def complete(self) -> None:
        super().complete()
        self.marks = bytearray(16)  # by place: the twists that are shown there
        self._marked = 16  # how many places are up to date
        self._flowing = False
        self._twists_shown = self._played_shown = -1
        view = self.view
        view.board.dressing = self
        canvas = self.app.canvas
        self.art = art = canvas.reel("relics")
        self._mark = canvas.sprite(None, art, 0, 0)
        self._icons = [canvas.sprite(view.panel, art, view.panel_x + x, view.tray_y + 1) for x in (27, 37)]

    def draw(self) -> None:
        twists = self.game.twists
        if twists != self._twists_shown:
            self._twists_shown = twists
            for which in range(2):
                self._icons[which].show(twist_sign(twists, which))
                self._icons[which].hidden = not twist_sign(twists, which)
            for place in range(16):
                self.marks[place] = self._marks_due(place)
        elif self.game.played != self._played_shown and twists & (LOCKS | HALLS | THIEVES | SPRINGS):
            self._marked = 0
        self._played_shown = self.game.played
        super().draw()

    def idle(self) -> None:
        while self._marked < 16:
            place = self._marked
            self._marked += 1
            marks = self._marks_due(place)
            if marks != self.marks[place]:
                self.marks[place] = marks
                self.view.board.show_card(place)
                return

    def is_moving(self) -> bool:
        return self._marked < 16 or super().is_moving()

    def _marks_due(self, place: int) -> int:
        game = self.game
        twists = game.twists
        marks = FLOOD if place >= FLOODED else RIVER if place >= 4 else 0
        if not place % 5:
            marks |= SEAL
        if twists & LOCKS and game.is_locked(place):
            marks |= LOCKS
        if twists & HALLS and game.is_out_of_line(place) and not game.must_swap():
            marks |= HALLS
        if twists & THIEVES and game.monsters and game.is_robbed(place):
            marks |= THIEVES
        if twists & SPRINGS and game.seen[game.cards[place]] and game.is_sprung(game.cards[place]):
            marks |= SPRINGS
        return marks & twists

    def look(self, place: int) -> int:
        return self.marks[place] >> 1  # the first twist has no mark: its one frame shows it

    def paint(self, card: "Sprite", place: int, look: int) -> None:
        corner = self.first_corner
        for bit in range(TWISTS):
            twist = self.marks[place] & 1 << bit
            if twist == FLOOD:
                self.stamp(card, SURF_TILE, 0, _HALF)
                self.stamp(card, SURF_TILE, _HALF, _HALF)
            elif twist == HALLS:
                for quarter in range(4):
                    self.stamp(card, SHADE_TILE, quarter % 2 * _HALF, quarter // 2 * _HALF)
            elif twist:
                tile = FIRST_TWIST + bit
                if twist == RIVER and place >= 7:
                    tile = UPSTREAM_TILE if place > 8 else FALL_TILE + place - 7
                self.stamp(card, tile, _CORNERS[2 * corner], _CORNERS[2 * corner + 1])
                corner = (corner + 1) % 3

    def stamp(self, sprite: "Sprite", tile: int, x: int, y: int) -> None:
        self._mark.show(tile)
        sprite.stamp(self._mark, self.app.canvas.pixels(x), self.app.canvas.pixels(y))

    def tell_rule(self, sign: int, colour: int = SKY) -> None:
        self.view.caption.tell(SENTENCES[2 * sign], SENTENCES[2 * sign + 1], colour)

    def tell_twist(self) -> None:
        self.tell_rule(twist_sign(self.game.twists))

    def instruct(self) -> None:
        super().instruct()
        game = self.game
        caption = self.view.caption
        if caption.in_danger():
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
            self.tell_rule(WAX_SEAL_TILE)

    def make(self, move: int) -> None:
        game = self.game
        afloat = game.cards[4]
        super().make(move)
        if (
            move < 16 and game.cards[4] != afloat
        ):  # the flipped card may have gone on, so it is not seen to turn
            self._flowing = True
            self.show_tray()
            self.start_animation(_FLOW_FRAMES)

    def animate(self) -> None:
        if not self._flowing or not self.frames_left:
            super().animate()
        if self._flowing:
            self._flowing = self.frames_left > 0
            board = self.view.board
            behind = min(CARD_SIZE, 4 * self.frames_left)
            for place in range(4, FLOODED):
                x = (place & 3) * CARD_SIZE + (behind if place >= 8 else -behind)
                board.show_card(place)
                board.move_card(place, x, (place >> 2) * CARD_SIZE)
                board.cards[place].hidden = not 0 <= x <= 3 * CARD_SIZE
