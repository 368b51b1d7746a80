"""What the frame loop asks of a screen."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.canvas import Layer


class Screen:
    """Owns a cursor and an animation, and never the game. Several screens may share one layer."""

    deaf = 0  # frames for which it ignores presses, so that one meant for the last screen cannot dismiss it

    def __init__(self, app: "App", layer: "Layer") -> None:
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

    def is_busy(self) -> bool:
        """Presses wait in the queue while it is."""
        return False

    def is_moving(self) -> bool:
        """Saving would be seen as a stutter while it is."""
        return self.deaf > 0

    def dwell(self) -> int:
        """Frames that an onlooker gets before the game presses A for itself; 0 to wait."""
        return 60
