"""What a game needs when a person is not alone: every seat's score, hand-overs, and rivals seen to build."""

from micropython import const

from engine.games.towers.ai.rivals import Rivals
from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import CHASE, LONGEST_TURN, MARKING, STRIKE, TAKE
from engine.games.towers.rules.pieces import FLOOR, feature
from engine.games.towers.rules.scoring import score
from engine.games.towers.screens.turn import TELLING
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.seats import SEAT_COLOURS
from engine.games.towers.views.view import PANEL_COLUMNS
from engine.games.towers.views.words import card_name
from engine.phrases import phrase
from engine.tunes import BUILD
from engine.ui.canvas import GOLD, INK, NIGHT, put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.tournament.match import Match
    from engine.play.adviser import Adviser

_SEAT_LIGHTS = (0x0060FF, 0xFF0000, 0x00FF20, 0xFFC000)
_STAY = const(20)  # frames for which a computer's move is shown


class Company:
    def __init__(self, table: "TowersTable", player: "Adviser", levels: bytes) -> None:
        self._table = table
        self.rivals = Rivals(table.game, player, levels)
        self.match: Match | None = None  # whose rival makes remarks
        self._remark = b""  # that is waiting for the person's turn
        self._cell = -1  # where the last computer's first piece went
        self.stale = True  # has another turn begun?
        seats = len(levels)
        self._scores = [0] * seats  # as the turn began
        canvas = table.app.canvas
        # A short screen has two rows, so more seats go two to a row, by their initials.
        self._width = 6 if canvas.height < 152 and seats > 2 else PANEL_COLUMNS
        self._names = [name if self._width == PANEL_COLUMNS else name[:1] for name in table.view.labels]
        self._plate = canvas.text(
            table.view.sheet, 0, 0, 5 if self._width == 6 else PANEL_COLUMNS, INK, 1, NIGHT
        )

    def catch_up(self) -> None:
        """With the turn that has begun, if one has."""
        game = self._table.game
        if self.stale:
            self.stale = False
            self.rivals.new_turn(self._table.session.shelf.deal)
            if self.match:
                self.match.begin_turn()
            for seat in range(game.seats):
                self._scores[seat] = score(game, seat, game.before[seat])

    def show_scores(self) -> None:
        """The seat in view is lit. Seats move together, so the others' are from before this turn."""
        view = self._table.view
        status = self._table.panel.status
        plate = self._plate
        view.app.light(_SEAT_LIGHTS[view.seat], view.seat + 1)
        for seat in range(view.game.seats):
            at = 2 * PANEL_COLUMNS + (seat * self._width if self._width > 6 else seat * 6 - seat // 2)
            points = view.game.banked(seat) + (view.score if seat == view.seat else self._scores[seat])
            status.blank(at, at + plate.columns)
            status.write(at, self._names[seat])
            right = PANEL_COLUMNS - status.length(b" %", points) if self._width > 6 else 1
            status.write(at + right, b" %", points)
            if seat == view.seat:
                plate.x = status.x + at % PANEL_COLUMNS * status.sheet.width
                plate.y = status.y + at // PANEL_COLUMNS * status.sheet.height
                view.app.canvas.paper(plate, SEAT_COLOURS[seat])
                for cell in range(plate.columns):
                    put(plate, cell, status[at + cell])

    def hand_over(self) -> None:
        table = self._table
        seat = table.game.seat
        name = table.view.names[seat]
        table.say(phrase(b"It is %'s turn.\nPass the game to %."), name, name, SEAT_COLOURS[seat])
        table.step = TELLING
        table.app.offer(phrase(b"Ready"), b"", b"", phrase(b"Menu"))

    def pass_on_remark(self) -> None:
        """As the person's turn begins, so that it can be read at leisure and is never skipped."""
        view = self._table.view
        if self._remark and view.faces and not view.game.dragon_due:
            self._table.say(phrase(b'The % says,\n"%"'), view.names[1], self._remark, GOLD)
            view.faces.change_to(1)
            self._remark = b""

    def show_castle(self) -> None:
        """The table has drawn the computer seat that is due, before it moves."""
        table = self._table
        seat = table.game.seat
        if not (table.skipping and seat < self.rivals.seat):
            table.say(phrase(b"% is thinking."), table.view.names[seat])

    def move(self) -> bool:
        """Make the whole turn of the computer seat that is due. False if it has still to think."""
        game = self._table.game
        rivals = self.rivals
        seat = game.seat
        if seat >= rivals.seat:
            rivals.think()
            return False
        self._cell = -1
        while game.seat == seat and game.stage <= MARKING:
            move = rivals.plans[seat * LONGEST_TURN + game.played - game.begun_at]
            if move < TAKE and self._cell < 0:
                self._cell = cell_of(game.castle, game.piece, move)
            self._table.session.play(move)
        if self.match:
            self._remark = self.match.remark() or self._remark
        return True

    def show_move(self, seat: int) -> int:
        """Return for how many frames."""
        table = self._table
        view = table.view
        game = view.game
        took = game.took[seat]
        name = view.names[seat]
        cell = self._cell
        more = b""
        table.app.sound(BUILD)
        if took < TAKE:
            table.say(phrase(b"% feeds the dragon.") if took & 15 else phrase(b"% lets it perch."), name)
        elif took >= STRIKE:
            words = phrase(b"% chases it off.") if took == CHASE else phrase(b"% takes strike %.")
            table.say(words, name, game.castles[seat].strikes)
        else:
            card = game.cards[took - TAKE]
            table.say(phrase(b"% takes the %."), name, card_name(card))
            power = feature(card) == FLOOR and self.rivals.plans[seat * LONGEST_TURN + 1] & 15
            if power == WITH_TROLL:
                more = phrase(b"A troll holds it up.")
            elif power:
                more = phrase(b"A wizard changes its number.")
            elif not (game.round or game.turns_done):
                more = phrase(b"You all share these cards.")
        view.say(1, more)
        view.castle_view.point(cell)
        if cell >= 0 and view.score != self._scores[seat]:
            table.effects.float_points(view.score - self._scores[seat], cell)
        return 2 * _STAY if more else _STAY
