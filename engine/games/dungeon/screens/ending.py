"""What the endings of all the modes share: a scene in the board's place, and the result beside it."""

from collections import namedtuple

from micropython import const

from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.screens.board import CARD_SIZE
from engine.games.dungeon.screens.scenes import (
    CURTAIN,
    FIREWORK_FRAMES,
    SCENE_FRAMES,
    show_capture,
    show_treasury,
)
from engine.games.dungeon.screens.view import DungeonView
from engine.phrases import phrase
from engine.play.requests import RESTART_REQUEST, UNDO_REQUEST
from engine.save.shelf import ASSISTED, NEW_BEST, PRACTICE
from engine.tunes import CHOOSE, CROWNED, LAMENT, POUNCE, SPOILS, STEP
from engine.ui.canvas import GOLD, INK, NIGHT, PALE, PINK, STONE, WHITE, reveal
from engine.ui.screen import Screen
from handheld.keys import DOWN, SELECT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.game import Dungeon
    from engine.play.session import Session

# A row of an ending's menu, the line about it, and what it asks of the table.
Choice = namedtuple("Choice", ("name", "about", "request"))
LEAVE = const(0)  # in place of a request

CAUGHT = phrase(b"Four monsters have caught you.")

_VICTORY_LIGHT = const(0xFFC000)


class BaseEnding(Screen):
    """It is loaded by itself, with no table. A mode supplies `choices` and `report`."""

    choices: "tuple[Choice, ...]"

    def __init__(self, app: "App", session: "Session", game: "Dungeon") -> None:
        canvas = app.canvas
        self.view = view = DungeonView(canvas, app.stage, game, True, True)
        super().__init__(app, view.layer)
        self.game = game
        self.session = session
        view.counts.show(game)
        view.board.point(NOWHERE)
        panel = self.layer
        x = view.panel_x
        y = view.tray_y - 4 if view.tall else 6
        self.verdict = canvas.text(panel, x, y, 10, GOLD, 1, INK)
        self.result = canvas.text(panel, x, y + 14, 10, PALE, 1, INK)
        self.detail = canvas.text(panel, x, y + 23, 10, PALE, 1, INK)
        self._standing = canvas.text(panel, x, y + 37, 10, PALE, 1, INK)
        self._menu = canvas.text(panel, x, y + 58, 10, WHITE, len(self.choices), INK)
        self.stars = self._row = self._frame = self._last_frame = 0
        self.has_menu = True
        self._best = self._looking = False

    def report(self) -> None:
        """Fill in the verdict, the result, the detail, the stars and the caption."""
        raise NotImplementedError

    def show_standing(self) -> None:
        """Say if the result is a new best, or why it could not be one."""
        flags = self.session.shelf.flags
        self._best = bool(flags & NEW_BEST)
        self.app.canvas.colour(self._standing, GOLD if self._best else PINK)
        if self._best:
            self._standing.show(phrase(b"New best!"))
        elif flags & ASSISTED:
            self._standing.show(phrase(b"Practice") if flags & PRACTICE else phrase(b"Assisted"))

    def enter(self) -> None:
        app = self.app
        game = self.game
        self.deaf = SCENE_FRAMES
        self._looking = not self._has_scene()
        app.offer()
        app.canvas.colour(self.verdict, GOLD if game.won else PINK)
        self.report()
        self._last_frame = FIREWORK_FRAMES if self._best and game.won else SCENE_FRAMES
        row = app.loader.bookmark
        app.loader.bookmark = -1
        self._point(max(row, 0))
        reveal(self._menu, self.has_menu)
        if row >= 0:  # back from what that row opened, so the scene has been played
            self._frame = self._last_frame
            self.deaf = CURTAIN
        elif game.won:
            app.light(_VICTORY_LIGHT, 5)
            app.music(CROWNED if self._best else SPOILS)
        else:
            app.music(LAMENT if self._looking else POUNCE)
        self.show_scene()

    def _has_scene(self) -> bool:
        return self.game.won or self.game.is_caught()

    def show_scene(self) -> None:
        view = self.view
        view.board.bared = self._looking
        for axis in view.axes:
            reveal(axis, self._looking or self._frame < CURTAIN)
        if self._looking:
            for place in range(16):
                view.board.move_card(place, place % 4 * CARD_SIZE, place // 4 * CARD_SIZE)
                view.board.show_card(place)
        elif self.game.won:
            show_treasury(view.board, self._frame, self.stars, self._best)
        else:
            view.colour_floor(NIGHT, STONE)  # as it is round a monster's card
            show_capture(view.board, self.game, self._frame)

    def _point(self, row: int) -> None:
        self._row = row % len(self.choices)
        for row in range(len(self.choices)):
            self._menu.line(row, b"> %" if row == self._row else b"  %", self.choices[row].name)

    def is_busy(self) -> bool:
        """An undo leaves the rules for the table's load to bring up to date."""
        return bool(self.app.next_scene)

    def may_undo(self) -> bool:
        return not self.game.won and self.session.can_undo()

    def _offer(self) -> None:
        look = b"" if not self._has_scene() else phrase(b"Scene") if self._looking else phrase(b"Board")
        if self.has_menu:
            self.app.offer(phrase(b"Choose"), phrase(b"Undo") if self.may_undo() else b"", look)
        else:
            self.app.offer(phrase(b"Go on"), b"", look)

    def tick(self) -> None:
        if self._frame < self._last_frame and not self._looking:
            self._frame += 1
            self.show_scene()
        if self.deaf:
            self.deaf -= 1
            if not self.deaf:
                self._offer()

    def press(self, key: int) -> None:
        app = self.app
        if self.deaf:  # it cuts the scene short, but may have been meant for the last move
            self._frame = max(self._frame, SCENE_FRAMES - 1)
            self.tick()
        elif key == SELECT and self._has_scene():
            self._looking = not self._looking
            self.show_scene()
            self._offer()
        elif not self.has_menu:
            if key == A or key == START:
                app.open_title()
        elif key == UP or key == DOWN:
            self._point(self._row + (1 if key == DOWN else -1))
            self.view.caption.second.show(self.choices[self._row].about)
            app.sound(STEP)
        elif key == B and self.may_undo():
            self.grant(UNDO_REQUEST)
        elif key == A or key == START:
            app.sound(CHOOSE)
            self.grant(self.choices[self._row].request)

    def grant(self, request: int) -> None:
        app = self.app
        session = self.session
        if request == LEAVE:
            app.open_title()
            return
        if request == UNDO_REQUEST:
            session.undo(session.undo_point())
        elif request == RESTART_REQUEST:
            session.restart()
        else:
            session.new_deal(app.new_deal())
        app.open_game(session.shelf.game, session.shelf)
