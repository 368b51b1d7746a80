"""Looking round: what each line and each royal of a castle scores, and the cards that are still to come."""

from micropython import const

from engine.games.towers.options import levels
from engine.games.towers.rules.castle import PLACES
from engine.games.towers.rules.pieces import (
    BRIDGE,
    COUNTS,
    DECK_SIZE,
    DRAGON,
    FLOOR_COUNTS,
    KING,
    PRINCESS,
    QUEEN,
    ROOF,
    count_cards,
)
from engine.games.towers.rules.scoring import HOUSE_LINE, ROYAL_LINE
from engine.games.towers.rules.wishes import HEIGHTS, wish_points
from engine.games.towers.screens.score_lines import FIRST_ROW, NO_LINE, ScoreLines
from engine.games.towers.seating import open_session
from engine.games.towers.views.ledger import Ledger
from engine.games.towers.views.view import View
from engine.games.towers.views.wish_words import FOR_EACH, POINTS, explain_wish
from engine.games.towers.views.words import PIECE_NAMES
from engine.phrases import phrase
from engine.tunes import BACK, STEP
from handheld.keys import DOWN, LEFT, RIGHT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.play.session import Session
    from engine.save.shelf import Shelf
    from engine.ui.screen import Screen


SHEETS = ("masonry",)


def open_scene(app: "App", shelf: "Shelf") -> "Look":
    """The table has no room for it, so from there it is a load of its own."""
    session = open_session(app, shelf)
    view = View(app, session.game, levels(shelf.options))
    view.seat = session.game.seat
    return Look(Ledger(view), session)


class Look(ScoreLines):
    def __init__(self, ledger: Ledger, session: "Session | None") -> None:
        super().__init__(ledger, session)
        self._home: Screen | None = None
        self._item = 0
        self._royal = 0  # a place, or from PLACES on, a kind of royal
        self._to_come = bytearray(COUNTS)

    def open(self) -> None:
        """From any screen on the sheet, which it then goes back to."""
        self._home = self.app.screen
        self.app.show(self)

    def enter(self) -> None:
        self._show(self.view.seat)
        if self.game.seats > 1:
            self.app.offer(phrase(b"Next castle"), phrase(b"Back  <> Royals"))
        else:
            self.app.offer(phrase(b"Next royal"), phrase(b"Back"))

    def _show(self, seat: int) -> None:
        """Seats move together, so another's castle is shown as it stood when the turn began."""
        view = self.view
        game = view.game
        current = seat == game.seat or not game.awaits_person()
        self.show_castle(seat, (game.castles if current else game.before)[seat])
        for line in range(game.lines):
            self.write_line(line)
        self.ledger.write(
            self.total_row, phrase(b"Round 2") if game.round else phrase(b"Round 1"), view.score
        )
        if not game.over:  # after the lines come the floors that are left, and the other cards
            self.ledger.text.line(10, phrase(b"Floors left"))
            self.ledger.text.line(11, phrase(b"Other cards"))
        self._item = ROYAL_LINE
        self._royal = -1
        self._step_to_royal(1)
        if game.house:  # its rule is what is most easily forgotten
            self._step_to_item(HOUSE_LINE - ROYAL_LINE)

    def _step_to_royal(self, by: int) -> None:
        view = self.view
        cells = view.castle.cells
        place = self._royal
        royal = 0
        while not KING <= royal <= PRINCESS:
            place = (place + by) % (PLACES + 3)
            royal = cells[place] if place < PLACES else KING + place - PLACES
        self._royal = place
        self._item = ROYAL_LINE
        self.ledger.point(FIRST_ROW + ROYAL_LINE)
        view.castle_view.point(place if place < PLACES else -1)
        explain_wish(view, royal)
        if place < PLACES:  # its first line gives way to what this one scores or lacks
            wish = view.game.wishes[royal - KING]
            points = wish_points(view.castle, wish, royal, place)
            each = FOR_EACH >> wish & 1
            if wish == HEIGHTS:
                words = phrase(b"This % scores %, half of")
            elif points:
                words = phrase(b"This % scores %: % for") if each else phrase(b"This % scores %, with")
            else:
                words = phrase(b"This % would score % for") if each else phrase(b"To score, this % needs")
            view.caption.line(0, words, PIECE_NAMES[royal], points or POINTS[wish], POINTS[wish])

    def _step_to_item(self, by: int) -> None:
        view = self.view
        game = view.game
        item = self._item = (self._item + by) % (game.lines + (0 if game.over else 2))
        if item < game.lines:
            self.light(item)
            return
        self.show_lights(NO_LINE)
        self.ledger.point(10 + item - game.lines)
        left = self._to_come
        deck = game.round * DECK_SIZE
        count_cards(left, game.decks, deck + game.flipped, deck + DECK_SIZE)
        if item == game.lines:
            view.say(0, phrase(b"Floor    1 2 3 4 5 6 7 8 9"))
            view.say(1, phrase(b"To come"))
            for number in range(1, 10):
                view.caption.number(view.caption.columns + 7 + 2 * number, left[FLOOR_COUNTS + number])
        else:
            view.say(0, phrase(b"Dragons %  Bridges %  Roofs %"), left[DRAGON], left[BRIDGE], left[ROOF])
            view.say(1, phrase(b"Kings %  Queens %  Princesses %"), left[KING], left[QUEEN], left[PRINCESS])

    def press(self, key: int) -> None:
        view = self.view
        self.app.sound(STEP)
        if key == UP or key == DOWN:
            self._step_to_item(1 if key == DOWN else -1)
        elif key == LEFT or key == RIGHT or key == A and view.game.seats == 1:
            self.show_lights(NO_LINE)
            self._step_to_royal(-1 if key == LEFT else 1)
        elif key == A:
            self._show((view.seat + 1) % view.game.seats)
        elif self._home:
            self.app.sound(BACK)
            self.app.show(self._home)
        elif self.session:
            self.app.open_game(self.session.shelf.game, self.session.shelf)
