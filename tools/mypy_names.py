"""A plugin for mypy, which checks the names of tiles and tunes once they have been written to a folder."""

import shutil

from mypy.plugin import Plugin

from packer import SOURCES, drive

FOLDER = SOURCES / "build/names"  # it is on pyproject.toml's `mypy_path`


def plugin(version: str) -> type[Plugin]:
    examples = sorted(setup.parent for setup in SOURCES.glob("examples/*/setup.py"))
    shutil.rmtree(FOLDER, ignore_errors=True)
    (FOLDER / "engine/tiles").mkdir(parents=True)
    for path, source in (drive.modules() | drive.Added(examples).files).items():
        if path.endswith(".py"):
            (FOLDER / path).write_bytes(source)
    return Plugin
