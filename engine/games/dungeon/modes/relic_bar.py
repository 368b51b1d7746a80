"""The row of the Descent's relics. A cursor goes along it to use one, and on to read the floor's rules."""

from micropython import const

from engine.games.dungeon.modes.signs import DEEP_FLUTE, GUARDIANS, twist_sign
from engine.games.dungeon.rules.descent import FLOORS, FLUTE, USE
from engine.games.dungeon.rules.game import NOWHERE
from engine.phrases import phrase
from engine.tiles.tokens import SPENT_TILE
from engine.tunes import STEP
from engine.ui.canvas import BLUE, PALE, PINK
from engine.ui.screen import Screen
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
        self._cursor = canvas.box(view.panel, 0, y, 12, 14, BLUE)
        self._bar = canvas.sprite(view.panel, canvas.reel("relic_bar"), view.panel_x - 2, y + 1)
        for icon in table.icons:  # which the cursor goes under too
            view.panel.append(icon)
        self._look = 0  # what the bar shows
        self._pitch = 0
        self._cursor.hidden = True
        self.at = 0

    def show(self) -> None:
        """One that is spent is struck out."""
        table = self._table
        game = table.game
        self._pitch = pitch = 10 if game.held == FLOORS else 13
        look = 0
        for slot in range(game.held):
            relic = game.relics[slot]
            look = look << 5 | relic + 1 << 1 | (not game.uses[relic])
        if look != self._look:
            self._look = look
            self._bar.show(0)
            for slot in range(game.held):
                table.view.board.stamp(self._bar, game.relics[slot], slot * pitch, 0)
                if not game.uses[game.relics[slot]]:
                    table.view.board.stamp(self._bar, SPENT_TILE, slot * pitch, 0)

    def count(self) -> int:
        """The relics, then the floor's twists, then its guardian."""
        game = self._table.game
        return game.held + (game.twists > 0) + (twist_sign(game.twists, 1) > 0) + (game.blows > 0)

    def enter(self) -> None:
        table = self._table
        game = table.game
        table.view.board.point(NOWHERE)
        at = 0
        while at < game.held and game.relic_refusal(game.relics[at]):
            at += 1
        self._point(at)

    def leave(self) -> None:
        self._cursor.hidden = True

    def _point(self, at: int) -> None:
        table = self._table
        game = table.game
        self.at = at = at % self.count()
        cursor = self._cursor
        cursor.hidden = False
        verb = b""
        if at < game.held:
            relic = game.relics[at]
            cursor.x = self._bar.x + self.app.canvas.pixels(at * self._pitch)
            cursor.y = self._bar.y - 1
            table.tell_rule(DEEP_FLUTE if relic == FLUTE and game.depth > 1 else relic, PALE)
            verb = b"" if game.relic_refusal(relic) else phrase(b"Use")
        elif twist_sign(game.twists, at - game.held):
            icon = table.icons[at - game.held]
            cursor.x = icon.x - 1
            cursor.y = icon.y - 2
            table.tell_rule(icon.tile)
        else:
            cursor.hidden = True
            table.tell_rule(GUARDIANS + game.depth, PINK)
        self.app.offer(verb, phrase(b"Back"), phrase(b"Next") if self.count() > 1 else b"", phrase(b"Menu"))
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
