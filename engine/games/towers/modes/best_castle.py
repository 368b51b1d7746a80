"""Keeps the best castle that a person has built alone, in a section of the save."""

from struct import calcsize, pack, unpack_from

from micropython import const

from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL
from engine.games.towers.rules.game import SCORED, Towers
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, ROOF, SPENT_BAG, WINDOW
from engine.games.towers.rules.wishes import WISHES
from engine.save.sections import read_section, write_section

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver

_TAG = const(64)
_HEAD = "<BHHIB3s2s"  # clean, total, last round's points, deal, that round, wishes, flags and their column
# Each column follows: its crown, banner and beanstalk, then a byte a level, of piece * 11 + number.
_COLUMN_SIZE = const(3 + TOP_LEVEL + 1)
_NUMBERS = const(11)


def keep_if_best(saver: "Saver", game: Towers, deal: int, clean: bool) -> bool:
    """A clean game's castle beats any assisted one."""
    kept = kept_castle(saver.keep)
    if kept and (clean, game.totals[0]) <= (kept[2], kept[0].totals[0]):
        return False
    castle = game.castles[0]
    last = sum(game.sheets[game.round][0])
    body = pack(
        _HEAD,
        clean,
        game.totals[0],
        last,
        deal,
        game.round,
        game.wishes[:3],
        bytes((castle.flags, castle.flag_column)),
    )
    for column in range(COLUMNS):
        body += bytes((castle.crown[column], castle.banner[column], castle.beanstalk[column]))
        places = range(column << 4, (column << 4) + TOP_LEVEL + 1)
        body += bytes(castle.cells[place] * _NUMBERS + castle.numbers[place] for place in places)
    write_section(saver, "towers", _TAG, body)
    return True


def kept_castle(keep: "Keep") -> "tuple[Towers, int, bool] | None":
    """A finished game that holds it, its deal, and whether it was clean. None if no sound one is kept."""
    body = read_section(keep, "towers", _TAG)
    at = calcsize(_HEAD)
    if len(body) != at + COLUMNS * _COLUMN_SIZE:
        return None
    clean, total, last, deal, last_round, wishes, flags = unpack_from(_HEAD, body)
    if last_round > 1 or last > total or total > 999 or max(wishes) >= WISHES or flags[0] > 3:
        return None
    game = Towers()
    game.over = True
    game.stage = SCORED
    game.round = last_round
    game.totals[0] = total
    game.sheets[0][0][0] = total - last  # only the rounds' sums are kept
    game.sheets[last_round][0][0] = last
    game.wishes[:3] = wishes
    castle = game.castles[0]
    castle.flags = flags[0]
    castle.flag_column = flags[1]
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
    return game, deal, bool(clean)
