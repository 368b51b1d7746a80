"""What the Descent's relics are called, and the row in which the player keeps and chooses them."""

from collections import namedtuple

from micropython import const

from engine.games.dungeon.modes.descent import FLOORS, USE
from engine.games.dungeon.rules.game import NOWHERE
from engine.phrases import phrase
from engine.tiles.relics import (
    CHARM_TILE,
    EMPTY_SLOT_TILE,
    FEATHER_TILE,
    FLUTE_TILE,
    GLOVE_TILE,
    SPYGLASS_TILE,
)
from engine.tunes import HINT, STEP
from engine.ui.canvas import BLUE, PALE, put, reveal
from engine.ui.screen import Screen
from handheld.keys import LEFT, START, UP, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.modes.descent_table import DescentTable

# `use` and `effect` are the two lines of one sentence.
Relic = namedtuple("Relic", ("name", "tile", "use", "effect"))

RELIC_LOOKS = (
    Relic(
        phrase(b"Spyglass"),
        SPYGLASS_TILE,
        phrase(b"Use the spyglass once to see"),
        phrase(b"all four doors of one number."),
    ),
    Relic(
        phrase(b"Glove"),
        GLOVE_TILE,
        phrase(b"Use the glove once to swap any"),
        phrase(b"two cards, even open ones."),
    ),
    Relic(
        phrase(b"Feather"),
        FEATHER_TILE,
        phrase(b"Use the feather once for an"),
        phrase(b"extra turn, with no frames."),
    ),
    Relic(
        phrase(b"Flute"),
        FLUTE_TILE,
        phrase(b"Use the flute once to shut in"),
        phrase(b"every monster that is awake."),
    ),
    Relic(
        phrase(b"Charm"),
        CHARM_TILE,
        phrase(b"Use the charm once to turn up"),
        phrase(b"each chest whose key is up."),
    ),
)

_SLOT = const(12)


class RelicBar(Screen):
    """It is always in view, and is the screen while the cursor is on it."""

    def __init__(self, table: "DescentTable") -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        view = table.view
        y = view.bottom - 14
        self._table = table
        self._cursor = canvas.box(view.panel, view.panel_x, y - 1, _SLOT, _SLOT + 2, BLUE)
        self._cursor.hidden = True
        self._slots = canvas.tiles(view.panel, table.icons, view.panel_x, y, EMPTY_SLOT_TILE, FLOORS - 1)
        self._slot = 0

    def show(self) -> None:
        game = self._table.game
        for slot in range(FLOORS - 1):
            tile = RELIC_LOOKS[game.relics[slot]].tile if slot < game.held else EMPTY_SLOT_TILE
            put(self._slots, slot, tile)

    def enter(self) -> None:
        table = self._table
        table.view.board.move_cursor(table.cursor, NOWHERE)
        reveal(self._cursor, True)
        self._point(0)
        more = phrase(b"Next") if table.game.held > 1 else b""
        self.app.offer(phrase(b"Use"), phrase(b"Back"), more, phrase(b"Menu"))

    def leave(self) -> None:
        reveal(self._cursor, False)

    def _point(self, slot: int) -> None:
        game = self._table.game
        self._slot = slot % game.held
        self._cursor.x = self._slots.x + self.app.canvas.pixels(self._slot * _SLOT)
        relic = RELIC_LOOKS[game.relics[self._slot]]
        self._table.view.caption.tell(relic.use, relic.effect, PALE)
        self.app.sound(STEP)

    def press(self, key: int) -> None:
        table = self._table
        if key == A:
            move = USE + table.game.relics[self._slot]
            if table.allows(move):
                table.session.play(move)
                self.app.sound(HINT)
                self.app.show(table)
        elif key == B:
            self.app.sound(STEP)
            self.app.show(table)
        elif key == START:
            self.app.show(table.pause)
        else:
            self._point(self._slot + (-1 if key == LEFT or key == UP else 1))
