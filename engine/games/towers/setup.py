"""What the title menus need to know of Flip Pick Towers."""

from engine.games.towers.book import BOOK
from engine.play.adviser import HARD, PERSON

NAME = "Flip Pick Towers"
MOST_MOVES = 768
UNIT = "points"
LOW_IS_GOOD = False
ART = ("figures", "castle", "ground", "dragon")
HELP = BOOK
BLURB = "Draw a castle, a card a turn."
CREDIT = "by Rob Fisher and Adam Porter"
MODES = ("Solo", "In company")
LESSON_DEAL = 52172

_SITTERS = ("Person", "Easy computer", "Normal computer", "Hard computer")
OPTIONS = (("Seat 1", _SITTERS),) + tuple((f"Seat {seat}", ("Empty",) + _SITTERS) for seat in (2, 3, 4))


def levels(options: bytearray) -> bytes:
    """Who sits in each seat. People come first, so that the computers think while they choose."""
    sitters = [min(options[0], HARD)] + [option - 1 for option in options[1:] if option]
    return bytes(sitters.count(PERSON)) + bytes(filter(None, sitters))


def mode(options: bytearray) -> int:
    return int(len(levels(options)) > 1)
