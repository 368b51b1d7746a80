"""Setting up on computers that lack something: a new enough Python, or a compiler."""

import os
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

from flipkeep import SOURCES, mpy
from flipkeep.errors import Refusal

tomllib = pytest.importorskip("tomllib" if sys.version_info >= (3, 11) else "tomli")
CONFIG = tomllib.loads((SOURCES / "pyproject.toml").read_text())["tool"]["hatch"]["metadata"]["hooks"][
    "custom"
]
#: A Python that passes the version check if it is new. It makes an environment whose programs are itself.
PYTHON = """#!/bin/sh
case "$1 $2" in
    -c*) exit {status};;
    --version*) echo Python {version};;
    "-m venv") rm -rf .venv; mkdir -p .venv/bin; touch .venv/pyvenv.cfg
        cp "$0" .venv/bin/python; cp "$0" .venv/bin/flipkeep;;
    "-m pip") echo installed; exit {status};;
    play*) echo played on {version};;
esac
"""


@pytest.fixture
def make(tmp_path):
    if not shutil.which("make") or sys.platform == "win32":
        pytest.skip("there is no make")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(SOURCES / name, tmp_path)
    for version, status in (("3.9", 1), ("3.10", 0)):
        (tmp_path / version).write_text(PYTHON.format(version=version, status=status))
        (tmp_path / version).chmod(0o755)

    def make(version):
        command = ["make", "-s", "sim", f"PYTHON=./{version}"]
        result = subprocess.run(
            command, cwd=tmp_path, env={"PATH": os.environ["PATH"]}, capture_output=True, text=True
        )
        return result.stdout + result.stderr

    return make


def test_make_refuses_an_old_python_before_it_makes_anything(make, tmp_path):
    assert "needs Python 3.10 or later, and ./3.9 gives: Python 3.9" in make("3.9")
    assert not (tmp_path / ".venv").exists()
    assert make("3.10") == "installed\nplayed on 3.10\n"
    assert make("3.9") == "played on 3.10\n"


@pytest.mark.parametrize("damage", ["./3.9 -m venv", "rm .venv/bin/python"])
def test_make_recovers_from_a_bad_environment(make, tmp_path, damage):
    make("3.10")
    subprocess.run(damage.split(), cwd=tmp_path, check=True)
    assert make("3.10") == "installed\nplayed on 3.10\n"


@pytest.mark.parametrize(
    ("system", "machine", "kernel", "wheel", "has_compiler"),
    [
        ("linux", "x86_64", "#1 SMP Debian", "manylinux1_x86_64", True),
        ("darwin", "arm64", "Darwin", "macosx_11_0_universal2", True),
        ("win32", "AMD64", "10.0", "win_amd64", True),
        ("linux", "armv6l", "#1 Raspbian", "linux_armv6l", False),
        ("win32", "ARM64", "10.0", "win_arm64", False),
        ("linux", "x86_64", "#1-Alpine SMP", "musllinux_1_2_x86_64", False),
    ],
)
def test_the_compiler_is_asked_for_only_where_it_has_a_wheel(
    monkeypatch, system, machine, kernel, wheel, has_compiler
):
    builder = SimpleNamespace(MetadataHookInterface=object)  # pip brings it, for the length of a build
    monkeypatch.setitem(sys.modules, "hatchling.metadata.plugin.interface", builder)
    from tools.dependencies import dependencies

    assert (CONFIG["compiler"] in dependencies(CONFIG, [wheel, "any"])) == has_compiler
    computer = {"sys_platform": system, "platform_machine": machine, "platform_version": kernel}
    assert Requirement(CONFIG["compiler"]).marker.evaluate(computer) == has_compiler


def test_with_no_compiler_building_says_how_to_name_one(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    monkeypatch.delenv("MPY_CROSS", raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Refusal, match="set MPY_CROSS="):
        mpy.compile_source(b"", "empty")
