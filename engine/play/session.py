"""A game being played: its rules, the list of its moves, and any advice that is being followed."""

from micropython import const

from engine.chance import Chance
from engine.save.keep import ASSISTED, COUNTED, LESSON, OVER, UNDONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.rules import Rules
    from engine.save.keep import Shelf
    from engine.save.saver import Saver

NO_MOVE = const(-1)
_REPLAY_SLICE = const(14)  # moves a frame


class Session:
    def __init__(self, game: "Rules", shelf: "Shelf", saver: "Saver", mode: int, low_is_good: bool) -> None:
        self.game = game
        self.shelf = shelf
        self.mode = mode  # whose statistics it counts in
        self.record_broken = False
        self._saver = saver
        self._low_is_good = low_is_good
        self._chance = Chance()
        self._advice: bytes | bytearray = b""
        self._advice_from = self._advice_to = 0
        self._deal()
        while game.played < shelf.length and not game.refusal(shelf.moves[game.played]):
            game.play(shelf.moves[game.played])
        shelf.length = game.played

    def start(self, deal: int, flags: int = 0) -> None:
        self.shelf.start(deal, flags)
        self._saver.note(self.shelf)
        self.record_broken = False
        self.follow(b"", 0)
        self._deal()

    def _deal(self) -> None:
        self._chance.seed(self.shelf.deal)
        self.game.deal(self._chance)

    def play(self, move: int) -> None:
        shelf = self.shelf
        played = self.game.played
        if move != self.advised():
            self._advice_to = 0
        self.game.play(move)
        if played < len(shelf.moves):  # a longer game goes on, but is neither stored nor undone
            shelf.moves[played] = move
            shelf.length = played + 1
        self._saver.note(self.shelf)

    # Undo is a rewind, then a replay of the moves that stay.

    def can_undo(self) -> bool:
        return 0 < self.game.played == self.shelf.length

    def undo_assists(self, played: int) -> bool:
        """Would going back to there make a clean game assisted?"""
        return played < self.game.revealed_at and not self.shelf.flags & (ASSISTED | COUNTED)

    def undo(self, played: int) -> None:
        if played < self.game.revealed_at:
            self.assist()
        self.shelf.length = played
        self.shelf.flags = self.shelf.flags & ~OVER | UNDONE
        self.record_broken = False
        self._saver.note(self.shelf)
        self.game.rewind(played)

    def catch_up(self) -> bool:
        """Replay one frame's share of the moves. True once none is left."""
        game = self.game
        shelf = self.shelf
        for played in range(game.played, min(shelf.length, game.played + _REPLAY_SLICE)):
            game.play(shelf.moves[played])
        return game.played == shelf.length

    # Advice comes from a hint, a lesson or a record, and lapses when another move is made.

    def follow(self, moves: "bytes | bytearray", length: int, played: int = 0) -> None:
        self._advice = moves
        self._advice_from = played
        self._advice_to = played + length

    def advised(self) -> int:
        played = self.game.played
        if self._advice_from <= played < self._advice_to:
            return self._advice[played - self._advice_from]
        return NO_MOVE

    def in_lesson(self) -> bool:
        return bool(self.shelf.flags & LESSON)

    def end_lesson(self) -> None:
        self.shelf.flags &= ~LESSON
        self._saver.note(self.shelf)
        self.follow(b"", 0)

    def assist(self) -> None:
        self.shelf.flags |= ASSISTED
        self._saver.note(self.shelf)

    def finish(self, won: bool, score: int) -> None:
        """Count the result, once: undo after the end cannot change it. A negative score is none."""
        shelf = self.shelf
        if shelf.flags & OVER:
            return
        if self.game.people and not shelf.flags & COUNTED:
            assisted = bool(shelf.flags & ASSISTED)
            shelf.stats.count(self.mode, assisted, won)
            if score >= 0:
                best = shelf.stats.rank(self.mode, assisted, score, shelf.deal, self._low_is_good)
                self.record_broken = best and not assisted
        shelf.flags |= OVER | COUNTED
        self._saver.note(shelf)
        self._saver.due = True
