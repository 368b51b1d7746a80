"""What the screens of Flip Pick Towers call things."""

from engine.games.towers.rules.pieces import FLOOR, feature, floor_number
from engine.phrases import phrase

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
# By wish, and then again in brief. The royal's face covers the two spaces.
WISHES_IN_SKY = (
    phrase(b"  % own tower"),
    phrase(b"  windows in row"),
    phrase(b"  a high floor"),
    phrase(b"  gold in tower"),
    phrase(b"  a roof above"),
    phrase(b"  a beanstalk"),
    phrase(b"  a banner"),
    phrase(b"  royals in row"),
    phrase(b"  a dragon above"),
    phrase(b"  bridges in row"),
    phrase(b"  all 3 in tower"),
    phrase(b"  no neighbours"),
    phrase(b"  own tower"),
    phrase(b"  windows"),
    phrase(b"  height"),
    phrase(b"  gold bags"),
    phrase(b"  a roof"),
    phrase(b"  beanstalk"),
    phrase(b"  a banner"),
    phrase(b"  royals"),
    phrase(b"  a dragon"),
    phrase(b"  bridges"),
    phrase(b"  all three"),
    phrase(b"  space"),
)


def card_name(card: int) -> "int | bytes":
    """A floor goes by its number."""
    return floor_number(card) if feature(card) == FLOOR else PIECE_NAMES[feature(card)]
