"""The Descent's page among the menus: its six depths as pictures, and a menu for each."""

from engine.games.dungeon.progress import (
    DEPTH_MODES,
    DEPTHS,
    DESCENT_SLOT,
    FIRST_TORCH_MODE,
    Deepest,
    Escapes,
    depth_of,
)
from engine.phrases import phrase
from engine.save.stats import BEST, PLAYED, WON
from engine.tiles.tokens import TORCH_TILE
from engine.title.chooser import Chooser, Picture
from engine.title.menu import Option, Row, use_setting
from engine.title.start_menu import StartMenu
from engine.ui.canvas import GOLD, PALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.save.stats import Stats

_TORCH_NAMES = ("Long: 54 turns", "Short: 49 turns", "Stub: 46 turns")
_LINES = (
    "Clear five floors on one torch.",
    "Twists begin. An ogre waits.",
    "A spider waits at the bottom.",
    "More twists, and then a wraith.",
    "Little torch, and then a witch.",
    "The dragon lies under it all.",
)


def open_scene(app: "App", page: "Page") -> "Depths":
    use_setting(app, page.game)
    return Depths(app, page)


class Depths(Chooser):
    scale = 2

    def __init__(self, app: "App", page: "Page") -> None:
        super().__init__(app, "The Descent", None, app.canvas.reel("tokens"))
        self.shelf = shelf = app.keep.shelf(page.game, DESCENT_SLOT)
        escapes = Escapes(app.keep.sections)
        for depth in range(1, DEPTHS + 1):
            stars = escapes.stars(depth)
            picture = Picture(f"Depth {depth}", TORCH_TILE + depth - 1, _LINES[depth - 1], self._open)
            picture.progress = "*" * stars
            picture.verb = phrase(b"Choose")
            if depth > escapes.deepest + 1:
                picture.act = None
                picture.about = f"Get out of depth {depth - 1} unaided."
                picture.progress = "Locked"
                picture.colour = PALE
            self.rows.append(picture)
        self.row = min(escapes.deepest, DEPTHS - 1)
        if shelf.in_progress():
            self.row = depth_of(shelf.mode) - 1
            self.rows[self.row].progress = "Go on"
            self.rows[self.row].colour = GOLD

    def _open(self) -> None:
        self.app.show(DescentMenu(self, self.row + 1))


class DescentMenu(StartMenu):
    def __init__(self, parent: Depths, depth: int) -> None:
        super().__init__(parent.app, f"The Descent: depth {depth}", parent)
        self.picture = parent.art, TORCH_TILE + depth - 1
        self._shelf = shelf = parent.shelf
        is_latest = depth_of(shelf.mode) == depth
        self._mode = max(FIRST_TORCH_MODE, shelf.mode * is_latest) if depth == 1 else DEPTH_MODES + depth
        if is_latest and shelf.in_progress():
            self.rows.append(Row("Continue", lambda: self.play(shelf), about=f"Go on with run {shelf.deal}."))
        self.play_row = len(self.rows)
        self.rows.append(
            Row(
                "New run", self._play, about=lambda: "Practice earns no stars." if self.deal else self._best()
            )
        )
        if depth == 1:
            self.rows.append(Option("Torch", _TORCH_NAMES, self._torch, self._choose_torch, self._tally))
        else:
            self.note = self._tally()
        self.rows.append(self.deal_row("Run number", "Practise a run by its number."))

    def _play(self) -> None:
        self.begin(self._shelf, self._mode, bytes(4))

    def _torch(self) -> int:
        return self._mode - FIRST_TORCH_MODE

    def _choose_torch(self, torch: int) -> None:
        self._mode = FIRST_TORCH_MODE + torch

    def _statistics(self) -> "Stats":
        return self.app.keep.statistics(self._shelf.game, self._mode)

    def _best(self) -> str:
        stats = self._statistics()
        if stats.get(False, BEST):
            return f"Best: {stats.get(False, BEST)} turns, in run {stats.get(False, BEST + 1)}"
        deepest = Deepest(self.app.keep.sections, self._mode - FIRST_TORCH_MODE)
        if deepest.floors:
            return f"Best: floor {deepest.floors + 1}, in run {deepest.run}"
        return "No best yet"

    def _tally(self) -> str:
        stats = self._statistics()
        runs = stats.get(False, PLAYED)
        if runs:
            return f"Got out of {stats.get(False, WON)} of {runs} runs"
        return "A shorter torch is harder." if depth_of(self._mode) == 1 else ""
