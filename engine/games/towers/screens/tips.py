"""Explains each idea once, when it first comes up. It is loaded only until all have been seen."""

from micropython import const

from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, KING, PRINCESS, feature
from engine.phrases import phrase
from engine.save.layout import read_number, write_number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.table import TowersTable
    from engine.save.section import Section

# A tip's number is its bit in the save. From the bridge's on, they are in the order of the pieces.
_STRIKE = const(0)
_ROYAL = const(1)
_BRIDGE = const(2)
_TIPS = (
    phrase(
        b"No card fits your castle by\nitself, so you take a strike\n"
        b"unless a creature can help.\nThe third strike ends the\ngame."
    ),
    phrase(
        b"One card is a royal, who can\nmove into an empty floor. A\nroyal scores when his or her\n"
        b"wish comes true. The wishes\nare written in the sky."
    ),
    phrase(
        b"One card is a bridge. It\njoins two towers where both\n"
        b"have a floor. You can then\nbuild a new tower on it, as\nif it were a 6."
    ),
    phrase(
        b"One card is a roof. It closes\na tower, so no more floors go\n"
        b"on it. An early first roof\nflies up to three flags, and\neach flag scores 2."
    ),
    phrase(
        b"A dragon must be answered.\nFeed it a gold bag, let it\n"
        b"perch on a tower and close\nthat for good, or send a\ngriffin if you have one."
    ),
    phrase(
        b"One card is a troll. Keep it,\nand one day it will set a\n"
        b"floor on any number, even a\nsmaller one. Press ^ or _\nwhile you place that floor."
    ),
    phrase(
        b"One card is a wizard. Keep\nit, and one day it will give\n"
        b"a floor another number.\nPress ^ or _ while you place\nthat floor."
    ),
    phrase(
        b"One card is a pixie. Keep it,\nand in a later turn it will\n"
        b"fill any two boxes. It waits\nunder the rows of boxes."
    ),
    phrase(b"One card is a griffin. Keep\nit, and it will chase off one\ndragon for you."),
)


class Tips:
    def __init__(self, table: "TowersTable", seen: "Section") -> None:
        self._table = table
        self._seen = seen

    def open_if_due(self) -> None:
        """As a turn begins."""
        table = self._table
        game = table.game
        if table.session.in_lesson():
            return
        if game.dragon_due:
            self._give(_BRIDGE + DRAGON - BRIDGE)
        elif game.may_strike(game.castle):
            self._give(_STRIKE)
        else:
            for card in game.cards:
                piece = feature(card)
                tip = _ROYAL if KING <= piece <= PRINCESS else _BRIDGE + piece - BRIDGE
                if piece != FLOOR and not game.card_refusal(game.castle, card) and self._give(tip):
                    return

    def _give(self, tip: int) -> bool:
        seen = self._seen
        bits = read_number(seen.data, 0, seen.length)
        if bits >> tip & 1:
            return False
        write_number(seen.data, 0, 2, bits | 1 << tip)
        seen.length = 2
        self._table.app.saver.note()
        self._table.tell(phrase(b"A tip")).show(_TIPS[tip])
        return True
