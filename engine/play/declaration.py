"""Reads a game's setup.py, and fills in what it leaves out."""

from engine.games import GAMES
from engine.modules import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType


def _only_mode(options: bytearray) -> int:
    return 0


def _first_option(options: bytearray) -> int:
    return options[0] & 1


def setup_of(game: int) -> "ModuleType":
    setup: "ModuleType" = load("engine.games." + GAMES[game].id + ".setup")
    if hasattr(setup, "filled_in"):
        return setup
    for name, default in (
        ("filled_in", True),
        ("BLURB", ""),
        ("CREDIT", ""),
        ("OPTIONS", ()),
        ("MODES", ("All games",)),
        ("mode", _first_option if len(getattr(setup, "MODES", ())) > 1 else _only_mode),
        ("UNIT", "points"),
        ("SCORED", "scored games"),
        ("LOW_IS_GOOD", False),
        ("ART", ()),
        ("HELP", ()),
        ("help_page", lambda shelf: 0),
        ("LESSON_DEAL", 0),
        ("LESSON", ()),
        ("EXTRAS", ()),
        ("PARTS", ()),
        ("TROPHIES", ()),
        ("draw_setting", None),
        ("lesson_options", lambda options: bytes(4)),
        ("CHALLENGES", ()),
        ("SETTINGS", ()),
        ("OWN_SLOTS", ()),
        ("RECORDS", ()),
        ("upgrade", None),
    ):
        if not hasattr(setup, name):
            setattr(setup, name, default)
    return setup
