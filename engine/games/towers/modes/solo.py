"""A whole game alone, whose castle is kept if it is the best."""

from struct import pack_into

from micropython import const

from engine.games.towers.modes.castle_layout import (
    BEST_CASTLE_TAG,
    CLEAN_AT,
    COLUMN_SIZE,
    DEAL_AT,
    FLAGS_AT,
    HEAD_SIZE,
    LAST_AT,
    NUMBERS,
    ROUND_AT,
    SIZE,
    TOTAL_AT,
    WISHES_AT,
)
from engine.games.towers.modes.standard import StandardGame
from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL
from engine.save.layout import read_number, write_number
from engine.save.shelf import ASSISTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.rules.game import Towers
    from engine.save.saver import Saver
    from engine.save.section import Section
    from engine.save.shelf import Shelf


class SoloGame(StandardGame):
    def __init__(self, game: "Towers", shelf: "Shelf", saver: "Saver") -> None:
        self._best_castle = shelf.sections.get("towers", BEST_CASTLE_TAG, SIZE)
        super().__init__(game, shelf, saver)

    def keep_result(self) -> None:
        keep_if_best(self._best_castle, self.game, self.shelf.deal, not self.shelf.flags & ASSISTED)


def keep_if_best(section: "Section", game: "Towers", deal: int, clean: bool) -> bool:
    """A clean game's castle beats any assisted one. This allocates nothing."""
    body = section.data
    total = game.totals[0]
    if section.length == SIZE:
        was_clean = body[CLEAN_AT] > 0
        if not (clean > was_clean or clean == was_clean and total > read_number(body, TOTAL_AT, 2)):
            return False
    castle = game.castles[0]
    body[CLEAN_AT] = clean
    write_number(body, TOTAL_AT, 2, total)
    write_number(body, LAST_AT, 2, sum(game.sheets[game.round][0]))
    write_number(body, DEAL_AT, 4, deal)
    body[ROUND_AT] = game.round
    pack_into("3s", body, WISHES_AT, game.wishes)
    pack_into("2B", body, FLAGS_AT, castle.flags, castle.flag_column)
    for column in range(COLUMNS):
        at = HEAD_SIZE + column * COLUMN_SIZE
        pack_into("3B", body, at, castle.crown[column], castle.banner[column], castle.beanstalk[column])
        for level in range(TOP_LEVEL + 1):
            place = column << 4 | level
            body[at + 3 + level] = castle.cells[place] * NUMBERS + castle.numbers[place]
    section.length = SIZE
    return True
