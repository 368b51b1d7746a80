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
    picture: str  # in the signs of the legend in commissions.txt
    limit: str = ""  # the sentence for "at most", if that is allowed

    def asking_for(self, number: int, at_most: bool = False) -> str:
        return (self.limit if at_most else self.sentence).format(n=number or "no", s="s" * (number > 1))


def _pieces(*pieces: int) -> int:
    return sum(1 << piece - 1 for piece in pieces)


_ROYALS = _pieces(KING, QUEEN, PRINCESS)
_FLOORS = _ROYALS | _pieces(FLOOR, BAG, WINDOW, SPENT_BAG)
_FILLED = _ROYALS | _pieces(BAG, WINDOW)
_WINDOWS = _pieces(WINDOW)
_BAGS = _pieces(BAG)
_HEIGHT, _BEANSTALKS, _, _BANNERS, _WISHES, _, _FLAGS = (1 << line for line in range(7))

MEASURES = {
    "floors": Measure(
        goals.WHOLE_CASTLE,
        _FLOORS,
        "Floors",
        "Build {n} floor{s}",
        ".... m.m. #m#m #### ####",
        "No more than {n} floor{s}",
    ),
    "empty floors": Measure(
        goals.WHOLE_CASTLE,
        _pieces(FLOOR),
        "Empty",
        "Keep {n} floor{s} empty",
        ".... m.a. kmwm wq$p $wkw",
        "Leave {n} floor{s} empty",
    ),
    "windows": Measure(
        goals.WHOLE_CASTLE, _WINDOWS, "Windows", "Put in {n} window{s}", ".... .m.. .w.m m#.w ww.#"
    ),
    "bags": Measure(
        goals.WHOLE_CASTLE, _BAGS, "Gold bags", "Keep {n} gold bag{s}", ".... .m.. .$.m m#.$ $$.#"
    ),
    "eaten bags": Measure(
        goals.WHOLE_CASTLE,
        _pieces(SPENT_BAG),
        "Fed",
        "Feed {n} dragon{s}",
        "d..d .... .m.. .x.m t$.x",
    ),
    "royals": Measure(
        goals.WHOLE_CASTLE, _ROYALS, "Royals", "House {n} royal{s}", ".... .a.. .k.a a#.p qp.q"
    ),
    "bridges": Measure(
        goals.WHOLE_CASTLE, _pieces(BRIDGE), "Bridges", "Build {n} bridge{s}", ".... .m.m .#=# .#.# t#.#"
    ),
    "roofs": Measure(
        goals.WHOLE_CASTLE, _pieces(ROOF), "Roofs", "Roof {n} tower{s}", ".... .a.. .#.a a#.# ##.#"
    ),
    "banners": Measure(
        goals.WHOLE_CASTLE, _pieces(BANNER), "Banners", "Hang {n} banner{s}", ".... .m.. .b.m mb.b bb.b"
    ),
    "dragons": Measure(
        goals.WHOLE_CASTLE, _pieces(DRAGON), "Dragons", "Let {n} dragon{s} perch", ".... d... #.d. #.#. #t#t"
    ),
    "windows on a level": Measure(
        goals.ONE_LEVEL, _WINDOWS, "Window row", "{n} windows on a level", ".... .... mmmm wwww #=##"
    ),
    "royals on a level": Measure(
        goals.ONE_LEVEL, _ROYALS, "Royal row", "{n} royals on a level", ".... .... mmmm kqpq #=##"
    ),
    "floors on a level": Measure(
        goals.ONE_LEVEL, _FLOORS, "Floor row", "{n} floors on a level", ".... .... mmmm #### #=##"
    ),
    "windows in a tower": Measure(
        goals.ONE_TOWER, _WINDOWS, "Windows", "{n} windows in a tower", ".a.. .w.. .w.. .w.. tw.t"
    ),
    "royals in a tower": Measure(
        goals.ONE_TOWER, _ROYALS, "Royals", "{n} royals in a tower", ".a.. .p.. .q.. .k.. tq.t"
    ),
    "floors on bridges": Measure(
        goals.ON_BRIDGES, _FLOORS, "On bridges", "{n} floor{s} on bridges", ".m.. .#.. m#m. #=#. #.#t"
    ),
    "bags under dragons": Measure(
        goals.UNDER_DRAGONS, _BAGS, "Hoard", "{n} bag{s} under a dragon", ".d.. .$.. .$.. .$.. t$.t"
    ),
    "royals under dragons": Measure(
        goals.UNDER_DRAGONS, _ROYALS, "Hosts", "{n} royal{s} under dragons", "d... k.d. q.p. p.k. #t#t"
    ),
    "levels": Measure(
        goals.SCORE_SHEET, _HEIGHT, "Height", "Build up to level {n}", ".m.. .#.. .#.. .#.m t#.#"
    ),
    "beanstalk points": Measure(
        goals.SCORE_SHEET, _BEANSTALKS, "Stalk pts", "{n} beanstalk points", "s... sm.. s#sm s#s# s#s#"
    ),
    "banner points": Measure(
        goals.SCORE_SHEET, _BANNERS, "Banner pts", "Score {n} for banners", "m... b.m. b.b. b.b. btbt"
    ),
    "wish points": Measure(
        goals.SCORE_SHEET, _WISHES, "Royal pts", "Score {n} for royals", "..*. *a.* .q.m mw.p k#.#"
    ),
    "flag points": Measure(
        goals.SCORE_SHEET, _FLAGS, "Flag pts", "Score {n} for flags", ".f.. .a.. .#.. .#.. t#.t"
    ),
    "points": Measure(goals.SCORE_SHEET, 0x7F, "Points", "Score {n} points", "*.f. ..a* m.k. wsbm $sbq"),
    "lines": Measure(goals.LINES_SCORED, 0, "Lines", "Score on {n} line{s} of 7", "..f* ..a. m.k. wsb. $sbt"),
    "levels for a princess": Measure(
        goals.HIGHEST, _pieces(PRINCESS), "Her level", "A Princess on level {n}", ".a.. .p.. .#.. .#.. t#.t"
    ),
    "levels for a bridge": Measure(
        goals.HIGHEST, _pieces(BRIDGE), "Bridge at", "A bridge on level {n}", "m.m. #=#. #.#. #.#. #~#t"
    ),
    "mirrored pairs": Measure(
        goals.MIRRORED, _FILLED, "Pairs", "{n} mirrored pair{s}", ".... a..a k..k $mm$ #ww#"
    ),
    "towers with royals": Measure(
        goals.TOWERS_WITH, _ROYALS, "Homes", "Royals in {n} tower{s}", ".m.. .q.. m#m. k=#m #.pq"
    ),
    "floors in two towers": Measure(
        goals.TWO_TOWERS, _FLOORS, "Both have", "2 towers of {n} floor{s}", "a.a. #.#. #.#. #.#. #t#t"
    ),
    "kinds in a tower": Measure(
        goals.KINDS,
        _FILLED | _pieces(BANNER, ROOF, DRAGON),
        "Kinds",
        "{n} kinds in one tower",
        ".d.. .k.. .$.. .w.. tb.t",
    ),
    "steps": Measure(goals.STEPS, _FLOORS, "Steps", "A stair of {n} towers", "...m ..m# .m## m### ####"),
    "strikes": Measure(goals.STRIKES, 0, "Strikes", "Take {n} strike{s}", ".... !!!. .... a.a. #a#t"),
}
