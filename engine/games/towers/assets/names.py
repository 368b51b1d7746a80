"""How sources and records spell Flip Pick Towers' cards, resources and wishes."""

from engine.games.towers.rules import pieces

#: Every kind of card but a floor, which goes by its number.
FEATURES = {
    pieces.KING: "king",
    pieces.QUEEN: "queen",
    pieces.PRINCESS: "princess",
    pieces.BRIDGE: "bridge",
    pieces.ROOF: "roof",
    pieces.DRAGON: "dragon",
    pieces.TROLL: "troll",
    pieces.WIZARD: "wizard",
    pieces.PIXIE: "pixie",
    pieces.GRIFFIN: "griffin",
}
# These two are in the order of their numbers.
RESOURCES = ("gold", "glass", "fabric", "beans")
HOUSES = ("garden", "chapel", "crag", "gorge", "fair", "palace")  # from 1
WISHES = (
    *("solitude", "view", "heights", "treasure", "shelter", "garden"),
    *("pageant", "company", "daring", "crossing", "family", "quiet"),
)
