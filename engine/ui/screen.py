"""What the frame loop asks of a screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from engine.app import App


class Screen:
    """Owns a cursor and an animation, and never the game. Several screens may share one layer."""

    busy = False  # presses wait in the queue while this is set

    def __init__(self, app: "App", layer: "Group") -> None:
        self.app = app
        self.layer = layer

    def complete(self) -> None:
        """The last step of a load, for the scene's first screen. It may still allocate."""

    def enter(self) -> None:
        """Draw everything."""

    def leave(self) -> None:
        """Hide whatever the next screen on this layer would not expect."""

    def press(self, key: int) -> None:
        pass

    def tick(self) -> None:
        """A frame with no press."""

    def dwell(self) -> int:
        """Frames that an onlooker gets before the game presses A for itself; 0 to wait."""
        return 60
