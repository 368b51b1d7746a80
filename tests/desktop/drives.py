"""Folders that stand in for a board's drive, two small builds, and what a board would make of them."""

import os
from pathlib import Path

import pytest

from flipkeep import build, cli, libraries, manifest
from flipkeep.flash import discovery
from sim import saves


def boot_out(firmware="10.0.3", board="pybadge"):
    return (
        f"Adafruit CircuitPython {firmware} on 2025-10-17; Adafruit Pybadge with samd51j19\r\n"
        f"Board ID:{board}\r\nUID:0123456789ABCDEF\r\n"
    ).encode()


def a_build(version, *paths):
    """Files that differ from one version to the next, beside some that never change."""
    files = {path: f"{path} of version {version}".encode() for path in ("code.py", "engine/app.mpy", *paths)}
    for path in (
        "boot.py",
        "engine/__init__.mpy",
        "lib/handheld/__init__.mpy",
        "lib/adafruit_display_text/label.mpy",
        "flipkeep/LICENSE.txt",
    ):
        files.setdefault(path, f"{path} of every version".encode())
    if version == 1:
        return files | {manifest.PATH: manifest.dump(manifest.entries(files))}
    return manifest.completed(libraries.set_apart(files))


#: Laid out as the first release was: its libraries are in lib/, and its manifest has no seal.
OLD = a_build(1, "engine/maze/rules.mpy", "engine/menu/__init__.mpy", "engine/art/font.bin")
NEW = a_build(2, "engine/menu.mpy", "engine/art/font.bin", "lib/handheld/keys.mpy")

#: A drive in use, with a file for each way of being in ours' way, and some that are not.
OWNERS = {
    "boot_out.txt": boot_out(),
    "code.py": b"my program",
    "code.txt": b"my other program",
    "boot.py": b"my boot",
    "main.py": b"my old program",
    "settings.toml": b"KEY = 1",
    "engine/__init__.py": b"my engine",
    "engine/physics.py": b"my physics",
    "handheld/data/levels.txt": b"my levels",
    "lib/adafruit_display_text/label.mpy": OLD["lib/adafruit_display_text/label.mpy"],
    "lib/adafruit_display_text/bitmap_label.mpy": b"their bitmap label",
    "lib/neopixel.mpy": b"their pixels",
}


def fill(root, files):
    for path, content in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_bytes(content)
    return root


def files_on(root):
    return {path: content for path, content in tree(root).items() if content is not None}


def tree(root):
    """Every file's bytes, every link's target and None for every folder."""
    found = {}
    for folder, folders, files in os.walk(root):
        for name in folders + files:
            item = Path(folder, name)
            content = os.readlink(item) if item.is_symlink() else None if item.is_dir() else item.read_bytes()
            found[item.relative_to(root).as_posix()] = content
    return found


def started(files):
    """The program that the firmware would run."""
    folded = {path.lower(): content for path, content in files.items()}
    names = ("code.txt", "code.py", "main.py", "main.txt")
    return next((folded[name] for name in names if name in folded), None)


def runs_whole(root, game):
    """Would a board start this build, and find each of its files? It follows the firmware's import order."""
    items = {path.lower(): content for path, content in tree(root).items()}

    def find(stem):
        return next((name for name in (stem, f"{stem}.py", f"{stem}.mpy") if name in items), None)

    def imported(module):
        top, *rest = module.split("/")
        found = find(f"flipkeep/lib/{top}") or find(top) or find(f"lib/{top}")
        for name in rest:
            found = found and find(f"{found}/{name}")
        return found

    modules = [path for path in game if path.endswith(".mpy")]
    return (
        started(files_on(root)) == game["code.py"]
        and all(items.get(path.lower()) == content for path, content in game.items())
        and all(imported(path.rpartition("lib/")[2].removesuffix(".mpy")) == path for path in modules)
    )


def link(path, target):
    try:
        path.symlink_to(target, target_is_directory=target.is_dir())
    except OSError:
        pytest.skip("this file system has no symbolic links")


def flasher(monkeypatch, blank_save=b""):
    """`flipkeep flash --drive` with a small build, and by default no save file. It seeks no real board."""
    monkeypatch.setattr(discovery, "volumes", lambda: pytest.fail("looked at this computer's drives"))
    monkeypatch.setattr(saves, "blank_file", lambda board: blank_save)
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)  # Most of the time, and nothing to see.

    def flash(root, *options, game=NEW):
        monkeypatch.setattr(build, "drive_files", lambda **options: dict(game))
        return cli.main(["flash", "--drive", str(root), *options])

    return flash
