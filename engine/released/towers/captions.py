"""The line above the castle: what the choice under the cursor would do."""

from engine.games.towers.castle import WITH_TROLL
from engine.games.towers.pieces import (
    BAG,
    BANNER,
    BEANSTALK,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_HEIGHT,
    PAD_RESOURCE,
    PRINCESS,
    TROLL,
    WIZARD,
    feature,
    floor_number,
    resource,
)
from engine.games.towers.rules import CHASE, DONE, MARK, PIXIE_DUST, STRIKE, TAKE
from engine.phrases import phrase
from engine.released.towers.choices import SKIP
from engine.released.towers.words import PIECE_NAMES, POWER_WORDS, RESOURCE_NAMES, WISH_WORDS
from engine.ui.canvas import PINK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.released.towers.table import TowersTable


def caption(table: "TowersTable", move: int) -> None:
    game = table.game
    if move < TAKE:
        _place(table, move & 15)
    elif move < STRIKE:
        _card(table, game.cards[move - TAKE])
    elif move < MARK:
        kind = RESOURCE_NAMES[resource(game.cards[move - STRIKE])]
        table.say(phrase(b"No fit: strike % of 3, + %"), game.castle.strikes() + 1, kind, PINK)
    elif move < PIXIE_DUST:
        _box(table, move - MARK)
    elif move == PIXIE_DUST:
        table.say(phrase(b"Spend a pixie: two more boxes"))
    elif move == CHASE:
        table.say(phrase(b"<> Your griffin chases it off"))
    elif move == DONE:
        table.say(phrase(b"End the turn?"))
    elif move == SKIP:
        table.say(phrase(b"Cross off nothing"))


def _card(table: "TowersTable", card: int) -> None:
    piece = feature(card)
    if piece == FLOOR:
        table.say(phrase(b"Floor %, with %"), floor_number(card), RESOURCE_NAMES[resource(card)])
    elif piece <= PRINCESS:
        table.say(phrase(b"%: %"), PIECE_NAMES[piece], WISH_WORDS[table.game.wishes[piece - KING]][0])
    elif piece >= TROLL:
        table.say(POWER_WORDS[piece - TROLL])
    elif piece == BRIDGE:
        table.say(phrase(b"Bridge: a new tower in a gap"))
    else:
        flags = table.game.flags_on_offer(table.game.seat)
        table.say(phrase(b"Roof: ends a tower. Flags: %") if flags else phrase(b"Roof: ends a tower"), flags)


def _place(table: "TowersTable", level: int) -> None:
    """These leave room for the points at the end of the line."""
    game = table.game
    piece = game.piece
    if piece == DRAGON:
        table.say(phrase(b"<> Feed it this gold bag") if level else phrase(b"<> Perch: shuts this tower"))
    elif piece != FLOOR:
        table.say(phrase(b"Hang the %") if piece == BANNER else phrase(b"Place the %"), PIECE_NAMES[piece])
    elif level == WITH_TROLL:
        table.say(phrase(b"^_ Spend a troll"))
    elif level:
        table.say(phrase(b"^_ Wizard makes it a %"), level)
    elif game.castle.holds(TROLL) or game.castle.holds(WIZARD):
        table.say(phrase(b"^_ Floor %, or use a power"), game.number)
    else:
        table.say(phrase(b"<> Place floor %"), game.number)


def _box(table: "TowersTable", column: int) -> None:
    castle = table.game.castle
    item = BAG + PAD_RESOURCE[column]
    left = PAD_BOXES[column] - castle.pad[column] - 1
    if left and item == BEANSTALK:
        table.say(phrase(b"This and % more: a stalk % high"), left, PAD_HEIGHT[column])
    elif left:
        table.say(phrase(b"This and % more earn a %"), left, PIECE_NAMES[item])
    elif castle.has_place(item):
        table.say(phrase(b"This box earns a %"), PIECE_NAMES[item])
    else:
        table.say(phrase(b"No place: the % is lost"), PIECE_NAMES[item], colour=PINK)
