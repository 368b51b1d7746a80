"""What the rules of any game offer. Undo, saves, hints and records are built on this alone."""

from engine.phrases import phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Chance


class Rules:
    """A game is a set-up and a list of moves, and a move is one byte."""

    people = 1  # who take part. A game with none counts in no statistics.
    won = False  # by a person, once it is over
    seat = 0  # whose move it is
    resumed = False  # has it been brought to a position already, so that it needs no deal?
    # What the pause menu calls a game, in up to five letters; its item for another; and its heading.
    pause_words = (phrase(b"game"), phrase(b"New deal"), phrase(b"Paused in deal %"))
    undo_warning = phrase(b"You have seen new cards, so\nthe % will count as\nassisted and set no record.")

    def __init__(self) -> None:
        self.played = 0  # moves since the set-up
        self.revealed_at = 0  # `played` when something was last seen for the first time
        self.over = False

    def deal(self, chance: "Chance") -> None:
        """Shuffle a new set-up and start from it."""
        raise NotImplementedError

    def rewind(self, played: int) -> None:
        """Go back to some position that is at most `played` moves in; 0 is the set-up."""
        raise NotImplementedError

    def refusal(self, move: int) -> "bytes | None":
        """Why the move is illegal, in words that fit one line of the screen; None if it is legal."""
        raise NotImplementedError

    def play(self, move: int) -> None:
        """Make a legal move. The one that ends the game sets `over`, and `won`."""
        raise NotImplementedError

    def score(self) -> int:
        """Of a game that is over, for the statistics. A negative number is no score."""
        return -1

    def undo_point(self, moves: bytearray) -> int:
        """How many of the `moves` played an undo would leave. A negative number refuses it."""
        return self.played - 1

    # A game with no limit to its length can store a position in place of its earliest moves.

    position_size = 0

    def pack(self, position: bytearray) -> None:
        """Write all that moves have changed since the set-up, but for `played`, in `position_size` bytes."""

    def unpack(self, position: bytearray) -> None:
        """From the set-up, go to that position."""
