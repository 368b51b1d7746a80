"""A puzzle on the dungeon's screen, and its ending."""

from engine.games.dungeon.modes.puzzle import Puzzle, Solution
from engine.games.dungeon.rules.game import FATAL_MONSTERS
from engine.games.dungeon.screens.ending import Ending
from engine.games.dungeon.screens.table import DungeonTable
from engine.phrases import phrase
from engine.play.challenge import ChallengeSession
from engine.play.challenge_file import GOAL, OPENING, SOLUTION, Challenges
from engine.play.requests import RESTART_REQUEST
from engine.play.table import THINKING
from engine.ui.canvas import GOLD, GREEN, PINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf


class PuzzleTable(DungeonTable):
    game: Puzzle
    session: ChallengeSession
    adviser: Solution

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        file = Challenges("dungeon")
        number = shelf.challenge
        game = Puzzle(bool(shelf.options[0]), len(file.read(number, OPENING)), file.read(number, GOAL)[0])
        session = ChallengeSession(game, shelf, app.saver, app.game, (game.layout,), game)
        super().__init__(app, session, game, Solution(game, file.read(number, SOLUTION)), True)
        self.ending = PuzzleEnding(self)

    def label(self) -> None:
        game = self.game
        self.view.turn.set(phrase(b"Turn %/%"), game.turn_number() - game.begun, game.par)
        self.view.title.set(phrase(b"Puzzle %"), self.session.shelf.challenge)

    def instruct(self) -> None:
        game = self.game
        super().instruct()
        if game.played == game.opening:
            if game.monsters == FATAL_MONSTERS - 1:
                self.view.add(phrase(b"Win in % turns."), game.par)
            else:
                self.view.tell(
                    phrase(b"Win in % turns."), phrase(b"One flip must be in a frame."), GOLD, game.par
                )

    def hint_point(self) -> int:
        return self.adviser.agreed(self.session.shelf.moves)

    def seek_advice(self, seat: int = 0) -> None:
        """One move at a time, and with its reason, rather than the whole solution."""
        self.adviser.begin(seat, 0, 0)
        self.mode = THINKING

    def request(self, request: int) -> None:
        if request == RESTART_REQUEST:
            self.resume(request)  # it costs nothing
        else:
            super().request(request)


class PuzzleEnding(Ending):
    """A win leads on to the map's result. A miss can be tried again from here."""

    table: PuzzleTable
    items = (
        (phrase(b"Retry"), phrase(b"Try this puzzle again.")),
        (phrase(b"Leave"), phrase(b"Choose another puzzle.")),
    )

    def report(self) -> None:
        table = self.table
        game = table.game
        self.stars = table.session.stars
        self.has_menu = not game.won
        if game.won:
            self.verdict.set(phrase(b"Solved!"))
            self.facts[0].set(phrase(b"% turns"), game.par)
            more = (
                phrase(b"A hint cost you one star.")
                if self.stars < 3
                else phrase(b"It cannot be done in fewer.")
            )
            table.view.tell(phrase(b"All the loot, in % turns!"), more, GREEN, game.par)
            return
        caught = game.monsters == FATAL_MONSTERS
        self.verdict.set(phrase(b"Not yet"))
        why = phrase(b"Four monsters have caught you.") if caught else phrase(b"Your % turns are over.")
        table.view.tell(why, phrase(b"There is a way. Try again?"), PINK, game.par)
        self.deaf //= 3  # there is nothing to unveil

    def act(self, row: int) -> None:
        self.table.request(RESTART_REQUEST)
