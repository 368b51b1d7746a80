"""A displayio object of a screen's own, such as a Label. While there is one, displayio draws everything."""

from micropython import const

from engine.ui.things import GUEST, Thing

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.ui.things import Layer


class Guest(Thing):
    """It is drawn as a group that holds only that object, which the screen changes for itself."""

    kind = GUEST

    def __init__(self, parent: "Layer", source: object) -> None:
        super().__init__(parent, 0, 0)
        self.source = source

    def forget(self) -> None:
        if self.drawn is not None:
            self.drawn.pop()  # it can be in only one group
        self.drawn = None
