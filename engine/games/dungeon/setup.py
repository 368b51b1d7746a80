"""What the title menus need to know of Dungeon Flip."""

from engine.games.dungeon.book import BOOK

NAME = "Dungeon Flip"
MOST_MOVES = 1536
UNIT = "turns"
LOW_IS_GOOD = True
ART = ("cards", "wall")
HELP = BOOK
BLURB = "Find the loot behind 16 doors.\nHeroic: pair keys with chests."
CREDIT = "from the Board Game\nDesigners Forum, 2016"
MODES = ("Classic", "Heroic")
LESSON_DEAL = 2057
OPTIONS = (("Mode", MODES),)


def mode(options: bytearray) -> int:
    return options[0] & 1
