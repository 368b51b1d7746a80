"""What a person may look up at any time: the wishes, the pad, the cards to come and the castles."""

from micropython import const

from engine.games.towers.pieces import (
    BRIDGE,
    DECK_SIZE,
    DRAGON,
    FLOOR,
    GRIFFIN,
    KING,
    PAD_COLUMNS,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PAD_START,
    PIXIE,
    PRINCESS,
    QUEEN,
    ROOF,
    TROLL,
    WIZARD,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.rules import MARKING
from engine.games.towers.scoring import LINES, score
from engine.phrases import phrase
from engine.released.towers.panel import write_boxes
from engine.released.towers.words import (
    ITEM_ICONS,
    LINE_NAMES,
    PIECE_NAMES,
    RESOURCE_NAMES,
    SEAT_KINDS,
    WISH_WORDS,
    figure,
)
from engine.tunes import BACK, STEP
from engine.ui.page import PAGE_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import DOWN, RIGHT, UP, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.released.towers.table import TowersTable

_FLOORS_LEFT = const(16)  # `_counts` goes by piece, then by floor number, then by resource
_RESOURCES_LEFT = const(26)


class Info(Screen):
    """Each direction of the D-pad has its own page, so every page is two presses from the table."""

    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table.app, table.page.layer)
        self._table = table
        self._castles = Castles(self, table)
        self._page = UP
        self._counts = bytearray(_RESOURCES_LEFT + 4)

    def enter(self) -> None:
        table = self._table
        if self._page == UP:
            self._show_wishes()
        elif self._page == RIGHT:
            self._show_pad()
        else:
            self._show_deck()
        table.page.body.line(11, phrase(b"^Wishes  >Pad  <Cards  _Castles"))
        self.offer()

    def offer(self) -> None:
        if self._table.introduced:
            self.app.offer(b"" if self._table.is_waiting() else phrase(b"Hint"), phrase(b"Back"))
        else:
            self.app.offer(phrase(b"Begin"))

    def tick(self) -> None:
        self._table.rivals.think()

    def press(self, key: int) -> None:
        table = self._table
        self.app.sound(STEP if key <= RIGHT else BACK)
        if key == DOWN:
            self._castles.step()
        elif key <= RIGHT:
            self._page = key
            self.app.show(self)
        else:
            self._page = UP
            table.wants_hint = key == A and table.introduced and not table.is_waiting()
            table.introduced = True
            self.app.show(table)

    def _show_wishes(self) -> None:
        page = self._table.page
        body = page.open(phrase(b"This game's three wishes"))
        for royal in range(3):
            row = royal * 4
            page.picture(royal, figure(KING + royal), 0, row * 8 + 3)
            body.write(row * PAGE_COLUMNS + 3, phrase(b"Each % scores"), PIECE_NAMES[KING + royal])
            body.write((row + 1) * PAGE_COLUMNS + 3, WISH_WORDS[self._table.game.wishes[royal]][1])

    def _show_pad(self) -> None:
        page = self._table.page
        castle = self._table.game.castles[self._table.seat]
        body = page.open(phrase(b"Your pad: a full row earns"))
        for kind in range(4):
            page.picture(kind, ITEM_ICONS + kind, 3 + 40 * kind, 0, True)
            body.write(PAGE_COLUMNS + 8 * kind, RESOURCE_NAMES[kind])
        for column in range(PAD_COLUMNS):
            kind = PAD_RESOURCE[column]
            at = (column - PAD_START[kind] + 2) * PAGE_COLUMNS + 8 * kind
            write_boxes(body, at, castle, column)
            if PAD_HEIGHT[column]:
                body.write(at + 6, b"%", PAD_HEIGHT[column])
        body.line(8, phrase(b"Powers:  troll %  wizard %"), castle.holds(TROLL), castle.holds(WIZARD))
        body.line(9, phrase(b"         pixie %  griffin %"), castle.holds(PIXIE), castle.holds(GRIFFIN))

    def _show_deck(self) -> None:
        game = self._table.game
        left = self._counts
        for index in range(len(left)):
            left[index] = 0
        for index in range(game.flipped, DECK_SIZE):
            card = game.decks[game.round * DECK_SIZE + index]
            piece = feature(card)
            left[_FLOORS_LEFT + floor_number(card) if piece == FLOOR else piece] += 1
            left[_RESOURCES_LEFT + resource(card)] += piece != DRAGON
        body = self._table.page.open(phrase(b"% cards to come this round"), DECK_SIZE - game.flipped)
        body.show(phrase(b"Floor  1 2 3 4 5 6 7 8 9\nLeft"))
        for number in range(1, 10):
            body.write(PAGE_COLUMNS + 5 + 2 * number, b"%", left[_FLOORS_LEFT + number])
        body.line(3, phrase(b"Bridge %  Roof %    Dragon %"), left[BRIDGE], left[ROOF], left[DRAGON])
        body.line(4, phrase(b"King %    Queen %   Princess %"), left[KING], left[QUEEN], left[PRINCESS])
        body.line(5, phrase(b"Troll %   Wizard %"), left[TROLL], left[WIZARD])
        body.line(6, phrase(b"Pixie %   Griffin %"), left[PIXIE], left[GRIFFIN])
        for kind in range(4):
            at = (8 + kind // 2) * PAGE_COLUMNS + kind % 2 * 10
            body.write(at, phrase(b"% %"), RESOURCE_NAMES[kind], left[_RESOURCES_LEFT + kind])


class Castles(Screen):
    """Each seat's castle as it stood when the turn began, and what it scores."""

    def __init__(self, info: Info, table: "TowersTable") -> None:
        super().__init__(table.app, table.layer)
        self._info = info
        self._table = table
        self._seat = 0
        self._lines = [0] * LINES

    def step(self) -> None:
        table = self._table
        self._seat = ((self._seat if self.app.screen is self else table.seat) + 1) % table.game.seats
        self.app.show(self)

    def enter(self) -> None:
        table = self._table
        game = table.game
        seat = self._seat
        own = seat == table.seat == game.seat or game.stage > MARKING
        castle = (game.castles if own else game.before)[seat]
        points = score(game, seat, castle, self._lines)
        table.show_castle(seat, castle)
        banked = game.totals[seat] - (points if game.rounds_scored > game.round else 0)
        table.panel.show_status(game, seat, castle, banked + points)
        table.panel.show_list(b"")
        for line in range(LINES):
            table.panel.lines.write(line * 9 + 5, b"&", self._lines[line])
            table.panel.lines.write(line * 9, LINE_NAMES[line])
        if game.seats == 1:
            table.say(phrase(b"What your castle scores now"))
        else:
            table.say(phrase(b"% %'s castle   _ next"), SEAT_KINDS[table.rivals.levels[seat]], seat + 1)
        self._info.offer()

    def press(self, key: int) -> None:
        self._info.press(key)
