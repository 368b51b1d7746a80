"""Who can sit in a seat: the engine's PERSON, EASY, NORMAL and HARD, and then this game's own rivals."""

from micropython import const

# The rivals go from the gentlest to the strongest. Saves hold these numbers.
GARDENER = const(4)
REGENT = const(9)

NAMES = "Player Easy Normal Hard Gardener Glazier Tamer Engineer Herald Regent"  # by level
