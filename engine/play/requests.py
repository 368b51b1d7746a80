"""What a person may ask of any table. Each request is refused, asked about or granted."""

from micropython import const

from engine.phrases import phrase
from engine.play.question import Question
from engine.play.session import NO_MOVE
from engine.save.shelf import COUNTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

HINT_REQUEST = const(1)
UNDO_REQUEST = const(2)
RESTART_REQUEST = const(3)
NEW_DEAL_REQUEST = const(4)
FIRST_OWN_REQUEST = const(8)  # a game numbers its own from here


class Requests:
    def __init__(self, table: "Table") -> None:
        self.question = Question(table)
        self._table = table
        self._agreed = 0  # to grant as the table is entered

    def refusal(self, request: int) -> "bytes | None":
        table = self._table
        why = table.refusal(request)
        if why:
            return why
        if request == HINT_REQUEST and not table.hints.are_offered():
            return phrase(b"There is no hint to give now")
        if request == UNDO_REQUEST and table.session.undo_point() == NO_MOVE:
            return phrase(b"There is nothing to undo")
        if request == NEW_DEAL_REQUEST and table.session.shelf.challenge:
            return phrase(b"This one has no other deal")
        return None

    def make(self, request: int) -> None:
        """Ask first if it would cost a clean record, a half-made turn or a game in progress."""
        session = self._table.session
        why = self.refusal(request)
        if why:
            self._table.refuse(why)
            return
        if request == HINT_REQUEST:
            heading = phrase(b"Take a hint?")
            verb = phrase(b"Hint")
            cost = self._cost_of_hint()
        elif request == UNDO_REQUEST:
            heading = phrase(b"Undo that?")
            verb = phrase(b"Undo")
            cost = b""
            if session.is_clean() and session.undo_assists(session.undo_point()):
                cost = phrase(
                    b"You have seen new cards, so\nthe game will count as\nassisted and set no record."
                )
        else:
            again = request == RESTART_REQUEST
            heading = phrase(b"Start again?") if again else phrase(b"Deal new cards?")
            verb = phrase(b"Restart") if again else phrase(b"New deal")
            cost = self._cost_of_giving_up(again)
        if cost:
            self.question.put(request, heading, cost, verb)
        else:
            self.agree(request)

    def _cost_of_hint(self) -> bytes:
        session = self._table.session
        goes_back = session.hint_point() < session.game.played
        if session.in_lesson() or not (goes_back or session.is_clean()):
            return b""
        if not session.is_clean():
            return phrase(
                b"The hint starts from an\nearlier move, so what you did\nsince then is taken back."
            )
        if session.shelf.challenge:
            return phrase(b"You can then win only two\nstars this time. Any wrong\nmoves are taken back.")
        if goes_back:
            return phrase(
                b"This turn starts again, and\nthe game counts as assisted,\nso it cannot set a record."
            )
        return phrase(b"The game will count as\nassisted, so it cannot set\na record.")

    def _cost_of_giving_up(self, again: bool) -> bytes:
        session = self._table.session
        if not session.has_begun():
            return b""
        if session.shelf.flags & COUNTED:
            return phrase(b"The moves that you have made\nwill be lost.")
        if again:
            return phrase(
                b"This game counts as lost. You\nknow the cards now, so the\nnew try sets no record."
            )
        return phrase(b"You give up this game, and\nit counts as lost.")

    def agree(self, request: int = 0) -> None:
        """Come back to the table from any screen, and grant the request with no question."""
        self._agreed = request
        if self._table.app.screen is self._table:
            self.grant_agreed()
        else:
            self._table.app.show(self._table)

    def grant_agreed(self) -> None:
        table = self._table
        request = self._agreed
        self._agreed = 0
        if request == UNDO_REQUEST:
            table.take_back(table.session.undo_point())
        elif request == HINT_REQUEST:
            table.hints.give()
        elif request >= FIRST_OWN_REQUEST:
            table.grant(request)
        elif request:
            if request == RESTART_REQUEST:
                table.session.restart()
            else:
                table.session.new_deal(table.app.new_deal())
            table.restarted()
            table.replay()  # a challenge's opening
