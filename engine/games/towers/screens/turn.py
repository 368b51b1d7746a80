"""Leads a person through a turn. It asks only what has two answers, and shows the other moves being made."""

from micropython import const

from engine.games.towers.rules.game import CHASE, CHOOSING, DONE, MARK, MARKING, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import DRAGON
from engine.games.towers.screens import dragon
from engine.games.towers.screens.captions import explain_resource
from engine.games.towers.screens.choices import FEED, Choices, answer_of
from engine.games.towers.screens.cursor import move_cursor, show_choices
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.words import card_name
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.tunes import BACK, CHOOSE, REFUSE, STEP
from engine.ui.canvas import GOLD, GREEN

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.notes import Note
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.screens.table import TowersTable
    from engine.games.towers.screens.tips import Tips

_STRIKE_LIGHT = const(0xFF0000)


class Turn:
    def __init__(self, table: "TowersTable", spare: "Castle | None") -> None:
        self._table = table
        self._view = table.view
        self._game = table.game
        self.choices = Choices(table.game, spare)
        self.note: Note | Tips | None = None
        reopened = table.app.loader.bookmark >= 0  # after Look or the rules
        self.held = reopened  # then, and after going back, even a forced move waits
        self._chosen = 1  # a bit for each move of this turn that was a choice
        self.return_to = NO_MOVE  # the choice that was just taken back
        self._undone = False  # has a whole turn just been taken back?
        self._announced = table.game.played if reopened else -1  # `played` when a turn was last announced
        self._gain = self._gain_at = 0  # of the piece that is landing, and its place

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
        show_choices(self._table, choices)
        self._offer()
        if not made and self._greet():
            return
        if forced:
            move = choices.current()
            if game.stage == CHOOSING:
                view.say(0, phrase(b"Only this card fits."))
                explain_resource(view, game.cards[move - TAKE])
            self._show(move, 30 if game.stage == CHOOSING or game.dragon_due else 12)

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

    def _offer(self) -> None:
        move = self.choices.current()
        back = b""
        if self._game.played > self._game.begun_at or self.choices.is_within_answer():
            back = phrase(b"Back")
        elif self._table.session.undo_point() != NO_MOVE:
            back = phrase(b"Undo")
        if self._is_forced():
            verb = phrase(b"Go on")
        elif not self._game.dragon_due and self.choices.ends_turn(move):
            verb = phrase(b"Done")
        else:
            verb = phrase(b"Put") if move < TAKE else phrase(b"Take") if move < MARK else phrase(b"Pick")
        self._table.app.offer(verb, back, phrase(b"Look"), phrase(b"Menu"))

    def _greet(self) -> bool:
        """What there is to say as a turn begins takes the place of the cursor's caption.

        True if a note must be read before the turn goes on.
        """
        table = self._table
        game = self._game
        view = self._view
        is_new = self._announced != game.played and not self._undone
        if not table.company:
            table.app.light(_STRIKE_LIGHT, 2 * game.castle.strikes)
        if table.app.watched:
            return False
        if table.session.advised() != NO_MOVE and not table.session.in_lesson():
            self._say_hint(table.session.advised())
        elif self._undone:
            view.say(0, phrase(b"That is undone."))
            view.say(1, phrase(b"You are back in turn %."), game.turns_done + 1)
            view.tint(0, GOLD)
        elif is_new and not game.played:
            view.say(0, phrase(b"Take one of the three cards."))
            view.say(1, phrase(b"Press <> to see what each does."))
        self._undone = False
        self._announced = game.played
        if is_new and table.company and game.people > 1:
            table.company.hand_over()
        elif self.note and (is_new or table.company and not self.held):
            self.note.open_if_due()
        return table.step > 0

    def _say_hint(self, move: int) -> None:
        """What to do, and why."""
        view = self._view
        hints = self._table.hints
        if move < TAKE:
            view.say(0, phrase(b"Feed it this gold bag.") if move & 15 else phrase(b"Let it perch here."))
        elif move < STRIKE:
            view.say(0, phrase(b"Take the %."), card_name(self._game.cards[move - TAKE]))
        else:
            view.say(0, phrase(b"Send your griffin.") if move == CHASE else phrase(b"Take this strike."))
        view.tint(0, GREEN)
        if hints.adviser:
            view.say(1, hints.why, hints.adviser.why_value)
        else:
            view.say(1, phrase(b"That leads to the goal."))

    def _end(self) -> None:
        table = self._table
        game = self._game
        if game.dragon_due or table.company:  # where the next castle is about to take this one's place
            table.panel.show_seat(game.seat, game.castle, game.first_move())
        if game.dragon_due:
            dragon.show_outcome(table, game.first_move())
        self._show(DONE, 20 if game.dragon_due else 10 if table.company else 0)

    def _show(self, move: int, frames: int) -> None:
        """Make it after it has been shown for that long."""
        table = self._table
        if self._game.dragon_due and move < TAKE:
            table.effects.send_dragon(cell_of(self._game.castle, DRAGON, move))
            frames = max(frames, 12)
        if frames:
            table.show_move(move, frames)
        else:
            self.make(move)

    def make(self, move: int) -> None:
        """The sheet stays as it is until the piece has dropped or the resource has flown."""
        table = self._table
        game = self._game
        effects = table.effects
        frames = 0
        if move < TAKE and not game.dragon_due:
            self._gain = self.choices.score_with(move) - self._view.score
            self._gain_at = cell_of(game.castle, game.piece, move)
            if not effects.piece.hidden:
                effects.drop()
                frames = effects.frames
        elif MARK <= move < PIXIE_DUST:
            effects.fill_box((game.first_move() - TAKE) % 3, self.choices.index, move - MARK)
            frames = effects.frames
        table.play(move)
        table.start_animation(frames + 1)
        table.app.hurried = not frames

    def land(self) -> None:
        if self._gain:
            self._table.effects.float_points(self._gain, self._gain_at)
        self._gain = 0

    # The buttons.

    def steer(self, key: int) -> None:
        move_cursor(self._table, self.choices, key)
        self._offer()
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
            self._show(move, 0)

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
