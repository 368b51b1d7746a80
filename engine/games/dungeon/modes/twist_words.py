"""What each twist is called, and its sentence."""

from collections import namedtuple

from engine.phrases import phrase

Words = namedtuple("Words", ("name", "first", "second"))  # the two lines of one sentence

TWIST_WORDS = (  # by the number of its bit
    Words(
        phrase(b"Narrow"), phrase(b"There is one frame: flip one"), phrase(b"is its column, two is its row.")
    ),
    Words(phrase(b"Locks"), phrase(b"The four middle doors open"), phrase(b"only in a gold frame.")),
    Words(phrase(b"Halls"), phrase(b"A turn's two flips must share"), phrase(b"a row or a column.")),
    Words(
        phrase(b"River"), phrase(b"After each turn, row 2 drifts"), phrase(b"right and row 3 drifts left.")
    ),
    Words(phrase(b"Flood"), phrase(b"You cannot leave while any"), phrase(b"loot lies in the bottom row.")),
    Words(
        phrase(b"Thieves"), phrase(b"After a turn, awake monsters"), phrase(b"shut the loot that they touch.")
    ),
    Words(phrase(b"Springs"), phrase(b"After each turn, a chest shuts"), phrase(b"unless its key is up.")),
    Words(phrase(b"Seal"), phrase(b"To leave, your last turn must"), phrase(b"play a double, like 3 and 3.")),
)


def twist_number(twists: int, which: int = 0) -> int:
    """The bit of the first twist in force, or of a later one. It is -1 if there are too few."""
    for bit in range(len(TWIST_WORDS)):
        if twists >> bit & 1:
            if not which:
                return bit
            which -= 1
    return -1
