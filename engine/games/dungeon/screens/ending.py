"""The end of a game of Dungeon Flip: the chests open or the doors are bared, with the result beside them."""

from micropython import const

from engine.games.dungeon.ai.par import stars_for
from engine.games.dungeon.screens.line import Line
from engine.phrases import phrase
from engine.play.requests import NEW_DEAL_REQUEST, RESTART_REQUEST, UNDO_REQUEST
from engine.save.keep import ASSISTED, NEW_BEST
from engine.tiles.relics import NO_STAR_TILE, STAR_TILE
from engine.tunes import CHOOSE, LAMENT, SPOILS
from engine.ui.canvas import GOLD, GREEN, INK, PALE, PINK, WHITE, put, reveal
from engine.ui.effort import EFFORT, SLOW
from engine.ui.page import Menu
from engine.ui.screen import Screen
from handheld.keys import DOWN, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.screens.table import DungeonTable

_SHOW_FRAMES = const(24)
_VICTORY_LIGHT = const(0xFFC000)
_NEW_DEAL = const(0)
_COACH = const(2)


class Ending(Screen):
    """Another mode supplies its own `items`, `report` and `act`."""

    # A name and a line about it. The last one leaves.
    items: "tuple[tuple[bytes, bytes], ...]" = (
        (phrase(b"New deal"), phrase(b"Shuffle and play again.")),
        (phrase(b"Retry"), phrase(b"The same deal, for no record.")),
        (phrase(b"Coach"), phrase(b"Watch the coach play it.")),
        (phrase(b"Leave"), phrase(b"Go back to the title.")),
    )

    def __init__(self, table: "DungeonTable") -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        view = table.view
        x = view.panel_x
        y = view.panel_y + 2
        self.table = table
        self.deaf = 0  # frames left in which presses are ignored
        self.stars = 0
        self.icons = canvas.sheet("relics")
        self._panel = panel = canvas.layer(self.layer, True)
        self.verdict = Line(canvas, panel, x, y, 10, GOLD)
        self._stars = [canvas.tiles(panel, self.icons, x + 15 * star, y + 11) for star in range(3)]
        self.facts = [Line(canvas, panel, x, y + 26 + 8 * row, 10, PALE) for row in range(3)]
        view.lines += [self.verdict] + self.facts
        self._names = canvas.text(panel, x + 8, y + 60, 8, WHITE, len(self.items), INK)
        self.menu = Menu(self.app, panel, x - 1, y + 60)
        self.has_menu = True
        self._awaits_par = False

    def enter(self) -> None:
        app = self.app
        table = self.table
        won = table.game.won
        if table.session.just_ended and not app.watched:
            app.sound(SPOILS if won else LAMENT)
        table.session.just_ended = False
        if won:
            app.light(_VICTORY_LIGHT, 5)
        self.deaf = _SHOW_FRAMES
        self.stars = 0
        self.verdict.tint(GOLD if won else PINK)
        for line in self.facts:
            line.set(b"")
        self.has_menu = not app.watched
        self.report()
        for row in range(len(self.items)):
            self._names.line(row, self.items[row][0] if self.has_menu else b"")
        self.menu.open(len(self.items))
        reveal(self.menu.pointer, self.has_menu)
        for star in self._stars:
            put(star, 0, NO_STAR_TILE)
            reveal(star, self.stars > 0)
        while table.view.paint():
            pass
        reveal(table.view.panel, False)
        reveal(self._panel, True)
        EFFORT[0] += SLOW
        app.offer()

    def leave(self) -> None:
        board = self.table.view.board
        board.opened = board.bared = 0
        reveal(self._panel, False)
        reveal(self.table.view.panel, True)
        EFFORT[0] += SLOW

    def report(self) -> None:
        """Fill in the verdict, the facts, the stars and the words under the cards."""
        table = self.table
        game = table.game
        view = table.view
        flags = table.session.shelf.flags
        par = table.par.turns if table.par else 0
        self._awaits_par = bool(table.par) and not par and not self.app.watched
        self.facts[0].set(phrase(b"% turns") if game.won else phrase(b"in turn %"), game.turns)
        if not game.won:
            self.verdict.set(phrase(b"Caught"))
            view.tell(phrase(b"Four monsters have caught you."), b"", PINK)
        elif self.app.watched:
            self.verdict.set(phrase(b"Cleared!"))
            view.tell(phrase(b"All the loot, in % turns."), b"", GREEN, game.turns)
        else:
            self.verdict.set(phrase(b"You win!"))
            view.tell(phrase(b"All the loot, in % turns!"), b"", GREEN, game.turns)
            self.stars = stars_for(game.turns, par) if par else 0
        if self.app.watched:
            return
        if game.won and flags & (NEW_BEST | ASSISTED) and not table.began_as_lesson:
            self.facts[2].set(phrase(b"New best!") if flags & NEW_BEST else phrase(b"Assisted"))
            self.facts[2].tint(GOLD if flags & NEW_BEST else PINK)
        if self._awaits_par:
            view.add(phrase(b"Working out par..."))
        elif par:
            self.facts[1].set(phrase(b"Par is %") if game.won else b"", par)
            if 0 < self.stars < 3:
                view.add(phrase(b"Three stars need % turns."), par)
            else:
                view.add(phrase(b"The coach wins it in % turns."), par)

    def act(self, row: int) -> None:
        """For any item but the last."""
        table = self.table
        if row != _COACH:
            table.request(NEW_DEAL_REQUEST if row == _NEW_DEAL else RESTART_REQUEST)
        elif table.session.can_undo():  # the game is stored, so it can be brought back afterwards
            table.watch_coach()
        else:
            table.refuse(phrase(b"This game is too long to keep."))

    def tick(self) -> None:
        table = self.table
        if self.deaf:
            self.deaf -= 1
            self._unveil(_SHOW_FRAMES - self.deaf)
            if not self.deaf:
                self._offer()
        elif table.view.stale:
            table.catch_up()
        elif self._awaits_par and table.par:
            table.par.think()
            self.app.hurried = True
            if table.par.turns:
                self.report()
                self._show_stars(3)

    def _unveil(self, frame: int) -> None:
        """At most one card changes in a frame."""
        board = self.table.view.board
        if self.table.game.won:
            board.opened = min(frame // 4, 4)
            self._show_stars(frame // 3 - 5)
        else:
            board.bared = frame
        board.update()
        board.paint()

    def _show_stars(self, most: int) -> None:
        for star in range(3):
            reveal(self._stars[star], self.stars > 0)
            put(self._stars[star], 0, STAR_TILE if star < min(self.stars, most) else NO_STAR_TILE)

    def _offer(self) -> None:
        table = self.table
        if table.steered:
            self.app.offer(phrase(b"Back to your game"))
        elif not self.has_menu:
            self.app.offer(phrase(b"Go on"))
        else:
            undoes = not table.game.won and not table.refusal(UNDO_REQUEST)
            self.app.offer(phrase(b"Choose"), phrase(b"Undo") if undoes else b"")

    def dwell(self) -> int:
        return 0 if self.deaf else 60

    def press(self, key: int) -> None:
        app = self.app
        table = self.table
        if self.deaf:
            self.tick()
        elif app.watched:
            table.stop_watching()
        elif not self.has_menu:
            if key == A or key == START:
                app.open_title()
        elif key == UP or key == DOWN:
            self.menu.steer(key)
            table.view.add(self.items[self.menu.row][1])
        elif key == B and not table.game.won and not table.refusal(UNDO_REQUEST):
            table.resume(UNDO_REQUEST)
        elif key == A or key == START:
            app.sound(CHOOSE)
            if self.menu.row == len(self.items) - 1:
                app.open_title()
            else:
                self.act(self.menu.row)
