"""The Descent's menu, among the title screens."""

from engine.games.dungeon.descent import TORCHES
from engine.games.dungeon.runs import FIRST_TORCH, TORCH_NAMES, Bests
from engine.save.keep import ASSISTED
from engine.title.deal_entry import DealEntry
from engine.title.menu import Menu, Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_NOTE = "Clear five dungeons before your\ntorch is out. Each takes about\nten turns, and leaves a relic."


class DescentMenu(Menu):
    def __init__(self, app: "App", parent: "Screen", game: int) -> None:
        super().__init__(app, "The Descent", parent, _NOTE)
        self._game = game
        self._shelf = shelf = app.keep.challenges[game]
        self._has_run = shelf.challenge >= FIRST_TORCH
        self._torch = (shelf.challenge - FIRST_TORCH) % len(TORCHES) if self._has_run else 0
        self.deal = 0  # a typed run number
        if self._has_run and shelf.in_progress():
            self.rows.append(Row("Continue", self._resume, about=f"Go on with run {shelf.deal}"))
        self._play_row = len(self.rows)
        self.rows.append(Row("New run", self._play, about=self._best))
        self.rows.append(Row("Torch", None, self._torch_name, self._change_torch, self._tally))
        number = Row("Number", self._type_number, lambda: str(self.deal or "Any"))
        number.about = "One number is always one run"
        self.rows.append(number)

    def _torch_name(self) -> str:
        return f"{TORCH_NAMES[self._torch]}: {TORCHES[self._torch]} turns"

    def _change_torch(self, by: int) -> None:
        self._torch = (self._torch + by) % len(TORCHES)

    def _best(self) -> str:
        bests = Bests(self.app.keep, self._torch)
        if bests.turns:
            return f"Best: {bests.turns} turns, in run {bests.run}"
        return (
            f"Best: floor {bests.floors + 1}, in run {bests.run}"
            if bests.floors
            else "No best yet on this torch"
        )

    def _tally(self) -> str:
        bests = Bests(self.app.keep, self._torch)
        return (
            f"Got out of {bests.escapes} of {bests.runs} runs" if bests.runs else "A shorter torch is harder"
        )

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
        known = [Bests(self.app.keep, torch).run for torch in range(len(TORCHES))] + [shelf.deal]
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
