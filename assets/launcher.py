"""Runs the owner's program as it ran before the flash. The title menu has the firmware start this file.

Nearly all of the owner's files are still in their places. Those that were in Flipkeep's way are in the backup
folder, so imports and `open` look there first. The firmware only starts source, so this is not compiled.
"""

import builtins
import os
import sys

import supervisor

PROGRAMS = ("/flipkeep-backup/code.txt", "/flipkeep-backup/code.py", "/main.py", "/main.txt")
ENTRY_POINTS = ("code.txt", "code.py", "boot.txt", "boot.py")
ROOT = os.getcwd().rstrip("/")
BACKUP = ROOT + "/flipkeep-backup"

firmwares_open = open


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def open_backup_first(file: str, *arguments: object, **options: object) -> object:
    if isinstance(file, str):
        path = file if file.startswith("/") else os.getcwd().rstrip("/") + "/" + file
        moved = BACKUP + path[len(ROOT) :]
        if exists(moved):
            file = moved
    return firmwares_open(file, *arguments, **options)


def main() -> None:
    program = [ROOT + path for path in PROGRAMS if exists(ROOT + path)][0]
    moved = os.listdir(BACKUP) if exists(BACKUP) else ()
    if all(name.lower() in ENTRY_POINTS for name in moved):
        # The firmware compiles a file as it reads it, so this way needs no more memory than before.
        supervisor.set_next_code_file(
            program, sticky_on_success=True, sticky_on_error=True, sticky_on_reload=True
        )
        supervisor.reload()
    else:
        sys.path.insert(0, BACKUP)
        sys.path.insert(1, BACKUP + "/lib")
        builtins.open = open_backup_first
        with firmwares_open(program) as file:
            code = compile(file.read(), program, "exec")
        exec(code, {"__name__": "__main__", "__file__": program})


main()
