"""A table that sets itself up from the game's setup.py, so that a small game only draws and steers."""

from micropython import const

from engine.challenge_file import FIRST_KEY
from engine.chance import Chance
from engine.phrases import phrase
from engine.play.adviser import Adviser
from engine.play.declaration import setup_of
from engine.play.requests import HINT_REQUEST, RULES_REQUEST, UNDO_REQUEST
from engine.play.session import NO_MOVE, Session
from engine.play.table import READY, Table
from engine.tunes import CHOOSE
from engine.ui.canvas import GREEN, INK, NIGHT, WHITE
from handheld.keys import A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.play.rules import Rules
    from engine.save.shelf import Shelf

_DEMO_MOVES = const(40)  # in case its moves would never end the game


class AnyLegalMove(Adviser):
    """Plays the demo of a game that has no adviser."""

    def __init__(self, game: "Rules") -> None:
        super().__init__()
        self._game = game
        self._chance = Chance()
        self._move = self._found = 0

    def begin(self, seat: int, level: int, seed: int) -> None:
        self._chance.seed(seed + self._game.played)
        self._move = self._found = 0
        self.length = 1

    def think(self) -> bool:
        for move in range(self._move, self._move + 32):
            if not self._game.refusal(move):
                self._found += 1
                if not self._chance.below(self._found):
                    self.plan[0] = move
        self._move += 32
        return self._move == 256


class SimpleTable(Table):
    """A subclass adds its pictures to `layer`, between y = 10 and `bottom`."""

    verb = phrase(b"Play")  # what A does

    def __init__(self, app: "App", shelf: "Shelf", game: "Rules", adviser: "Adviser | None" = None) -> None:
        setup = setup_of(shelf.game)
        canvas = app.canvas
        self.game = game
        self._has_help = bool(setup.HELP)
        self.bottom = canvas.height - 19
        layer = canvas.layer(app.stage, True)
        canvas.box(layer, 0, 0, 160, self.bottom, NIGHT)
        canvas.box(layer, 0, self.bottom, 160, 10, INK)
        message = canvas.text(layer, 3, self.bottom + 1, 31, WHITE, 1, INK)
        if shelf.challenge < FIRST_KEY:
            session = Session(game, shelf, app.saver, setup.LOW_IS_GOOD)
        else:
            from engine.play.deal_challenge import DealChallenge, LastLook

            session = DealChallenge(game, shelf, app.saver, setup.LOW_IS_GOOD)
        super().__init__(
            app, layer, session, adviser or (AnyLegalMove(game) if shelf.demo else None), message
        )
        if shelf.challenge >= FIRST_KEY:
            self.ending = LastLook(self)
        if session.in_lesson() and setup.LESSON:
            from engine.play.lesson import Lesson

            self.lesson = Lesson(self, self.bottom - 40, 29, setup.LESSON[0], setup.LESSON[1])

    def refusal(self, request: int) -> "bytes | None":
        return (
            phrase(b"This game has no rules pages.")
            if request == RULES_REQUEST and not self._has_help
            else None
        )

    def make(self, move: int) -> None:
        """Play the move and draw the result, or say why it is refused."""
        if self.allows(move):
            played = self.game.played
            self.session.play(move)
            if self.game.played != played + 1:
                raise RuntimeError("The rules' play must add one to played")
            self.hints.why = b""
            self.app.sound(CHOOSE)
            self.redraw_next_frame()

    def show_position(self) -> None:
        Table.show_position(self)
        advised = self.session.advised()
        if advised != NO_MOVE and self.game.refusal(advised) and not self.game.over:
            raise RuntimeError(f"The lesson or the adviser gives move {advised}, which the rules refuse")
        hints = self.hints
        if hints.adviser and hints.why and advised != NO_MOVE:
            self.say(hints.why, hints.adviser.why_value, colour=GREEN)
        undo = b"" if self.requests.refusal(UNDO_REQUEST) else phrase(b"Undo")
        hint = b"" if self.requests.refusal(HINT_REQUEST) else phrase(b"Hint")
        self.app.offer(self.verb, undo, hint, phrase(b"Menu"))

    def press(self, key: int) -> None:
        watched = self.app.watched
        if not (watched and key == A and self.state == READY):
            Table.press(self, key)
        elif watched.demo and self.game.played == _DEMO_MOVES:
            watched.stop()
        else:
            self.make(self.session.advised())
