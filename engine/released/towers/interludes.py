"""What comes between turns: passing the handheld on, what each seat took, a dragon, and the score sheet."""

from micropython import const

from engine.games.towers.pieces import DRAGON, FLOOR, GRIFFIN, KING, feature, floor_number, resource
from engine.games.towers.rules import CHASE, DONE, LAST_STRIKE, STRIKE, TAKE
from engine.games.towers.scoring import LINES, score
from engine.phrases import phrase
from engine.released.towers.words import (
    LINE_NAMES,
    PIECE_NAMES,
    RESOURCE_ICONS,
    SEAT_KINDS,
    card_figure,
    figure,
)
from engine.tunes import CHOOSE, ROAR, STEP, TREASURE
from engine.ui.canvas import GOLD, put, reveal
from engine.ui.page import PAGE_COLUMNS
from engine.ui.screen import Screen
from handheld.keys import SELECT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from displayio import Group

    from engine.released.towers.table import TowersTable

_FLIGHT_FRAMES = const(9)
_FLAP_FRAMES = const(40)
_LINE_FRAMES = const(5)
_SHEET_FRAMES = const(45)  # the seven lines and two sums
_DRAGON_LIGHT = const(0xFF2000)


class Interlude(Screen):
    """A goes on; the pause menu and the information pages are still at hand."""

    def __init__(self, table: "TowersTable", layer: "Group | None" = None) -> None:
        super().__init__(table.app, table.page.layer if layer is None else layer)
        self.table = table

    def press(self, key: int) -> None:
        if key == A:
            self.app.sound(CHOOSE)
            self.app.show(self.table)
            self.go_on()
        elif key == START:
            self.app.show(self.table.pause)
        elif key == SELECT:
            self.app.show(self.table.info)

    def go_on(self) -> None:
        self.table.go_on()


class Handover(Interlude):
    def enter(self) -> None:
        table = self.table
        seat = table.game.seat
        body = table.page.open(phrase(b"Pass it on"))
        table.page.picture(0, figure(DRAGON if table.game.dragon_due else KING + seat % 3), 72, 16)
        body.line(5, phrase(b"    Player %, it's your turn"), seat + 1)
        table.light_seat(seat)
        self.app.offer(phrase(b"I'm ready"), b"", b"", phrase(b"Menu"))

    def tick(self) -> None:
        self.table.rivals.think()

    def go_on(self) -> None:
        self.table.holder = self.table.game.seat


class Tally(Interlude):
    def enter(self) -> None:
        table = self.table
        game = table.game
        page = table.page
        body = page.open(
            phrase(b"The dragon's visit") if game.dragon_due else phrase(b"Turn %"), game.turns_done + 1
        )
        for seat in range(game.seats):
            at = seat * 3 * PAGE_COLUMNS + 4
            took = game.took[seat]
            points = game.totals[seat] + score(game, seat, game.castles[seat])
            body.write(at, phrase(b"% %"), SEAT_KINDS[table.rivals.levels[seat]], seat + 1)
            body.write(at + 21, phrase(b"*%"), points)
            at += PAGE_COLUMNS
            tile = figure(GRIFFIN if took == CHASE else DRAGON)
            if took == DONE:
                body.write(at, phrase(b"was left alone"))
            elif took == CHASE:
                body.write(at, phrase(b"chased it off"))
            elif took < TAKE:
                body.write(at, phrase(b"fed it a bag of gold") if took & 15 else phrase(b"let it perch"))
            elif took >= STRIKE:
                tile = 0
                body.write(at, phrase(b"took strike % of 3"), game.castles[seat].strikes())
            else:
                card = game.cards[took - TAKE]
                tile = card_figure(card)
                words = phrase(b"took % %") if feature(card) == FLOOR else phrase(b"took the %")
                body.write(at, words, PIECE_NAMES[feature(card)], floor_number(card))
                page.picture(seat, RESOURCE_ICONS + resource(card), 112, seat * 24 + 8, True)
            page.picture(seat, tile, 3, seat * 24)
        self.app.offer(phrase(b"Go on"), b"", phrase(b"Info"), phrase(b"Menu"))


class Arrival(Interlude):
    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table, table.layer)
        canvas = self.app.canvas
        self._dragon = canvas.tiles(self.layer, canvas.sheet("dragon"), 0, 0)
        self._dragon.hidden = True
        self._frame = 0

    def enter(self) -> None:
        table = self.table
        game = table.game
        table.show_castle(table.seat, game.castles[table.seat])
        table.show_status()
        table.panel.deal_cards(game, game.castles[table.seat])
        table.panel.show_cards()
        alone = game.seats == 1 and not game.castles[0].has_place(DRAGON)
        table.say(
            phrase(b"A dragon! It finds nothing here")
            if alone
            else phrase(b"A dragon wants gold or a perch!"),
            colour=GOLD,
        )
        self.app.offer(
            phrase(b"Go on") if alone else phrase(b"Face it"), b"", phrase(b"Info"), phrase(b"Menu")
        )
        self.app.sound(ROAR)
        self.app.light(_DRAGON_LIGHT, 5)
        self._frame = 0
        self.tick()
        reveal(self._dragon, True)

    def leave(self) -> None:
        reveal(self._dragon, False)

    def tick(self) -> None:
        if self._frame < _FLAP_FRAMES:
            self._frame += 1
            far = max(0, _FLIGHT_FRAMES - self._frame)
            wings = self._frame >> 2 & 1
            put(self._dragon, 0, wings)
            self.app.canvas.move(self._dragon, 34 + 12 * far, 16 - far - 2 * wings)


class ScoreSheet(Interlude):
    def __init__(self, table: "TowersTable") -> None:
        super().__init__(table)
        self.finale: Screen = self
        self._frame = 0

    def enter(self) -> None:
        table = self.table
        game = table.game
        if game.over:
            table.count_result()
        struck = False
        for castle in game.castles:
            struck = struck or castle.strikes() == LAST_STRIKE
        body = table.page.open(
            phrase(b"Third strike! Round % is scored") if struck else phrase(b"Round % is scored"),
            game.round + 1,
        )
        if game.seats > 1:
            for seat in range(game.seats):
                body.write(
                    self._left() + 10 + 5 * seat,
                    phrase(b"C%") if table.rivals.levels[seat] else phrase(b"P%"),
                    seat + 1,
                )
        body.line(11, b"" if game.over else phrase(b"It all scores again in round 2"))
        if self._frame:  # it was cut short, or is being looked at again
            self._frame = _SHEET_FRAMES
            for line in range(LINES + 2):
                self._write_line(line)
        self.app.offer(phrase(b"Go on"), b"", phrase(b"Info"), phrase(b"Menu"))

    def _left(self) -> int:
        return 11 - 5 * self.table.game.seats // 2

    def tick(self) -> None:
        if self._frame < _SHEET_FRAMES:
            if not self._frame % _LINE_FRAMES:
                self._write_line(self._frame // _LINE_FRAMES)
            self._frame += 1

    def _write_line(self, line: int) -> None:
        game = self.table.game
        body = self.table.page.body
        at = (line + (1 if line < LINES else 2)) * PAGE_COLUMNS + self._left()
        body.write(
            at,
            LINE_NAMES[line] if line < LINES else phrase(b"Round %") if line == LINES else phrase(b"Total"),
            game.round + 1,
        )
        for seat in range(game.seats):
            sheet = game.sheets[game.round][seat]
            points = sheet[line] if line < LINES else sum(sheet) if line == LINES else game.totals[seat]
            body.write(at + 8 + 5 * seat, b"&", points)
        self.app.sound(STEP if line <= LINES else TREASURE)

    def dwell(self) -> int:
        return 120

    def press(self, key: int) -> None:
        if self._frame < _SHEET_FRAMES:  # cut it short
            self._frame = _SHEET_FRAMES
            self.app.show(self)
        else:
            super().press(key)

    def go_on(self) -> None:
        self._frame = 0
        if self.table.game.over:
            self.app.show(self.finale)
        else:
            self.table.go_on()
