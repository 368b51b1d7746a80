"""Checks that the root folder has room. On a small FAT drive it has 512 entries, and it cannot grow."""

import contextlib
import errno
import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from flipkeep.errors import Refusal
from flipkeep.flash import checks
from flipkeep.flash.steps import TEMPORARY, MakeFolder, Move, Remove, RemoveFolder, Step, Write

_ENTRIES = 512
_LABEL_ENTRIES = 1
_LETTERS_AN_ENTRY = 13
_LARGEST_BOARD_BYTES = 32 << 20
_SHORT_NAME = re.compile(r"[\w~!#$%&'()@^`{}-]{1,8}(\.[\w~!#$%&'()@^`{}-]{1,3})?", re.ASCII)
_TRIAL_NAME = "flipkeep-room-{}.tmp"


def check_room(root: Path, steps: Sequence[Step], *, may_try: bool) -> None:
    """Where a listing cannot settle it, and if `may_try`, makes a few empty files and removes them again."""
    is_small = os.path.ismount(root) and shutil.disk_usage(root).total <= _LARGEST_BOARD_BYTES
    if not (is_small or checks.read_boot_out(root)):
        return
    names = os.listdir(root)
    needed = entries_needed(names, steps)
    free = _ENTRIES - _LABEL_ENTRIES
    if not needed or sum(map(most_entries, names)) + needed <= free:
        return
    if sum(map(least_entries, names)) + needed > free or (may_try and not _takes(root, needed)):
        raise Refusal(
            f"the root folder of {root} is full. It holds {_ENTRIES} short names, or fewer long ones,\n"
            f"however much space is free. Move {needed} of its files into a folder, and try again."
        )


def most_entries(name: str) -> int:
    """A name takes one entry, and more for its long form. Linux writes that for any lower-case letter."""
    if _SHORT_NAME.fullmatch(name) and name == name.upper():
        return 1
    return 1 + -(-len(name) // _LETTERS_AN_ENTRY)


def least_entries(name: str) -> int:
    """Windows and the firmware need no long form for a short name whose halves are each in one case."""
    in_one_case = all(half in (half.lower(), half.upper()) for half in name.split("."))
    return 1 if _SHORT_NAME.fullmatch(name) and in_one_case else most_entries(name)


def entries_needed(names: Sequence[str], steps: Sequence[Step]) -> int:
    """The most that the steps add to a root folder that holds `names`, at any one moment."""
    present = set(names)
    taken = peak = 0
    for step in steps:
        arrives = (
            step.to if isinstance(step, Move) else step.path if isinstance(step, Write | MakeFolder) else ""
        )
        if arrives and "/" not in arrives and arrives not in present:
            present.add(arrives)
            taken += most_entries(arrives)
        peak = max(peak, taken + (most_entries(TEMPORARY) if isinstance(step, Write) else 0))
        if isinstance(step, Move | Remove | RemoveFolder) and step.path in present:
            present.remove(step.path)
            taken -= least_entries(step.path)
    return peak


def _takes(root: Path, needed: int) -> bool:
    with contextlib.ExitStack() as trials:
        for number in range(0, needed, most_entries(_TRIAL_NAME)):
            trial = root / _TRIAL_NAME.format(number)
            try:
                trial.touch(exist_ok=False)
            except FileExistsError:
                continue
            except OSError as error:
                if error.errno in (errno.ENOSPC, errno.EACCES, errno.EPERM, errno.EINVAL):  # Systems differ.
                    return False
                raise
            trials.callback(trial.unlink)
    return True
