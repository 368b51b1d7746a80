"""Keeps the best castle that a person has built alone, in a section of the save."""

from struct import pack_into, unpack_from

from micropython import const

from engine.games.towers.options import BEST_CASTLE_TAG
from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL
from engine.games.towers.rules.game import SCORED, Towers
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, ROOF, SPENT_BAG, WINDOW
from engine.games.towers.rules.wishes import WISHES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Section, Sections

# A head: whether it was clean, its total, its last round's points, the deal, that round, the three wishes,
# and the flags with their column.
_HEAD = "<BHHIB5B"
_HEAD_SIZE = const(15)
# Each column follows: its crown, banner and beanstalk, then a byte a level, of piece * 11 + number.
_COLUMN_SIZE = const(3 + TOP_LEVEL + 1)
_NUMBERS = const(11)
_SIZE = const(_HEAD_SIZE + COLUMNS * _COLUMN_SIZE)


class KeptCastle:
    def __init__(self, game: Towers, deal: int, clean: bool) -> None:
        self.game = game  # a finished one that holds it
        self.deal = deal
        self.clean = clean


def castle_section(sections: "Sections") -> "Section":
    return sections.get("towers", BEST_CASTLE_TAG, _SIZE)


def keep_if_best(section: "Section", game: Towers, deal: int, clean: bool) -> bool:
    """A clean game's castle beats any assisted one. This allocates nothing."""
    body = section.data
    total = game.totals[0]
    if section.length == _SIZE:
        was_clean = body[0] > 0
        if not (clean > was_clean or clean == was_clean and total > body[1] | body[2] << 8):
            return False
    castle = game.castles[0]
    wishes = game.wishes
    last = sum(game.sheets[game.round][0])
    pack_into(
        _HEAD,
        body,
        0,
        clean,
        total,
        last,
        deal,
        game.round,
        wishes[0],
        wishes[1],
        wishes[2],
        castle.flags,
        castle.flag_column,
    )
    for column in range(COLUMNS):
        at = _HEAD_SIZE + column * _COLUMN_SIZE
        pack_into("3B", body, at, castle.crown[column], castle.banner[column], castle.beanstalk[column])
        for level in range(TOP_LEVEL + 1):
            place = column << 4 | level
            body[at + 3 + level] = castle.cells[place] * _NUMBERS + castle.numbers[place]
    section.length = _SIZE
    return True


def kept_castle(section: "Section") -> "KeptCastle | None":
    """None if no sound one is kept."""
    if section.length != _SIZE:
        return None
    body = section.data
    clean, total, last, deal, last_round, *wishes, flags, flag_column = unpack_from(_HEAD, body)
    at = _HEAD_SIZE
    if last_round > 1 or last > total or total > 999 or max(wishes) >= WISHES or flags > 3:
        return None
    game = Towers()
    game.over = True
    game.stage = SCORED
    game.round = last_round
    game.totals[0] = total
    game.sheets[0][0][0] = total - last  # only the rounds' sums are kept
    game.sheets[last_round][0][0] = last
    game.wishes[:3] = bytes(wishes)
    castle = game.castles[0]
    castle.flags = flags
    castle.flag_column = flag_column
    for column in range(COLUMNS):
        crown, banner, stalk, footing = body[at : at + 4]
        footings = (0,) if column & 1 else (6, 7, 8, 10)
        if crown not in (0, ROOF, DRAGON) or banner > 1 or stalk > 7 or footing not in footings:
            return None
        castle.crown[column] = crown
        castle.banner[column] = banner
        castle.beanstalk[column] = stalk
        castle.numbers[column << 4] = footing
        for level in range(1, TOP_LEVEL + 1):
            piece, number = divmod(body[at + 3 + level], _NUMBERS)
            if piece == BRIDGE:
                castle.base[column] = level
            elif piece and not (0 < number < 10 and (piece <= WINDOW or piece == SPENT_BAG)):
                return None
            if piece:
                castle.top[column] = level
            castle.cells[column << 4 | level] = piece
            castle.numbers[column << 4 | level] = number
        at += _COLUMN_SIZE
    return KeptCastle(game, deal, bool(clean))
