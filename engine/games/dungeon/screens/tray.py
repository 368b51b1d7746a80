"""The two boxes that hold a turn's numbers. Their sprites also act all that flies across the board."""

from engine.ui.sprite import UNREAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.screens.view import DungeonView
    from engine.ui.canvas import Canvas
    from engine.ui.sprite import Sprite


class Tray:
    def __init__(self, canvas: "Canvas", view: "DungeonView") -> None:
        self.boxes = [
            canvas.sprite(view.layer, view.board.tokens, view.panel_x + x, view.tray_y, UNREAD)
            for x in (0, 13)
        ]
        self._lefts = [box.x for box in self.boxes]
        self._top = self.boxes[0].y

    def fly(
        self, which: int, tile: int, start: "Sprite | None", end: "Sprite | None", done: int, steps: int
    ) -> None:
        """Show a token, so many steps of the way from one card to another. None is its own place."""
        box = self.boxes[which]
        inset = box.sheet.width >> 1
        left = self._lefts[which]
        x = (left if start is None else start.x + inset) * (steps - done)
        y = (self._top if start is None else start.y + inset) * (steps - done)
        box.x = (x + (left if end is None else end.x + inset) * done) // steps
        box.y = (y + (self._top if end is None else end.y + inset) * done) // steps
        box.show(tile)
