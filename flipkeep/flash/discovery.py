"""Finds the one CIRCUITPY drive among the computer's volumes, or says why there is none."""

import os
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import psutil

from flipkeep.errors import Refusal
from flipkeep.flash import checks, windows

# A second board mounts as CIRCUITPY1 on Linux, and as "CIRCUITPY 1" on macOS.
_BOARD_LABEL = re.compile(r"CIRCUITPY[ _-]?\d*", re.IGNORECASE)
_BOOTLOADER_LABEL = re.compile(r"(RPI-RP2|BADGEBOOT|PYBADGEBOOT|PYGAMERBOOT) ?\d*")
_FAT = re.compile(r"v?fat\d*|msdos(fs)?|lifs", re.IGNORECASE)
_LINUX_LABELS = Path("/dev/disk/by-label")
# ChromeOS and WSL run Linux in a virtual machine, and pass their drives in without a label.
_PASSED_IN = re.compile(r"9p|drvfs|virtiofs", re.IGNORECASE)
_CHROMEOS, _WSL = "ChromeOS", "WSL"
_HOST_ADVICE = {
    _CHROMEOS: "On ChromeOS, right-click CIRCUITPY in the Files app, choose Share with Linux, and try again.",
    _WSL: (
        "WSL does not mount drives that are plugged in later. If Windows shows the board as D:, run\n"
        "  sudo mkdir -p /mnt/d && sudo mount -t drvfs D: /mnt/d"
    ),
}


class Volume(NamedTuple):
    label: str
    #: None if it is plugged in but not mounted.
    path: str | None
    is_fat: bool = True
    #: The system that has passed it in to this one, if any.
    host: str = ""


def chosen_drive(given: str | None) -> Path:
    """The drive that --drive names, or else the one board that is plugged in."""
    if given is None:
        return find_drive(volumes())
    if not given.strip():
        raise Refusal("--drive is empty. Give it the board's drive, or leave it out to search.", 2)
    # To Windows a bare E: is the current folder on that drive, not its root.
    bare_letter = os.path.splitdrive(given)[0] == given
    return Path(os.path.abspath(os.path.expanduser(given + os.sep if bare_letter else given)))


def volumes() -> list[Volume]:
    """This computer's volumes. It opens none, and only lists the folder where ChromeOS puts its own."""
    labels = _device_labels()
    found: dict[str, Volume] = {}
    for partition in psutil.disk_partitions(all=True):
        is_fat = bool(_FAT.fullmatch(partition.fstype))
        if sys.platform == "win32":
            label = windows.volume_facts(Path(partition.mountpoint)).label if is_fat else ""
        else:
            label = labels.get(partition.device) or PurePosixPath(partition.mountpoint).name
        # One device that is mounted in two places is still one board.
        identity = partition.device if partition.device.startswith("/dev/") else partition.mountpoint
        host = _host(partition.device, partition.mountpoint, partition.fstype)
        found.setdefault(identity, Volume(label, partition.mountpoint, is_fat, host))
        if host == _CHROMEOS:
            for drive in _folders_in(Path(partition.mountpoint, "removable")):
                found.setdefault(str(drive), Volume(drive.name, str(drive), True, host))
    return [
        *found.values(),
        *(Volume(label, None) for device, label in labels.items() if device not in found),
    ]


def find_drive(listing: list[Volume]) -> Path:
    boards = [volume.path for volume in listing if volume.path and _BOARD_LABEL.fullmatch(volume.label)]
    if len(boards) == 1:
        return Path(boards[0])
    if boards:
        raise Refusal(f"{len(boards)} boards are plugged in. Choose one with --drive:\n{_choices(boards)}")
    # Only what may be FAT is looked into: a network mount could keep us waiting.
    small = [volume.path for volume in listing if volume.path and (volume.is_fat or volume.host == _WSL)]
    bootloaders = [path for path in small if checks.is_bootloader(Path(path))]
    bootloaders += [each.path or each.label for each in listing if _BOOTLOADER_LABEL.fullmatch(each.label)]
    if bootloaders:
        raise checks.bootloader_refusal(bootloaders[0])
    if any(_BOARD_LABEL.fullmatch(volume.label) for volume in listing):
        raise Refusal(
            "a CIRCUITPY drive is plugged in but not mounted. Open it in your file manager, or run\n"
            "  udisksctl mount -b /dev/disk/by-label/CIRCUITPY"
        )
    # Never chosen unasked: it could as well be a memory stick with a copy of a board's files.
    if renamed := [path for path in small if checks.read_boot_out(Path(path))]:
        raise Refusal(
            f"no drive is called CIRCUITPY. If your board is one of these, choose it:\n{_choices(renamed)}"
        )
    if host := next((volume.host for volume in listing if volume.host), ""):
        raise Refusal(f"no CIRCUITPY drive found. Plug the board in and switch it on.\n{_HOST_ADVICE[host]}")
    raise Refusal(
        "no CIRCUITPY drive found. Plug the board in with a USB cable that carries data, switch it on and\n"
        "wait for the drive to appear. If it has another name or place, give that with --drive DIR."
    )


def _host(device: str, mountpoint: str, file_system: str) -> str:
    place = PurePosixPath(mountpoint)
    if place.parts[-2:] == ("mnt", "chromeos"):
        return _CHROMEOS
    is_lettered = re.match(r"[A-Z]:|drvfs", device) or (place.parent.name == "mnt" and len(place.name) == 1)
    return _WSL if is_lettered and _PASSED_IN.fullmatch(file_system) else ""


def _folders_in(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.is_dir())
    except OSError:  # Nothing is shared yet.
        return []


def _choices(paths: Iterable[str]) -> str:
    lines = []
    for path in paths:
        boot_out = checks.read_boot_out(Path(path))
        quoted = f'"{path}"' if " " in path else path
        lines.append(f"  --drive {quoted}" + (f"    ({boot_out})" if boot_out else ""))
    return "\n".join(lines)


def _device_labels() -> dict[str, str]:
    """Linux mounts a drive wherever it is told to, but keeps a link to each device under its label."""
    links = _LINUX_LABELS.iterdir() if os.path.isdir(_LINUX_LABELS) else ()
    return {os.path.realpath(link): link.name.replace("\\x20", " ") for link in links}
