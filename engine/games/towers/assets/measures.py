"""What a commission's star can ask for: each is data for engine/games/towers/modes/goals.py, and words."""

from typing import NamedTuple

from engine.games.towers.modes import goals
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BRIDGE,
    DRAGON,
    FLOOR,
    KING,
    PRINCESS,
    QUEEN,
    ROOF,
    SPENT_BAG,
    WINDOW,
)


class Measure(NamedTuple):
    where: int
    what: int  # bits
    label: str  # on the play screen
    sentence: str  # in the briefing, with {n} for the number and {s} for a plural's ending

    def asking_for(self, number: int) -> str:
        return self.sentence.format(n=number, s="" if number == 1 else "s")


def _pieces(*pieces: int) -> int:
    return sum(1 << piece - 1 for piece in pieces)


_ROYALS = _pieces(KING, QUEEN, PRINCESS)
_FLOORS = _ROYALS | _pieces(FLOOR, BAG, WINDOW, SPENT_BAG)
_WINDOWS = _pieces(WINDOW)
_BAGS = _pieces(BAG)
_HEIGHT, _BEANSTALKS, _, _BANNERS, _WISHES, _, _FLAGS = (1 << line for line in range(7))

MEASURES = {
    "floors": Measure(goals.WHOLE_CASTLE, _FLOORS, "Floors", "Build {n} floor{s}"),
    "windows": Measure(goals.WHOLE_CASTLE, _WINDOWS, "Windows", "Put in {n} window{s}"),
    "bags": Measure(goals.WHOLE_CASTLE, _BAGS, "Gold bags", "Keep {n} gold bag{s}"),
    "royals": Measure(goals.WHOLE_CASTLE, _ROYALS, "Royals", "House {n} royal{s}"),
    "bridges": Measure(goals.WHOLE_CASTLE, _pieces(BRIDGE), "Bridges", "Build {n} bridge{s}"),
    "roofs": Measure(goals.WHOLE_CASTLE, _pieces(ROOF), "Roofs", "Roof {n} tower{s}"),
    "banners": Measure(goals.WHOLE_CASTLE, _pieces(BANNER), "Banners", "Hang {n} banner{s}"),
    "dragons": Measure(goals.WHOLE_CASTLE, _pieces(DRAGON), "Dragons", "Let {n} dragon{s} perch"),
    "windows on a level": Measure(goals.ONE_LEVEL, _WINDOWS, "Window row", "{n} windows on one level"),
    "royals on a level": Measure(goals.ONE_LEVEL, _ROYALS, "Royal row", "{n} royals on one level"),
    "floors on a level": Measure(goals.ONE_LEVEL, _FLOORS, "Floor row", "{n} floors on one level"),
    "windows in a tower": Measure(goals.ONE_TOWER, _WINDOWS, "Windows", "{n} windows in one tower"),
    "royals in a tower": Measure(goals.ONE_TOWER, _ROYALS, "Royals", "{n} royals in one tower"),
    "floors on bridges": Measure(goals.ON_BRIDGES, _FLOORS, "On bridges", "Build {n} floor{s} on bridges"),
    "bags under dragons": Measure(goals.UNDER_DRAGONS, _BAGS, "Hoard", "{n} bag{s} under a dragon"),
    "royals under dragons": Measure(goals.UNDER_DRAGONS, _ROYALS, "Hosts", "{n} royal{s} under a dragon"),
    "levels": Measure(goals.SCORE_SHEET, _HEIGHT, "Height", "Build up to level {n}"),
    "beanstalk points": Measure(goals.SCORE_SHEET, _BEANSTALKS, "Stalk pts", "Score {n} for beanstalks"),
    "banner points": Measure(goals.SCORE_SHEET, _BANNERS, "Banner pts", "Score {n} for banners"),
    "wish points": Measure(goals.SCORE_SHEET, _WISHES, "Royal pts", "Score {n} for royals"),
    "flag points": Measure(goals.SCORE_SHEET, _FLAGS, "Flag pts", "Score {n} for flags"),
    "points": Measure(goals.SCORE_SHEET, 0x7F, "Points", "Score {n} points"),
}
