"""Replays a stored game quickly, for Continue.

Most of a move's time goes on keeping track of the turn. A plain turn, which has no strike and no pixie, can
be judged and drawn in one go without that. All other moves are left to the rules.
"""

from micropython import const

from engine.games.towers.rules.game import CHOOSING, DONE, GO_ON, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.games.towers.rules.pieces import (
    BAG,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    ROOF,
    TROLL,
    feature,
    floor_number,
    resource,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

_LONGEST_PLAIN_TURN = const(5)  # a card, its place, a box, the place of its item, and DONE
_PIXIE_DUST = bytes((PIXIE_DUST,))


def skim(game: "Towers", moves: bytes) -> bool:
    """Play those before the last turn. False if one is illegal, and then the game must be dealt again."""
    stop = len(moves) - 1
    while stop > 0 and not (moves[stop - 1] == GO_ON and TAKE <= moves[stop] < MARK):
        stop -= 1
    while game.played < stop:
        if game.stage == CHOOSING and not _play_plain_turns(game, moves):
            return False
        move = moves[game.played]
        if game.refusal(move):
            return False
        game.play(move)
    return True


def _play_plain_turns(game: "Towers", moves: bytes) -> bool:
    """Of the seats that are still to take a card, up to the first whose turn may not be plain."""
    at = game.played
    seat = game.seat
    cards = game.cards
    pixie = moves.find(_PIXIE_DUST, at)
    for castle in game.castles[seat:]:
        move = moves[at]
        if not TAKE <= move < STRIKE or at < pixie < at + _LONGEST_PLAIN_TURN:
            break
        game.took[seat] = move
        card = cards[move - TAKE]
        piece = feature(card)
        at += 1
        move = moves[at]
        if piece >= TROLL:
            castle.gain(piece, 1)
        else:
            number = game.flags_on_offer(seat) if piece == ROOF else floor_number(card)
            if move >= TAKE or castle.refusal(piece, move, number):
                return False
            castle.draw(piece, move, number)
            at += 1
            move = moves[at]
        if MARK <= move < PIXIE_DUST:
            column = move - MARK
            kind = resource(card)
            left = PAD_BOXES[column] - castle.pad[column]
            if PAD_RESOURCE[column] != kind or not left:
                return False
            castle.pad[column] += 1
            at += 1
            move = moves[at]
            if left == 1 and move < TAKE and not castle.refusal(BAG + kind, move):
                castle.draw(BAG + kind, move, PAD_HEIGHT[column])
                at += 1
            elif left == 1 and castle.has_place(BAG + kind):
                return False
        if moves[at] != DONE:
            return False
        at += 1
        seat += 1
    if at > game.played:
        game.played = at
        game.pass_to(seat)
    return True
