"""Remembers which board was chosen in the window, and which save went along to it."""

import contextlib
import json
from pathlib import Path

from sim.firmware._boards import BOARDS
from sim.save_file import data_folder, default_path


def board_and_save(asked_for: str | None, first: str) -> tuple[str, Path]:
    """A board that is asked for by name has a save of its own, unless the game was carried over to it."""
    board, save = _remembered() or (first, first)
    if asked_for and (asked_for != board or default_path(asked_for).exists()):
        return asked_for, default_path(asked_for)
    return board, default_path(save)


def remember(board_id: str, save: Path) -> None:
    """`save` is one that `board_and_save` gave."""
    choice = {"board": board_id, "save": save.stem}
    with contextlib.suppress(OSError):  # not worth stopping a game for
        data_folder().mkdir(parents=True, exist_ok=True)
        _path().write_text(json.dumps(choice) + "\n", encoding="utf-8")


def _remembered() -> tuple[str, str] | None:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        choice = json.loads(_path().read_bytes())
        if choice["board"] in BOARDS and choice["save"] in BOARDS:
            return choice["board"], choice["save"]
    return None


def _path() -> Path:
    return data_folder() / "window.json"
