"""Whose is each file on a drive, and which of the owner's are in the game's way."""

from collections.abc import Iterable, Iterator, Mapping

from flipkeep import libraries, manifest
from flipkeep.flash.contents import Contents, Kind, folders_above, in_territory

CODE = "code.py"
#: Stands in as code.py while files change. It imports nothing of ours, and fits the smallest screen.
NOTICE = b"""\
# Left by `flipkeep flash` while it works. Run that command again to finish.
import time

print("Flipkeep: files are being")
print("copied. Please wait.")
print()
print("If the copy has stopped,")
print("run flipkeep flash again.")
while True:  # Ending would scroll the message away.
    time.sleep(60)
"""

# The firmware runs code.txt in place of code.py, and boot.txt whenever boot.py is away.
_OTHER_ENTRY_POINTS = ("code.txt", "boot.txt")


def listed(drive: Contents) -> set[manifest.Entry]:
    """What the drive's manifest says that we installed, less anything that we never would have."""
    path = drive.opened_as(manifest.PATH)
    if path is None or drive.kind(path) is not Kind.FILE:
        return set()
    return {entry for entry in manifest.load(drive.read(path)) if in_territory(entry.path)}


def ours(drive: Contents, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Our files on the drive. A name proves nothing: the bytes must be the manifest's or the build's."""
    build = manifest.entries(files)
    shared = {entry for entry in build if entry.path.startswith(f"lib/{libraries.PREFIX}")}
    found = _matching(drive, listed(drive) | (build - shared))
    if found:
        # Without any other sign of Flipkeep, an identical library is the owner's own copy.
        found |= _matching(drive, shared)
    found |= _matching(drive, [manifest.entry(CODE, NOTICE)])
    lists = (path for path in drive.spellings(manifest.PATH) if drive.kind(path) is Kind.FILE)
    return found | {path: drive.read(path) for path in lists}


def _matching(drive: Contents, entries: Iterable[manifest.Entry]) -> dict[str, bytes]:
    known = {manifest.Entry(path.lower(), digest) for path, digest in entries}
    names = {entry.path for entry in known}
    candidates = (path for path in drive.items if path.lower() in names and drive.kind(path) is Kind.FILE)
    contents = ((path, drive.read(path)) for path in candidates)
    return {path: content for path, content in contents if manifest.entry(path.lower(), content) in known}


def contested(drive: Contents, files: Mapping[str, bytes]) -> list[str]:
    """What is on the drive where our files go, or under a name that a board could take for one of them."""
    folders = {folder.lower() for path in files for folder in folders_above(path)}
    names = {name.lower() for path in files for name in (path, *_other_names(path))}
    names.update(_OTHER_ENTRY_POINTS)
    found = [
        path
        for path, item in drive.items.items()
        if (item.kind is not Kind.FOLDER if path.lower() in folders else path.lower() in names)
    ]
    outermost = (path for path in found if not set(folders_above(path)).intersection(found))
    return sorted(outermost, key=lambda path: (path.lower() not in _OTHER_ENTRY_POINTS, path))


def _other_names(path: str) -> Iterator[str]:
    """A folder beats name.py, which beats name.mpy, and anything in / beats anything in /lib."""
    if not path.endswith(".mpy"):
        return
    modules = [module for module in (*folders_above(path), path.removesuffix(".mpy")) if module != "lib"]
    for module in (*modules, modules[0].removeprefix("lib/")):
        yield from (module, f"{module}.py", f"{module}.mpy")
