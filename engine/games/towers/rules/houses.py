"""The tournament's house rules. Each adds a line to the score, and changes nothing else."""

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, PLACES
from engine.games.towers.rules.pieces import DRAGON, FLOOR, KING, PRINCESS, QUEEN, ROOF, WINDOW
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

_NAMES = (
    phrase(b"Garden"),
    phrase(b"Chapel"),
    phrase(b"Crag"),
    phrase(b"Gorge"),
    phrase(b"Fair"),
    phrase(b"Palace"),
)


class House:
    def __init__(self, number: int) -> None:
        self.number = number
        self.name = _NAMES[number - 1]

    def points(self, castle: "Castle") -> int:
        points = 0
        for column in range(COLUMNS):
            if castle.top[column]:
                points += self.in_column(castle, column)
        return points

    def in_column(self, castle: "Castle", column: int) -> int:
        house = self.number
        top = castle.top[column]
        if house == GARDEN:
            return 4 * top if top <= castle.beanstalk[column] else 0
        if house == CRAG:
            return 4 * castle.floors(column) if castle.crown[column] == DRAGON else 0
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
