"""`import flipkeep` makes the device code importable on the desktop."""

import os
import subprocess
import sys

from flipkeep import SOURCES

PROGRAM = """
import gc, importlib, os, sys, time
import flipkeep

before = [dict(vars(module)) for module in (gc, os, time)]
for folder, package in ((flipkeep.SOURCES, "engine"), (flipkeep.SOURCES / "lib", "handheld")):
    for file in sorted((folder / package).rglob("[!.]*.py")):
        importlib.import_module(".".join(file.relative_to(folder).with_suffix("").parts).removesuffix(".__init__"))

import engine.ui.canvas, engine.modules, handheld.clock

assert handheld.clock.time is not time and engine.modules.sys is not sys and handheld.clock.now() >= 0
assert before == [vars(sys.modules[name]) for name in ("gc", "os", "time")]
assert not {"board", "displayio", "supervisor", "pygame"} & sys.modules.keys()
"""


def test_all_device_code_imports_and_the_desktops_modules_are_left_alone(tmp_path):
    environment = os.environ | {"PYTHONPATH": str(SOURCES)}
    result = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=tmp_path, env=environment, capture_output=True
    )
    assert result.returncode == 0, result.stderr.decode()
