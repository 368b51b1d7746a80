"""The command line: help, the default command, and failures without tracebacks."""

import errno
import io
import os
import re
import shlex
import subprocess
import sys
from importlib import import_module, metadata
from types import ModuleType

import pytest

from flipkeep import cli
from flipkeep.commands import play
from flipkeep.errors import Refusal
from tests.desktop.drives import fill
from tests.records.documents import SAMPLES

RECORD = SAMPLES / "towers-01.json"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows closes streams in other ways")


def output_of(capsys, *argv):
    with pytest.raises(SystemExit) as stop:
        cli.main(argv)
    assert stop.value.code == 0
    return capsys.readouterr().out


def run_module(*argv, **options):
    command = [sys.executable, "-m", "flipkeep", *argv]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)


def test_version(capsys):
    assert output_of(capsys, "--version") == f"flipkeep {metadata.version('flipkeep')}\n"


def test_help_names_every_command(capsys):
    assert re.findall(r"^    (\w+)(?:  |$)", output_of(capsys, "--help"), re.MULTILINE) == list(cli.COMMANDS)


@pytest.mark.parametrize("command", [(), *((name,) for name in cli.COMMANDS)], ids=str)
def test_every_help_has_examples_that_parse(capsys, monkeypatch, command):
    for name in cli.COMMANDS:
        monkeypatch.setattr(import_module(f"flipkeep.commands.{name}"), "run", lambda args: 0)
    examples = output_of(capsys, *command, "--help").lower().partition("examples:")[2]
    lines = re.findall(r"^ +flipkeep\b(.*?)(?:  | [>|#]|$)", examples, re.MULTILINE)
    assert lines
    for line in lines:
        assert "--help" in line or cli.main(shlex.split(line)) == 0


@pytest.mark.parametrize("argv", [[], ["--board", "pygamer"], ["play", "--board", "pygamer"]])
def test_plain_flipkeep_plays(monkeypatch, argv):
    played = []
    monkeypatch.setattr(play, "run", lambda args: played.append(args) or 7)
    assert cli.main(argv) == 7
    assert (played[0].board == "pygamer") == bool(argv)


def test_a_mistyped_command_lists_the_right_ones(capsys):
    with pytest.raises(SystemExit) as stop:
        cli.main(["flsh"])
    assert stop.value.code == 2
    assert "autoplay" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("failure", "status", "message"),
    [
        (Refusal("no such deal", 2), 2, "flipkeep: no such deal\n"),
        (KeyboardInterrupt(), 130, "flipkeep: interrupted\n"),
        (
            PermissionError(errno.EACCES, "Permission denied", "a.png"),
            1,
            "flipkeep: a.png: Permission denied\n",
        ),
        (OSError("gone"), 1, "flipkeep: gone\n"),
    ],
)
def test_expected_failures_are_one_line(monkeypatch, capsys, failure, status, message):
    def fail(args):
        raise failure

    monkeypatch.setattr(play, "run", fail)
    assert cli.main([]) == status
    assert capsys.readouterr() == ("", message)


@posix_only
def test_a_closed_pipe_is_silent():
    reading, writing = os.pipe()
    os.close(reading)
    result = run_module("replay", RECORD, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, "")


@posix_only
def test_it_runs_with_standard_output_closed_and_beside_a_boards_modules(tmp_path):
    fill(tmp_path, {f"{name}.py": b"1 / 0" for name in ("secrets", "code", "random", "sim", "engine")})
    result = run_module("--screenshot", "a.png", cwd=tmp_path, preexec_fn=lambda: os.close(1))
    assert (result.returncode, result.stderr) == (0, "") and (tmp_path / "a.png").exists()


def test_a_path_that_the_terminal_cannot_show_is_escaped(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "ascii"))
    monkeypatch.setattr(play, "run", lambda args: print("zwölf", end=""))
    cli.main([])
    assert sys.stdout.buffer.getvalue() == b"zw\\xf6lf"


def test_pygame_in_place_of_pygame_ce_gets_the_remedy(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygame", ModuleType("pygame"))
    assert cli.main(["--headless"]) == 1
    assert "pip uninstall -y pygame pygame-ce" in capsys.readouterr().err


def test_help_does_not_load_pygame():
    script = (
        "import sys, flipkeep.cli as cli\ntry: cli.main(['--help'])\nfinally: print('pygame' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.endswith("False\n")
