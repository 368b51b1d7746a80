"""Works out the steps of a flash or an uninstall. It only reads the drive.

The order of the steps keeps three promises, wherever they stop:
- Each file of the owner's is in its place or in a backup folder.
- The board runs a whole program or the notice, which covers every change to a file that can run.
- The manifest lists each file of ours before it is written, and until it is gone.
So the drive itself is all the state there is, and the next plan simply carries on.
"""

import itertools
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from flipkeep import manifest
from flipkeep.errors import Refusal
from flipkeep.flash import ownership, programs
from flipkeep.flash.cache import read_from_drive
from flipkeep.flash.contents import (
    BACKUP,
    SAVE_FOLDER,
    Contents,
    Item,
    Kind,
    companion,
    folders_above,
    in_backup,
    in_territory,
    is_litter,
)
from flipkeep.flash.ownership import CODE, NOTICE
from flipkeep.flash.steps import (
    TEMPORARY,
    MakeFolder,
    Move,
    ReadBack,
    Remove,
    RemoveBlankSave,
    RemoveFolder,
    Step,
    Write,
)
from sim.saves import SAVE_PATH, is_blank

# What the firmware starts by itself arrives after everything that it needs, in this order.
_ENTRY_POINTS = ("boot.txt", "boot.py", "code.txt", CODE)
_GAME = re.compile(r"engine/(?:games/(?=\w+/)|(?=\w+\.game$))(\w+)")  # its folder, or the build's mark


class Plan:
    """The steps, and what they mean for the owner's files. `drive` is the drive as it will then be."""

    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        self.drive = Contents(root)
        self.steps: list[Step] = []
        self.backed_up: dict[str, str] = {}
        #: Older backups that made way in the first backup folder, and where they went.
        self.shelved: dict[str, str] = {}
        self.restored: list[str] = []
        self._files = files
        self._ours = ownership.ours(self.drive, files)
        self._listed = {entry.path for entry in ownership.listed(self.drive)}
        self._installed = set(self._ours)
        self._own_work = programs.own_work(self.drive, self._ours, {*self._listed, *files})
        needed = {BACKUP: Kind.FOLDER, TEMPORARY: Kind.FILE, SAVE_FOLDER: Kind.FOLDER, SAVE_PATH: Kind.FILE}
        for name, kind in needed.items():
            found = self.drive.opened_as(name)
            if found and self.drive.kind(found) is not kind:
                raise Refusal(f"{root / found} has a name that Flipkeep needs. Rename it and try again.")
        draft = self.drive.opened_as(TEMPORARY)
        if draft and ownership.is_our_draft(self.drive, draft, files):
            self._remove(draft)

    @classmethod
    def install(cls, root: Path, files: Mapping[str, bytes], blank_save: bytes = b"") -> "Plan":
        """`blank_save` becomes the save file, if the drive has none. No manifest lists that file."""
        plan = cls(root, files)
        plan._install(b"" if plan.drive.content(SAVE_PATH) else blank_save)
        return plan

    @classmethod
    def uninstall(cls, root: Path, files: Mapping[str, bytes]) -> "Plan":
        plan = cls(root, files)
        plan._uninstall()
        plan._put_back([TEMPORARY])
        plan._prune_backup()
        return plan

    def edited(self) -> list[str]:
        """After an uninstall: what still has the name of a file of ours, and did not come from the backup."""
        restored = {path.lower() for path in self.restored}
        return sorted(
            path for path in self._listed if self.drive.spellings(path) and path.lower() not in restored
        )

    def games_taken_off(self) -> list[str]:
        return sorted(_games(self._installed) - _games(self._files))

    def left_in_backups(self) -> list[str]:
        files = (path for path in self.drive.items if self.drive.kind(path) is not Kind.FOLDER)
        return sorted(path for path in files if in_backup(path) and not is_litter(path))

    def _install(self, new_save: bytes) -> None:
        missing = [path for path in self._files if not self._holds(path)]
        current = {self.drive.opened_as(path) for path in self._files if path not in missing}
        outdated = [path for path in self._ours if path not in current]
        if not (missing or outdated or new_save or self._in_the_way() or self._no_longer_in_the_way()):
            return
        code = self._show_notice()
        if new_save:  # Before any removal leaves gaps, since it must be in one piece.
            self._write(SAVE_PATH, new_save, " (a blank save)")
        replaced_in_one_step = (code, self.drive.opened_as(manifest.PATH))
        self._remove_ours([path for path in outdated if path not in replaced_in_one_step], keep=self._files)
        for path in self._in_the_way():
            self._back_up(path)
        for path in sorted(
            missing, key=lambda path: (path != manifest.PATH, path != manifest.SEAL, _start_order(path))
        ):
            if path != CODE:
                self._write(path, self._files[path])
        # Only now, when no manifest could take one of them for ours.
        if self._put_back(self._no_longer_in_the_way()):
            self._prune_backup()
        written = {self._spell(path): content for path, content in self._files.items() if path != CODE}
        self.steps.append(ReadBack(".", written))
        self._write(CODE, self._files[CODE])

    def _uninstall(self) -> None:
        if not self._ours and not any(self._restorable()):
            return
        # Nothing runs a licence, and removing it first makes room for the notice on a full drive.
        for path in [path for path in self._ours if path.lower() == "flipkeep/license.txt"]:
            self._remove(path)
        code = self._show_notice()
        self._remove_blank_save()
        self._remove_ours([path for path in self._ours if path != code], keep=())
        while waiting := list(self._restorable()):
            self._restore(min(waiting, key=_start_order), code)
        if code in self._ours:
            self._remove(code)

    def _holds(self, path: str) -> bool:
        return self._ours.get(self.drive.opened_as(path) or "") == self._files[path]

    def _in_the_way(self) -> list[str]:
        contested = self._contested()
        rest = ownership.rest_of_packages(self.drive, self._split_packages(), contested)
        return contested + [path for path in rest if path not in self._ours]

    def _contested(self) -> list[str]:
        return [path for path in ownership.contested(self.drive, self._files) if path not in self._ours]

    def _split_packages(self) -> tuple[str, ...]:
        saved = set(self._restorable())
        return ownership.split_packages(
            [*self._contested(), *saved - set(ownership.harmless(saved, self._files))]
        )

    def _no_longer_in_the_way(self) -> list[str]:
        """What an earlier version moved to the backup, and this one has no quarrel with."""
        free = (path for path in self._restorable() if self.drive.has_room_for(path))
        split = self._split_packages()
        return [path for path in ownership.harmless(free, self._files) if not path.lower().startswith(split)]

    def _show_notice(self) -> str:
        """Returns code.py as the drive spells it."""
        if namesake := self.drive.opened_as(TEMPORARY):
            self._back_up(namesake)
        self._rank_programs()
        code = self.drive.opened_as(CODE) or CODE
        if self.drive.kind(code) is Kind.FILE and code not in self._ours:
            self._back_up_copy(code)
        elif self.drive.kind(code) in (Kind.FOLDER, Kind.OTHER):
            self._back_up(code)
            code = CODE
        if self._ours.get(code) != NOTICE:
            self._write(code, NOTICE, " (a notice to show meanwhile)")
            self._ours[code] = NOTICE
        return code

    # The owner's files. The first backup folder holds the latest of each name: it runs, and it comes back.

    def _rank_programs(self) -> None:
        """Leaves in the first backup folder no program that would run in place of the owner's latest."""
        for path in programs.outranked(self.drive, self._own_work):
            self._shelve(path)
        if stranded := programs.stranded(self.drive, self._own_work):
            self._shelve(CODE)
            self._move(stranded, f"{BACKUP}/{CODE}")
            self._prune(folders_above(stranded))

    def _shelve(self, path: str) -> None:
        """Moves the backup of this path, if there is one, out of the first backup folder."""
        for saved in self.drive.spellings(f"{BACKUP}/{path}"):
            self.shelved[saved] = self._move(
                saved, next(filter(self.drive.has_room_for, _backup_places(path)))
            )

    def _back_up(self, path: str) -> None:
        if path in self._own_work:
            self._shelve(path)
        place = next(filter(self.drive.has_room_for, _backup_places(path)))
        self.backed_up[path] = self._move(path, place)

    def _back_up_copy(self, path: str) -> None:
        """For code.py. Moving it would leave a moment in which the board runs neither it nor the notice."""
        content = self.drive.read(path)
        for place in _backup_places(path):
            if self.drive.has_room_for(place):
                self._write(place, content, f" (a copy of your {path})", original=path)
            elif self.drive.content(place) != content:
                continue
            self.backed_up[path] = place
            return

    def _restorable(self) -> Iterator[str]:
        """The outermost things in the first backup folder that can go back whole, named by where they go."""
        backup = self._backup_folder()
        folders = {folder.lower() for folder in self._our_folders()} | {"lib"}
        unread = self.drive.children(backup)
        for saved in unread:
            path = saved.removeprefix(f"{backup}/")
            # A file with the temporary name must wait until the notice has gone.
            if is_litter(path) or not in_territory(path) or path.lower() == TEMPORARY:
                continue
            occupant = self.drive.kind(self._spell(path))
            merges = occupant is Kind.FOLDER or (occupant is None and path.lower() in folders)
            if merges and self.drive.kind(saved) is Kind.FOLDER:
                unread += self.drive.children(saved)
            else:
                yield path

    def _restore(self, path: str, notice: str) -> None:
        saved = f"{self._backup_folder()}/{path}"
        place = self._spell(path)
        over_notice = place == notice and notice in self._ours
        if over_notice:
            del self._ours[notice]
            if self.drive.kind(saved) is Kind.FOLDER:
                self._remove(notice)
        elif self.drive.kind(place) is Kind.FOLDER and not self.drive.inside(place):
            self._remove_folder(place)
        elif place in self.drive.items and place in self._own_work:
            self._shelve(path)
            return
        elif place in self.drive.items:
            self._back_up(place)
        self._move(saved, place, over_notice)
        if self.backed_up.get(path) == saved:
            del self.backed_up[path]
        self.restored.append(path)

    def _put_back(self, paths: Iterable[str]) -> bool:
        """Those that are in the first backup folder and whose place is free. False if there were none."""
        before = len(self.restored)
        for path in paths:
            saved = self.drive.opened_as(f"{self._backup_folder()}/{path}")
            if saved and self.drive.has_room_for(path):
                self._move(saved, path)
                self.backed_up.pop(path, None)
                self.restored.append(path)
        return len(self.restored) > before

    def _backup_folder(self) -> str:
        return self.drive.opened_as(BACKUP) or BACKUP

    def _prune_backup(self) -> None:
        backup = self._backup_folder()
        inner = (path for path in self.drive.inside(backup) if in_territory(path.removeprefix(f"{backup}/")))
        self._prune([backup, *inner])

    # Our own files.

    def _our_folders(self) -> set[str]:
        """Not lib/, which the firmware makes."""
        paths = (*self._listed, *self._installed, *self._files)
        return {folder for path in paths for folder in folders_above(path)} - {"lib"}

    def _remove_ours(self, paths: list[str], keep: Iterable[str]) -> None:
        lists = [path for path in paths if path.lower() in (manifest.PATH, manifest.SEAL)]
        emptied = self._our_folders() - {folder for path in keep for folder in folders_above(path)}
        # The manifest goes last, since only it knows the files and folders of another version.
        for batch in ([path for path in paths if path not in lists], lists):
            for path in sorted(batch, key=_start_order, reverse=True):
                self._remove(path)
            self._prune(emptied)

    def _remove_blank_save(self) -> None:
        """Not if anything is beside it, such as a restored save that the board has yet to take up."""
        inside = [path for path in self.drive.inside(self._spell(SAVE_FOLDER)) if not is_litter(path)]
        save = self._spell(SAVE_PATH)
        if inside == [save] and is_blank(read_from_drive(self.drive.root / save)):
            self.steps.append(RemoveBlankSave(save, self.drive.items.pop(save).size))
        self._prune([SAVE_FOLDER])

    def _prune(self, folders: Iterable[str]) -> None:
        for name in sorted(folders, reverse=True):
            for folder in self.drive.spellings(name):
                inside = self.drive.inside(folder)
                empty = all(is_litter(path) and self.drive.kind(path) is Kind.FILE for path in inside)
                if empty and self.drive.kind(folder) is Kind.FOLDER:
                    for path in inside:
                        self._remove(path)
                    self._remove_folder(folder)

    # Single steps, each also tried on the picture of the drive.

    def _write(self, path: str, content: bytes, note: str = "", original: str | None = None) -> None:
        path = self._make_folders_for(path)
        replaced_size = self.drive.items[path].size if path in self.drive.items else 0
        self.steps.append(Write(path, content, note, replaced_size, original))
        self.drive.items[path] = Item(Kind.FILE, len(content))

    def _move(self, path: str, to: str, over_notice: bool = False) -> str:
        to = self._make_folders_for(to)
        self.steps.append(Move(path, to, over_notice))
        self.drive.move(path, to)
        return to

    def _remove(self, path: str) -> None:
        self._remove_companion(path)
        self.steps.append(Remove(path, self.drive.items.pop(path).size))
        self._ours.pop(path, None)

    def _remove_folder(self, path: str) -> None:
        self._remove_companion(path)
        self.steps.append(RemoveFolder(path))
        del self.drive.items[path]

    def _remove_companion(self, path: str) -> None:
        """Unless it may belong to a file of the owner's that waits in the backup."""
        litter = companion(path)
        if self.drive.kind(litter) is Kind.FILE and not self.drive.spellings(f"{BACKUP}/{path}"):
            self.steps.append(Remove(litter, self.drive.items.pop(litter).size))

    def _make_folders_for(self, path: str) -> str:
        path = self._spell(path)
        for folder in folders_above(path):
            if folder not in self.drive.items:
                self.steps.append(MakeFolder(folder))
                self.drive.items[folder] = Item(Kind.FOLDER)
        return path

    def _spell(self, path: str) -> str:
        """The path with each part that already exists spelled as the drive spells it."""
        spelled = ""
        for part in path.split("/"):
            spelled = f"{spelled}/{part}" if spelled else part
            spelled = self.drive.opened_as(spelled) or spelled
        return spelled


def _backup_places(path: str) -> Iterator[str]:
    yield f"{BACKUP}/{path}"
    yield from (f"{BACKUP}-{number}/{path}" for number in itertools.count(2))


def _games(paths: Iterable[str]) -> set[str]:
    return {found[1] for path in paths if (found := _GAME.match(path.lower()))}


def _start_order(path: str) -> tuple[int, str]:
    name = path.lower()
    return (_ENTRY_POINTS.index(name) if name in _ENTRY_POINTS else -1, path)
