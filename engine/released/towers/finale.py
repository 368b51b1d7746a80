"""The end of a game of Flip Pick Towers: the finished castle, its title or the winner, and what next."""

from micropython import const

from engine.phrases import phrase
from engine.released.towers.words import SEAT_KINDS
from engine.save.keep import ASSISTED
from engine.tunes import CHOOSE, FANFARE
from engine.ui.canvas import GOLD
from engine.ui.screen import Screen
from handheld.keys import LEFT, RIGHT, START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.released.towers.table import TowersTable

TITLES = (
    phrase(b"Mud Mixer"),
    phrase(b"Bricklayer"),
    phrase(b"Stonemason"),
    phrase(b"Master Builder"),
    phrase(b"Royal Architect"),
)
_NEXT_TITLE_AT = (75, 100, 115, 130)
_FIRST_ROW = const(5)
_NEW_DEAL = const(0)
_RETRY = const(1)
_ITEMS = const(3)
_VICTORY_LIGHT = const(0xFFC000)


def solo_rank(total: int) -> int:
    rank = 0
    for least in _NEXT_TITLE_AT:
        rank += total >= least
    return rank


class Finale(Screen):
    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self._item = 0
        self._seat = -1  # whose castle is shown; at first, the winner's

    def enter(self) -> None:
        if self._seat < 0:
            self._seat = 0
            while not self._table.game.is_winner(self._seat):
                self._seat += 1
            self._item = _NEW_DEAL
            self.app.sound(FANFARE)
        self._show(self._seat)
        self.app.light(_VICTORY_LIGHT, 5)
        self.app.offer(phrase(b"Choose"), phrase(b"Scores"))

    def leave(self) -> None:
        self._table.panel.menu.close()
        if self.app.next_screen is not self:
            self._seat = -1

    def _show(self, seat: int) -> None:
        table = self._table
        game = table.game
        session = table.session
        total = game.totals[seat]
        table.show_castle(seat, game.castles[seat])
        table.panel.show_heading(phrase(b"Finished\n*%"), total)
        table.panel.show_list(phrase(b"Deal\n%\n\n\n\n New deal\n Retry\n Leave"), session.shelf.deal or b"-")
        note = phrase(b"Assisted") if session.shelf.flags & ASSISTED else b""
        table.panel.lines.line(3, phrase(b"New best!") if session.record_broken else note)
        table.panel.menu.open(_ITEMS, self._item, _FIRST_ROW)
        if game.seats == 1:
            rank = solo_rank(total)
            table.say(phrase(b"% points: %!"), total, TITLES[rank], GOLD)
            table.panel.status.line(2, phrase(b"Rank %/5"), rank + 1)
            return
        table.panel.status.line(0, phrase(b"<Seat %>"), seat + 1)
        winners = 0
        for other in range(game.seats):
            winners += game.is_winner(other)
        words = (
            phrase(b"% %'s castle")
            if total < max(game.totals)
            else phrase(b"% % wins!")
            if winners == 1
            else phrase(b"% % shares the win!")
        )
        table.say(words, SEAT_KINDS[table.rivals.levels[seat]], seat + 1, GOLD)

    def dwell(self) -> int:
        return 150

    def press(self, key: int) -> None:
        app = self.app
        table = self._table
        if app.watched:
            table.stop_watching()
        elif key == B:
            app.show(table)
        elif key == A or key == START:
            app.sound(CHOOSE)
            if self._item == _NEW_DEAL:
                table.start(app.new_deal(), 0)
            elif self._item == _RETRY:
                table.start(table.session.shelf.deal, ASSISTED)  # its cards have been seen
            else:
                app.open_title()
                return
            app.show(table)
        elif key == LEFT or key == RIGHT:
            self._seat = (self._seat + (1 if key == RIGHT else -1)) % table.game.seats
            app.show(self)
        else:
            table.panel.menu.steer(key)
            self._item = table.panel.menu.row
