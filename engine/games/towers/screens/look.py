"""Looking round: what each line and each royal of a castle scores, and the cards that are still to come."""

from micropython import const

from engine.games.towers.rules.game import MARKING
from engine.games.towers.rules.pieces import (
    BRIDGE,
    DECK_SIZE,
    DRAGON,
    FLOOR,
    KING,
    PRINCESS,
    QUEEN,
    ROOF,
    feature,
    floor_number,
)
from engine.games.towers.rules.scoring import LINES, ROYAL_LINE
from engine.games.towers.rules.wishes import wish_points
from engine.games.towers.screens.castle_view import PLACES
from engine.games.towers.screens.panel import PANEL_COLUMNS
from engine.games.towers.screens.score_lines import FIRST_ROW, TOTAL_ROW, Ledger
from engine.games.towers.screens.wish_words import explain_wish
from engine.phrases import phrase
from engine.tunes import BACK, STEP
from handheld.keys import DOWN, LEFT, RIGHT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.view import View
    from engine.ui.screen import Screen

# After the lines come the floors that are left, and the other cards.
_FLOORS = const(LINES)
_ITEMS = const(LINES + 2)
_FIRST_FLOOR = const(16)
_ZERO = const(48)


class Look(Ledger):
    def __init__(self, view: "View", home: "Screen") -> None:
        super().__init__(view)
        self._home = home
        self._first_seat = 0
        self._item = 0
        self._unwritten = 0  # lines of the score
        self._royal = 0  # a place, or from PLACES on, a kind of royal
        self._left = bytearray(_FIRST_FLOOR + 9)  # cards to come: by piece, then by floor number
        self._digits = bytearray(b" " * 17)

    def enter(self) -> None:
        self._first_seat = self.view.seat
        self._show(self.view.seat)
        self.app.offer(phrase(b"Next castle") if self.view.game.seats > 1 else b"", phrase(b"Back"))

    def _show(self, seat: int) -> None:
        """Seats move together, so another's castle is shown as it stood when the turn began."""
        game = self.view.game
        current = seat == game.seat or game.stage > MARKING or game.seat >= game.people
        self.open(seat, (game.castles if current else game.before)[seat])
        self._unwritten = LINES
        self._royal = -1
        self._step_to_royal(1)

    def _step_to_royal(self, by: int) -> None:
        view = self.view
        while True:
            place = self._royal = (self._royal + by) % (PLACES + 3)
            royal = view.castle.cells[place] if place < PLACES else KING + place - PLACES
            if KING <= royal <= PRINCESS:
                break
        self._item = ROYAL_LINE
        view.clear_marks()
        view.panel.point_at_list(FIRST_ROW + ROYAL_LINE)
        view.castle_view.point(place if place < PLACES else -1)
        wish = view.game.wishes[royal - KING]
        explain_wish(view, royal, wish_points(view.castle, wish, royal, place) if place < PLACES else -1)

    def _step_to_item(self, by: int) -> None:
        view = self.view
        item = self._item = (self._item + by) % (LINES if view.game.over else _ITEMS)
        view.castle_view.point(-1)
        if item < LINES:
            self.light(item)
            return
        view.clear_marks()
        view.panel.point_at_list(item + 3)
        left = self._count_cards()
        if item == _FLOORS:
            for number in range(9):
                self._digits[2 * number] = _ZERO + left[_FIRST_FLOOR + number]
            view.say(0, phrase(b"Floor    1 2 3 4 5 6 7 8 9"))
            view.say(1, phrase(b"To come  %"), self._digits)  # type: ignore[arg-type]
        else:
            view.say(0, phrase(b"Dragons %  Bridges %  Roofs %"), left[DRAGON], left[BRIDGE], left[ROOF])
            view.say(1, phrase(b"Kings %  Queens %  Princesses %"), left[KING], left[QUEEN], left[PRINCESS])

    def _count_cards(self) -> bytearray:
        game = self.view.game
        left = self._left
        for index in range(len(left)):
            left[index] = 0
        for index in range(game.flipped, DECK_SIZE):
            card = game.decks[game.round * DECK_SIZE + index]
            left[_FIRST_FLOOR - 1 + floor_number(card) if feature(card) == FLOOR else feature(card)] += 1
        return left

    @property
    def busy(self) -> bool:  # type: ignore[override]
        return self.view.stale > 0 or self._unwritten > 0

    def tick(self) -> None:
        if self._unwritten:
            self._write_lines()
        elif self.view.stale:
            self.view.paint()

    def _write_lines(self) -> None:
        """A few in each frame, and with the last, what is under them."""
        text = self.view.panel.list
        for _ in range(min(3, self._unwritten)):
            self.write_line(LINES - self._unwritten)
            self._unwritten -= 1
        if not self._unwritten:
            self.write(TOTAL_ROW, phrase(b"In all"), sum(self.points))
            text.write((FIRST_ROW + ROYAL_LINE) * PANEL_COLUMNS + 6, phrase(b"<>"))
            cards = b"" if self.view.game.over else phrase(b"\nFloors left\nOther cards")
            text.blank(text.write((TOTAL_ROW + 1) * PANEL_COLUMNS, cards), text.size)
        self.app.hurried = True

    def press(self, key: int) -> None:
        view = self.view
        self.app.sound(STEP)
        if key == UP or key == DOWN:
            self._step_to_item(1 if key == DOWN else -1)
        elif key == LEFT or key == RIGHT:
            self._step_to_royal(1 if key == RIGHT else -1)
        elif key == A and view.game.seats > 1:
            self._show((view.seat + 1) % view.game.seats)
        else:
            view.seat = self._first_seat
            self.app.sound(BACK)
            self.app.show(self._home)
