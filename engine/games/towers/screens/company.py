"""What a game needs when a person is not alone: a light for each seat, and computer players seen to build."""

from micropython import const

from engine.games.towers.ai.rivals import Rivals
from engine.games.towers.rules.game import CHASE, MARKING, STRIKE, TAKE
from engine.games.towers.rules.pieces import DRAGON, FLOOR, TROLL, feature, floor_number
from engine.games.towers.rules.scoring import score
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.words import PIECE_NAMES
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable
    from engine.play.adviser import Adviser

_SEAT_LIGHTS = (0xFFFFFF, 0x0040FF, 0x00FF20, 0xA000FF)


class Company:
    def __init__(self, table: "TowersTable", player: "Adviser", levels: bytes) -> None:
        self._table = table
        self.rivals = Rivals(table.game, player, levels)
        self.new_turn()

    def new_turn(self) -> None:
        self.rivals.new_turn(self._table.session.shelf.deal)

    def light(self, seat: int) -> None:
        self._table.app.light(_SEAT_LIGHTS[seat], seat + 1)

    def show_castle(self) -> None:
        """Of the computer seat that is due, before it moves."""
        table = self._table
        view = table.view
        seat = table.game.seat
        if not table.skipping:
            view.show(seat, table.game.before[seat])
            self.light(seat)
        if not (table.skipping and self.rivals.is_ready(seat)):
            view.say(0, phrase(b"% is thinking."), view.names[seat])
            view.say(1, b"")

    def move(self) -> bool:
        """Make the whole turn of the computer seat that is due. False if it has still to think."""
        game = self._table.game
        seat = game.seat
        if not self.rivals.is_ready(seat):
            self.rivals.think()
            return False
        while game.seat == seat and game.stage <= MARKING:
            self._table.session.play(self.rivals.planned(seat, game.played - game.begun_at))
        return True

    def show_move(self, seat: int) -> None:
        view = self._table.view
        game = view.game
        took = game.took[seat]
        name = view.names[seat]
        before = game.before[seat]
        view.show(seat, game.castles[seat], took)
        if took < TAKE:
            view.say(0, phrase(b"% feeds the dragon.") if took & 15 else phrase(b"% lets it perch."), name)
            view.castle_view.point(cell_of(before, DRAGON, took))
        elif took >= STRIKE:
            words = phrase(b"% chases it off.") if took == CHASE else phrase(b"% takes strike %/3.")
            view.say(0, words, name, game.castles[seat].strikes)
        else:
            card = game.cards[took - TAKE]
            piece = feature(card)
            words = phrase(b"% takes the %.")
            view.say(0, words, name, floor_number(card) if piece == FLOOR else PIECE_NAMES[piece])
            if piece < TROLL:
                view.castle_view.point(cell_of(before, piece, self.rivals.planned(seat, 1)))
        lead = game.banked(seat) + view.score
        lead -= game.banked(0) + score(game, 0, game.castles[0])
        words = phrase(b"That is % ahead of %.") if lead > 0 else phrase(b"That is % behind %.")
        view.say(1, words if lead else b"", abs(lead), view.names[0])
