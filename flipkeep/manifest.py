"""The list on the drive that tells Flipkeep's files from the owner's. It has the format of `sha256sum`."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

PATH = "flipkeep/manifest.sha256"
#: Holds the digest of the manifest's other lines, so that a list that someone has edited is known as such.
SEAL = "flipkeep/seal.sha256"

_LINE = re.compile(r"([0-9a-f]{64})  (\S+)")


class Entry(NamedTuple):
    path: str
    digest: str


def entry(path: str, content: bytes) -> Entry:
    return Entry(path, hashlib.sha256(content).hexdigest())


def entries(files: Mapping[str, bytes]) -> set[Entry]:
    return {entry(path, content) for path, content in files.items() if path != PATH}


def dump(listed: Iterable[Entry]) -> bytes:
    return "".join(f"{digest}  {path}\n" for path, digest in sorted(listed)).encode()


def load(content: bytes) -> set[Entry]:
    """The lines that can be read. A damaged line only makes its file count as the owner's, which is safe."""
    lines = (_LINE.fullmatch(line) for line in content.decode("utf-8-sig", "replace").splitlines())
    return {Entry(line[2], line[1]) for line in lines if line}


def seal(listed: Iterable[Entry]) -> bytes:
    return hashlib.sha256(dump(each for each in listed if each.path != SEAL)).hexdigest().encode() + b"\n"


def completed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A build's files in order, with their manifest and its seal."""
    sealed = {**files, SEAL: seal(entries(files))}
    return dict(sorted({**sealed, PATH: dump(entries(sealed))}.items()))
