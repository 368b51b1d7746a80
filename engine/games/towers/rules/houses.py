"""The tournament's house rules. Each adds a line to the score, and changes nothing else."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, PLACES
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, KING, PRINCESS, QUEEN, ROOF, WINDOW
from engine.games.towers.rules.wishes import others_on_level
from engine.phrases import phrase

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle

# In the order of their rivals. Saves hold these numbers, and 0 is the standard game.
GARDEN = const(1)
CHAPEL = const(2)
CRAG = const(3)
GORGE = const(4)
FAIR = const(5)
PALACE = const(6)

_WORDS = (  # the name of each one's line, and its rule
    phrase(b"Garden"),
    phrase(b"A tower no taller than its"),
    phrase(b"beanstalk scores 2 a floor."),
    phrase(b"Chapel"),
    phrase(b"A window scores 3 for each"),
    phrase(b"other window on its level."),
    phrase(b"Crag"),
    phrase(b"A perched dragon scores 2 for"),
    phrase(b"each floor of its tower."),
    phrase(b"Gorge"),
    phrase(b"Each floor built on a bridge"),
    phrase(b"scores its level."),
    phrase(b"Fair"),
    phrase(b"A tower with both a roof and"),
    phrase(b"a banner scores 8."),
    phrase(b"Palace"),
    phrase(b"In a tower, a royal scores 3"),
    phrase(b"for each lesser royal below it."),
)


class House:
    def __init__(self, number: int) -> None:
        self.number = number
        self.name = _WORDS[3 * number - 3]
        self.says = _WORDS[3 * number - 2 : 3 * number]

    def points(self, castle: "Castle") -> int:
        points = 0
        for column in range(COLUMNS):
            if castle.top[column]:
                points += self._in_column(castle, column)
        return points

    def _in_column(self, castle: "Castle", column: int) -> int:
        house = self.number
        top = castle.top[column]
        if house == GARDEN:
            return 2 * top if top <= castle.beanstalk[column] else 0
        if house == CRAG:
            return 2 * castle.floors(column) if castle.crown[column] == DRAGON else 0
        if house == GORGE:
            return castle.floors(column) * (castle.base[column] + 1 + top) >> 1 if column & 1 else 0
        if house == FAIR:
            return 8 * castle.banner[column] if castle.crown[column] == ROOF else 0
        cells = castle.cells
        points = queens = princesses = 0
        for place in range(column << 4 | 1, (column << 4 | top) + 1):
            piece = cells[place]
            if house == CHAPEL:
                # A call here would be the deepest of a hint's, and the stack is small.
                for other in range(place & 15, PLACES if piece == WINDOW else 0, 16):
                    points += 3 * (cells[other] == WINDOW and other != place)
            elif piece == PRINCESS:
                princesses += 1
            elif piece == QUEEN:
                queens += 1
                points += 3 * princesses
            elif piece == KING:
                points += 3 * (queens + princesses)
        return points

    def openings(self, castle: "Castle") -> int:
        """In the Chapel, the places that could still take a window, once for each window on their level."""
        cells = castle.cells
        count = 0
        for place in range(PLACES if self.number == CHAPEL else 0):
            if cells[place] == WINDOW:
                level = place & 15
                for column in range(COLUMNS):
                    to_build = level - castle.top[column]
                    count += cells[column << 4 | level] == FLOOR or 0 < to_build <= castle.room(column)
        return count

    def counts(self, castle: "Castle", place: int) -> bool:
        """Is what stands at `place` a reason for its points?"""
        piece = castle.cells[place]
        if not piece or piece == BRIDGE or not self._in_column(castle, place >> 4):
            return False
        if self.number == CHAPEL:
            return piece == WINDOW and others_on_level(castle, place, WINDOW, WINDOW) > 0
        return self.number != PALACE or KING <= piece <= PRINCESS
