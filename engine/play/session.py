"""A game being played: its rules, the list of its moves, and any advice that is being followed."""

from micropython import const

from engine.chance import Chance
from engine.phrases import phrase
from engine.save.keep import ASSISTED, COUNTED, LESSON, NEW_BEST, OVER, UNDONE
from engine.save.stats import COUNTED_MODES, STREAK, WON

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
        self.record_broken = bool(shelf.flags & NEW_BEST)
        self.just_ended = False  # set by the last move, for an ending to celebrate once and clear
        self._saver = saver
        self._low_is_good = low_is_good
        self._chance = Chance()
        self._advice: bytes | bytearray = b""
        self._advice_from = self._advice_to = 0
        self._streak_before = -1  # the streak before the result that it has just counted, if any
        self._deal()
        while game.played < shelf.length and not game.refusal(shelf.moves[game.played]):
            game.play(shelf.moves[game.played])
        if game.played < shelf.length:  # the rules have changed. That is no loss, and no fair win either.
            saver.notice = phrase(b"Only part of the game replays")
            shelf.flags = shelf.flags & ~OVER | COUNTED
        shelf.length = game.played
        if game.over and not shelf.flags & OVER:
            self.conclude()
        elif not game.people and not shelf.flags & COUNTED:
            shelf.flags |= COUNTED  # the menus load no rules, and must know that giving it up is no loss
            saver.note(shelf)

    def start(self, deal: int, flags: int = 0) -> None:
        self.shelf.start(deal, flags if self.game.people else flags | COUNTED)
        self._saver.note(self.shelf)
        self.record_broken = self.just_ended = False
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
        if played < len(shelf.moves):
            shelf.moves[played] = move
            shelf.length = played + 1
            shelf.journalled = min(shelf.journalled, played)
        elif played == shelf.length and shelf.kept:  # it goes on, but is neither stored nor undone
            self._saver.notice = phrase(b"Game too long to save or undo")
        self._saver.note(shelf)
        if self.game.over:
            self.conclude()

    # Undo is a rewind, then a replay of the moves that stay.

    def can_undo(self) -> bool:
        return 0 < self.game.played == self.shelf.length

    def undo_assists(self, played: int) -> bool:
        """Would going back to there make a clean game assisted?"""
        return played < self.game.revealed_at and not self.shelf.flags & (ASSISTED | COUNTED)

    def undo(self, played: int) -> None:
        if played < self.game.revealed_at:
            self.assist()
        shelf = self.shelf
        shelf.length = played
        shelf.flags = shelf.flags & ~(OVER | NEW_BEST) | UNDONE
        self.record_broken = self.just_ended = False
        self._saver.note(shelf)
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
        shelf = self.shelf
        if not shelf.flags & ASSISTED:
            shelf.flags |= ASSISTED
            self._saver.note(shelf)
            if shelf.kept and not self._saver.journals:  # or switching off would wipe out the hint
                self._saver.due = True

    def conclude(self) -> None:
        """The game is over. Count it, once: undo after the end cannot change the result."""
        game = self.game
        shelf = self.shelf
        self._streak_before = -1
        if game.people and not shelf.flags & COUNTED and self.mode < COUNTED_MODES:
            assisted = bool(shelf.flags & ASSISTED)
            self._streak_before = shelf.stats.table(self.mode, assisted)[STREAK]
            shelf.stats.count(self.mode, assisted, game.won)
            score = type(game).score(game)  # a game may keep a number of its own in `score`
            best = score >= 0 and shelf.stats.rank(self.mode, assisted, score, shelf.deal, self._low_is_good)
            if best and not assisted:
                shelf.flags |= NEW_BEST
                self.record_broken = True
        shelf.flags |= OVER | COUNTED
        self.just_ended = True
        self._saver.note(shelf)
        if shelf.kept:
            self._saver.due = True

    def finish(self, won: bool, score: int) -> None:
        """Give the result, for rules that leave out `won` or `score`. A negative score is none."""
        shelf = self.shelf
        game = self.game
        if not shelf.flags & OVER:
            self.conclude()
        if self._streak_before >= 0:  # it has been counted by what the rules could say, so correct that
            assisted = bool(shelf.flags & ASSISTED)
            if won != game.won:
                table = shelf.stats.table(self.mode, assisted)
                table[WON] += won - game.won
                table[STREAK] = self._streak_before + 1 if won else 0
            if type(game).score(game) < 0 <= score:
                best = shelf.stats.rank(self.mode, assisted, score, shelf.deal, self._low_is_good)
                self.record_broken = best and not assisted
            self._saver.note(shelf)
            self._saver.due = True
        self._streak_before = -1
