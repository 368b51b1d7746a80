"""Judges and makes the whole turns of a saved game, about three times as fast as `refusal` and `play`.

Nothing is shown or taken back in the midst of those turns, so it keeps no stage and copies no castle.
"""

from engine.games.towers.rules.game import (
    ALL_MOVED,
    CHASE,
    DONE,
    GO_ON,
    MARK,
    MARKING,
    PIXIE_DUST,
    STRIKE,
    TAKE,
)
from engine.games.towers.rules.pieces import (
    BAG,
    DRAGON,
    FLOOR,
    GRIFFIN,
    LAST_FLOOR,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    feature,
    floor_number,
    resource,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers


class Replay:
    """It is all in a constructor, which a table drops once it has loaded."""

    def __init__(self, game: "Towers", moves: bytes) -> None:
        """From the set-up to the last GO_ON. If a move before that is illegal, it makes none."""

        def take_turn(seat: int, at: int) -> int:
            """Returns where it ends, or -1. A GO_ON is illegal here, so it never reads past the last."""
            castle = game.castles[seat]
            move = moves[at]
            piece = number = pixie = boxes = 0
            kind = -1
            if game.dragon_due:
                if not castle.has_place(DRAGON):
                    game.took[seat] = DONE
                    return at
                if move == CHASE and castle.holds(GRIFFIN):
                    castle.gain(GRIFFIN, -1)
                    at += 1
                else:
                    piece = DRAGON
            elif TAKE <= move < MARK:
                card = cards[(move - TAKE) % 3]
                kind = resource(card)
                pixie = castle.powers[PIXIE - TROLL]
                at += 1
                if move >= STRIKE:
                    if not game.may_strike(castle):
                        return -1
                    castle.strikes += 1
                elif card <= LAST_FLOOR:
                    piece = FLOOR
                    number = floor_number(card)
                elif feature(card) >= TROLL:
                    castle.gain(feature(card), 1)
                else:
                    piece = feature(card)
                    number = piece == ROOF and game.flags_on_offer(seat)
            else:
                return -1
            game.took[seat] = move
            while True:
                move = moves[at]
                at += 1
                if piece:  # a legal place shows that the card could be taken
                    if move >= TAKE or castle.refusal(piece, move, number):
                        return -1
                    castle.draw(piece, move, number)
                    piece = 0
                elif move == DONE and boxes < 2:
                    return at
                elif MARK <= move < PIXIE_DUST and (boxes or PAD_RESOURCE[move - MARK] == kind):
                    column = move - MARK
                    castle.pad[column] = filled = castle.pad[column] + 1
                    if filled >= PAD_BOXES[column]:
                        if filled > PAD_BOXES[column]:
                            return -1
                        number = PAD_HEIGHT[column]
                        if castle.has_place(BAG + PAD_RESOURCE[column]):
                            piece = BAG + PAD_RESOURCE[column]
                    kind = -1
                    boxes >>= 1
                elif move == PIXIE_DUST and pixie:
                    castle.gain(PIXIE, -1)
                    pixie = 0
                    boxes = 2
                else:
                    return -1

        cards = game.cards
        last = moves.rfind(bytes((GO_ON,)))
        at = 0
        while at <= last:
            if game.stage <= MARKING:
                for seat in range(game.seat, game.seats):
                    if at >= 0:
                        at = take_turn(seat, at)
                game.stage = ALL_MOVED
            if at < 0 or moves[at] != GO_ON or game.over:
                game.rewind(0)
                return
            game.played = at
            game.play(GO_ON)
            at += 1
