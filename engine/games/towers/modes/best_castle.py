"""Reads the best castle that a person has built alone from the save."""

from micropython import const

from engine.games.towers.modes.castle_layout import (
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
from engine.games.towers.rules.castle import COLUMNS, TOP_LEVEL
from engine.games.towers.rules.game import SCORED, Towers
from engine.games.towers.rules.pieces import BRIDGE, DRAGON, FLOOR, ROOF, SPENT_BAG, WINDOW
from engine.games.towers.rules.wishes import WISHES
from engine.save.layout import read_number

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.section import Section


class KeptCastle:
    def __init__(self, game: Towers, deal: int, clean: bool) -> None:
        self.game = game  # a finished one that holds it
        self.deal = deal
        self.clean = clean


def kept_castle(section: "Section") -> "KeptCastle | None":
    """None if no sound one is kept."""
    if section.length != SIZE:
        return None
    body = section.data
    total = read_number(body, TOTAL_AT, 2)
    last = read_number(body, LAST_AT, 2)
    last_round = body[ROUND_AT]
    wishes = body[WISHES_AT:FLAGS_AT]
    flags, flag_column = body[FLAGS_AT:HEAD_SIZE]
    at = HEAD_SIZE
    if last_round > 1 or last > total or total > 999 or max(wishes) >= WISHES or flags > 3:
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
            piece, number = divmod(body[at + 3 + level], NUMBERS)
            if piece == BRIDGE:
                castle.base[column] = level
            elif piece and not (0 < number < 10 and (piece <= WINDOW or piece == SPENT_BAG)):
                return None
            elif FLOOR < piece <= WINDOW:
                castle.housed[piece] += 1
            if piece:
                castle.top[column] = level
            castle.cells[column << 4 | level] = piece
            castle.numbers[column << 4 | level] = number
        at += COLUMN_SIZE
    return KeptCastle(game, read_number(body, DEAL_AT, 4), body[CLEAN_AT] > 0)
