"""Whose is each file on a drive, and which of the owner's are in the game's way."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from flipkeep import libraries, manifest
from flipkeep.flash.contents import Contents, Kind, folders_above, in_territory, is_litter
from packer.art import archive as art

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
#: Packages of ours whose folder may also be the owner's.
_PACKAGES = ("engine/", "lib/handheld/")
_RECORDS = (manifest.PATH, manifest.SEAL)
# The kinds of file that a build writes. A manifest with no seal can vouch for no others.
_BUILT = re.compile(
    rf"(code|boot)\.py|engine/[\w/]+\.(mpy|bin)|flipkeep/(LICENSE|names)\.txt|{manifest.SEAL}"
    rf"|lib/(handheld|{'|'.join(libraries.DISTRIBUTIONS)})/([\w/]+\.mpy|LICENSE\.txt)"
)


@functools.cache
def _released() -> set[manifest.Entry]:
    """The files of the first release, which had no seal and put its libraries in lib/."""
    return manifest.load(Path(__file__).with_name("released.sha256").read_bytes())


def listed(drive: Contents) -> set[manifest.Entry]:
    """What the drive's manifest says that we installed, less anything that we never would have."""
    entries = manifest.load(drive.content(manifest.PATH) or b"")
    if (seal := drive.content(manifest.SEAL)) is not None:
        return (
            {entry for entry in entries if in_territory(entry.path)}
            if seal == manifest.seal(entries)
            else set()
        )
    if any(entry.path == "engine/app.mpy" for entry in entries & _released()):
        return entries & _released()
    return {entry for entry in entries if _BUILT.fullmatch(entry.path)}


def ours(drive: Contents, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """Our files on the drive. A name proves nothing: the bytes must be the manifest's or the build's."""
    build = manifest.entries(files)
    shared = {entry for entry in build if entry.path.startswith(f"lib/{libraries.PREFIX}")}
    known = listed(drive) | (build - shared)
    # On a PicoPad, whoever copies an archive by hand is told to rename that file.
    known |= {manifest.Entry(art.LARGE, digest) for path, digest in known if path == art.TIGHT}
    found = _matching(drive, known)
    if found:
        # Without any other sign of Flipkeep, an identical library is the owner's own copy.
        found |= _matching(drive, shared)
    found |= _matching(drive, [manifest.entry(CODE, NOTICE)]) | _left_by_release(drive)
    records = (path for name in _RECORDS for path in drive.spellings(name) if drive.kind(path) is Kind.FILE)
    return found | {path: drive.read(path) for path in records}


def _left_by_release(drive: Contents) -> dict[str, bytes]:
    """No manifest lists them once a later archive has been unpacked over them."""
    found = _matching(drive, _released())
    for library in libraries.DISTRIBUTIONS:
        # Only we wrote that licence there. Without it, an identical module is the owner's own copy.
        if f"lib/{library}/license.txt" not in map(str.lower, found):
            found = {path: found[path] for path in found if not path.lower().startswith(f"lib/{library}/")}
    return found


def is_our_draft(drive: Contents, path: str, files: Mapping[str, bytes]) -> bool:
    """Whether a file with the temporary name is from a flash that was cut short."""
    code = drive.content(CODE) or b""
    draft = drive.read(path)
    return code == NOTICE or any(whole.startswith(draft) for whole in (NOTICE, code, *files.values()))


def _matching(drive: Contents, entries: Iterable[manifest.Entry]) -> dict[str, bytes]:
    known = {manifest.Entry(path.lower(), digest) for path, digest in entries}
    names = {entry.path for entry in known}
    candidates = (path for path in drive.items if path.lower() in names and drive.kind(path) is Kind.FILE)
    contents = ((path, drive.read(path)) for path in candidates)
    return {path: content for path, content in contents if manifest.entry(path.lower(), content) in known}


def contested(drive: Contents, files: Mapping[str, bytes]) -> list[str]:
    """What is on the drive where our files go, or under a name that a board could take for one of them."""
    folders, names = _claims(files)
    found = [
        path
        for path, item in drive.items.items()
        if (item.kind is not Kind.FOLDER if path.lower() in folders else path.lower() in names)
    ]
    outermost = (path for path in found if not set(folders_above(path)).intersection(found))
    return sorted(outermost, key=lambda path: (path.lower() not in _OTHER_ENTRY_POINTS, path))


def split_packages(set_aside: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in _PACKAGES if any(path.lower().startswith(name) for path in set_aside))


def rest_of_packages(drive: Contents, split: tuple[str, ...], contested: Sequence[str]) -> list[str]:
    """A board imports a package from one folder, so if part of it is set aside, the rest must follow."""
    return [
        path
        for path, item in drive.items.items()
        if path.lower().startswith(split)
        and not (item.kind is Kind.FOLDER or is_litter(path))
        and {path, *folders_above(path)}.isdisjoint(contested)
    ]


def harmless(paths: Iterable[str], files: Mapping[str, bytes]) -> list[str]:
    """Those of `paths` that would be in the way of none of `files`."""
    folders, names = _claims(files)
    taken = names - folders
    return [
        path
        for path in paths
        if path.lower() not in names | folders and taken.isdisjoint(folders_above(path.lower()))
    ]


def _claims(files: Mapping[str, bytes]) -> tuple[set[str], set[str]]:
    """The folders that our files need, and the names that nothing else may have. Both are in lower case."""
    folders = {folder.lower() for path in files for folder in folders_above(path)}
    names = {name.lower() for path in files for name in (path, *_other_names(path))}
    # Our folders in / would hide the owner's modules of those names, in / and in /lib.
    tops = (top for top in folders if "/" not in top and top != "lib")
    hidden = {f"{place}{top}{end}" for top in tops for place in ("", "lib/") for end in ("", ".py", ".mpy")}
    return folders, names | hidden | set(_OTHER_ENTRY_POINTS)


def _other_names(path: str) -> Iterator[str]:
    """A folder beats name.py, which beats name.mpy, and anything in / beats anything in /lib."""
    if not path.endswith(".mpy") or path.startswith(f"{libraries.FOLDER}/"):
        return
    modules = [module for module in (*folders_above(path), path.removesuffix(".mpy")) if module != "lib"]
    for module in (*modules, modules[0].removeprefix("lib/")):
        yield from (module, f"{module}.py", f"{module}.mpy")
