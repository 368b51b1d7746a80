"""Explains each idea once, when it first comes up."""

from micropython import const

from engine.games.towers.rules.game import STRIKE, TAKE
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, PRINCESS, feature
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.screens.turn import Turn
    from engine.save.shelf import Shelf

# A tip's number is its bit in the save. From the bridge's on, they are in the order of the pieces.
_TAG = const(70)  # of the section that holds those bits
_STRIKE = const(0)
_ROYAL = const(1)
_BRIDGE = const(2)
_ROOF = const(3)
_ROUND_2 = const(9)
_SHARING = const(10)
_FLAGS_ALONE = phrase(b"A first roof has 3 flags,\nless one after every 6 turns.")
_TIPS = (  # two pages each
    phrase(b"Tip: when no card fits, you\ntake a strike instead."),
    phrase(b"A troll or wizard may help.\nThree strikes end the game."),
    phrase(b"Tip: this royal can move into\nan empty floor."),
    phrase(b"Royals score if they get what\nthey want. The sky says what."),
    phrase(b"Tip: this bridge joins floors\nof two neighbouring towers."),
    phrase(b"Build on it as on a 6. Height\ncounts from the ground."),
    phrase(b"Tip: this roof closes a tower\nto any more floors."),
    phrase(b"A first roof has 3 flags,\nless one per rival's roof."),
    phrase(b"Tip: a dragon eats a gold bag\nor closes a tower for good."),
    phrase(b"The choice is yours. Only a\ngriffin can chase it off."),
    phrase(b"Tip: keep this troll, and it\nsets one floor on any number."),
    phrase(b"To use it, move a floor to a\ntower where it does not fit."),
    phrase(b"Tip: keep this wizard, and it\ngives one floor a new number."),
    phrase(b"As you place a floor, press\n^ or _ to change its number."),
    phrase(b"Tip: keep this pixie, and one\nday it fills any two boxes."),
    phrase(b"From your next turn, you can\npick it under the boxes."),
    phrase(b"Tip: keep this griffin, and\nit will chase off one dragon."),
    b"",
    phrase(b"Tip: round 1's % and this\nround's % make your score."),
    phrase(b"In a game alone, windows now\nscore only if you have 3."),
    phrase(b"Tip: you all choose from the\nsame three cards."),
    phrase(b"A card that you take is still\nthere for the others to take."),
)


class Tips:
    def __init__(self, shelf: "Shelf") -> None:
        self._seen = shelf.sections.get("towers", _TAG, 2)

    def tell_if_due(self, table: "Turn") -> None:
        """As a turn begins."""
        game = table.game
        if game.round and not game.turns_done and self._give(table, _ROUND_2):
            return
        if game.seats > 1 and self._give(table, _SHARING):
            return
        if game.dragon_due:
            self._give(table, _BRIDGE + DRAGON - BRIDGE)
            return
        for index in range(table.choices.count):
            move = table.choices.moves[index]
            piece = feature(game.cards[(move - TAKE) % 3])
            tip = _STRIKE if move >= STRIKE else _ROYAL if piece <= PRINCESS else _BRIDGE + piece - BRIDGE
            if (move >= STRIKE or piece != FLOOR) and self._give(table, tip, move):
                if move < STRIKE:
                    table.panel.point_at_card(move - TAKE)
                    table.choices.index = index
                return

    def _give(self, table: "Turn", tip: int, move: int = 0) -> bool:
        """Unless it has been seen, or is about a move that cannot be made."""
        seen = self._seen
        bit = 1 << (tip & 7)
        if seen.data[tip >> 3] & bit or move and table.game.refusal(move):
            return False
        seen.data[tip >> 3] |= bit
        seen.length = 2
        table.app.saver.note()
        more = _FLAGS_ALONE if tip == _ROOF and table.game.seats == 1 else _TIPS[2 * tip + 1]
        table.tell(_TIPS[2 * tip], more, table.game.banked(table.game.seat), table.view.score)
        return True
