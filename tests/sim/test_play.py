"""`flipkeep play`. Its save file is tested in tests/saves."""

import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from flipkeep import SOURCES
from flipkeep.cli import main
from sim import machine, preferences, window
from tests.sim.programs import DOT, running


@pytest.fixture(autouse=True)
def drive(monkeypatch, tmp_path):
    """Puts DOT on the drive, and the user's data and the working folder under `tmp_path`."""
    drive = SimpleNamespace(program=DOT, seeds=[], boards=[])

    def with_program(board_id, **options):
        drive.seeds.append(options["seed"])
        drive.boards.append(board_id)
        return running(drive.program, board_id, **options)

    monkeypatch.setattr(machine, "Machine", with_program)
    monkeypatch.setattr(preferences.platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    yield drive
    pygame.quit()


def test_headless_play_writes_only_the_screenshot(tmp_path, drive):
    assert (
        main(
            ["play", "--headless", "--board", "pajenicko_picopad", "--keys", "down DOWN", "--screenshot", "s"]
        )
        == 0
    )
    picture = pygame.image.load(tmp_path / "s", "png")
    assert (picture.size, picture.get_at((10, 12))) == ((320, 240), (255, 0, 0, 255))
    assert (os.listdir(tmp_path), drive.seeds) == (["s"], [0])


def test_the_game_itself_starts_and_answers_a_key(tmp_path, monkeypatch):
    monkeypatch.undo()
    for name, keys in (("title.png", ""), ("next.png", "a")):
        assert main(["play", "--keys", keys, "--screenshot", str(tmp_path / name)]) == 0
    assert (tmp_path / "title.png").read_bytes() != (tmp_path / "next.png").read_bytes()


def test_the_window_draws_a_fresh_seed(tmp_path, monkeypatch, drive):
    monkeypatch.setattr(window, "has_display", lambda: True)
    for options in ([], [], ["--seed", "7"]):
        pygame.display.init()
        pygame.event.post(pygame.Event(pygame.QUIT))
        assert main(["play", *options]) == 0
    assert drive.seeds[0] != drive.seeds[1] != drive.seeds[2] == 7


def test_with_no_display_a_sample_game_is_played(monkeypatch, capsys):
    monkeypatch.setitem(
        sys.modules, "flipkeep.sample", SimpleNamespace(play_sample=["pybadge", "pygamer"].index)
    )
    assert main(["play", "--board", "pygamer"]) == 1
    assert "no display" in capsys.readouterr().out


@pytest.mark.parametrize(
    "program", ["1 / 0", "import traceback\ntry: 1 / 0\nexcept Exception as e: traceback.print_exception(e)"]
)
def test_a_crash_is_printed_and_fails_the_command(program, drive, capsys):
    drive.program = program
    assert main(["play", "--headless"]) == 1
    assert "ZeroDivisionError" in capsys.readouterr().err


@pytest.mark.parametrize(
    "options", [["--keys", "a jump"], ["--scale", "0"], ["--scale", "1.5"], ["--board", "nes"]]
)
def test_a_bad_option_is_named(options, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["play", *options])
    assert options[1].split()[-1] in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize(
    "options", [["--save", "."], ["--save", "file/save"], ["--save", "file", "--screenshot", "./file"]]
)
def test_a_place_that_cannot_keep_a_save_is_refused_before_play(options, tmp_path, drive):
    (tmp_path / "file").write_bytes(b"")
    assert main(["play", "--headless", *options]) != 0
    assert drive.seeds == []


def in_window(monkeypatch, keys, *options):
    """Presses a key a frame, and then closes the window."""
    events = [[pygame.Event(kind, key=key) for kind in (pygame.KEYDOWN, pygame.KEYUP)] for key in keys]
    script = iter([each for tap in events for each in (tap, [], [])])
    monkeypatch.setattr(window, "has_display", lambda: True)
    monkeypatch.setattr(window, "_FRAME_SECONDS", 1)
    monkeypatch.setattr(window.time, "sleep", lambda seconds: None)
    monkeypatch.setattr(window.Window, "_show", lambda self: None)
    monkeypatch.setattr(pygame.event, "get", lambda: next(script, [pygame.Event(pygame.QUIT)]))
    return main(["play", *options])


def test_f2_goes_round_every_board(tmp_path, monkeypatch, drive):
    assert in_window(monkeypatch, [pygame.K_UP, pygame.K_DOWN, *[pygame.K_F2] * len(machine.BOARDS)]) == 0
    assert drive.boards[1] == "pimoroni_picosystem"
    assert sorted(drive.boards) == sorted([*machine.BOARDS, "pybadge"])
    assert len(set(drive.seeds)) == len(drive.boards)


def test_the_chosen_board_is_remembered_but_not_headless(tmp_path, monkeypatch, drive):
    assert in_window(monkeypatch, [pygame.K_UP, pygame.K_DOWN, pygame.K_F2]) == 0
    assert in_window(monkeypatch, [pygame.K_LEFT]) == 0
    assert in_window(monkeypatch, [], "--board", "pimoroni_picosystem") == 0
    assert main(["play", "--headless"]) == 0
    assert drive.boards == ["pybadge", *["pimoroni_picosystem"] * 3, "pybadge"]


@pytest.mark.parametrize("text", [b"", b"\xff", b"[1]", b'{"board": "nes", "save": "x"}', b'{"board": []}'])
def test_a_damaged_choice_is_forgotten(tmp_path, text):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/window.json").write_bytes(text)
    assert preferences.last_board() is None


def test_a_game_from_a_folder_plays_the_same_from_source_and_linked(tmp_path, monkeypatch):
    monkeypatch.undo()
    game = ["--game", str(SOURCES / "examples/lanterns")]
    for name, options in (("without", []), ("source", game), ("linked", [*game, "--linked"])):
        assert main(["play", "--keys", "down down a a", "--screenshot", str(tmp_path / name), *options]) == 0
    without, source, linked = ((tmp_path / name).read_bytes() for name in ("without", "source", "linked"))
    assert without != source == linked


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--linked", "--record", "out.json"], "leave out --linked"), (["--game", "nowhere"], "not a folder")],
)
def test_what_cannot_be_played_is_refused_first(options, cause, drive, capsys):
    assert main(["play", "--headless", *options]) != 0
    assert cause in capsys.readouterr().err and drive.seeds == []
