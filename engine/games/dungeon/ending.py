"""The end of a game of Dungeon Flip: the result beside the cards, and what to do next."""

from micropython import const

from engine.games.dungeon.rules import NOWHERE
from engine.phrases import phrase
from engine.save.keep import ASSISTED, OVER
from engine.tunes import CHOOSE, DIRGE, FANFARE
from engine.ui.canvas import GOLD, GREEN, PALE, PINK, WHITE, reveal
from engine.ui.page import Menu
from engine.ui.screen import Screen
from handheld.keys import START, A, B

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.table import DungeonTable

_NEW_DEAL = const(0)
_RETRY = const(1)
_COACH = const(2)
_ITEMS = const(4)
_WAVE_FRAMES = const(22)
_VICTORY_LIGHT = const(0xFFC000)


class Ending(Screen):
    def __init__(self, table: "DungeonTable") -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        top = table.view.top
        self._table = table
        self._panel = panel = canvas.layer(self.layer, True)
        self._verdict = canvas.text(panel, 109, top + 4, 10, GOLD)
        self._result = canvas.text(panel, 109, top + 16, 10, PALE, 5)
        canvas.text(panel, 118, top + 66, 8, WHITE, _ITEMS).show(phrase(b"New deal\nRetry\nCoach\nLeave"))
        self._menu = Menu(self.app, panel, 108, top + 66)
        self._wave = 0

    def enter(self) -> None:
        app = self.app
        table = self._table
        game = table.game
        session = table.session
        if not session.shelf.flags & OVER:
            app.sound(FANFARE if game.won else DIRGE)
            self._wave = _WAVE_FRAMES
        session.finish(game.won, game.turns if game.won else -1)
        table.view.point(NOWHERE, NOWHERE)
        reveal(table.view.panel, False)
        reveal(self._panel, True)
        if game.won:
            app.light(_VICTORY_LIGHT, 5)

        app.canvas.colour(self._verdict.grid, GOLD if game.won else PINK)
        self._verdict.show(phrase(b"* VICTORY") if game.won else phrase(b"DEFEAT"))
        result = self._result
        result.show(phrase(b"% turns\nDeal %"), game.turns, session.shelf.deal or b"-")
        if table.rival_turns:
            result.line(0, phrase(b"Coach %"), game.turns)
            result.line(2, phrase(b"You %"), table.rival_turns)
        else:
            result.line(2, phrase(b"Coach %") if table.coach_turns else b"", table.coach_turns)
            note = phrase(b"Assisted") if session.shelf.flags & ASSISTED else b""
            result.line(3, phrase(b"New best!") if session.record_broken else note)
        self._menu.open(_ITEMS)
        if game.won:
            table.say(phrase(b"All the loot, in % turns!"), game.turns, colour=GREEN)
        else:
            table.say(phrase(b"Four monsters have caught you"), colour=PINK)
        app.offer(phrase(b"Choose"), b"" if game.won else phrase(b"Undo"))

    def leave(self) -> None:
        self._wave = 1
        self.tick()
        reveal(self._panel, False)

    def tick(self) -> None:
        """The face-up cards jump, one after another."""
        if self._wave:
            self._wave -= 1
            for place in range(16):
                beat = _WAVE_FRAMES - self._wave - place
                jumps = self._wave and 0 < beat < 6 and self._table.game.face_up[place]
                self._table.view.hop(place, 3 - abs(beat - 3) if jumps else 0)

    def press(self, key: int) -> None:
        app = self.app
        table = self._table
        session = table.session
        if app.watched:
            table.stop_watching()
        elif key == B and not table.game.won and session.can_undo():
            table.take_back(table.undo_point())
            app.show(table)
        elif key == A or key == START:
            app.sound(CHOOSE)
            item = self._menu.row
            if item == _COACH:
                table.watch_coach()
            elif item > _COACH:
                app.open_title()
            else:
                if item == _NEW_DEAL:
                    session.start(app.new_deal())
                    table.coach_turns = 0
                else:
                    session.start(session.shelf.deal, ASSISTED)  # its cards have been seen
                app.show(table)
        else:
            self._menu.steer(key)
            if self._menu.row == _NEW_DEAL:
                table.say(phrase(b"Shuffle and play again"))
            elif self._menu.row == _RETRY:
                table.say(phrase(b"Same deal; it sets no record"))
            elif self._menu.row == _COACH:
                table.say(phrase(b"Watch the coach play this deal"))
            else:
                table.say(phrase(b"Back to the title"))
