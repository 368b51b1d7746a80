"""Writes a file on this computer so that no failure leaves half of it."""

import os
import shutil
from pathlib import Path


def write_whole(path: Path, content: bytes) -> None:
    """The file then holds `content`, or else what it held. A link stays a link, and permissions stay too."""
    if path.exists() and not path.is_file():  # such as /dev/null or a pipe, which must stay what it is
        path.write_bytes(content)
        return
    file = Path(os.path.realpath(path))
    draft = file.with_name(f".flipkeep-{os.getpid()}.part")
    try:
        with draft.open("wb") as opened:
            opened.write(content)
            opened.flush()
            os.fsync(opened.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
