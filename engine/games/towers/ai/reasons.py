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
    phrase(b"With the pixie, it scores %."),
    # By piece: what drawing it gains, or what a creature is for.
    phrase(b"It builds higher and scores %."),
    phrase(b"His wish then scores you %."),
    phrase(b"Her wish then scores you %."),
    phrase(b"Her wish then scores you %."),
    phrase(b"It earns a bag and scores %."),
    phrase(b"It earns a window, scoring %."),
    phrase(b"It earns a banner, scoring %."),
    phrase(b"It grows a stalk and scores %."),
    phrase(b"It grants a wish and scores %."),
    phrase(b"It tops a tower and scores %."),
    phrase(b"A royal then scores you %."),
    phrase(b"It can revive a stuck tower."),
    phrase(b"It can make a floor fit later."),
    phrase(b"It will fill two extra boxes."),
    phrase(b"It will chase off a dragon."),
    # By resource.
    phrase(b"A gold bag is then % away."),
    phrase(b"A window is then % away."),
    phrase(b"A banner is then % away."),
    phrase(b"A beanstalk is then % away."),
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
        return phrase(b"No card fits by itself.")
    player.why_value = score(game, seat, castle) - score(game, seat, game.before[seat])
    if player.why_value > 0:
        return _REASONS[0 if player.draft.moves[PIXIE_PART] else player.draft.piece or piece]
    if move == CHASE:
        return phrase(b"That costs you no points.")
    if move < TAKE:
        return (
            phrase(b"That keeps your towers open.")
            if move & 15
            else phrase(b"You will miss this tower least.")
        )
    if piece >= TROLL:
        return _REASONS[piece]
    player.why_value = castle.room(player.plan[1] >> 4)
    if (piece == FLOOR or piece == BRIDGE) and player.why_value > 1:
        return phrase(b"It leaves room for % floors.")
    column = player.draft.moves[2 * player.favourite + 1] - MARK
    if column >= 0 and castle.pad[column] < PAD_BOXES[column]:
        player.why_value = PAD_BOXES[column] - castle.pad[column]
        return _REASONS[_BY_RESOURCE + PAD_RESOURCE[column]]
    return phrase(b"The other cards help you less.")
