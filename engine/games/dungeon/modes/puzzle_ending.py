"""A puzzle that is solved, or has ended in being caught. It is a load."""

from engine.games.dungeon.modes.puzzle import Puzzle, PuzzleSession
from engine.games.dungeon.screens.ending import CAUGHT, LEAVE, BaseEnding, Choice
from engine.phrases import phrase
from engine.play.requests import RESTART_REQUEST
from engine.ui.canvas import GREEN, PINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.shelf import Shelf


def open_scene(app: "App", shelf: "Shelf") -> "PuzzleEnding":
    session = PuzzleSession(shelf, app.saver)
    return PuzzleEnding(app, session, session.game)


class PuzzleEnding(BaseEnding):
    game: Puzzle
    choices = (
        Choice(phrase(b"Retry"), phrase(b"Try this puzzle again."), RESTART_REQUEST),
        Choice(phrase(b"Leave"), phrase(b"Choose another puzzle."), LEAVE),
    )

    def report(self) -> None:
        game = self.game
        caption = self.view.caption
        self.stars = self.session.shelf.stars
        self.has_menu = not game.won
        if game.won:
            self.verdict.show(phrase(b"Solved!"))
            self.result.show(phrase(b"% turns") if game.par > 1 else phrase(b"One turn"), game.par)
            more = (
                phrase(b"A hint cost you one star.")
                if self.stars < 3
                else phrase(b"It cannot be done any sooner.")
            )
            caption.tell(phrase(b"You have all the loot!"), more, GREEN)
        else:
            self.verdict.show(phrase(b"Caught!"))
            caption.tell(CAUGHT, phrase(b"There is a way. Try again?"), PINK)
