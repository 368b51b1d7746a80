"""A table that shows the twists in force: on the cards, in the caption, and as the river flows."""

from micropython import const

from engine.games.dungeon.modes.signs import FIRST_TWIST, SENTENCES, twist_sign
from engine.games.dungeon.rules.game import NOWHERE, TREASURES, distance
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
    drift,
)
from engine.games.dungeon.screens.board import CARD_SIZE
from engine.games.dungeon.screens.table import TURNING, BaseTable
from engine.phrases import phrase
from engine.tiles.cards import GLOOM_TILE
from engine.tiles.tokens import FALL_TILE, LIT_TILE, SURF_TILE, UPSTREAM_TILE, WAX_SEAL_TILE
from engine.ui.canvas import SKY, WHITE
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.ai.solution import Solution
    from engine.games.dungeon.rules.twists import Twisted
    from engine.play.session import Session
    from engine.ui.sprite import Sprite

_CORNERS = bytes((15, 0, 15, 14, 0, 14))  # x and y of a card's marks
_BY_PLACE = (  # the marks that never move, by row and column
    (SEAL, 0, 0, 0),
    (RIVER, RIVER | SEAL, RIVER, RIVER),
    (RIVER, RIVER, RIVER | SEAL, RIVER),
    (FLOOD, FLOOD, FLOOD, FLOOD | SEAL),
)
_END = const(1)  # a mark of the river's two ends, in place of the first twist, which has none
_HALF = const(12)  # of a card


class TwistedTable(BaseTable):
    """It is the board's dressing."""

    game: "Twisted"
    first_corner = 0

    def __init__(
        self,
        app: "App",
        session: "Session",
        game: "Twisted",
        adviser: "Solution | None",
        all_known: bool = False,
    ) -> None:
        super().__init__(app, session, game, adviser, all_known)
        self.marks = bytearray(16)  # by place: the twists that are shown there
        self._flowing = False
        self._played_shown = self._twists_shown = -1
        view = self.view
        view.board.dressing = self
        self._icons = [
            app.canvas.sprite(
                view.layer,
                view.board.tokens,
                view.panel_x + 27 + 10 * which,
                view.tray_y + 1,
                UNREAD,
            )
            for which in range(2)
        ]

    def draw(self) -> None:
        self._mark_cards()
        super().draw()

    def show_icons(self, lit: int = -1) -> None:
        for which in range(2):
            icon = self._icons[which]
            sign = twist_sign(self.game.twists, which)
            icon.hidden = not sign
            if sign:
                icon.show(LIT_TILE if which == lit else sign)
            if which == lit:
                self.view.board.stamp(icon, sign, 0, 0)

    def _mark_cards(self) -> None:
        game = self.game
        twists = game.twists
        if game.played == self._played_shown:
            return
        self._played_shown = game.played
        if twists != self._twists_shown:
            self._twists_shown = twists
            self.show_icons()
        for place in range(16):
            marks = _BY_PLACE[place >> 2][place & 3] & twists
            if marks & RIVER and 7 <= place <= 8:
                marks |= _END
            if twists & LOCKS and game.is_locked(place):
                marks |= LOCKS
            if twists & HALLS and game.is_out_of_line(place) and not game.must_swap():
                marks |= HALLS
            if twists & THIEVES and game.monsters and game.is_robbed(place):
                marks |= THIEVES
            if twists & SPRINGS and game.seen[game.cards[place]] and game.is_sprung(game.cards[place]):
                marks |= SPRINGS
            self.marks[place] = marks

    def paint(self, card: "Sprite", place: int, tile: int) -> None:
        card.show(tile)
        if self.marks[place]:
            self.paint_marks(card, place)

    def paint_marks(self, card: "Sprite", place: int) -> None:
        board = self.view.board
        corner = self.first_corner
        marks = self.marks[place]
        for bit in range(1, TWISTS):
            twist = marks & 1 << bit
            if not twist:
                continue
            if twist == FLOOD:
                board.stamp(card, SURF_TILE, 0, _HALF)
                board.stamp(card, SURF_TILE, _HALF, _HALF)
            elif twist == HALLS:
                board.overlay(card, GLOOM_TILE)
            else:
                tile = FIRST_TWIST + bit
                if twist == RIVER and place >= 7:
                    tile = UPSTREAM_TILE if place > 8 else FALL_TILE + place - 7
                board.stamp(card, tile, _CORNERS[2 * corner], _CORNERS[2 * corner + 1])
                corner = (corner + 1) % 3

    def tell_rule(self, sign: int, colour: int = SKY) -> None:
        self.view.caption.explain(SENTENCES[2 * sign], SENTENCES[2 * sign + 1], colour)

    def instruct(self, remark: bytes = b"") -> None:
        game = self.game
        caption = self.view.caption
        mishap = game.mishap if game.named != NOWHERE else b""
        if caption.in_danger():
            super().instruct()
        elif game.first_flip != NOWHERE:
            if game.twists & HALLS and not (remark or game.must_flip_named()):
                caption.explain(
                    phrase(b"Now flip a second card, in"), phrase(b"the same row or column."), WHITE
                )
            else:
                super().instruct(remark)
        elif game.swaps_owed:
            flood = phrase(b"Get the loot out of the water.") if game.twists & FLOOD else b""
            super().instruct(remark or mishap or flood)
        elif mishap:
            caption.say(mishap, SKY)
        elif game.treasures == TREASURES and game.has_sunken_loot():
            caption.explain(
                phrase(b"Shut the loot in the water,"), phrase(b"and wake a monster to swap it."), SKY
            )
        elif game.twists & SEAL and game.treasures >= TREASURES - 2:
            self.tell_rule(WAX_SEAL_TILE)
        else:
            super().instruct()

    def show_change(self, move: int = TURNING) -> None:
        """The river's cards keep their pictures as they slide."""
        game = self.game
        self._mark_cards()  # so that no card is painted first with its old marks
        if game.twists & RIVER and 0 <= move < 16 and game.first_flip == NOWHERE and self._is_playing():
            self._flowing = True
            drift(self)
            if 4 <= move < FLOODED:
                move = move & 12 | move + (1 if move < 8 else -1) & 3
        super().show_change(move)

    def exchange(self, one: int, other: int) -> None:
        """Two places trade sprites, which are neither moved nor painted."""
        board = self.view.board
        cards, looks, sides = board.cards, board.looks, board.sides
        cards[one], cards[other] = cards[other], cards[one]
        looks[one], looks[other] = looks[other], looks[one]
        sides[one], sides[other] = sides[other], sides[one]

    def animate(self) -> None:
        if self._flowing:
            self._flowing = self.frames_left > 0
            board = self.view.board
            behind = min(CARD_SIZE, 6 * self.frames_left)
            for place in range(4, FLOODED):
                x = (place & 3) * CARD_SIZE + (behind if place >= 8 else -behind)
                if behind == CARD_SIZE:  # the card that goes round the end is still at it
                    x %= 4 * CARD_SIZE
                board.move_card(place, x, (place >> 2) * CARD_SIZE)
                board.cards[place].hidden = not 0 <= x <= 3 * CARD_SIZE
        super().animate()
        if self.frames_left:
            self._ripple(self._frames - self.frames_left)

    def _ripple(self, reach: int) -> None:
        """What a move does to other cards, such as darkening or marking them, is seen to spread from it."""
        board = self.view.board
        move = self._move
        acting = 1 << (move >> 4) | 1 << (move & 15) if move >= 16 else board.turning
        for place in range(16):
            if distance(place, self.cursor) == reach and not acting >> place & 1:
                board.show_card(place)
