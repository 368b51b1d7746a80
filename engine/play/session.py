"""A game being played: its rules, the list of its moves, and any advice that is being followed."""

from micropython import const

from engine.chance import Chance
from engine.games import GAMES
from engine.phrases import phrase
from engine.save.layout import POSITION_TAG
from engine.save.shelf import ASSISTED, COUNTED, LESSON, NEW_BEST, OVER, PRACTICE, UNDONE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.play.rules import Rules
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

NO_MOVE = const(-1)
_REPLAY_SLICE = const(14)  # moves a frame
_MOST_MOVES = const(2048)  # that a shelf grows to, for rules that cannot pack a position


class Session:
    opening = 0  # how many moves every try starts with
    hint_warning = b""  # what a hint costs, if that is more than a record

    def __init__(self, game: "Rules", shelf: "Shelf", saver: "Saver", low_is_good: bool = False) -> None:
        self.game = game
        self.shelf = shelf
        self.just_ended = False  # set by the last move, for an ending to celebrate once and clear
        self._saver = saver
        self._low_is_good = low_is_good
        self._stats = shelf.statistics()
        self._position = shelf.sections.get(
            GAMES[shelf.game].id, POSITION_TAG + shelf.slot, game.position_size
        )
        self._chance = Chance()
        self._advice: bytes | bytearray = b""
        self._advice_from = self._advice_to = 0
        if not game.resumed:
            self.deal()
            self.rewind(0)
        refusal, play = game.refusal, game.play  # a long game has hundreds of moves
        for move in shelf.moves[game.played - shelf.folded : shelf.length - shelf.folded]:
            if refusal(move):  # the rules have changed. That is no loss, and no fair win either.
                saver.notice = phrase(b"Your last moves were lost")
                shelf.flags = shelf.flags & ~OVER | COUNTED
                shelf.length = game.played
                break
            play(move)
        if game.over and not shelf.flags & OVER:
            self.conclude()
        elif not game.people:
            shelf.flags |= COUNTED  # the menus load no rules, and must know that giving it up is no loss
        self._changed()

    def deal(self) -> None:
        self._chance.seed(self.shelf.deal)
        self.game.deal(self._chance)

    def _changed(self) -> None:
        if self.shelf.kept:
            self._saver.note()

    # Beginning again. Whatever is in progress is given up.

    def has_begun(self) -> bool:
        return self.shelf.has_begun()

    def restart(self) -> None:
        """The same deal. If a move has been made, its cards have been seen."""
        shelf = self.shelf
        seen = self.has_begun() or self.game.over
        self.new_deal(shelf.deal, ASSISTED | PRACTICE if seen else shelf.flags & (ASSISTED | PRACTICE))

    def new_deal(self, deal: int, flags: int = 0) -> None:
        self.shelf.give_up(self._stats)
        self.shelf.start(deal, flags if self.game.people else flags | COUNTED)
        self.shelf.length = self.opening
        self._position.length = 0
        self._changed()
        self.just_ended = False
        self.follow(b"", 0)
        self.deal()

    # Moves.

    def play(self, move: int) -> None:
        if move != self.advised():
            self._advice_to = 0
        if self.game.played == self.shelf.length:
            self._store(move)
        self.game.play(move)
        if self.game.over:
            self.conclude()

    def _store(self, move: int) -> None:
        shelf = self.shelf
        played = self.game.played
        if played - shelf.folded == len(shelf.moves):
            if self.game.position_size:
                self._fold()
            elif played < _MOST_MOVES:
                shelf.make_room(min(2 * played + 1, _MOST_MOVES))
            else:  # it goes on, but is neither stored nor undone
                self._saver.notice = phrase(b"This game is too long to save")
                return
        shelf.moves[played - shelf.folded] = move
        shelf.length = played + 1
        self._changed()

    def _fold(self) -> None:
        """Keep a position in place of the older half of the moves. The newer half can still be undone."""
        game = self.game
        shelf = self.shelf
        moves = shelf.moves
        half = len(moves) // 2
        played = game.played
        self.rewind(0)
        for index in range(half):
            game.play(moves[index])
        game.pack(self._position.data)
        self._position.length = game.position_size
        for index in range(half, len(moves)):
            game.play(moves[index])
            moves[index - half] = moves[index]
        shelf.folded += half
        shelf.length = played

    # Undo is a rewind, then a replay of the moves that stay.

    def can_undo(self) -> bool:
        return self.opening + self.shelf.folded < self.game.played == self.shelf.length

    def undo_point(self) -> int:
        """The number of moves that an undo would leave, or NO_MOVE."""
        played = self.game.undo_point(self.shelf.moves) if self.can_undo() else NO_MOVE
        return NO_MOVE if played < 0 else max(played, self.opening + self.shelf.folded)

    def undo_assists(self, played: int) -> bool:
        """Would going back to there take back something that has been seen?"""
        return played < self.game.revealed_at

    def undo(self, played: int) -> None:
        if self.undo_assists(played):
            self.assist()
        shelf = self.shelf
        shelf.length = played
        shelf.flags = shelf.flags & ~(OVER | NEW_BEST) | UNDONE
        self.just_ended = False
        self._changed()
        self.rewind(played)

    def rewind(self, played: int) -> None:
        """Take the rules back to at most that many moves in. `catch_up` then replays the shelf's."""
        if self.shelf.folded:
            self.game.rewind(0)
            self.game.unpack(self._position.data)
            self.game.played = self.shelf.folded
        else:
            self.game.rewind(played)

    def catch_up(self) -> bool:
        """Replay one frame's share of the moves. True once none is left."""
        game = self.game
        moves = self.shelf.moves
        folded = self.shelf.folded
        for played in range(game.played, min(self.shelf.length, game.played + _REPLAY_SLICE)):
            game.play(moves[played - folded])
        return game.played == self.shelf.length

    # Advice comes from a hint, a lesson or a record, and lapses when another move is made.

    def hint_point(self) -> int:
        """The number of moves that a hint would start from, or NO_MOVE if none can be given now."""
        return NO_MOVE if self.game.over else self.game.played

    def follow_solution(self) -> bool:
        """Take a stored solution as the advice. False if there is none, so that the adviser must think."""
        return False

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
        self._changed()
        self.follow(b"", 0)

    # What it counts for.

    def counts(self) -> bool:
        """Is anything still at stake, which help would cost?"""
        return not self.shelf.flags & COUNTED

    def is_clean(self) -> bool:
        return self.counts() and not self.shelf.flags & ASSISTED

    def assist(self) -> None:
        self.shelf.flags |= ASSISTED
        self._changed()

    def conclude(self) -> None:
        """The game is over. Count it, once: undo after the end cannot change the result."""
        game = self.game
        shelf = self.shelf
        if game.people and not shelf.flags & COUNTED:
            assisted = bool(shelf.flags & ASSISTED)
            shelf.count(self._stats, game.won)
            score = game.score()
            if (
                score >= 0
                and self._stats.rank(assisted, score, shelf.deal, self._low_is_good)
                and not assisted
            ):
                shelf.flags |= NEW_BEST
            self.keep_result()
        shelf.flags |= OVER | COUNTED
        self.just_ended = True
        self._changed()
        self._saver.due = shelf.kept

    def keep_result(self) -> None:
        """Write what else the result earns into a section. It is saved in one step with the last move."""
