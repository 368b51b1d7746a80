"""The desktop's data folder: its one save, and the board that was last chosen in the window."""

import contextlib
import json
import sys
from pathlib import Path

import platformdirs

from packer.files import write_whole
from sim.boards import BOARDS


def data_folder() -> Path:
    return platformdirs.user_data_path("flipkeep", appauthor=False)


def default_save() -> Path:
    """Earlier releases kept a file for each board. They stay, and the save starts as a copy of one."""
    path = data_folder() / "flipkeep.save"
    if not path.exists():
        files = (data_folder() / f"{board}.nvm" for board in BOARDS)
        played = [file for file in files if file.is_file() and b"FLPK" in file.read_bytes()]
        played.sort(key=lambda file: (file.stem == _remembered("save"), file.stat().st_mtime))
        if played:
            write_whole(path, played[-1].read_bytes())
        for other in played[:-1]:
            print(f"All boards now share one save. To play on from another: --save {other}", file=sys.stderr)
    return path


def last_board() -> str | None:
    return _remembered("board")


def remember(board_id: str) -> None:
    with contextlib.suppress(OSError):  # not worth stopping a game for
        data_folder().mkdir(parents=True, exist_ok=True)
        choice = {"board": board_id, "save": _remembered("save")}
        write_whole(_path(), json.dumps(choice).encode() + b"\n")


def _remembered(what: str) -> str | None:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
        if (name := json.loads(_path().read_bytes())[what]) in BOARDS:
            return str(name)
    return None


def _path() -> Path:
    return data_folder() / "window.json"
