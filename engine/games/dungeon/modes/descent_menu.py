"""The Descent's menu, among the title screens."""

from engine.games.dungeon.modes.runs import FIRST_TORCH, bests, count_result
from engine.games.dungeon.modes.torches import TORCHES
from engine.save.keep import ASSISTED
from engine.title.deal_entry import DealEntry
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_TORCH_NAMES = ("Long", "Short", "Stub")
_NOTE = "Clear five dungeons on one\ntorch. Each takes about ten\nturns, and leaves you a relic."


class DescentMenu(Menu):
    def __init__(self, app: "App", parent: "Screen", game: int) -> None:
        super().__init__(app, "The Descent", parent, _NOTE)
        self._game = game
        self._shelf = shelf = app.keep.challenges[game]
        count_result(app.saver, shelf)
        self._has_run = shelf.challenge >= FIRST_TORCH
        self._torch = (shelf.challenge - FIRST_TORCH) % len(TORCHES) if self._has_run else 0
        self.deal = 0  # a typed run number
        if self._has_run and shelf.in_progress():
            self.rows.append(Row("Continue", self._resume, about=f"Go on with run {shelf.deal}"))
        self._play_row = len(self.rows)
        self.rows.append(Row("New run", self._play, about=self._best))
        self.rows.append(Row("Torch", None, self._torch_name, self._change_torch, self._tally))
        number = Row("Run number", self._type_number, lambda: str(self.deal or "Any"))
        number.about = "Play a run by its number"
        self.rows.append(number)

    def _torch_name(self) -> str:
        return f"{_TORCH_NAMES[self._torch]}: {TORCHES[self._torch]} turns"

    def _change_torch(self, by: int) -> None:
        self._torch = (self._torch + by) % len(TORCHES)

    def _best(self) -> str:
        _, _, floors, turns, run = bests(self.app.keep, self._torch)
        if turns:
            return f"Best: {turns} turns, in run {run}"
        return f"Best: floor {floors + 1}, in run {run}" if floors else "No best yet on this torch"

    def _tally(self) -> str:
        runs, escapes = bests(self.app.keep, self._torch)[:2]
        return f"Got out of {escapes} of {runs} runs" if runs else "A shorter torch is harder"

    def _type_number(self) -> None:
        self.app.show(DealEntry(self.app, self))  # type: ignore[arg-type]  # it needs `deal` and `take_deal`

    def take_deal(self, deal: int) -> None:
        self.deal = deal
        self.row = self._play_row
        self.app.show(self)

    def _play(self) -> None:
        if self._has_run and self._shelf.has_begun():
            note = "A run is still in progress.\nA new one takes its place."
            keep = Row("Keep it", lambda: self.app.show(self))
            self.app.show(ask(self.app, self.heading, self, note, keep, Row("Give it up", self._start)))
        else:
            self._start()

    def _start(self) -> None:
        shelf = self._shelf
        run = self.deal or self.app.new_deal()
        known = [bests(self.app.keep, torch)[-1] for torch in range(len(TORCHES))] + [shelf.deal]
        shelf.challenge = FIRST_TORCH + self._torch
        shelf.options[:] = bytes(4)
        shelf.start(run, ASSISTED if run in known else 0)
        self._resume()

    def _resume(self) -> None:
        keep = self.app.keep
        keep.latest = self._game
        keep.latest_is_challenge = True
        self.app.saver.note(self._shelf)
        self.app.open_game(self._game, self._shelf)
