"""Who can sit in a seat: the engine's PERSON, EASY, NORMAL and HARD, and then this game's own rivals."""

from micropython import const

# From the gentlest. Saves hold these numbers.
GARDENER = const(4)
GLAZIER = const(5)
TAMER = const(6)
ENGINEER = const(7)
HERALD = const(8)
REGENT = const(9)

NAMES = "Player Easy Normal Hard Gardener Glazier Tamer Engineer Herald Regent"  # by level
