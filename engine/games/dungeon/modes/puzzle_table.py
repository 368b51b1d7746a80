"""A puzzle's session, its main screen and its ending."""

from engine.challenge_file import GOAL, OPENING, Challenges
from engine.games.dungeon.ai.solution import Solution
from engine.games.dungeon.modes.puzzle import Puzzle
from engine.games.dungeon.modes.twisted_table import TwistedTable
from engine.games.dungeon.progress import GAME_ID
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.challenge import ChallengeSession
from engine.play.requests import RESTART_REQUEST
from engine.play.session import NO_MOVE
from engine.ui.canvas import GOLD, GREEN, PINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class PuzzleSession(ChallengeSession):
    game: Puzzle

    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        file = Challenges(GAME_ID)
        number = file.number_of(shelf.challenge)
        opening, par = len(file.read(number, OPENING)), file.read(number, GOAL)[0]
        game = Puzzle(bool(shelf.options[0]), shelf.options[1], opening, par)
        super().__init__(game, shelf, saver, file, number, (game.layout,))
        self.adviser = Solution(game, self.opening, self.solution)

    def earned(self) -> int:
        return 3 if self.game.won else 0

    def hint_point(self) -> int:
        return NO_MOVE if self.game.over else self.adviser.agreed(self.shelf.moves)

    def follow_solution(self) -> bool:
        """The adviser gives it a move at a time instead."""
        return False


class PuzzleTable(TwistedTable):
    game: Puzzle
    session: PuzzleSession

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        session = PuzzleSession(shelf, app.saver)
        super().__init__(app, session, session.game, session.adviser, True)
        self.ending = PuzzleEnding(self)

    def label(self) -> None:
        game = self.game
        self.view.counts.turn.show(phrase(b"Turn %/%"), game.turn_number() - game.begun, game.par)
        self.view.counts.title.show(phrase(b"Puzzle %"), self.session.number)

    def instruct(self) -> None:
        game = self.game
        caption = self.view.caption
        super().instruct()
        if game.played > game.opening:
            return
        goal = phrase(b"Win in % turns.") if game.par > 1 else phrase(b"Win in one turn.")
        if caption.in_danger():
            caption.second.show(goal, game.par)
        elif game.twists:
            self.tell_twist()
        else:
            caption.tell(
                goal, phrase(b"One flip must be in a frame.") if game.opening else b"", GOLD, game.par
            )


class PuzzleEnding(BaseEnding):
    """A win leads on to the map. A miss can be tried again from here."""

    table: PuzzleTable
    choices = (
        Choice(phrase(b"Retry"), phrase(b"Try this puzzle again."), RESTART_REQUEST),
        Choice(phrase(b"Leave"), phrase(b"Choose another puzzle."), LEAVE),
    )

    def report(self) -> None:
        game = self.table.game
        caption = self.view.caption
        self.stars = self.table.session.shelf.stars
        self.has_menu = not game.won
        if game.won:
            self.verdict.show(phrase(b"Solved!"))
            self.result.show(phrase(b"% turns") if game.par > 1 else phrase(b"One turn"), game.par)
            more = phrase(b"It cannot be done in fewer.")
            if self.stars < 3:
                more = phrase(b"A hint cost you one star.")
            caption.tell(phrase(b"You have all the loot!"), more, GREEN)
        else:
            self.verdict.show(phrase(b"Not yet"))
            why = CAUGHT if game.is_caught() else phrase(b"You have run out of turns.")
            caption.tell(why, phrase(b"There is a way. Try again?"), PINK)
            self.deaf //= 3  # there is nothing to unveil
