"""The row of the Descent's relics. A cursor goes along it to use one, and on to read the floor's rules."""

from micropython import const

from engine.games.dungeon.modes.signs import DEEP_FLUTE, GUARDIANS, twist_sign
from engine.games.dungeon.rules.descent import FLOORS, FLUTE, MID_TURN, USE
from engine.games.dungeon.rules.game import NOWHERE
from engine.phrases import phrase
from engine.tiles.tokens import LIT_TILE, SPENT_TILE
from engine.tunes import STEP
from engine.ui.canvas import PALE, PINK, SKY
from engine.ui.screen import Screen
from engine.ui.sprite import UNREAD
from handheld.keys import LEFT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.modes.descent_table import DescentTable


class RelicBar(Screen):
    """It is always in view, and is the screen while the cursor is on it."""

    def __init__(self, table: "DescentTable") -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        view = table.view
        self._table = table
        y = view.bottom - (14 if view.tall else 30)
        self._bar = canvas.sprite(view.layer, canvas.reel("relic_bar"), view.panel_x - 2, y + 1, UNREAD)
        self._look = -1  # what the bar shows
        self.at = 0

    def show(self, lit: int = FLOORS) -> None:
        """One that is spent is dimmed."""
        game = self._table.game
        board = self._table.view.board
        look = lit
        for slot in range(game.held):
            look = look * 29 + 2 * game.relics[slot] + 1 + (not game.uses[game.relics[slot]])
        if look == self._look:
            return
        self._look = look
        self._bar.show(0)
        for slot in range(game.held):
            x = slot * (10 if game.held == FLOORS else 13)
            if slot == lit:
                board.stamp(self._bar, LIT_TILE, x, 0)
            board.stamp(self._bar, game.relics[slot], x, 0)
            if not game.uses[game.relics[slot]]:
                board.stamp(self._bar, SPENT_TILE, x, 0)

    def count(self) -> int:
        """The relics, then the floor's twists, then its guardian."""
        game = self._table.game
        return game.held + (game.twists > 0) + (twist_sign(game.twists, 1) > 0) + (game.blows > 0)

    def enter(self) -> None:
        table = self._table
        game = table.game
        table.view.board.point(NOWHERE)
        for at in range(game.held):
            why = game.relic_refusal(game.relics[at])
            if not why or why == MID_TURN:
                self._point(at, bool(why))
                return
        self._point(game.held)

    def leave(self) -> None:
        self.show()
        self._table.show_icons()

    def _point(self, at: int, must_wait: bool = False) -> None:
        table = self._table
        game = table.game
        self.at = at = at % self.count()
        self.show(at)
        verb = b""
        twist = twist_sign(game.twists, at - game.held)
        if must_wait:
            table.view.caption.tell(MID_TURN, phrase(b"You use relics between turns."), PINK)
        elif at < game.held:
            relic = game.relics[at]
            table.tell_rule(DEEP_FLUTE if relic == FLUTE and game.depth > 1 else relic, PALE)
            verb = b"" if game.relic_refusal(relic) else phrase(b"Use")
        else:
            table.tell_rule(twist or GUARDIANS + game.depth, SKY if twist else PINK)
        table.show_icons(at - game.held)
        onward = phrase(b"Next") if must_wait or self.count() > 1 else b""
        self.app.offer(verb, phrase(b"Back"), onward, phrase(b"Menu"))
        self.app.sound(STEP)

    def press(self, key: int) -> None:
        table = self._table
        if key == A and self.at < table.game.held:
            if table.use(USE + table.game.relics[self.at]):
                self.app.show(table)
        elif key == A or key == B:
            self.app.sound(STEP)
            self.app.show(table)
        elif key == START:
            self.app.show(table.pause)
        else:
            self._point(self.at + (-1 if key == LEFT or key == UP else 1))
