"""Flip Pick Towers' main screen: leads a person through a turn, one move a press."""

from micropython import const

from engine.games.towers.castle import Castle
from engine.games.towers.pieces import FLOOR, PAD_RESOURCE, PAD_START
from engine.games.towers.player import Player
from engine.games.towers.rivals import Rivals
from engine.games.towers.rules import (
    ALL_MOVED,
    CHASE,
    CHOOSING,
    DONE,
    GO_ON,
    MARK,
    MARKING,
    PIXIE_DUST,
    PLACING,
    STRIKE,
    TAKE,
)
from engine.games.towers.scoring import score
from engine.phrases import phrase
from engine.play.session import NO_MOVE
from engine.play.table import Table
from engine.released.towers.captions import caption
from engine.released.towers.castle_view import CastleView, cell_of
from engine.released.towers.choices import SKIP, Choices
from engine.released.towers.panel import DEAL_FRAMES, Panel
from engine.tunes import BACK, BUILD, CHOOSE, FLIP, MONSTER, STEP, TREASURE
from engine.ui.canvas import BLUE, GOLD, GREEN, INK, MOSS, PURPLE, WHITE
from engine.ui.page import Page
from handheld.keys import DOWN, LEFT, RIGHT, UP

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.rules import Towers
    from engine.play.session import Session
    from engine.ui.screen import Screen
    from engine.ui.text import Value

_SEAT_COLOURS = (INK, BLUE, MOSS, PURPLE)
_SEAT_LIGHTS = (0xFFFFFF, 0x0040FF, 0x00FF20, 0xA000FF)
_STRIKE_LIGHT = const(0xFF0000)
_DONE_ROW = const(4)
_NO_PAD = const(-1)


class TowersTable(Table):
    def __init__(self, app: "App", session: "Session", game: "Towers", levels: bytes) -> None:
        canvas = app.canvas
        layer = canvas.layer(app.stage, True)
        figures = canvas.sheet("figures")
        self.view = CastleView(canvas, layer, figures)
        self._bar = canvas.box(self.view.behind, 0, 0, 160, 8, INK)
        self.panel = Panel(app, self.view.behind, layer, figures)
        self._gain = canvas.text(layer, 140, 0, 4, GOLD)
        message = canvas.text(layer, 1, 0, 32, WHITE)
        super().__init__(app, layer, session, Player(game), message, Page(app, figures))
        self.game = game
        self.rivals = Rivals(session, game, self.adviser, levels)
        self.choices = Choices(game)
        # The scene supplies these.
        self.interludes: tuple[Screen, ...] = ()  # by stage - ALL_MOVED
        self.handover: Screen = self
        self.info: Screen = self

        self.introduced = game.played > 0 or session.in_lesson()  # have the wishes been shown?
        self.seat = 0  # the latest person to move, whose castle is shown
        self.holder = -1  # who has the handheld
        self.kind = _NO_PAD  # the resource whose pad columns are shown
        self._trial = Castle()
        self._points = self._points_before = 0  # of its castle: now, and when the turn began
        self._previewed = -1  # the column that shows the trial castle
        self._dealt = -1  # `begun_at` of the turn whose cards are drawn
        self._stale = self._skipped = False
        self._return_to = NO_MOVE

    def enter(self) -> None:
        self._stale = True
        super().enter()

    def leave(self) -> None:
        self._clear_cursor()

    def start(self, deal: int, flags: int) -> None:
        self.session.start(deal, flags)
        self.rivals.new_turn()
        self.holder = self._dealt = -1
        self.introduced = False

    def go_on(self) -> None:
        self.session.play(GO_ON)
        self.rivals.new_turn()

    def is_waiting(self) -> bool:
        return self.game.stage > MARKING or self.game.seat >= self.rivals.people

    def show_castle(self, seat: int, castle: Castle) -> None:
        self.view.draw(castle)
        self.app.canvas.colour(self._bar, _SEAT_COLOURS[seat])

    def show_status(self) -> None:
        game = self.game
        castle = game.castles[self.seat]
        self._points = score(game, self.seat, castle)
        self.panel.show_status(game, self.seat, castle, game.totals[self.seat] + self._points)
        if game.seats > 1:
            self.light_seat(self.seat)
        else:
            self.app.light(_STRIKE_LIGHT, 2 * castle.strikes())

    def light_seat(self, seat: int) -> None:
        self.app.light(_SEAT_LIGHTS[seat], seat + 1)

    def count_result(self) -> None:
        self.session.finish(self.game.won, self.game.score())

    def draw(self) -> None:
        game = self.game
        self._clear_cursor()
        if not self.introduced:
            self.app.show(self.info)
        elif game.stage == ALL_MOVED and game.seats == 1:
            self.go_on()
            self.frames = 1
        elif game.stage > MARKING:
            self.app.show(self.interludes[game.stage - ALL_MOVED])
        elif game.seat != self.holder and 1 < self.rivals.people > game.seat and not self.app.watched:
            self.app.show(self.handover)
        elif self._stale or game.seat != self.seat and not self.is_waiting():
            self._stale = False
            if not self.is_waiting():
                self.seat = game.seat
            self.show_castle(self.seat, game.castles[self.seat])
            self.show_status()
            self.frames = 1  # the rest gets a frame of its own
        elif self.is_waiting():
            self.panel.show_cards()
            self.say(phrase(b"The computer is thinking"))
            self.app.offer(b"", b"", phrase(b"Info"), phrase(b"Menu"))
        elif self._dealt != game.begun_at:
            self._dealt = game.begun_at
            self.show_status()
            fresh = game.played == game.begun_at
            self._points_before = self._points if fresh else score(game, self.seat, game.before[self.seat])
            self.panel.deal_cards(game, game.before[self.seat])
            self.panel.show_cards()
            self.frames = DEAL_FRAMES
            self.animate()
            self.app.sound(FLIP)
        else:
            self._ask()

    def animate(self) -> None:
        self.panel.slide_cards(self.frames)

    def idle(self) -> None:
        rivals = self.rivals
        if self.game.seat >= rivals.people and rivals.move():
            self.frames = 1
        elif rivals.thinking:
            rivals.think()

    def say(self, words: bytes, a: "Value" = 0, b: "Value" = 0, colour: int = WHITE) -> None:
        self._gain.show(b"")  # they share a line
        Table.say(self, words, a, b, colour)

    def _clear_cursor(self) -> None:
        self.view.clear_marks()
        self.panel.menu.close()
        self._gain.show(b"")
        if self._previewed >= 0:
            self.view.draw_column(self.game.castles[self.seat], self._previewed)
            self._previewed = -1

    def _ask(self) -> None:
        """List this stage's choices, and open on the advised one, the one just taken back, or the best."""
        game = self.game
        choices = self.choices
        advised = self.shown_advice()
        wanted = self._return_to if advised == NO_MOVE else advised
        self._return_to = NO_MOVE
        self.kind = _NO_PAD
        verb = phrase(b"Take")
        if game.stage == CHOOSING:
            choices.list_cards()
            self.panel.show_cards()
        elif game.stage == PLACING:
            verb = phrase(b"Choose") if game.dragon_due else phrase(b"Place")
            choices.list_places()
            self.panel.show_cards()
            for index in range(choices.count):
                if choices.moves[index] < TAKE:
                    self.view.spot(cell_of(game.castle, game.piece, choices.moves[index]))
        elif self._open_pad(PAD_RESOURCE[wanted - MARK] if MARK <= wanted < PIXIE_DUST else 0, 1):
            verb = phrase(b"Choose")
            wanted = SKIP if wanted >= PIXIE_DUST else wanted
        else:
            verb = phrase(b"Choose")
            choices.list_endings()
            gain = self._points - self._points_before
            self.panel.show_list(phrase(b"\nThis turn\n%%*\n\n Done"), b"-" if gain < 0 else b"+", abs(gain))
            self.panel.lines.line(_DONE_ROW + 1, phrase(b" Pixie") if choices.count > 1 else b"")
        choices.find(wanted)
        self._point()
        if self.why and advised != NO_MOVE and game.played == game.begun_at:
            self.say(self.why, colour=GREEN)
        back = (
            phrase(b"Back")
            if game.played > game.begun_at
            else b""
            if self.undo_point() == NO_MOVE
            else phrase(b"Undo")
        )
        self.app.offer(verb, back, phrase(b"Info"), phrase(b"Menu"))

    def _open_pad(self, kind: int, by: int) -> bool:
        """Show the card's resource, or for a pixie the first from `kind` that has a box left."""
        game = self.game
        if self._skipped or game.resource < 0 and not game.pixie_boxes:
            return False
        for _ in range(4 if game.pixie_boxes else 1):
            kind = kind & 3 if game.pixie_boxes else game.resource
            self.choices.list_boxes(kind)
            if self.choices.count:
                self.kind = kind
                self.panel.show_pad(game.castle, kind, game.pixie_boxes > 0)
                return True
            kind += by
        return False

    def _point(self) -> None:
        game = self.game
        move = self.choices.current()
        menu = self.panel.menu
        caption(self, move)
        if game.stage == CHOOSING:
            self.panel.point_at_card((move - TAKE) % 3)
        elif game.stage == PLACING:
            self._preview(move)
        elif self.kind == _NO_PAD:
            menu.open(0, _DONE_ROW + self.choices.index)
        else:
            column = PAD_START[self.kind + 1] if move == SKIP else move - MARK
            menu.open(0, column - PAD_START[self.kind] + 1)

    def _preview(self, move: int) -> None:
        game = self.game
        column = -1 if move == CHASE else move >> 4
        if column != self._previewed >= 0:
            self.view.draw_column(game.castle, self._previewed)
        self._previewed = column
        gain = 0
        if move == CHASE:
            self.view.point(-1)
            self.panel.point_at_card(3)
        else:
            self._trial.copy_from(game.castle)
            self._trial.draw(game.piece, move, game.number)
            # Lifting the battlement and banner for each trial floor would redraw too much.
            self.view.draw_column(self._trial, column, game.piece == FLOOR)
            self.view.point(cell_of(game.castle, game.piece, move))
            self.panel.menu.close()
            gain = score(game, self.seat, self._trial) - self._points
        self._gain.show(phrase(b" -%") if gain < 0 else phrase(b" +%"), abs(gain))

    def steer(self, key: int) -> None:
        if self.is_waiting():
            return
        by = 1 if key == RIGHT or key == DOWN else -1
        sideways = key == LEFT or key == RIGHT
        if self.game.stage == PLACING:
            if sideways:
                self.choices.step_to_column(by)
            else:
                self.choices.step_in_column(1 if key == UP else -1)
        elif sideways and self.kind != _NO_PAD and self.game.pixie_boxes:
            self._open_pad(self.kind + by, by)
        else:
            self.choices.step(by)
        self._point()
        self.app.sound(STEP)

    def choose(self) -> None:
        if self.is_waiting():
            return
        move = self.choices.current()
        if move == SKIP:
            advised = self.session.advised()
            if self.session.in_lesson() and not self.allows(DONE if advised < PIXIE_DUST else advised):
                return
        elif self.allows(move):
            self.session.play(move)
        else:
            return
        self._skipped = move == SKIP
        self.app.sound(
            BUILD
            if move < TAKE
            else MONSTER
            if STRIKE <= move < MARK
            else TREASURE
            if move == DONE
            else CHOOSE
        )
        self._clear_cursor()
        self.show_status()
        self.frames = 1

    def back(self) -> bool:
        game = self.game
        if self.is_waiting():
            return True
        if self._skipped:
            self._skipped = False
            self._return_to = SKIP
            self.app.sound(BACK)
            self.frames = 1
        elif game.played > game.begun_at:
            self._return_to = self.session.shelf.moves[game.played - 1]
            self.take_back(game.played - 1)
        else:
            return False
        return True

    def undo_point(self) -> int:
        return self.game.undo_point(self.session.shelf.moves) if self.session.can_undo() else NO_MOVE

    def take_back(self, played: int) -> None:
        self._clear_cursor()
        self._skipped = False
        self._stale = True
        super().take_back(played)

    def select(self) -> None:
        self.app.show(self.info)

    def hint(self) -> None:
        """A hint is for the whole turn, so the turn starts again."""
        game = self.game
        if self.is_waiting():
            return
        if game.played > game.begun_at and not self.session.in_lesson():
            self.take_back(game.begun_at)
            self.wants_hint = True
        else:
            super().hint()

    def seek_advice(self, seat: int = 0) -> None:
        self.rivals.interrupt()
        super().seek_advice(self.game.seat)
