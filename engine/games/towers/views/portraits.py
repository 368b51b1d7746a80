"""Which face a seat has, at the table and as the players are chosen."""

from engine.play.adviser import PERSON
from engine.tiles.portraits import SECOND_PERSON_TILE


def portrait(seat: int, level: int) -> int:
    return SECOND_PERSON_TILE + seat - 1 if seat and level == PERSON else level
