"""What the screens of Flip Pick Towers call things, and which tiles picture them."""

from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, KING, TROLL, feature, floor_number
from engine.games.towers.rules.scoring import HOUSE_LINE
from engine.phrases import phrase
from engine.tiles.figures import BRIDGE_TILE, DRAGON_TILE, FLOOR1_TILE, KING_TILE, TROLL_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers

PIECE_NAMES = (
    b"",
    phrase(b"floor"),
    phrase(b"King"),
    phrase(b"Queen"),
    phrase(b"Princess"),
    phrase(b"gold bag"),
    phrase(b"window"),
    phrase(b"banner"),
    phrase(b"beanstalk"),
    phrase(b"bridge"),
    phrase(b"roof"),
    phrase(b"dragon"),
    phrase(b"troll"),
    phrase(b"wizard"),
    phrase(b"pixie"),
    phrase(b"griffin"),
)
RESOURCE_NAMES = (phrase(b"gold"), phrase(b"glass"), phrase(b"fabric"), phrase(b"beans"))
WISH_NAMES = (
    phrase(b"own tower"),
    phrase(b"windows"),
    phrase(b"height"),
    phrase(b"gold bags"),
    phrase(b"a roof"),
    phrase(b"beanstalk"),
    phrase(b"a banner"),
    phrase(b"company"),
    phrase(b"a dragon"),
    phrase(b"bridges"),
    phrase(b"family"),
    phrase(b"quiet"),
)
_LINE_NAMES = (
    phrase(b"Tower"),
    phrase(b"Stalks"),
    phrase(b"Gold"),
    phrase(b"Banners"),
    phrase(b"Royals"),
    phrase(b"Windows"),
    phrase(b"Flags"),
)


def line_name(game: "Towers", line: int) -> bytes:
    return game.house.name if game.house and line == HOUSE_LINE else _LINE_NAMES[line]


def card_name(card: int) -> "int | bytes":
    """A floor goes by its number."""
    return floor_number(card) if feature(card) == FLOOR else PIECE_NAMES[feature(card)]


def card_figure(card: int) -> int:
    """The figures sheet has the floors, the bridge and roof, the royals and the creatures, each in order."""
    piece = feature(card)
    if piece == FLOOR:
        return FLOOR1_TILE + floor_number(card) - 1
    if piece == DRAGON:
        return DRAGON_TILE
    if piece >= TROLL:
        return TROLL_TILE + piece - TROLL
    return BRIDGE_TILE + piece - BRIDGE if piece >= BRIDGE else KING_TILE + piece - KING
