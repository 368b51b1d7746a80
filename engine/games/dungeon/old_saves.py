"""Brings puzzles and Descents up from a save of format 2, which had one shelf for both."""

from struct import unpack

from micropython import const

from engine.challenge_file import Challenges
from engine.games.dungeon.progress import (
    DESCENT_SLOT,
    FIRST_TORCH_MODE,
    GAME_ID,
    OLD_BESTS_TAG,
    Deepest,
    Escapes,
)
from engine.save.layout import STARS_TAG, replace
from engine.save.menu_memory import MenuChoices
from engine.save.shelf import COUNTED, OVER
from engine.save.stars import Stars
from engine.save.stats import PLAYED, WON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.shelf import Shelf

_TORCHES = const(3)
_FIRST_TORCH = const(100)  # a run had this plus its torch for a challenge's number
_BESTS = "<HHBBI"  # runs, escapes, the most floors cleared, the fewest turns of an escape, the best run
_BESTS_SIZE = const(10)

# The keys of the puzzles' names, in the order that they had when a save knew them by their places.
# fmt: off
_PUZZLE_KEYS = (
    0x1535F1, 0x00AA2A, 0x1ACF83, 0x08866C, 0x1F3D54, 0x021398, 0x19F209,
    0x2DD610, 0x126408, 0x2402CE, 0x0DA5E3, 0x399A20, 0x155A14, 0x00547A,
    0x259929, 0x06B204, 0x0BC705, 0x3D123E, 0x161986, 0x1839DF, 0x175C03,
    0x01BDE9, 0x1FA6BD, 0x2BF4EF, 0x201C37, 0x24F060, 0x156000, 0x298D48,
    0x0952AB, 0x10FC7D, 0x238A6F, 0x016338, 0x070CF6, 0x30F68E, 0x3BA331,
    0x13E377, 0x382614, 0x24CC08, 0x20908C, 0x22A002, 0x29F029, 0x26332B,
)
# fmt: on


def upgrade_save(keep: "Keep", game: int, waiting: bytes) -> None:
    """`waiting` is whether a run had ended and was still to be counted, its floors, and its turns if won."""
    shelf = keep.challenges[game]
    _move_stars(keep)
    for torch in range(_TORCHES):
        _move_bests(keep, game, torch)
    is_run = shelf.challenge >= _FIRST_TORCH
    torch = (shelf.challenge - _FIRST_TORCH) % _TORCHES if is_run else 0
    is_waiting, floors, turns, _ = waiting
    if is_waiting:  # if a puzzle has taken its shelf since, its torch and its number are lost
        keep.statistics(game, FIRST_TORCH_MODE + torch).count(False, turns > 0)
        if is_run:
            _enter_best(keep, game, torch, floors, turns, shelf.deal)
    if is_run:
        _move_run(keep, shelf, torch)
    elif shelf.challenge:
        shelf.challenge = _key(shelf.challenge)


def _key(number: int) -> int:
    if number <= len(_PUZZLE_KEYS):
        return _PUZZLE_KEYS[number - 1]
    file = Challenges(GAME_ID)  # the owner has added puzzles of their own
    now = number - len(_PUZZLE_KEYS) + file.own
    return file.key(now) if now <= file.count else number


def _move_stars(keep: "Keep") -> None:
    by_number = Stars(keep.sections, GAME_ID).by_key()
    replace(keep.sections.get(GAME_ID, STARS_TAG), b"")
    for number, stars in by_number.items():
        Stars(keep.sections, GAME_ID).award(_key(number), stars)


def _move_bests(keep: "Keep", game: int, torch: int) -> None:
    section = keep.sections.get(GAME_ID, OLD_BESTS_TAG + torch)
    if section.length == _BESTS_SIZE:
        runs, escapes, floors, turns, run = unpack(_BESTS, section.data[:_BESTS_SIZE])
        stats = keep.statistics(game, FIRST_TORCH_MODE + torch)
        stats.put(False, PLAYED, runs)
        stats.put(False, WON, escapes)
        _enter_best(keep, game, torch, floors, turns, run)
    replace(section, b"")


def _enter_best(keep: "Keep", game: int, torch: int, floors: int, turns: int, run: int) -> None:
    Deepest(keep.sections, torch).enter(floors, run)
    if turns:
        Escapes(keep.sections).enter(1, 1 + (turns <= 49) + (turns <= 46))  # a star for each torch
        keep.statistics(game, FIRST_TORCH_MODE + torch).rank(False, turns, run, True)


def _move_run(keep: "Keep", old: "Shelf", torch: int) -> None:
    new = keep.shelf(old.game, DESCENT_SLOT)
    new.start(old.deal, old.flags if old.flags & OVER else old.flags & ~COUNTED)
    new.mode = FIRST_TORCH_MODE + torch
    new.make_room(old.length)
    new.moves[: old.length] = old.moves[: old.length]
    new.length = old.length
    old.length = 0
    replace(old.section, b"")
    menu = MenuChoices(keep, old.game)
    if menu.latest_slot == old.slot:
        menu.latest_slot = DESCENT_SLOT
