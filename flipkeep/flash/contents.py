"""A picture in memory of the part of a drive that concerns Flipkeep, for a plan to try its steps on.

Paths are relative, with forward slashes, and spelled as the drive spells them. Only a listing of the drive
adds one, and no link is followed, so a path from anywhere else can never lead outside the drive.
"""

import os
import re
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from sim.saves import SAVE_PATH

BACKUP = "flipkeep-backup"
SAVE_FOLDER = SAVE_PATH.partition("/")[0]

_BACKUPS = re.compile(rf"{BACKUP}(-\d+)?(/|$)", re.IGNORECASE)
# Whatever we install or could displace, with the ._ companions that macOS adds.
_TERRITORY = re.compile(
    r"lib$|(lib/)?(\._)?(code|boot|engine|flipkeep(-read-me-first)?|handheld|adafruit_\w+)(\.\w+)?(/|$)",
    re.IGNORECASE,
)


class Kind(Enum):
    FILE = auto()
    FOLDER = auto()
    OTHER = auto()  # A link or a device: moved like anything else of the owner's, but never opened.


class Item(NamedTuple):
    kind: Kind
    size: int = 0


def in_territory(path: str) -> bool:
    return bool(_TERRITORY.match(path))


def in_backup(path: str) -> bool:
    return bool(_BACKUPS.match(path))


def is_litter(path: str) -> bool:
    """What macOS leaves beside files."""
    name = path.rpartition("/")[2]
    return name.startswith("._") or name == ".DS_Store"


def companion(path: str) -> str:
    folder, slash, name = path.rpartition("/")
    return f"{folder}{slash}._{name}"


def folders_above(path: str) -> list[str]:
    """Outermost first: a/b/c gives a and a/b."""
    return [path[:index] for index, char in enumerate(path) if char == "/"]


class Contents:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.items: dict[str, Item] = {}
        self._origins: dict[str, str] = {}  # Where what has moved in the picture still is on the drive.
        self._scan("")
        swapped = {path.swapcase() for path in self.items} - set(self.items)
        self._ignores_case = any(os.path.lexists(root / path) for path in swapped)

    def spellings(self, path: str) -> list[str]:
        """What a board would open under this name. FAT ignores case; a plain folder may hold several."""
        wanted = path.lower()
        return [found for found in self.items if found.lower() == wanted]

    def opened_as(self, path: str) -> str | None:
        """What this computer would open under this name."""
        if path in self.items:
            return path
        return next(iter(self.spellings(path)), None) if self._ignores_case else None

    def kind(self, path: str | None) -> Kind | None:
        return self.items[path].kind if path in self.items else None

    def inside(self, folder: str) -> list[str]:
        return [path for path in self.items if path.startswith(f"{folder}/")]

    def children(self, folder: str) -> list[str]:
        return [path for path in self.items if path.rpartition("/")[0] == folder]

    def has_room_for(self, path: str) -> bool:
        above = (found for folder in folders_above(path) for found in self.spellings(folder))
        return not self.spellings(path) and all(self.kind(found) is Kind.FOLDER for found in above)

    def read(self, path: str) -> bytes:
        return (self.root / self._origins.get(path, path)).read_bytes()

    def content(self, path: str) -> bytes | None:
        """None if this computer would find no file under this name."""
        found = self.opened_as(path)
        return self.read(found) if found and self.kind(found) is Kind.FILE else None

    def modified(self, path: str) -> float:
        return (self.root / (self.opened_as(path) or path)).stat().st_mtime

    def move(self, path: str, to: str) -> None:
        for moved in (path, *self.inside(path)):
            place = to + moved.removeprefix(path)
            self.items[place] = self.items.pop(moved)
            self._origins[place] = self._origins.pop(moved, moved)

    def _scan(self, prefix: str) -> None:
        with os.scandir(self.root / prefix) as listing:
            found = sorted(listing, key=lambda entry: entry.name)
        for entry in found:
            path = prefix + entry.name
            if not (in_territory(path) or in_backup(path) or path.lower().partition("/")[0] == SAVE_FOLDER):
                continue
            if entry.is_dir(follow_symlinks=False):
                self.items[path] = Item(Kind.FOLDER)
                self._scan(f"{path}/")
            elif entry.is_file(follow_symlinks=False):
                self.items[path] = Item(Kind.FILE, entry.stat().st_size)
            else:
                self.items[path] = Item(Kind.OTHER)
