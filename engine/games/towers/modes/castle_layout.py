"""How the best castle lies in its section of the save. standard.py writes it, and best_castle.py reads it."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL

BEST_CASTLE_TAG = const(64)

# A head: whether it was clean, its total, its last round's points, the deal, that round, the three wishes,
# and the flags with their column.
HEAD = "<BHHIB5B"
HEAD_SIZE = const(15)
# Each column follows: its crown, banner and beanstalk, then a byte a level, of piece * 11 + number.
COLUMN_SIZE = const(3 + TOP_LEVEL + 1)
NUMBERS = const(11)
SIZE = const(HEAD_SIZE + COLUMNS * COLUMN_SIZE)
