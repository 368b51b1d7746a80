"""A puzzle's main screen."""

from micropython import const

from engine.games.dungeon.ai.solution import Solution
from engine.games.dungeon.modes.puzzle import Puzzle, PuzzleSession
from engine.games.dungeon.modes.signs import twist_sign
from engine.games.dungeon.modes.twisted_table import TwistedTable
from engine.games.dungeon.screens.caption import WARNING
from engine.phrases import phrase
from engine.play.requests import RESTART_REQUEST, UNDO_REQUEST
from engine.play.session import NO_MOVE
from engine.tunes import CHOOSE, REFUSE
from engine.ui.canvas import GOLD, PINK
from engine.ui.screen import Screen
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_DEAF_FRAMES = const(10)


class HintedSession(PuzzleSession):
    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        super().__init__(shelf, saver)
        self.adviser = Solution(self.game, self.opening, self.solution)

    def hint_point(self) -> int:
        return NO_MOVE if self.game.over else self.adviser.agreed(self.shelf.moves)

    def follow_solution(self) -> bool:
        """The adviser gives it a move at a time instead."""
        return False


class PuzzleTable(TwistedTable):
    game: Puzzle
    session: HintedSession

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        session = HintedSession(shelf, app.saver)
        super().__init__(app, session, session.game, session.adviser, True)
        self.ending = OutOfTurns(self)
        self.view.counts.title.show(phrase(b"Puzzle %"), session.number)

    def label(self) -> None:
        game = self.game
        self.view.counts.turn.show(phrase(b"Turn %/%"), game.turn_number() - game.begun, game.par)

    def instruct(self, remark: bytes = b"") -> None:
        game = self.game
        caption = self.view.caption
        if game.played > game.opening:
            super().instruct()
            return
        goal = phrase(b"Win in % turns.") if game.par > 1 else phrase(b"Win in one turn.")
        if caption.in_danger():
            caption.tell(WARNING, goal, PINK, game.par)
        elif game.twists:
            self.tell_rule(twist_sign(game.twists))
        else:
            caption.tell(
                goal, phrase(b"One flip must be in a frame.") if game.opening else b"", GOLD, game.par
            )

    def show_ending(self) -> None:
        if self.game.won or self.game.is_caught():
            self.app.open_game(self.session.shelf.game, self.session.shelf, "modes.puzzle_ending")
        else:
            super().show_ending()


class OutOfTurns(Screen):
    """The usual miss needs no load, so that another try is quick."""

    def __init__(self, table: PuzzleTable) -> None:
        super().__init__(table.app, table.layer)
        self._table = table
        self.deaf = 0

    def enter(self) -> None:
        self.deaf = _DEAF_FRAMES
        self._table.view.caption.tell(
            phrase(b"You have run out of turns."), phrase(b"There is a way. Try again?"), PINK
        )
        self.app.offer(phrase(b"Retry"), phrase(b"Undo"), b"", phrase(b"Map"))
        self.app.sound(REFUSE)

    def tick(self) -> None:
        self.deaf = max(0, self.deaf - 1)

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        elif key == START:
            self.app.open_title()
        elif key == A or key == B:
            self.app.sound(CHOOSE)
            self._table.requests.agree(RESTART_REQUEST if key == A else UNDO_REQUEST)
