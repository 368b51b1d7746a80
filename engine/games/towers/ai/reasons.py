"""Says why a hint is good: the points that it wins now, or else what it makes possible."""

from micropython import const

from engine.games.towers.ai.draft import PIXIE_PART
from engine.games.towers.rules.game import CHASE, MARK, STRIKE, TAKE
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, PAD_BOXES, PAD_RESOURCE, TROLL, feature
from engine.games.towers.rules.scoring import score
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.ai.player import Player

_REASONS = (
    phrase(b"With the pixie, you gain %"),
    # By piece: what drawing it gains, or what a creature is for.
    phrase(b"Builds higher and gains %"),
    phrase(b"Pleases the King and gains %"),
    phrase(b"Pleases the Queen and gains %"),
    phrase(b"The Princess gains you %"),
    phrase(b"Earns a gold bag and gains %"),
    phrase(b"Earns a window and gains %"),
    phrase(b"Finishes a banner and gains %"),
    phrase(b"Grows a beanstalk and gains %"),
    phrase(b"Grants a wish and gains %"),
    phrase(b"Tops a tower and gains %"),
    phrase(b"A daring royal gains you %"),
    phrase(b"A troll revives a stuck tower"),
    phrase(b"A wizard makes a floor fit"),
    phrase(b"A pixie gives two extra boxes"),
    phrase(b"A griffin will stop a dragon"),
    # By resource.
    phrase(b"Only % more to earn a gold bag"),
    phrase(b"Only % more to earn a window"),
    phrase(b"Only % more to earn a banner"),
    phrase(b"Only % more to earn a beanstalk"),
)
_BY_RESOURCE = const(16)


def explain(player: "Player") -> bytes:
    """The reason for a plan that the player has just followed. This sets its `why_value`."""
    game = player.game
    castle = player.draft.castle
    seat = player.draft.seat
    move = player.plan[0]
    piece = DRAGON if game.dragon_due else feature(game.cards[player.favourite])
    if STRIKE <= move < MARK:
        return phrase(b"No card fits without a power")
    player.why_value = score(game, seat, castle) - score(game, seat, game.before[seat])
    if player.why_value > 0:
        return _REASONS[0 if player.draft.moves[PIXIE_PART] else player.draft.piece or piece]
    if move == CHASE:
        return phrase(b"The griffin costs you no points")
    if move < TAKE:
        return (
            phrase(b"Feeding it saves your towers")
            if move & 15
            else phrase(b"You will miss this tower least")
        )
    if piece >= TROLL:
        return _REASONS[piece]
    player.why_value = castle.room(player.plan[1] >> 4)
    if (piece == FLOOR or piece == BRIDGE) and player.why_value > 1:
        return phrase(b"Leaves room for % more floors")
    column = player.draft.moves[2 * player.favourite + 1] - MARK
    if column >= 0 and castle.pad[column] < PAD_BOXES[column]:
        player.why_value = PAD_BOXES[column] - castle.pad[column]
        return _REASONS[_BY_RESOURCE + PAD_RESOURCE[column]]
    return phrase(b"The other cards help you less")
