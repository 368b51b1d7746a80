"""What a record of any game offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Generic, TypeVar

from engine.play.adviser import Adviser
from engine.play.rules import Rules
from flipkeep.records.errors import IllegalMove
from flipkeep.records.shape import Object, quote

Game = TypeVar("Game", bound=Rules)
#: One of the engine's moves, and what a person would call it if the engine refuses it.
Step = tuple[int, str]


class Unplayable(Exception):
    """A record's move that the engine refuses, or that cannot even be put to it."""


def index_of(name: str, number: int | None, count: int) -> int:
    """A number that a move needs, counted from 0. Unchecked, it could spell some other engine move."""
    if number is None:
        raise Unplayable(f'"{name}" is missing')
    if not 1 <= number <= count:
        raise Unplayable(f'"{name}" must be from 1 to {count}, not {quote(number)}')
    return number - 1


class Record(ABC, Generic[Game]):
    """A set-up and moves that have the right shape. Whether they are legal is for the engine to say."""

    game_id: str
    #: The class whose `deal` a record's set-up stands in for.
    rules: type[Game]
    #: Of the shelf on which it is watched.
    slot = mode = 0

    def __init__(self, document: object) -> None:
        #: The JSON object, with the format's keys and words in lower case.
        self.document = self.check(document)

    def set_up(self) -> Game:
        """The game before any move."""
        game = self.new_game()
        self.lay(game)
        return game

    def play(self, count: int | None = None) -> tuple[Game, bytes]:
        """The game after all moves or the first `count`, and the engine's moves that led there.

        The game has run on until a move is due or it is over. Raises IllegalMove.
        """
        game = self.set_up()
        played = bytearray(self.run_on(game))
        for number, move in enumerate(self.document["moves"][:count], 1):
            if game.over:
                raise IllegalMove(number, "the game is over")
            try:
                played += self.make(game, self.steps(game, move))
            except Unplayable as reason:
                raise IllegalMove(number, str(reason)) from None
        return game, bytes(played)

    def make(self, game: Game, steps: Iterable[Step]) -> bytes:
        """Play the steps, each if the engine allows it, and run on. Returns all that was played."""
        played = bytearray()
        for move, name in steps:
            if refusal := game.refusal(move):
                raise Unplayable(f"{name}: {refusal[:1].decode().lower()}{refusal[1:].decode()}")
            game.play(move)
            played.append(move)
        return bytes(played) + self.run_on(game)

    def run_on(self, game: Game) -> bytes:
        """Make the engine's moves that nobody chooses and no record holds, and return them."""
        return b""

    def seat(self, game: Game) -> int:
        """Whose move is due."""
        return 0

    def before_load(self, load: Callable[[str], Any]) -> None:  # noqa: B027
        """Prepare a board that is about to load the game to be watched. `load` gives its modules."""

    def show(self, app: Any, load: Callable[[str], Any], moves: bytes) -> None:  # noqa: ANN401
        """Have the board, which has opened the game, play the moves."""
        load("engine.play.onlooker").Onlooker(app.table).show_record(moves)
        app.show(app.table)

    @staticmethod
    def can_hold(game: Game) -> bool:
        """False for a mode that the game's format cannot describe."""
        return True

    @abstractmethod
    def check(self, document: object) -> Object:
        """Raise NoRecord unless the document has this game's shape."""

    @abstractmethod
    def options(self) -> bytes:
        """A shelf's four option bytes for this game, with a person in every seat."""

    @abstractmethod
    def new_game(self) -> Game:
        """Rules with the record's options, and as yet no deal."""

    @abstractmethod
    def lay(self, game: Game) -> None:
        """Give `game` the record's set-up in place of its own deal, and rewind it."""

    @abstractmethod
    def steps(self, game: Game, move: Object) -> Iterator[Step]:
        """The engine's moves for one of the record's. Each is played before the next is asked for."""

    @abstractmethod
    def result(self, game: Game) -> Object:
        """The outcome, as `flipkeep replay --json` prints it."""

    @abstractmethod
    def summary(self, game: Game) -> str:
        """The position, drawn for a person."""

    @abstractmethod
    def adviser(self, game: Game) -> Adviser:
        """The device's own coach or computer player."""

    @staticmethod
    @abstractmethod
    def write(game: Game, moves: Iterable[int]) -> Object:
        """The document for the set-up of `game` and the engine's legal `moves` from there."""
