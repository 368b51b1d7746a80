"""One seat's castle, pad and powers, and where each piece may be drawn.

A place is `column * 16 + level`, with columns 0 to 6. A piece that needs only a column has level 0.
"""

from struct import pack_into

from micropython import const

from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BEANSTALK,
    BRIDGE,
    DRAGON,
    FLOOR,
    PAD_BOXES,
    ROOF,
    SPENT_BAG,
    TROLL,
    WINDOW,
)
from engine.phrases import phrase

COLUMNS = const(7)
TOP_LEVEL = const(12)
PLACES = const(COLUMNS << 4)
# A new floor's level is known, so its place holds a power instead: 1 to 9 is a wizard's number.
WITH_TROLL = const(10)
_BRIDGE_NUMBER = const(6)
_SIZE = const(296)
_A_FLOOR = bytes((FLOOR,))
_WHOLE = "296s"


class Castle:
    def __init__(self) -> None:
        self._bytes = bytearray(_SIZE)  # one block, since a computer player copies it for each try
        view = memoryview(self._bytes)
        self.cells = view[0:112]  # by place: a piece, or 0
        self.numbers = view[112:224]  # by place: of the floor, or at level 0 of the foundation
        self.top = view[224:231]  # this and the next five go by column
        self.base = view[231:238]  # the level of its bridge, or 0
        self.support = view[238:245]  # 0 where there is no tower
        self.crown = view[245:252]  # ROOF, DRAGON, or 0 while it is open
        self.banner = view[252:259]
        self.beanstalk = view[259:266]  # its height
        self.pad = view[266:285]  # boxes crossed off, by pad column
        self.powers = view[285:289]  # uses left, by creature - TROLL
        self.housed = view[289:296]  # how many royals, unspent bags and windows it has, by piece
        self.strikes = 0
        self.flags = self.flag_column = 0

    def copy_from(self, other: "Castle") -> None:
        pack_into(_WHOLE, self._bytes, 0, other._bytes)  # a slice would allocate
        self.strikes = other.strikes
        self.flags = other.flags
        self.flag_column = other.flag_column

    def clear(self) -> None:
        pack_into(_WHOLE, self._bytes, 0, b"")
        self.strikes = self.flags = self.flag_column = 0

    def flags_on(self, column: int) -> int:
        return self.flags if self.flag_column == column else 0

    def holds(self, creature: int) -> int:
        return self.powers[creature - TROLL]

    def gain(self, creature: int, uses: int) -> None:
        self.powers[creature - TROLL] += uses

    def floors(self, column: int) -> int:
        return self.top[column] - self.base[column]

    def room(self, column: int) -> int:
        """How many more floors it could take without a power."""
        support = self.support[column]
        return min(support - 1, TOP_LEVEL - self.top[column]) if support and not self.crown[column] else 0

    def floors_to_use(self, column: int) -> int:
        """Those of an open tower that are empty, and those that it has room for."""
        count = self.room(column)
        for level in range(1, self.top[column] + 1):
            count += self.cells[column << 4 | level] == FLOOR
        return count

    def boxes_left(self, pad_column: int) -> int:
        return PAD_BOXES[pad_column] - self.pad[pad_column]

    def count_windows(self) -> int:
        return self.housed[WINDOW]

    def next_empty_floor(self, place: int) -> int:
        """The first from that place on, or -1."""
        return self._bytes.find(_A_FLOOR, place, PLACES)

    def next_home(self, place: int) -> int:
        """The same, but not under a dragon."""
        place = self.next_empty_floor(place)
        while place >= 0 and self.crown[place >> 4] == DRAGON:
            place = self.next_empty_floor(place + 1)
        return place

    def reach(self, piece: int, column: int) -> int:
        """The highest level of a place in `column` that could suit `piece`, powers aside."""
        if piece == BRIDGE:
            return self.top[column - 1] if column & 1 else 0
        return self.top[column] if FLOOR < piece <= WINDOW or piece == DRAGON else 0

    def has_place(self, piece: int, number: int = 0) -> bool:
        """Can `piece` be drawn anywhere without a power?"""
        # Floors, and what goes in them, are asked about in most moves, so they have short cuts.
        if piece == FLOOR:
            support = self.support
            for column in range(COLUMNS):
                if support[column] > number and not self.crown[column] and self.top[column] < TOP_LEVEL:
                    return True
            return False
        if piece <= WINDOW:
            return self.next_home(0) >= 0
        for column in range(COLUMNS):  # a bridge that fits anywhere in a gap fits at level 1
            if not self.refusal(piece, column << 4 | (piece == BRIDGE)):
                return True
        return piece == DRAGON and self.housed[BAG] > 0

    def refusal(self, piece: int, place: int, number: int = 0) -> "bytes | None":
        """Why `piece` cannot go at `place`. A DRAGON is fed the bag at a level, or perches at level 0."""
        column = place >> 4
        level = place & 15
        if piece == FLOOR:
            support = self.support[column]
            if not support:
                return phrase(b"Needs a foundation or a bridge")
            if self.crown[column]:
                return phrase(b"That tower is not open")
            if self.top[column] == TOP_LEVEL:
                return phrase(b"That tower is at level 12")
            if level and (level > WITH_TROLL or not self.powers[level != WITH_TROLL]):
                return phrase(b"No such power is held")
            if (level or number) < support or level == WITH_TROLL:
                return None
            return phrase(b"Needs a higher number below it")
        if piece <= WINDOW:
            if self.cells[place] != FLOOR:
                return phrase(b"Needs an empty floor")
            return phrase(b"A dragon holds that tower") if self.crown[column] == DRAGON else None
        if piece == BRIDGE:
            if not column & 1 or self.support[column]:
                return phrase(b"Needs a gap with no bridge")
            spans = 0 < level <= min(self.top[column - 1], self.top[column + 1])
            return None if spans else phrase(b"Needs a floor on both sides")
        if level:
            return None if piece == DRAGON and self.cells[place] == BAG else phrase(b"No gold bag is there")
        if piece == BEANSTALK:
            return (
                phrase(b"Needs a foundation with no stalk") if column & 1 or self.beanstalk[column] else None
            )
        if self.top[column] == self.base[column]:
            return phrase(b"Needs a tower with a floor")
        if piece == BANNER:
            if self.crown[column] == DRAGON:
                return phrase(b"A dragon holds that tower")
            return phrase(b"That tower has a banner") if self.banner[column] else None
        return phrase(b"That tower is not open") if self.crown[column] else None

    def draw(self, piece: int, place: int, number: int = 0) -> None:
        """Draw `piece` at a legal place. `number` is a floor's, a roof's flags or a beanstalk's height."""
        column = place >> 4
        level = place & 15
        if piece == FLOOR:
            if level:
                self.powers[level != WITH_TROLL] -= 1
                if level < WITH_TROLL:
                    number = level
            self.top[column] = level = self.top[column] + 1
            place = column << 4 | level
            self.cells[place] = FLOOR
            self.support[column] = self.numbers[place] = number
        elif piece <= WINDOW:
            self.cells[place] = piece
            self.housed[piece] += 1
        elif piece == BRIDGE:
            self.cells[place] = BRIDGE
            self.top[column] = self.base[column] = level
            self.support[column] = _BRIDGE_NUMBER
        elif piece == BANNER:
            self.banner[column] = 1
        elif piece == BEANSTALK:
            self.beanstalk[column] = number
        elif level:
            self.cells[place] = SPENT_BAG
            self.housed[BAG] -= 1
        else:
            self.crown[column] = piece
            if piece == ROOF and number:
                self.flags = number
                self.flag_column = column
