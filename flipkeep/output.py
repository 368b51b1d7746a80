"""What several commands need in order to write a file or print a name safely."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path


@contextlib.contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """A draft to write to. It takes the file's place in one step, and only if the block succeeds."""
    draft = file.with_name(f".{file.name}.{os.getpid()}.part")
    try:
        yield draft
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)


def escaped(line: str) -> str:
    """With anything that a terminal would act on spelled out, line ends included."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
