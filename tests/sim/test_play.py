"""`flipkeep play` and its save file."""

import os
import subprocess
import sys
from types import SimpleNamespace

import pygame
import pytest

from flipkeep import SOURCES
from flipkeep.cli import main
from sim import machine, preferences, save_file, window
from sim.save_file import SaveFile
from tests.sim.programs import DOT, presses, running


@pytest.fixture(autouse=True)
def drive(monkeypatch, tmp_path):
    """Puts DOT on the drive, and the user's data and the working folder under `tmp_path`."""
    drive = SimpleNamespace(program=DOT, seeds=[], boards=[])

    def with_program(board_id, **options):
        drive.seeds.append(options["seed"])
        drive.boards.append(board_id)
        return running(drive.program, board_id, **options)

    monkeypatch.setattr(machine, "Machine", with_program)
    monkeypatch.setattr(save_file.platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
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


def test_the_window_saves_in_the_data_folder_and_draws_a_fresh_seed(tmp_path, monkeypatch, drive):
    monkeypatch.setattr(window, "has_display", lambda: True)
    for options in ([], [], ["--seed", "7"]):
        pygame.display.init()
        pygame.event.post(pygame.Event(pygame.QUIT))
        assert main(["play", *options]) == 0
    assert os.listdir(tmp_path / "data") == ["pybadge.nvm"]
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


def test_a_save_carries_over_between_chips(tmp_path):
    save = tmp_path / "new" / "save"
    for board_id, keys, size, log in (
        ("pybadge", "a b up", 8192, "a b up"),
        ("hack_club_sprig", "down", 4096, "down b up"),
        ("pygamer", "start a", 8192, "start a up"),
    ):
        assert main(["play", "--board", board_id, "--keys", keys, "--save", str(save)]) == 0
        assert (len(save.read_bytes()), presses(save.read_bytes())) == (size, log.split())
    assert os.listdir(save.parent) == ["save"]


@pytest.mark.parametrize("contents", [b"my notes", bytes(4095), bytes(8192), bytes(10**5)], ids=len)
def test_a_file_that_is_no_save_for_this_board_is_refused_and_kept(contents, tmp_path, capsys):
    (tmp_path / "save").write_bytes(contents)
    assert main(["play", "--board", "hack_club_sprig", "--keys", "a", "--save", "save"]) == 1
    assert "unchanged" in capsys.readouterr().err
    assert (tmp_path / "save").read_bytes() == contents


@pytest.mark.parametrize(
    "options", [["--save", "."], ["--save", "file/save"], ["--save", "file", "--screenshot", "./file"]]
)
def test_a_place_that_cannot_keep_a_save_is_refused_before_play(options, tmp_path, drive):
    (tmp_path / "file").write_bytes(b"")
    assert main(["play", "--headless", *options]) != 0
    assert drive.seeds == []


def test_a_failed_write_keeps_the_old_save_and_tells_the_game(tmp_path, monkeypatch, capsys):
    def full_disk(handle):
        raise OSError(28, "No space left on device")

    assert main(["play", "--keys", "a", "--save", "save"]) == 0
    monkeypatch.setattr(os, "fsync", full_disk)
    assert main(["play", "--keys", "b", "--save", "save"]) == 1
    message = capsys.readouterr().err
    assert "No space left" in message and "RuntimeError: Unable to write to nvm" in message
    assert (os.listdir(tmp_path), presses((tmp_path / "save").read_bytes())) == (["save"], ["a"])


def test_two_simulators_on_one_file_lose_neither_save(tmp_path):
    first, second = (SaveFile(tmp_path / "save", 4096) for _ in range(2))
    assert first.write(b"1" * 4096) and second.write(b"2" * 4096)
    assert [path.read_bytes()[:1] for path in sorted(tmp_path.iterdir())] == [b"2", b"1"]


def test_a_link_to_a_save_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to("save")
    assert main(["play", "--keys", "a", "--save", "link"]) == 0
    assert (tmp_path / "link").is_symlink()
    assert presses((tmp_path / "save").read_bytes()) == ["a"]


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


def test_f2_takes_the_save_round_every_board(tmp_path, monkeypatch, drive):
    assert in_window(monkeypatch, [pygame.K_UP, pygame.K_DOWN, *[pygame.K_F2] * 5]) == 0
    assert drive.boards[1] == "pimoroni_picosystem"
    assert sorted(drive.boards) == sorted([*machine.BOARDS, "pybadge"])
    assert presses((tmp_path / "data/pybadge.nvm").read_bytes()) == ["up", "down"]
    assert len(set(drive.seeds)) == 6


def test_the_chosen_board_is_remembered_with_its_game_but_not_headless(tmp_path, monkeypatch, drive):
    assert in_window(monkeypatch, [pygame.K_UP, pygame.K_DOWN, pygame.K_F2]) == 0
    assert in_window(monkeypatch, [pygame.K_LEFT]) == 0
    assert in_window(monkeypatch, [], "--board", "pimoroni_picosystem") == 0
    assert main(["play", "--headless"]) == 0
    assert drive.boards == ["pybadge", *["pimoroni_picosystem"] * 3, "pybadge"]
    assert sorted(os.listdir(tmp_path / "data")) == ["pybadge.nvm", "window.json"]
    assert presses((tmp_path / "data/pybadge.nvm").read_bytes()) == ["left", "down"]


def test_a_board_named_outright_keeps_the_save_that_it_has(tmp_path):
    preferences.remember("pygamer", save_file.default_path("pybadge"))
    save_file.default_path("pygamer").touch()
    assert preferences.board_and_save("pygamer", "pybadge") == ("pygamer", tmp_path / "data/pygamer.nvm")


@pytest.mark.parametrize("text", [b"", b"\xff", b"[1]", b'{"board": "nes", "save": "x"}', b'{"board": []}'])
def test_a_damaged_choice_is_forgotten(tmp_path, text):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/window.json").write_bytes(text)
    assert preferences.board_and_save(None, "pybadge") == ("pybadge", tmp_path / "data/pybadge.nvm")


def test_f2_passes_over_boards_whose_memory_is_too_small(tmp_path, monkeypatch, drive):
    (tmp_path / "save").write_bytes(bytes(8192))
    assert in_window(monkeypatch, [pygame.K_F2], "--save", "save") == 0
    assert drive.boards == ["pybadge", "pygamer"]


def test_a_second_player_of_a_save_is_told_at_the_start_until_the_first_is_killed(tmp_path, drive, capsys):
    script = (
        "import flipkeep, pathlib, sim.save_file as file\n"
        "with file.opened(pathlib.Path('save'), 4096) as save:\n"
        "    for log in (b'\\1', b'\\1\\2'): save.write(log.ljust(4096, b'\\xff'))\n"
        "    print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", script], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as first:
        first.stdout.readline()
        assert main(["play", "--headless", "--save", "save"]) == 1
        assert "another Flipkeep window" in capsys.readouterr().err and drive.seeds == []
        first.kill()
    assert main(["play", "--headless", "--save", "save"]) == 0
    assert (os.listdir(tmp_path), presses((tmp_path / "save").read_bytes())) == (["save"], ["up", "down"])


def test_adding_to_a_save_does_not_wait_for_the_disk_and_rewriting_it_does(tmp_path, monkeypatch):
    syncs = []
    monkeypatch.setattr(os, "fsync", syncs.append)
    save = SaveFile(tmp_path / "save", 4096)
    for log, count in ((b"a", 1), (b"ab", 1), (b"abc", 1), (b"x", 2)):
        assert save.write(log.ljust(4096, b"\xff"))
        assert ((tmp_path / "save").read_bytes().rstrip(b"\xff"), len(syncs)) == (log, count)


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
