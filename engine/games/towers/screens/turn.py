"""Leads a person through a turn. It asks only what has two answers, and shows the other moves being made."""

from micropython import const

from engine.games.towers.rules.game import CHOOSING, DONE, GO_ON, MARK, MARKING, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import BANNER, DRAGON
from engine.games.towers.screens import dragon
from engine.games.towers.screens.choices import Choices
from engine.games.towers.screens.cursor import explain, mark_places, move_cursor, point
from engine.games.towers.views.castle_view import cell_of
from engine.games.towers.views.effects import Effects
from engine.games.towers.views.panel import Panel
from engine.games.towers.views.words import card_name
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.play.table import Table
from engine.tunes import BUILD, CHOOSE, MONSTER, REFUSE, STEP
from engine.ui.canvas import GOLD, GREEN, INK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.commission import Commission
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.screens.company import Company
    from engine.games.towers.screens.tips import Tips
    from engine.games.towers.views.view import View
    from engine.play.adviser import Adviser
    from engine.play.session import Session
    from engine.ui.text import Value

# The table's steps. The last four take as long as an animation, and a press cuts them short.
ASKING = const(0)  # a person, or drawing the next position
TELLING = const(1)  # a tip, a note or a hand-over, until the next press
SHOWING_MOVE = const(2)  # that is about to be made
AWAITING_COMPUTER = const(3)  # whose castle is in view
ANNOUNCING_COMPUTER = const(4)  # whose card is flying to its place
SHOWING_COMPUTER = const(5)  # which has made its move

_DROP = const(4)  # frames, which a person waits for in every turn
_STRIKE_LIGHT = const(0xFF0000)


class Turn(Table):
    """The half of `TowersTable` that deals with people."""

    def __init__(
        self, session: "Session", view: "View", player: "Adviser | None" = None, spare: "Castle | None" = None
    ) -> None:
        app = view.app
        figures = app.canvas.reel("figures")
        self.panel = Panel(view, figures)
        self.effects = Effects(view, figures)
        Table.__init__(self, app, view.layer, session, player, view.caption)
        self.view = view
        self.game = view.game
        self.choices = Choices(view.game, spare)
        self.company: Company | None = None
        self.note: Commission | Tips | None = None
        self.more = b""  # the second page of what is being told
        self.step = ASKING
        self.skipping = False  # a press has cut short what was being shown, so hurry to the next choice
        self.shown_move = GO_ON
        self.return_to = app.loader.bookmark  # the choice that was taken back, or left for Look or the rules
        self.held = self.return_to >= 0  # then even a forced move waits
        self._forced = False  # is the move in hand being made without asking?
        self._chosen = 1  # a bit for each move of this turn that was a choice
        self._undone = False  # has a whole turn just been taken back?
        self._announced = view.game.played if self.held else -1  # `played` when a turn was last announced

    def show_seat(self, seat: int, took: int, choices: "Choices | None" = None) -> None:
        """`took` is its first move of this turn, once that is made. Only a person has `choices`."""
        view = self.view
        before = view.score
        stays = seat == view.seat
        view.turn_to(seat, self.game.castles[seat])
        if choices:
            mark_places(self)
        view.castle_view.show(view.castle)
        self.effects.land((view.score - before) * stays)
        self.panel.show(took, choices)
        if self.company:
            self.company.show_scores()

    def show_choices(self) -> bool:
        """Open on the advised choice, the one just taken back or the best. False if the turn is over."""
        game = self.game
        choices = self.choices
        advised = self.session.advised()
        wanted = self.return_to if self.shown_advice() == NO_MOVE else advised
        self.return_to = NO_MOVE
        self.skipping = False
        choices.list_all(wanted if advised == NO_MOVE else advised)
        choices.find(wanted)
        self._chosen &= (1 << game.played - game.begun_at) - 1
        # A game that plays itself must first plan its turn.
        self._forced = choices.legal == 1 and not self.held and not (self.app.watched and advised == NO_MOVE)
        ends = self._forced and game.stage == MARKING
        if ends and not (game.dragon_due or self.company):  # the next turn shows the same castle
            self.make(DONE)
            return False
        rests = ends and game.seat + 1 >= game.people  # the cards lose their signs before the rivals' turns
        self.show_seat(game.seat, game.first_move(), None if rests else choices)
        if ends:
            if game.dragon_due:
                dragon.show_outcome(self)
            self.show_move(DONE, 20 if game.dragon_due else 10)
        return not ends

    def ask_person(self) -> None:
        """Point at that choice, or show a forced move, once any hand-over and tip have been read."""
        game = self.game
        greets = game.played == game.begun_at and not self.app.watched
        if greets:
            is_new = self._announced != game.played and not self._undone
            self._announced = game.played
            if not self.company:
                self.app.light(_STRIKE_LIGHT, 2 * game.castle.strikes)
            if is_new and self.company and game.people > 1:
                self.company.hand_over()
            elif self.note and (is_new or self.company and not self.held):
                self.note.tell_if_due(self)
            if self.step == TELLING:
                return
        if game.dragon_due:
            dragon.hover(self)
        point(self)
        self._offer()
        if not (greets and self._greet()):
            explain(self)
        if self._forced:
            if game.stage == CHOOSING:
                self.say(phrase(b"Only this card fits,\nso it is taken for you."))
            frames = 30 if game.stage == CHOOSING or game.dragon_due else 60 if game.piece == BANNER else 12
            self.show_move(self.choices.current(), frames)

    def _offer(self) -> None:
        game = self.game
        move = self.choices.current()
        back = b""
        if game.played > game.begun_at:
            back = phrase(b"Back")
        elif self.session.undo_point() != NO_MOVE:
            back = phrase(b"Undo")
        if self._forced:  # it goes on by itself, so no press is invited that might come too late
            verb = phrase(b"Skip")
        elif game.dragon_due:
            verb = phrase(b"Pick")
        elif game.stage == CHOOSING and game.refusal(move):
            verb = b""
        elif self.choices.ends_turn(move):
            verb = phrase(b"Done")
        elif STRIKE <= move < MARK:
            verb = phrase(b"Strike")
        else:
            verb = phrase(b"Put") if move < TAKE else phrase(b"Take") if move < MARK else phrase(b"Pick")
        self.app.offer(verb, back, phrase(b"Look"), phrase(b"Menu"))

    def _greet(self) -> bool:
        """What there is to say as a turn begins takes the place of the cursor's caption. False if nothing."""
        game = self.game
        view = self.view
        hints = self.hints
        move = self.session.advised()
        undone = self._undone
        self._undone = False
        if move != NO_MOVE and not self.lesson:
            if TAKE <= move < STRIKE:
                view.say(0, phrase(b"Take the %."), card_name(game.cards[move - TAKE]))
            else:  # of a strike or a dragon, the cursor's first line says what
                explain(self)
            if hints.adviser:
                view.say(1, hints.why, hints.adviser.why_value)
            else:
                view.say(1, phrase(b"That leads to the goal."))
            view.tint(GREEN)
        elif undone:
            self.say(phrase(b"That is undone.\nYou are back in turn %."), game.turns_done + 1, None, GOLD)
        elif not (game.turns_done or game.dragon_due or self.held or self.lesson):
            self.say(
                phrase(b"You keep your % points, and\nthe whole castle scores again.")
                if game.round
                else phrase(b"Take one of the three cards.\nPress <> to see what each does."),
                game.banked(game.seat),
            )
        else:
            return self.company is not None and self.company.pass_on_remark()
        return True

    def tell(
        self, words: bytes, more: bytes, a: "Value" = None, b: "Value" = None, paper: int = GOLD
    ) -> None:
        """On a band of colour in the caption's place, so that all that it speaks of stays in sight."""
        caption = self.view.caption
        self.step = TELLING
        self.more = more
        self.effects.finish()
        self.say(b"", None, None, INK)
        caption.write(1, words, a, b)
        self.app.canvas.paper(caption, paper)
        self.app.offer(phrase(b"Go on"), b"", b"", phrase(b"Menu"))

    # Making moves.

    def show_move(self, move: int, frames: int) -> None:
        """Leave the sheet to be seen for that long, and then make the move."""
        if self.game.dragon_due and move < TAKE:
            self.effects.fly(cell_of(self.game.castle, DRAGON, move))
            frames = max(frames, 12)
        self.shown_move = move
        if frames:
            self.begin_step(SHOWING_MOVE, frames)
        else:
            self.make(move)

    def begin_step(self, step: int, frames: int) -> None:
        self.step = step
        self.start_animation(frames)
        self.app.hurried = self.skipping

    def make(self, move: int) -> None:
        """The sheet stays as it is until the piece has dropped or the resource has flown."""
        game = self.game
        frames = 0
        if move < TAKE and not game.dragon_due:
            effects = self.effects
            effects.landing = cell_of(game.castle, game.piece, move)
            if effects.flier.shown:
                frames = effects.fly(effects.landing, 0, _DROP)
        elif MARK <= move < PIXIE_DUST:
            frames = self.panel.fill_box(self.effects, self.choices)
        self.play(move)
        self.start_animation(frames + 1)
        self.app.hurried = not frames

    def play(self, move: int) -> None:
        self.session.play(move)
        self.held = False
        if move == GO_ON:
            self.skipping = False
            if self.company:
                self.company.stale = True
                self.company.catch_up()
        elif move != DONE:
            self.app.sound(BUILD if move < TAKE else MONSTER if STRIKE <= move < MARK else CHOOSE)

    # The buttons.

    def steer(self, key: int) -> None:
        move_cursor(self, key)
        if not self.game.dragon_due:  # whose answers all have one verb
            self._offer()
        self.app.sound(STEP)

    def choose(self) -> None:
        game = self.game
        move = self.choices.current()
        if game.refusal(move):
            self.app.sound(REFUSE)  # the caption has said why
        elif self.allows(move):
            self._chosen |= 1 << game.played - game.begun_at
            rests = move == DONE and self.company is not None  # the pad settles before the next castle comes
            if rests:
                self.panel.show(game.first_move(), None)
            self.show_move(move, 4 * rests)

    def back(self) -> bool:
        """To the last choice of this turn, over any moves that were forced."""
        begun_at = self.game.begun_at
        last = self.game.played - begun_at - 1
        if last < 0 or not self.session.can_undo():
            return False
        while last and not self._chosen >> last & 1:
            last -= 1
        self.return_to = self.session.shelf.moves[begun_at + last]
        self.take_back(begun_at + last)
        return True

    def undone(self, played: int) -> None:
        self.held = True
        self._undone = played < self.game.begun_at
        if self.company and self._undone:
            self.company.stale = True
