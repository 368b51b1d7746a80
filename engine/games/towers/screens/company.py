"""What a game needs when a person is not alone: every seat's score, hand-overs, and rivals seen to build."""

from micropython import const

from engine.games.towers.ai.rivals import Rivals
from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import CHASE, LONGEST_TURN, MARKING, STRIKE, TAKE
from engine.games.towers.rules.pieces import DRAGON, FLOOR, feature
from engine.games.towers.rules.scoring import score
from engine.games.towers.screens.turn import ANNOUNCING_COMPUTER, AWAITING_COMPUTER, SHOWING_COMPUTER
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.seats import SEAT_COLOURS
from engine.games.towers.views.view import PANEL_COLUMNS, PANEL_X
from engine.games.towers.views.words import card_name
from engine.phrases import phrase
from engine.tunes import BUILD
from engine.ui.canvas import GOLD, STONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.tournament.match import Match
    from engine.play.adviser import Adviser

_SEAT_LIGHTS = (0x0060FF, 0xFF0000, 0x00FF20, 0xFFC000)
_STAY = const(11)  # frames for which a computer's card is shown, and then its castle


class Company:
    def __init__(self, table: "TowersTable", player: "Adviser", levels: bytes) -> None:
        self._table = table
        self.rivals = Rivals(table.game, player, levels)
        self.match: Match | None = None  # whose rival makes remarks
        self._remark = b""  # that is waiting for the person's turn
        self.stale = True  # has another turn begun?
        self._scores = [0] * len(levels)  # in this round
        self._shown = [-1] * len(levels)
        self._labels = table.view.labels
        if table.panel.two_to_a_row:  # they go by their initials, or by their seats if those are alike
            initials = [name[:1] for name in self._labels]
            self._labels = [
                initials[seat] if initials.count(initials[seat]) == 1 else b"1234"[seat : seat + 1]
                for seat in range(len(levels))
            ]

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
        """Seats move together, so a person who has still to move sees the others' from before this turn."""
        view = self._table.view
        game = view.game
        panel = self._table.panel
        status = panel.status
        view.app.light(_SEAT_LIGHTS[view.seat], view.seat + 1)
        if view.seat + 1 >= game.people:
            self._scores[view.seat] = view.score
        for seat in range(game.seats):
            points = game.banked(seat) + (view.score if seat == view.seat else self._scores[seat])
            row = 2 + (seat >> panel.two_to_a_row)
            column = 6 * (seat & panel.two_to_a_row)
            if seat == view.seat:
                view.app.canvas.move(panel.plate, PANEL_X + 1 + 5 * column, 1 + 8 * row)
            if points != self._shown[seat]:
                self._shown[seat] = points
                at = row * PANEL_COLUMNS + column
                if panel.two_to_a_row:
                    status.blank(status.write(at, phrase(b"%:%"), self._labels[seat], points), at + 5)
                else:
                    status.number(at + PANEL_COLUMNS - 4, points, True)
                    status.write(at, self._labels[seat])
                    if points > 99:  # a long name gives way
                        status.blank(at + 7, at + 8)

    def hand_over(self) -> None:
        table = self._table
        seat = table.game.seat
        name = table.view.names[seat]
        table.tell(phrase(b"It is %'s turn.\nPass the game to %."), b"", name, name, SEAT_COLOURS[seat])

    def pass_on_remark(self) -> bool:
        """As the person's turn begins, so that it can be read at leisure and is never skipped."""
        view = self._table.view
        if not (self._remark and view.faces) or view.game.dragon_due:
            return False
        self._table.say(phrase(b'The % says,\n"%"'), view.names[1], self._remark, GOLD)
        view.faces.change_to(1)
        self._remark = b""
        return True

    def announce(self) -> bool:
        """Say what the computer seat that is due will do, and send its card. False if it is thinking."""
        table = self._table
        view = table.view
        game = view.game
        seat = game.seat
        if seat >= self.rivals.seat:
            table.begin_step(AWAITING_COMPUTER, 1)
            table.app.hurried = True
            return False
        table.begin_step(ANNOUNCING_COMPUTER, 1 if table.skipping else _STAY)
        if table.skipping:
            return True
        effects = table.effects
        took = self.rivals.plans[seat * LONGEST_TURN]
        place = self.rivals.plans[seat * LONGEST_TURN + 1]
        value: int | bytes = game.castle.strikes + 1
        more = b""
        if took == CHASE:
            words = phrase(b"% chases it off.")
        elif took < TAKE:
            words = phrase(b"% feeds the dragon.") if took & 15 else phrase(b"% lets it perch.")
            effects.landing = cell_of(game.castle, DRAGON, took)
            effects.fly(effects.landing)
        elif took >= STRIKE:
            words = phrase(b"% takes strike %.")
        else:
            card = game.cards[took - TAKE]
            words = phrase(b"% takes the %.")
            value = card_name(card)
            table.panel.point_at_card(took - TAKE, STONE)
            if place < TAKE:
                effects.landing = cell_of(game.castle, feature(card), place)
                effects.fly(effects.landing, table.panel.figures[took - TAKE].tile)
            if feature(card) == FLOOR and place & 15:
                troll = place & 15 == WITH_TROLL
                more = phrase(b"A troll holds it up.") if troll else phrase(b"A wizard changes its number.")
            elif self.rivals.plans_pixie(seat):
                more = phrase(b"Its pixie fills extra boxes.")
            elif not game.round and game.turns_done < 3 and seat == game.people == 1:
                more = phrase(b"The boxes shown are your own.")
        table.say(words, view.names[seat], value)
        if more:
            view.say(1, more)
            table.frames_left += 2 * _STAY
        return True

    def build(self) -> None:
        """Its whole turn is made at once, so that a save never holds part of one."""
        table = self._table
        game = table.game
        seat = game.seat
        while game.seat == seat and game.stage <= MARKING:
            table.session.play(self.rivals.plans[seat * LONGEST_TURN + game.played - game.begun_at])
        if self.match:
            self._remark = self.match.remark() or self._remark
        if not table.skipping:
            cell = table.effects.landing
            table.show_seat(seat, game.took[seat])
            table.view.castle_view.point(cell)
            table.app.sound(BUILD)
            table.begin_step(SHOWING_COMPUTER, _STAY)
