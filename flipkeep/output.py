"""What several commands need in order to write a file or print a name safely."""

import argparse
import os
from pathlib import Path


def path(text: str) -> Path:
    """The type of every option that names a file. A shell leaves the ~ of `--save=~/x` alone."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def escaped(line: str) -> str:
    """With anything that a terminal would act on spelled out, line ends included."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
