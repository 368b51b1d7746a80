"""What a person may ask of any table. Each request is refused, asked about or granted."""

from micropython import const

from engine.phrases import phrase
from engine.play.question import Question
from engine.play.session import NO_MOVE
from engine.save.shelf import COUNTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.table import Table

# In the pause menu's order. Request 0 only goes back to the table.
HINT_REQUEST = const(1)
UNDO_REQUEST = const(2)
RULES_REQUEST = const(3)
SOUND_REQUEST = const(4)
RESTART_REQUEST = const(5)
NEW_DEAL_REQUEST = const(6)
LEAVE_REQUEST = const(7)
FIRST_OWN_REQUEST = const(8)  # a game numbers its own from here

_NAMES = (
    phrase(b"Resume"),
    phrase(b"Hint"),
    phrase(b"Undo"),
    phrase(b"Rules"),
    phrase(b"Sound on "),
    phrase(b"Restart"),
    b"",
    phrase(b"Save and leave"),
)
# What a request costs. % is the rules' word for a game.
_HINT_ASSISTS = phrase(
    b"The % will count as\nassisted, so it cannot set\na record. A lamp will appear\nto remind you."
)
_HINT_STARTS_AGAIN = phrase(
    b"This turn starts again, and\nthe % counts as assisted,\n"
    b"so it cannot set a record.\nA lamp will remind you."
)
_HINT_GOES_BACK = phrase(b"The hint starts from an\nearlier move, so what you did\nsince then is taken back.")
_MOVES_LOST = phrase(b"The moves that you have made\nwill be lost.")
_CARDS_KNOWN = phrase(b"This % counts as lost.\nYou know the cards now, so\nthe new try sets no record.")
_GIVEN_UP = phrase(b"You give up this %, and\nit counts as lost.")


class Requests:
    def __init__(self, table: "Table") -> None:
        self.question = Question(table)
        self._table = table
        self._agreed = 0  # to grant as the table is entered

    def name(self, request: int) -> bytes:
        if request == SOUND_REQUEST and not self._table.app.keep.sound:
            return phrase(b"Sound off")
        return _NAMES[request] or self._table.session.game.pause_words[1]

    def refusal(self, request: int) -> "bytes | None":
        table = self._table
        shelf = table.session.shelf
        why = table.refusal(request)
        if why:
            return why
        if request == HINT_REQUEST and not table.hints.are_offered():
            return phrase(b"There is no hint to give now")
        if request == UNDO_REQUEST and table.session.undo_point() == NO_MOVE:
            return phrase(b"There is nothing to undo")
        # A watched record could not be loaded again after the rules pages.
        if request == NEW_DEAL_REQUEST and shelf.challenge or request == RULES_REQUEST and not shelf.kept:
            return phrase(b"This game does not have that")
        return None

    def make(self, request: int) -> None:
        """Ask first if it would cost a clean record, a half-made turn or a game in progress."""
        table = self._table
        session = table.session
        clean = session.is_clean()
        why = self.refusal(request)
        cost = b""
        if why:
            table.refuse(why)
            return
        if request == HINT_REQUEST and not session.in_lesson():
            heading = phrase(b"Take a hint?")
            if session.hint_point() < session.game.played:
                cost = _HINT_STARTS_AGAIN if clean else _HINT_GOES_BACK
            elif clean:
                cost = _HINT_ASSISTS
            if clean and session.hint_warning:
                cost = session.hint_warning
        elif request == UNDO_REQUEST and clean and session.undo_assists(session.undo_point()):
            heading = phrase(b"Undo that?")
            cost = session.game.undo_warning
        elif RESTART_REQUEST <= request <= NEW_DEAL_REQUEST and session.has_begun():
            again = request == RESTART_REQUEST
            heading = phrase(b"Start again?") if again else phrase(b"Start a new %?")
            cost = _MOVES_LOST if session.shelf.flags & COUNTED else _CARDS_KNOWN if again else _GIVEN_UP
        if cost:
            self.question.put(request, heading, cost, self.name(request), session.game.pause_words[0])
        else:
            self.agree(request)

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
