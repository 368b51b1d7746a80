"""Where each of the computer players' weights is. assets/weights.txt says what they mean.

A weight is in hundredths of a point. packer/players.py describes the file that holds them.
"""

from micropython import const

POINT = const(100)

# The castle as a whole.
SCORE = const(0)
HIGHEST = const(1)
REACH = const(2)
ALL_ROOM = const(3)
UNGUARDED = const(4)
STRIKES = const(5)  # + 0 to 3
MOST_ROOM = const(9)  # + 0 to 4
EMPTY = const(14)  # + 0 to 3
WINDOWS = const(18)  # + 0 to 3
POWER = const(22)  # + a creature - TROLL
HOUSED = const(26)  # + a royal, bag or window - KING

# Each tower.
BRIDGED = const(31)
CROWNED = const(32)  # + ROOF or DRAGON - ROOF
BARE = const(34)
BARE_SQUARED = const(35)
FITS = const(36)
OPEN_FLOORS = const(37)
ROOM_BY_FLOORS = const(38)
ROOM_BY_BANNER = const(39)
ROOM = const(40)  # + 0 to 9

BOX = const(50)  # + BOX_START[a pad column] + the boxes that it leaves
BOX_START = b"\0\0\0\0\0\0\3\3\3\3\3\6\6\6\6\x0b\x0d\x10\x14"
WHIM = const(75)
WEIGHTS = const(76)

# Each wish has these of its own, for each royal that is still to come...
HOME = const(0)
HOME_POINTS = const(1)
NEXT_HOME_POINTS = const(2)
NEXT_HOME_BY_ROOM = const(3)
# ...and for each royal in the castle.
WISH_POINTS = const(4)
ON_TOP = const(5)
EMPTY_ON_LEVEL = const(6)
# A royal that scores already has a second set of these.
FIGURE = const(7)
LEVEL = const(8)
UNDER_SKY = const(9)
ROOM_ABOVE = const(10)
EMPTY_IN_TOWER = const(11)
ROYALS_IN_TOWER = const(12)
GRANTED = const(6)
WISH_WEIGHTS = const(19)

# The file has a page for each turn of the game, and then the styles.
PAGES = const(37)
PAGE_BYTES = const(608)
STYLES_A_LEVEL = const(5)  # alone, and in each seat
NO_LEANING = const(128)  # a style has a byte for each weight: this, plus tenths of a point
