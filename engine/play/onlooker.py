"""Presses A for a game that plays itself: a demo, or a record that is being shown."""

from engine.phrases import phrase
from handheld.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play.table import Table
    from engine.ui.screen import Screen


class Onlooker:
    """It is in charge while it is `app.watched`."""

    made_in_play = True  # by the desktop, to show a record

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.demo = table.session.shelf.demo
        self._recorded = False
        self._screen: Screen | None = None  # that has been shown for `_frames`
        self._frames = 0

    def show_record(self, moves: bytes) -> None:
        self.table.session.follow(moves, len(moves))
        self._recorded = True
        self.table.app.watched = self

    def verb(self) -> bytes:
        """What any press does, for the prompt. With none, the screen's own prompt is shown."""
        return phrase(b"Stop the demo and play") if self.demo else phrase(b"Stop watching")

    def key(self, screen: "Screen") -> int:
        """The press to make in this frame, once the screen has been seen for long enough."""
        self._frames = self._frames + 1 if screen is self._screen else 1
        self._screen = screen
        dwell = screen.dwell()
        if self._frames < dwell:
            return 0
        self._frames = 0
        return A if dwell else 0

    def find_move(self) -> None:
        """The advice has run out. A record may stop part-way, and the person can then play on."""
        if self._recorded:
            self.stop()
        else:
            self.table.hints.seek()

    def interrupt(self, key: int) -> None:
        """The person has pressed a key."""
        self.stop()

    def stop(self) -> None:
        table = self.table
        table.session.follow(b"", 0)
        table.app.watched = None
        if self.demo:
            table.app.open_title()
        else:
            table.app.show(table)
