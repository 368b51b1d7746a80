"""The row of the Descent's relics. A cursor goes along it to use one, and on to read the floor's rules."""

from micropython import const

from engine.games.dungeon.modes.descent_words import GUARDIAN_WORDS, RELIC_WORDS
from engine.games.dungeon.modes.twist_words import TWIST_WORDS, twist_number
from engine.games.dungeon.rules.descent import FLOORS, USE
from engine.games.dungeon.rules.game import NOWHERE
from engine.phrases import phrase
from engine.tiles.relics import SHADE_TILE
from engine.tunes import HINT, STEP
from engine.ui.canvas import BLUE, PALE, PINK, SKY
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
        self._cursor = canvas.box(view.panel, 0, view.bottom - 14, 12, 14, BLUE)
        self._bar = canvas.sprite(view.panel, canvas.reel("relic_bar"), view.panel_x - 2, view.bottom - 13)
        self._look = 0  # what the bar shows
        self.at = 0

    def show(self) -> None:
        """One that is spent is shaded, and one that has just worked by itself is lit."""
        table = self._table
        game = table.game
        self._cursor.hidden = True
        look = 0
        for slot in range(game.held):
            relic = game.relics[slot]
            look = look << 5 | relic + 1 << 1 | game.spent >> relic & 1
            if game.acted >> relic & 1:
                self._light(slot)
        if look == self._look:
            return
        self._look = look
        self._bar.show(0)
        for slot in range(game.held):
            table.stamp(self._bar, game.relics[slot], self._left(slot), 0)
            if game.spent >> game.relics[slot] & 1:
                table.stamp(self._bar, SHADE_TILE, self._left(slot), 0)

    def _left(self, slot: int) -> int:
        return slot * (10 if self._table.game.held == FLOORS else 13)

    def _light(self, slot: int) -> None:
        self._cursor.x = self._bar.x + self.app.canvas.pixels(self._left(slot))
        self._cursor.hidden = False

    def count(self) -> int:
        """The relics, then the floor's twists, then its guardian."""
        game = self._table.game
        twists = game.floor_twists
        return game.held + (twists > 0) + (twist_number(twists, 1) >= 0) + (game.blows > 0)

    def enter(self) -> None:
        table = self._table
        game = table.game
        table.view.board.move_cursor(table.cursor, NOWHERE)
        at = 0
        while at < game.held and game.relic_refusal(game.relics[at]):
            at += 1
        self._point(at)

    def _point(self, at: int) -> None:
        game = self._table.game
        self.at = at = at % self.count()
        self._cursor.hidden = True
        verb = b""
        if at < game.held:
            self._light(at)
            words, colour = RELIC_WORDS[game.relics[at]], PALE
            verb = b"" if game.relic_refusal(game.relics[at]) else phrase(b"Use")
        elif twist_number(game.floor_twists, at - game.held) >= 0:
            words, colour = TWIST_WORDS[twist_number(game.floor_twists, at - game.held)], SKY
        else:
            words, colour = GUARDIAN_WORDS[game.depth - 2], PINK
        self._table.view.caption.tell(words.first, words.second, colour)
        self.app.offer(verb, phrase(b"Back"), phrase(b"Next") if self.count() > 1 else b"", phrase(b"Menu"))
        self.app.sound(STEP)

    def press(self, key: int) -> None:
        table = self._table
        if key == A and self.at < table.game.held:
            move = USE + table.game.relics[self.at]
            if table.allows(move):
                table.session.play(move)
                table.has_changed = True
                self.app.sound(HINT)
                self.app.show(table)
        elif key == A or key == B:
            self.app.sound(STEP)
            self.app.show(table)
        elif key == START:
            self.app.show(table.pause)
        else:
            self._point(self.at + (-1 if key == LEFT or key == UP else 1))
