"""A screen that takes the place of the panel beside the cards, and opens with an animation."""

from engine.ui.canvas import reveal
from engine.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.screens.table import BaseTable


class SidePanel(Screen):
    """A subclass fills `panel`, from `x` and `y`, and calls `open` as it is entered."""

    def __init__(self, table: "BaseTable") -> None:
        super().__init__(table.app, table.layer)
        self.view = view = table.view
        self.panel = self.app.canvas.layer(self.layer, True)
        self.x = view.panel_x
        self.y = view.panel_y + 2

    def animate(self) -> None:
        """Show the animation with `deaf` frames to go."""
        raise NotImplementedError

    def offer(self) -> None:
        """Say what the buttons do, once the animation is over."""
        raise NotImplementedError

    def take(self, key: int) -> None:
        """A press that comes after the animation."""
        raise NotImplementedError

    def open(self, frames: int) -> None:
        self.deaf = frames
        reveal(self.view.panel, False)
        reveal(self.panel, True)
        self.app.offer()

    def leave(self) -> None:
        reveal(self.panel, False)
        reveal(self.view.panel, True)

    def tick(self) -> None:
        if self.deaf:
            self.deaf -= 1
            self.animate()
            if not self.deaf:
                self.offer()

    def press(self, key: int) -> None:
        if self.deaf:
            self.tick()
        else:
            self.take(key)
