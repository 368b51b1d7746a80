"""What the first screen needs to know of a game."""

import sys

from engine.modules import forget_module
from engine.play.declaration import setup_of
from engine.title.trail import menu_of, pages_to_map
from engine.title.trophy_case import TrophyCase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App


class Summary(TrophyCase):
    """The setup is unloaded once it has been read, so that the heap never holds more than one game's."""

    def __init__(self, app: "App", game: int) -> None:
        loaded = sys.modules.copy()  # far quicker than a set
        super().__init__(app, game)
        setup = setup_of(game)
        self.menu = menu_of(game)
        self.pages_to_map = pages_to_map(game)
        self.modes = setup.MODES
        self.challenges = setup.CHALLENGES
        self.own_slots = setup.OWN_SLOTS
        self.for_statistics = setup.MODES, setup.CHALLENGES, setup.UNIT, setup.RECORDS
        for name in [name for name in sys.modules if name not in loaded]:
            if not (name.startswith("handheld") or hasattr(sys.modules[name], "__path__")):
                forget_module(name)
