"""What the endings of all the modes share: the chests open or the doors are bared, beside the result."""

from collections import namedtuple

from micropython import const

from engine.games.dungeon.screens.side_panel import SidePanel
from engine.phrases import phrase
from engine.play.requests import UNDO_REQUEST
from engine.save.shelf import ASSISTED, NEW_BEST, PRACTICE
from engine.tiles.relics import NO_STAR_TILE, STAR_TILE
from engine.tunes import CHOOSE, LAMENT, SPOILS
from engine.ui.canvas import GOLD, INK, PALE, PINK, WHITE, put, reveal
from engine.ui.page import Menu
from handheld.keys import DOWN, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.screens.table import BaseTable

# A row of an ending's menu, the line about it, and what it asks of the table.
Choice = namedtuple("Choice", ("name", "about", "request"))
LEAVE = const(0)  # in place of a request

CAUGHT = phrase(b"Four monsters have caught you.")

_FRAMES = const(24)
_VICTORY_LIGHT = const(0xFFC000)


class BaseEnding(SidePanel):
    """A mode supplies `choices` and `report`."""

    choices: "tuple[Choice, ...]"

    def __init__(self, table: "BaseTable") -> None:
        super().__init__(table)
        canvas = self.app.canvas
        panel, x, y = self.panel, self.x, self.y
        self.table = table
        self.stars = 0
        self.has_menu = True
        self.verdict = canvas.text(panel, x, y, 10, GOLD, 1, INK)
        self.star_pictures = [canvas.tiles(panel, table.icons, x + 15 * star, y + 11) for star in range(3)]
        self.result = canvas.text(panel, x, y + 26, 10, PALE, 1, INK)
        self.detail = canvas.text(panel, x, y + 34, 10, PALE, 1, INK)
        self._standing = canvas.text(panel, x, y + 42, 10, PALE, 1, INK)
        self._names = canvas.text(panel, x + 8, y + 60, 8, WHITE, len(self.choices), INK)
        for row, choice in enumerate(self.choices):
            self._names.line(row, choice.name)
        self.menu = Menu(self.app, panel, x - 1, y + 60)

    def report(self) -> None:
        """Fill in the verdict, the result, the detail, the stars and the caption."""
        raise NotImplementedError

    def show_standing(self) -> None:
        """Say if the result is a new best, or why it could not be one."""
        flags = self.table.session.shelf.flags
        self.app.canvas.colour(self._standing, GOLD if flags & NEW_BEST else PINK)
        if flags & NEW_BEST:
            self._standing.show(phrase(b"New best!"))
        elif flags & ASSISTED:
            self._standing.show(phrase(b"Practice") if flags & PRACTICE else phrase(b"Assisted"))

    def enter(self) -> None:
        app = self.app
        session = self.table.session
        won = session.game.won
        if session.just_ended and not app.watched:
            app.sound(SPOILS if won else LAMENT)
        session.just_ended = False
        if won:
            app.light(_VICTORY_LIGHT, 5)
        self.open(_FRAMES)
        self.stars = 0
        self.has_menu = not app.watched
        app.canvas.colour(self.verdict, GOLD if won else PINK)
        self.result.show(b"")
        self.detail.show(b"")
        self._standing.show(b"")
        self.report()
        self.show_stars(0)
        self.menu.open(len(self.choices))
        reveal(self._names, self.has_menu)
        reveal(self.menu.pointer, self.has_menu)

    def animate(self) -> None:
        frame = _FRAMES - self.deaf
        board = self.view.board
        if self.table.game.won:
            board.opened = min(frame // 4, 4)
            self.show_stars(frame // 3 - 5)
        else:
            board.bared = frame
        board.show()

    def show_stars(self, most: int) -> None:
        for star in range(3):
            reveal(self.star_pictures[star], self.stars > 0)
            put(self.star_pictures[star], 0, STAR_TILE if star < min(self.stars, most) else NO_STAR_TILE)

    def _may_undo(self) -> bool:
        return not self.table.game.won and not self.table.requests.refusal(UNDO_REQUEST)

    def offer(self) -> None:
        if self.app.watched:
            self.app.offer(phrase(b"Back to your game"))
        elif self.has_menu:
            self.app.offer(phrase(b"Choose"), phrase(b"Undo") if self._may_undo() else b"")
        else:
            self.app.offer(phrase(b"Go on"))

    def dwell(self) -> int:
        return 0 if self.deaf else 60

    def take(self, key: int) -> None:
        app = self.app
        if app.watched:
            app.watched.stop()
        elif not self.has_menu:
            if key == A or key == START:
                app.open_title()
        elif key == UP or key == DOWN:
            self.menu.steer(key)
            self.view.caption.second.show(self.choices[self.menu.row].about)
        elif key == B and self._may_undo():
            self.table.requests.agree(UNDO_REQUEST)
        elif key == A or key == START:
            app.sound(CHOOSE)
            request = self.choices[self.menu.row].request
            if request == LEAVE:
                app.open_title()
            else:
                self.table.requests.agree(request)
