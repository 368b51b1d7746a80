"""The board's name, its drive's folders, and its random bytes, which here follow from the seed."""

from collections import namedtuple as _namedtuple

from ._chip import chip as _chip

_Uname = _namedtuple("_Uname", ("sysname", "nodename", "release", "version", "machine"))


def uname() -> _Uname:
    release = ".".join(str(part) for part in _chip.version)
    family = "samd51" if _chip.samd else "rp2040"
    return _Uname(
        family, family, release, release + " simulated", f"{_chip.board.name} with {_chip.board.mcu}"
    )


def urandom(size: int) -> bytes:
    # A 64-bit congruential generator gives the same bytes on every interpreter.
    data = bytearray(size)
    for at in range(size):
        _chip.seed = (_chip.seed * 6364136223846793005 + 1442695040888963407) & 0xFFFFFFFFFFFFFFFF
        data[at] = _chip.seed >> 56
    return bytes(data)


def getenv(key: str, default: "str | None" = None) -> "str | None":
    return _chip.environment.get(key, default)


def sync() -> None:
    if _chip.drive:
        _chip.drive.sync()


def getcwd() -> str:
    return _chip.drive.working_folder if _chip.drive else "/"


def stat(path: str) -> "tuple[int, ...]":
    if _chip.drive:
        return _chip.drive.stat(path)
    with open(path, "rb") as file:
        return (0x8000, 0, 0, 0, 0, 0, file.seek(0, 2), 0, 0, 0)


if _chip.drive:
    chdir = _chip.drive.chdir
    listdir = _chip.drive.listdir
    mkdir = _chip.drive.mkdir
    remove = _chip.drive.remove
    rename = _chip.drive.rename
    statvfs = _chip.drive.statvfs
