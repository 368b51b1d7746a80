"""A puzzle: an endgame with every face known, to be won in so many turns (docs/dungeon.md)."""

from engine.challenge_file import GOAL, OPENING, Challenges
from engine.games import GAMES
from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.rules.twists import Twisted
from engine.play.challenge import ChallengeSession

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf


class Puzzle(Twisted):
    position_size = 0  # its turns are few

    def __init__(self, heroic: bool, twists: int, opening: int, par: int) -> None:
        """`opening` is the number of moves that lead to the puzzle."""
        self.opening = opening
        self.par = par
        super().__init__(heroic, twists)

    def rewind(self, played: int) -> None:
        super().rewind(played)
        self.begun = 0  # the turns of the opening
        for card in range(1, 17):
            self.seen[card] = 1

    def play(self, move: int) -> None:
        super().play(move)
        if self.played <= self.opening:
            self.begun = self.turns
        elif self.turns == self.begun + self.par and self.first_flip == NOWHERE:
            self.over = True
            self.swaps_owed = 0


class PuzzleSession(ChallengeSession):
    game: Puzzle

    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        file = Challenges(GAMES[shelf.game].id)
        number = file.number_of(shelf.challenge)
        opening, par = len(file.read(number, OPENING)), file.read(number, GOAL)[0]
        game = Puzzle(bool(shelf.options[0]), shelf.options[1], opening, par)
        super().__init__(game, shelf, saver, file, number, (game.layout,))

    def earned(self) -> int:
        return 3 if self.game.won else 0
