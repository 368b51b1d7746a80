"""The Descent's menu, among the title screens."""

from engine.games.dungeon.modes.torches import TORCHES
from engine.games.dungeon.progress import DESCENT_SLOT, FIRST_TORCH_MODE, Deepest
from engine.save.stats import BEST, PLAYED, WON
from engine.title.menu import Row, use_setting
from engine.title.start_menu import StartMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.save.stats import Stats

_TORCH_NAMES = ("Long", "Short", "Stub")
_NOTE = "Clear five dungeons on one\ntorch. Each takes about ten\nturns, and leaves you a relic."


def open_scene(app: "App", page: "Page") -> "DescentMenu":
    use_setting(app, page.game)
    return DescentMenu(app, page.game)


class DescentMenu(StartMenu):
    def __init__(self, app: "App", game: int) -> None:
        super().__init__(app, "The Descent", None, _NOTE)
        self._shelf = shelf = app.keep.shelf(game, DESCENT_SLOT)
        self._torch = max(0, shelf.mode - FIRST_TORCH_MODE)
        if shelf.in_progress():
            about = f"Go on with run {shelf.deal}"
            self.rows.append(Row("Continue", lambda: self.play(shelf), about=about))
        self.play_row = len(self.rows)
        self.rows.append(Row("New run", self._play, about=lambda: self.about_deal() or self._best()))
        self.rows.append(Row("Torch", None, self._torch_name, self._change_torch, self._tally))
        self.rows.append(self.deal_row("Run number", "Practise a run by its number"))

    def _play(self) -> None:
        self.begin(self._shelf, FIRST_TORCH_MODE + self._torch, bytes(4))

    def _torch_name(self) -> str:
        return f"{_TORCH_NAMES[self._torch]}: {TORCHES[self._torch]} turns"

    def _change_torch(self, by: int) -> None:
        self._torch = (self._torch + by) % len(TORCHES)

    def _statistics(self) -> "Stats":
        return self.app.keep.statistics(self._shelf.game, FIRST_TORCH_MODE + self._torch)

    def _best(self) -> str:
        stats = self._statistics()
        if stats.get(False, BEST):
            return f"Best: {stats.get(False, BEST)} turns, in run {stats.get(False, BEST + 1)}"
        deepest = Deepest(self.app.keep.sections, self._torch)
        if deepest.floors:
            return f"Best: floor {deepest.floors + 1}, in run {deepest.run}"
        return "No best yet on this torch"

    def _tally(self) -> str:
        stats = self._statistics()
        runs = stats.get(False, PLAYED)
        return f"Got out of {stats.get(False, WON)} of {runs} runs" if runs else "A shorter torch is harder"
