"""The coach and the computer players on the desktop, where no frame has to wait for them."""

from engine.play.adviser import Adviser


def finished_plan(adviser: Adviser) -> bytes:
    """Let the thought that has begun run to its end."""
    while not adviser.think():
        pass
    return bytes(adviser.plan[: adviser.length])
