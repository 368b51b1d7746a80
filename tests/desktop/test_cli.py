"""The command line: help, the default command, and failures without tracebacks."""

import errno
import os
import re
import shlex
import subprocess
import sys
from importlib import import_module, metadata

import pytest

from flipkeep import cli
from flipkeep.commands import play
from flipkeep.errors import Refusal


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


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe in other ways")
def test_a_closed_pipe_is_silent(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    result = run_module("build", "--zip", "game.zip", stdout=writing, cwd=tmp_path)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, "")


def test_a_path_that_the_terminal_cannot_show_is_escaped(tmp_path):
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = run_module("build", "--zip", "zwölf.zip", stdout=subprocess.PIPE, cwd=tmp_path, env=ascii_only)
    assert (result.returncode, result.stderr) == (0, "")
    assert "zw\\xf6lf.zip" in result.stdout


def test_help_does_not_load_pygame():
    script = (
        "import sys, flipkeep.cli as cli\ntry: cli.main(['--help'])\nfinally: print('pygame' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.endswith("False\n")
