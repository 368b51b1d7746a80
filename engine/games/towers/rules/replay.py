"""Judges and makes the whole turns of a saved game, three times as fast as `refusal` and `play`.

Nothing is shown or taken back in the midst of those turns, so it keeps no stage and copies no castle.
"""

from engine.games.towers.rules.castle import TOP_LEVEL
from engine.games.towers.rules.game import (
    ALL_MOVED,
    CHASE,
    CHOOSING,
    DONE,
    GO_ON,
    LAST_STRIKE,
    MARK,
    MARKING,
    PIXIE_DUST,
    STRIKE,
    TAKE,
    TURNS,
)
from engine.games.towers.rules.pieces import (
    BAG,
    DECK_SIZE,
    DRAGON,
    FIRST_DRAGON,
    FIRST_ROOF,
    FLOOR,
    GRIFFIN,
    LAST_FLOOR,
    LAST_ROOF,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    feature,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers


class Replay:
    """It is all in a constructor, which a table drops once it has loaded."""

    def __init__(self, game: "Towers", moves: bytes) -> None:
        """From the set-up to the last GO_ON. If a move before that is illegal, it makes none."""
        struck_out = False

        def take_turn(seat: int, at: int) -> int:
            """Returns where it ends, or -1. A GO_ON is illegal here, so it never reads past the last."""
            nonlocal struck_out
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
                kind = card - 1 & 3  # its resource
                pixie = castle.powers[PIXIE - TROLL]
                at += 1
                if move >= STRIKE:
                    if not game.may_strike(castle):
                        return -1
                    castle.strikes += 1
                    struck_out = struck_out or castle.strikes == LAST_STRIKE
                elif card <= LAST_FLOOR:
                    number = card + 3 >> 2
                    place = moves[at]
                    if place & 15 or place >= TAKE:
                        piece = FLOOR
                    else:  # a floor with no power is the commonest move, so it makes no call
                        column = place >> 4
                        level = castle.top[column] + 1
                        if number >= castle.support[column] or castle.crown[column] or level > TOP_LEVEL:
                            return -1
                        castle.top[column] = level
                        castle.cells[place + level] = FLOOR
                        castle.numbers[place + level] = castle.support[column] = number
                        at += 1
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
            plain = False
            if game.stage <= MARKING:
                for seat in range(game.seat, game.seats):
                    at = take_turn(seat, at)
                    if at < 0:
                        break
                game.stage = ALL_MOVED
                goes_on = game.turns_done + 1 < (game.last_turn or TURNS) and not struck_out
                plain = goes_on and at < last and not game.dragon_due
            if at < 0 or moves[at] != GO_ON or game.over:
                game.rewind(0)
                return
            top = game.round * DECK_SIZE + game.flipped
            ahead = game.decks[top : top + 3]
            for card in ahead:
                if card >= FIRST_DRAGON or FIRST_ROOF <= card <= LAST_ROOF:
                    plain = False
            if plain:  # nothing can be scored, and no flags are on offer, so only the cards change
                cards[:] = ahead
                game.flipped += 3
                game.turns_done += 1
                game.stage = CHOOSING
                game.seat = 0
                game.revealed_at = at + 1
            else:
                game.played = at
                game.play(GO_ON)
            at += 1
