"""The one rule for the files that commands write: no output replaces an input, another output or a record."""

import argparse
import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from flipkeep import records
from flipkeep.errors import Refusal

_PNG = b"\x89PNG"
_READ_FROM_A_FOLDER = (".py", ".txt")


def path(text: str) -> Path:
    """The type of every option that names a file. A shell leaves the ~ of `--save=~/x` alone."""
    if not text.strip():
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(os.path.expanduser(text))


def check(outputs: Mapping[str, Path | None], inputs: Iterable[Path | None] = ()) -> None:
    """Refuses before any work is done. `outputs` are by option. An input may be a game's folder."""
    taken = dict.fromkeys(_with_sources(inputs), "one of this command's inputs")
    for option, file in outputs.items():
        if file is None:
            continue
        for other, what in taken.items():
            if _same(file, other):
                raise Refusal(f"{option} would overwrite {file}, which is {what}: choose another name", 2)
        # Only a record may take a record's place, since `records.write` keeps a copy.
        if option != "--record" and _is_record(file):
            raise Refusal(f"{option} would overwrite the record {file}: choose another name", 2)
        taken[file] = f"also named by {option}"


def check_record(file: Path) -> None:
    """Refuses before the game rather than after it, when the record would be lost."""
    if file.is_dir() or not file.parent.is_dir() or not os.access(file.parent, os.W_OK):
        raise Refusal(f"cannot write a record to {file}: name a file in a folder that is writable", 2)
    if _start_of(file) and not _is_record(file):
        raise Refusal(f"{file} exists and is no record: choose another name", 2)


def check_picture(file: Path) -> None:
    if file.is_dir() or _start_of(file) not in (b"", _PNG):
        raise Refusal(f"{file} exists and is no PNG picture: choose another name", 2)


def _with_sources(inputs: Iterable[Path | None]) -> Iterator[Path]:
    for given in filter(None, inputs):
        yield given
        yield from (file for suffix in _READ_FROM_A_FOLDER for file in given.rglob(f"*{suffix}"))


def _same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    # Many file systems ignore case, and nothing tells until the file is there.
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()


def _start_of(file: Path) -> bytes:
    """Empty if there is nothing to lose. Scripts make an empty file to reserve its name."""
    if not file.is_file():
        return b""
    with file.open("rb") as opened:
        return opened.read(len(_PNG))


def _is_record(file: Path) -> bool:
    try:
        return file.is_file() and bool(records.read(file.absolute()))
    except records.NoRecord:
        return False
