"""Where each of the computer players' weights is. assets/weights.txt says what they mean.

A weight is in hundredths of a point. assets/players.py describes the file that holds them.
"""

from micropython import const

POINT = const(100)

# The castle as a whole.
SCORE = const(0)
HIGHEST = const(1)
GAP = const(2)
TALLEST_BARE = const(3)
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
FLOORS = const(34)
BARE = const(35)
BARE_SQUARED = const(36)
FITS = const(37)
OPEN_FLOORS = const(38)
ROOM_BY_FLOORS = const(39)
ROOM_BY_TOP = const(40)
ROOM_BY_BANNER = const(41)
ROOM = const(42)  # + 0 to 9

BOX = const(52)  # + BOX_START[a pad column] + the boxes that it leaves
BOX_START = b"\0\0\0\0\0\0\3\3\3\3\3\6\6\6\6\x0b\x0d\x10\x14"
WHIM = const(77)
WEIGHTS = const(78)

# Each wish has these of its own, for each royal that is still to come...
HOME = const(0)
HOME_LEVEL = const(1)
HOME_UNDER_SKY = const(2)
HOME_POINTS = const(3)
BEST_HOME = const(4)
NEXT_HOME_POINTS = const(5)
NEXT_HOME_BY_ROOM = const(6)
# ...and for each royal in the castle.
WISH_POINTS = const(7)
ON_TOP = const(8)
EMPTY_ON_LEVEL = const(9)
KIN_ON_LEVEL = const(10)
NEXT_ON_LEVEL = const(11)
# A royal that scores already has a second set of these.
FIGURE = const(12)
LEVEL = const(13)
UNDER_SKY = const(14)
ROOM_ABOVE = const(15)
EMPTY_IN_TOWER = const(16)
ROYALS_IN_TOWER = const(17)
GRANTED = const(6)
WISH_WEIGHTS = const(24)

MOST_HOMES = const(5)  # empty floors that are weighed for royals, so that a weighing fits in a frame

# Each turn has a page of weights. The file has each stage's first and last, the styles, and the adjustments.
PAGES = const(37)
PAGE_BYTES = const(732)
STYLES_AT = const(13 * PAGE_BYTES)
SEAT_STYLES = const(10)  # each level's style comes first, and from here what each seat adds in company
HOUSE_STYLES = const(14)  # from here, two for each house rule: a guest's, and its own rival's
NO_LEANING = const(128)  # a style has a byte for each weight: this, plus tenths of a point
ADJUSTMENTS_AT = const(STYLES_AT + 26 * WEIGHTS)
STAGES = const(6)
STAGE_PAGES = const(6)
ADJUSTMENTS = const(336)  # in a stage
ADJUSTMENT_BYTES = const(4)  # a fact, a weight, and two for the amount
NO_ADJUSTMENT = const(0x8000)  # an amount is this, plus hundredths of a point
