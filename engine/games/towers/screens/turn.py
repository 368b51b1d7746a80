"""Leads a person through a turn. It asks only what has two answers, and shows the other moves being made."""

from micropython import const

from engine.games.towers.rules.game import CHOOSING, DONE, MARK, MARKING, TAKE
from engine.games.towers.rules.pieces import DRAGON
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain_resource
from engine.games.towers.screens.choices import FEED, Choices, answer_of
from engine.games.towers.screens.cursor import move_cursor, show_choices
from engine.games.towers.views.castle_view import cell_of
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.tunes import BACK, CHOOSE, REFUSE, STEP
from engine.ui.canvas import GOLD, GREEN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.notes import Note
    from engine.games.towers.screens.table import TowersTable

_STRIKE_LIGHT = const(0xFF0000)


class Turn:
    def __init__(self, table: "TowersTable") -> None:
        self._table = table
        self._view = table.view
        self._game = table.game
        self.choices = Choices(table.game)
        self.note: Note | None = None  # in a commission
        self.held = False  # after going back, even a forced move waits
        self._chosen = 1  # a bit for each move of this turn that was a choice
        self.return_to = NO_MOVE  # the choice that was just taken back
        self._undone = False  # has a whole turn just been taken back?

    def ask(self) -> None:
        """Show the choice that is due, or the move that needs none."""
        game = self._game
        view = self._view
        choices = self.choices
        made = game.played - game.begun_at
        self._chosen &= (1 << made) - 1
        self._list_choices()
        forced = self._is_forced()
        if forced and game.stage == MARKING:
            self._end()
            return
        show_choices(view, choices)
        self._offer(forced)
        if not made:
            self._greet()
        if forced:
            move = choices.current()
            if game.stage == CHOOSING:
                view.say(0, phrase(b"Only this card fits."))
                explain_resource(view, game.cards[move - TAKE])
            self._make(move, 30 if game.stage == CHOOSING or game.dragon_due else 12)

    def _list_choices(self) -> None:
        """Open on the advised one, the one just taken back, or the best."""
        choices = self.choices
        advised = self._table.session.advised()
        wanted = self.return_to if self._table.shown_advice() == NO_MOVE else advised
        self.return_to = NO_MOVE
        choices.list_all(wanted if advised == NO_MOVE else advised)
        if wanted != NO_MOVE and not choices.find(wanted):
            choices.find(answer_of(wanted))

    def _is_forced(self) -> bool:
        """A game that plays itself must first plan its turn."""
        planning = self._table.app.watched and self._table.session.advised() == NO_MOVE
        return self.choices.legal == 1 and not self.held and not planning

    def _offer(self, forced: bool) -> None:
        move = self.choices.current()
        back = b""
        if self._game.played > self._game.begun_at or self.choices.is_within_answer():
            back = phrase(b"Back")
        elif self._table.session.undo_point() != NO_MOVE:
            back = phrase(b"Undo")
        verb = phrase(b"Put") if move < TAKE else phrase(b"Take") if move < MARK else phrase(b"Pick")
        self._table.app.offer(phrase(b"Go on") if forced else verb, back, phrase(b"Look"), phrase(b"Menu"))

    def _greet(self) -> None:
        """What there is to say as a turn begins takes the place of the cursor's caption."""
        table = self._table
        app = table.app
        game = self._game
        view = self._view
        hints = table.hints
        advised = table.session.advised()
        if table.company:
            table.company.light(game.seat)
        else:
            app.light(_STRIKE_LIGHT, 2 * game.castle.strikes)
        if hints.why and hints.adviser and advised != NO_MOVE and not app.watched:
            if not game.dragon_due:
                explain_resource(view, game.cards[(advised - TAKE) % 3])
            view.say(0, hints.why, hints.adviser.why_value)
            view.tint(0, GREEN)
        elif self._undone:
            view.say(0, phrase(b"That is undone."))
            view.say(1, phrase(b"You are back in turn %."), game.turns_done + 1)
            view.tint(0, GOLD)
        elif game.people > 1:
            task = (
                phrase(b"Answer the dragon.") if game.dragon_due else phrase(b"Take one of the three cards.")
            )
            view.say(0, phrase(b"%, it's your turn."), view.names[game.seat])
            view.say(1, task)
            view.tint(0, GOLD)
        elif not game.played:
            view.say(0, phrase(b"Take one of the three cards."))
            view.say(1, phrase(b"% shows what royals wish for."), app.prompt.names[3])
        self._undone = False
        if self.note:
            self.note.open_if_due()

    def _end(self) -> None:
        table = self._table
        game = self._game
        if game.dragon_due or table.company:  # where the next castle is about to take this one's place
            self._view.show(game.seat, game.castle, game.first_move())
        if game.dragon_due:
            dragon.show_outcome(self._view, game.first_move())
        self._make(DONE, 20 if game.dragon_due else 8 if table.company else 0)

    def _make(self, move: int, frames: int) -> None:
        """After it has been shown for that long."""
        table = self._table
        if self._game.dragon_due and move < TAKE:
            self._view.castle_view.send_dragon(cell_of(self._game.castle, DRAGON, move))
            frames = max(frames, 12)
        if frames:
            table.show_move(move, frames)
        else:
            table.play(move)
            table.redraw_next_frame()

    # The buttons.

    def steer(self, key: int) -> None:
        move_cursor(self._view, self.choices, key, self._table.session.advised())
        self._table.app.sound(STEP)

    def choose(self) -> None:
        table = self._table
        game = self._game
        move = self.choices.current()
        if move >= FEED:
            self.choices.answer = move
            self.held = False
            table.app.sound(CHOOSE)
            table.redraw_next_frame()
        elif game.refusal(move):
            table.app.sound(REFUSE)  # the caption has said why
        elif table.allows(move):
            self._chosen |= 1 << game.played - game.begun_at
            self._make(move, 0)

    def back(self) -> bool:
        """To the last choice of this turn, over any moves that were forced."""
        table = self._table
        game = self._game
        last = game.played - game.begun_at - 1
        if self.choices.is_within_answer():
            self.return_to = self.choices.answer
            self.choices.answer = 0
            table.app.sound(BACK)
            table.redraw_next_frame()
        elif last < 0 or not table.session.can_undo():
            return False
        else:
            while last and not self._chosen >> last & 1:
                last -= 1
            self.return_to = table.session.shelf.moves[game.begun_at + last]
            table.take_back(game.begun_at + last)
        return True

    # What the table tells it.

    def moved(self) -> None:
        """The game has gone on, so no choice is half made."""
        self.choices.answer = 0
        self.held = False

    def undone(self, played: int) -> None:
        self.choices.answer = 0
        self.held = True
        self._undone = played < self._game.begun_at
