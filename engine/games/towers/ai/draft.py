"""The turn that a computer player is trying out, and the castle that it would leave.

A turn has up to four parts: a card, its box, and a pixie's two boxes. A part is a move and perhaps a
place. A draft keeps the first two parts for each of the three cards, so it has eight.
"""

from micropython import const

from engine.games.towers.rules.castle import WITH_TROLL
from engine.games.towers.rules.game import CHASE, DONE, MARK, PIXIE_DUST, STRIKE
from engine.games.towers.rules.pieces import (
    BAG,
    DRAGON,
    FLOOR,
    GRIFFIN,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PIXIE,
    ROOF,
    TROLL,
    feature,
    floor_number,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.ai.player import Player
    from engine.games.towers.rules.castle import Castle

PIXIE_PART = const(6)  # parts 0 to 5 are each card and then its box
PARTS = const(8)
PLACE = const(8)  # in a draft, + a part. The moves come first.
NOWHERE = const(112)  # one past the last place
WORST = const(-0x10000000)


def follow(player: "Player", slot: int) -> int:
    """Make the parts of one card and of the pixie, in the player's castle and plan.

    Returns the worth of their boxes, or WORST if one is in a full pad column. The last part's piece and
    number are left in the player. The move DONE stands for feeding a dragon or letting it perch.
    """
    game = player.game
    castle = player.castle
    plan = player.plan
    castle.copy_from(game.before[player.seat])
    length = boxes = 0
    for step in range(4):
        part = step + (2 * slot if step < 2 else PIXIE_PART - 2)
        move = player.draft[part]
        if not move:
            continue
        if part == PIXIE_PART:
            plan[length] = PIXIE_DUST
            length += 1
            castle.gain(PIXIE, -1)
        plan[length] = move
        length += move != DONE
        piece = number = 0
        if move < STRIKE:
            piece = feature(game.cards[slot])
            number = game.flags_on_offer(player.seat) if piece == ROOF else floor_number(game.cards[slot])
            if piece >= TROLL:
                castle.gain(piece, 1)
                piece = 0
        elif move < MARK:
            castle.strike()
        elif move < CHASE:
            column = move - MARK
            castle.pad[column] += 1
            left = PAD_BOXES[column] - castle.pad[column]
            if left < 0:
                return WORST
            boxes += player.box(column, left)
            if not left:
                piece = BAG + PAD_RESOURCE[column]
                number = PAD_HEIGHT[column]
        elif move == CHASE:
            castle.gain(GRIFFIN, -1)
        else:
            piece = DRAGON
        player.piece = piece
        player.number = number
        place = player.draft[PLACE + part]
        if piece and place != NOWHERE:
            plan[length] = place
            length += 1
            castle.draw(piece, place, number)
    plan[length] = DONE
    player.length = length + 1
    return boxes


def place_before(last: int, castle: "Castle", piece: int, number: int) -> int:
    """The next legal place, going from the right and from the top. -1 if there is none."""
    for column in range(last - 1 >> 4, -1, -1):
        support = castle.support[column]
        if piece != FLOOR:
            level = castle.reach(piece, column)
        else:  # a floor's level is a power, and a troll is wasted where the floor fits anyway
            level = WITH_TROLL if number >= support else support - 1
        while level >= 0:
            place = column << 4 | level
            if place < last and not castle.refusal(piece, place, number):
                return place
            if piece == FLOOR and level:  # a wizard only ever wants the highest number that fits
                level = support if level == WITH_TROLL else 1
            level -= 1
    return -1
