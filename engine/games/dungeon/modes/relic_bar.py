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
        self._x = view.panel_x - 2
        self._y = view.bottom - 13
        self._cursor = canvas.box(view.panel, 0, self._y - 1, 12, 14, BLUE)
        self._slots = [canvas.sprite(view.panel, table.art, 0, 0) for _ in range(FLOORS)]
        self.at = 0

    def show(self) -> None:
        """One that is spent is shaded, and one that has just worked by itself is lit."""
        game = self._table.game
        self._cursor.hidden = True
        for slot in range(FLOORS):
            sprite = self._slots[slot]
            relic = game.relics[slot]
            sprite.hidden = slot >= game.held
            self.app.canvas.move(sprite, self._x + slot * (10 if game.held == FLOORS else 13), self._y)
            if not game.spent >> relic & 1:
                sprite.show(relic)
            elif sprite.tile >= 0:  # it has not been stamped
                sprite.show(relic)
                self._table.stamp(sprite, SHADE_TILE, 0, 0)
            if game.acted >> relic & 1 and slot < game.held:
                self._light(slot)

    def _light(self, slot: int) -> None:
        self._cursor.x = self._slots[slot].x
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
