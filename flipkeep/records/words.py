"""The words that records and summaries use for what the engine knows by number."""

from engine.games.towers import pieces

# Each in the engine's order.
RESOURCES = ("gold", "glass", "fabric", "beans")
LINES = ("tower", "beanstalks", "gold", "banners", "royals", "windows", "flags")
WISHES = (
    *("solitude", "view", "heights", "treasure", "shelter", "garden"),
    *("pageant", "company", "daring", "crossing", "family", "quiet"),
)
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


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
