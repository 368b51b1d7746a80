"""Installed into a fresh environment, from a wheel or from a git URL, Flipkeep needs no checkout.

pip fetches the dependencies, so these tests need a package index.
"""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from PIL import Image

from flipkeep import SOURCES, build
from sim.saves import SAVE_PATH, blank_file
from tests.desktop.drives import boot_out, files_on, fill

pytestmark = pytest.mark.slow

NOT_SOURCES = shutil.ignore_patterns(".*", "build", "dist", "node_modules")


def run(*command, cwd):
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "GIT_"))
    }
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel_of(checkout):
    """By way of a source archive, as a release is made."""
    run(sys.executable, "-m", "build", "--outdir", checkout.parent / "dist", checkout, cwd=checkout.parent)
    (wheel,) = checkout.parent.glob("dist/*.whl")
    return str(wheel)


def git_url_of(checkout):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false")
    for arguments in (("init",), ("add", "."), ("commit", "--no-verify", "-m", "The working tree")):
        run(*git, *arguments, cwd=checkout)
    return f"git+{checkout.as_uri()}"


def in_environment(folder, what):
    layout = "nt" if sys.platform == "win32" else "posix_prefix"
    return Path(sysconfig.get_path(what, layout, {"base": str(folder), "platbase": str(folder)}))


def contents(wheel):
    with zipfile.ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/RECORD")}


def test_an_installed_flipkeep_plays_builds_and_flashes(tmp_path):
    checkout = shutil.copytree(SOURCES, tmp_path / "checkout", ignore=NOT_SOURCES)
    shutil.copy(SOURCES / ".gitignore", checkout)
    fill(checkout, {"engine/__pycache__/left_over.pyc": b""})
    expected = build.drive_files(sources=checkout)
    flashed = build.drive_files(sources=checkout, board="pybadge")
    environment = tmp_path / "fresh environment"
    venv.create(environment, with_pip=True)
    scripts = in_environment(environment, "scripts")
    pip = (scripts / "python", "-m", "pip")
    # pip installs from a git URL by making a wheel. If it is the same wheel, one installation tries both.
    run(*pip, "wheel", "--no-deps", "--wheel-dir", "from git", git_url_of(checkout), cwd=tmp_path)
    (from_git,) = tmp_path.glob("from git/*.whl")
    wheel = wheel_of(checkout)
    assert contents(from_git) == contents(wheel)
    run(*pip, "install", "--no-compile", wheel, cwd=tmp_path)
    checkout.rename(tmp_path / "gone")

    (ours,) = metadata.distributions(name="flipkeep", path=[str(in_environment(environment, "purelib"))])
    installed = [file for file in ours.files if file.parts[0] != ".." and ".dist-info" not in file.parts[0]]
    assert {file.parts[0] for file in installed} == {"flipkeep"}
    device = {file.parts[2] for file in installed if file.parts[1] == "device"}
    assert device == {"code.py", "boot.py", "engine", "lib", "sim", "packer", "assets", "examples", "LICENSE"}
    assert not [file for file in installed if "__pycache__" in file.parts]

    home = fill(tmp_path / "home", {"My Board/boot_out.txt": boot_out()})
    flipkeep = scripts / "flipkeep"
    assert run(flipkeep, "--version", cwd=home) == f"flipkeep {ours.version}\n"
    run(flipkeep, "play", "--headless", "--save", "save", "--keys", "a", "--screenshot", "a.png", cwd=home)
    with Image.open(home / "a.png") as screen:
        assert screen.size == (160, 128) and len(screen.getcolors()) > 2
    run(
        scripts / "python",
        "-c",
        "import flipkeep, engine.app, engine.games.towers.screens.table, handheld.device",
        cwd=home,
    )
    shutil.copy(SOURCES / "examples/boards/pico_st7789.py", home)
    run(flipkeep, "play", "--headless", "--profile", "pico_st7789.py", cwd=home)
    run(flipkeep, "build", cwd=home)
    assert files_on(home / "build/CIRCUITPY") == expected
    run(flipkeep, "flash", "--drive", "My Board", cwd=home)
    assert files_on(home / "My Board") == flashed | {
        "boot_out.txt": boot_out(),
        SAVE_PATH: blank_file("pybadge"),
    }
