"""How the best castle lies in its section of the save. solo.py writes it, and best_castle.py reads it."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL

BEST_CASTLE_TAG = const(64)

# Where each part of its head is.
CLEAN_AT = const(0)
TOTAL_AT = const(1)  # two bytes
LAST_AT = const(3)  # the last round's points, in two bytes
DEAL_AT = const(5)  # four bytes
ROUND_AT = const(9)
WISHES_AT = const(10)  # three of them
FLAGS_AT = const(13)  # and then their column
HEAD_SIZE = const(15)
# Each column follows: its crown, banner and beanstalk, then a byte a level, of piece * 11 + number.
COLUMN_SIZE = const(3 + TOP_LEVEL + 1)
NUMBERS = const(11)
SIZE = const(HEAD_SIZE + COLUMNS * COLUMN_SIZE)
