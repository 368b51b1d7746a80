"""Runs the game, and leaves a readable message if it cannot."""

import handheld
from engine.modules import forget_all_but


def main() -> None:
    try:
        _play()
    except Exception as error:
        forget_all_but([])  # perhaps memory ran out
        from engine.crash import show_crash

        show_crash(error)


def _play() -> None:
    device = handheld.connect()
    from engine.app import App

    App(device).run()
