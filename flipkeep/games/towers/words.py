"""The words that records and summaries use for what the engine knows by number."""

from engine.games.towers.ai import levels
from engine.games.towers.assets import names as towers_names
from engine.games.towers.rules import pieces

# Each in the engine's order.
RESOURCES = towers_names.RESOURCES
LINES = ("tower", "beanstalks", "gold", "banners", "royals", "windows", "flags", "house")
HOSTS = tuple(levels.NAMES.lower().split()[levels.GARDENER :])  # of the house rules, from 1
WISHES = towers_names.WISHES
PIECES = {
    pieces.FLOOR: "floor",
    pieces.KING: "King",
    pieces.QUEEN: "Queen",
    pieces.PRINCESS: "Princess",
    pieces.BAG: "gold bag",
    pieces.WINDOW: "window",
    pieces.BANNER: "banner",
    pieces.BEANSTALK: "beanstalk",
    pieces.BRIDGE: "bridge",
    pieces.ROOF: "roof",
    pieces.DRAGON: "dragon",
    pieces.TROLL: "troll",
    pieces.WIZARD: "wizard",
    pieces.PIXIE: "pixie",
    pieces.GRIFFIN: "griffin",
}


def card_name(card: int) -> str:
    """Of a feature card of Flip Pick Towers."""
    piece = pieces.feature(card)
    return f"floor {pieces.floor_number(card)}" if piece == pieces.FLOOR else PIECES[piece]
