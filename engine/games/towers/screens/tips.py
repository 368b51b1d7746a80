"""Explains each idea once, when it first comes up."""

from micropython import const

from engine.games.towers.rules.game import STRIKE, TAKE
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, PRINCESS, feature
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.turn import Turn

# A tip's number is its bit in the save. From the bridge's on, they are in the order of the pieces.
_TAG = const(70)  # of the section that holds those bits
_STRIKE = const(0)
_ROYAL = const(1)
_BRIDGE = const(2)
_ROUND_2 = const(9)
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
    phrase(
        b"You keep your % points, and\nthe castle scores again in\nround 2, which makes %.\n"
        b"In a game alone, you now need\n3 windows for them to score."
    ),
)


class Tips:
    def __init__(self, table: "Turn") -> None:
        self._table = table
        self._seen = table.session.shelf.sections.get("towers", _TAG, 2)

    def open_if_due(self) -> None:
        """As a turn begins."""
        table = self._table
        game = table.game
        if game.round and not game.turns_done and self._give(_ROUND_2):
            return
        if game.dragon_due:
            self._give(_BRIDGE + DRAGON - BRIDGE)
            return
        for index in range(table.choices.count):
            move = table.choices.moves[index]
            piece = feature(game.cards[(move - TAKE) % 3])
            tip = _STRIKE if move >= STRIKE else _ROYAL if piece <= PRINCESS else _BRIDGE + piece - BRIDGE
            if (move >= STRIKE or piece != FLOOR) and self._give(tip, move):
                table.panel.point_at_card((move - TAKE) % 3)
                if move < STRIKE:
                    table.return_to = move
                return

    def _give(self, tip: int, move: int = 0) -> bool:
        """Unless it has been seen, or is about a move that cannot be made."""
        table = self._table
        seen = self._seen
        bit = 1 << (tip & 7)
        if seen.data[tip >> 3] & bit or move and table.game.refusal(move):
            return False
        seen.data[tip >> 3] |= bit
        seen.length = 2
        table.app.saver.note()
        banked = table.game.banked(table.game.seat)
        table.tell(phrase(b"A tip")).show(_TIPS[tip], banked, banked + table.view.score)
        return True
