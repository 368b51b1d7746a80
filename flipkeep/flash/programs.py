"""Finds the owner's latest program, which is the one that the title menu runs and an uninstall puts back."""

import re
from collections.abc import Collection

from flipkeep.flash.contents import BACKUP, Contents, folders_above, in_backup
from flipkeep.flash.ownership import CODE

_NO_PROGRAM = (b"", b'print("Hello World!")\n')  # The second comes with the firmware.
_STARTS_FLIPKEEP = b"from engine.start import main"
_OUR_BOOT = b'"""Runs once at power-on'  # In every release.
_LATER_BACKUP = re.compile(rf"{BACKUP}-(\d+)/code\.py", re.IGNORECASE)


def own_work(drive: Contents, ours: Collection[str], our_paths: Collection[str]) -> set[str]:
    """What outranks an older backup. That is all of the owner's but their edits of our files."""
    our_names = {name.lower() for path in our_paths for name in (path, *folders_above(path))}

    def is_own(path: str) -> bool:
        if path.lower() == CODE:
            return _is_program(drive.content(path))
        if path.lower() == "boot.py":
            return not (drive.content(path) or b"").startswith(_OUR_BOOT)
        return path.lower() not in our_names

    return {path for path in drive.items if path not in ours and not in_backup(path) and is_own(path)}


def outranked(drive: Contents, own: Collection[str]) -> list[str]:
    """The programs in the first backup folder that a later one on the drive has taken over from."""
    code = drive.opened_as(CODE)
    saved = {name: drive.content(f"{BACKUP}/{name}") for name in ("code.txt", CODE)}
    names = [name for name, content in saved.items() if content is not None]
    if code and code in own:
        return [name for name in names if name != CODE or saved[CODE] != drive.read(code)]
    main = drive.root / "main.py"
    if code or drive.spellings("code.txt") or not main.is_file():
        return []
    return [name for name in names if drive.modified(f"{BACKUP}/{name}") < main.stat().st_mtime]


def stranded(drive: Contents, own: Collection[str]) -> str | None:
    """Earlier releases kept the oldest program first, even if it was only the firmware's sample."""
    if drive.opened_as(CODE) in own or drive.content(f"{BACKUP}/{CODE}") not in _NO_PROGRAM:
        return None
    later = {int(found[1]): path for path in drive.items if (found := _LATER_BACKUP.fullmatch(path))}
    return next(
        (path for _, path in sorted(later.items(), reverse=True) if _is_program(drive.content(path))), None
    )


def _is_program(content: bytes | None) -> bool:
    return content is not None and content not in _NO_PROGRAM and _STARTS_FLIPKEEP not in content
