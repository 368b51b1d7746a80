"""The budgets that are exact: pixels and bytes. `make bench` adds the time of the Python."""

import pytest

from bench import display, exact, heap
from bench.board_time import BoardTime
from bench.budgets import BUDGETS, budget
from bench.measuring import STACK_BOARDS
from bench.probes import PROBES
from bench.recording import BOARD, record
from bench.scenarios import SCENARIOS, switch_games
from sim.machine import BOARDS


def runs(*boards):
    """Every scenario on those boards, and on the others the few that try their drivers and every scene."""
    few = ("lessons", "left_alone", "tour")
    return [(name, board) for name in SCENARIOS for board in BOARDS if board in boards or name in few]


PICOSYSTEM, PICOPAD = "pimoroni_picosystem", "pajenicko_picopad"
PROBE_RUNS = [(name, board) for name in PROBES for board in STACK_BOARDS]
# A PyGamer's screen is a PyBadge's.
every_run = pytest.mark.parametrize(("name", "board"), runs(BOARD, PICOSYSTEM, PICOPAD, "hack_club_sprig"))


@every_run
def test_the_pixels_alone_leave_time(drive, recorded, name, board):
    time = BoardTime.of_pixels(recorded(name, board))
    figures = [figure for figure in time.figures() if figure[0] in BUDGETS and figure[0] != "held_note_ms"]
    assert [(key, round(value), where) for key, value, where in figures if value > budget(key, board)] == []
    percent, where = display.cursor_step(drive, time.recording, board)
    assert percent <= BUDGETS["cursor_step_percent"], where


@every_run
def test_no_note_sounds_through_a_slow_frame(recorded, name, board):
    recording = recorded(name, board)
    held = [
        index
        for index, frame in enumerate(recording.frames)
        if frame.sounding_ms > budget("held_note_ms", board)
    ]
    assert [recording.where(index) for index in held] == []


@every_run
def test_an_idle_frame_draws_nothing(recorded, name, board):
    assert display.idle_tiles(recorded(name, board)) == BUDGETS["idle_frame_tiles"]


@pytest.mark.parametrize("name", ["classic", "solo", "hard_rivals"])
def test_a_press_shows_by_the_next_frame(recorded, name):
    frames = recorded(name).frames
    presses = [index for index, frame in enumerate(frames) if frame.key in ("a", "start", "select")]
    assert len(presses) > 30
    for index in presses:
        # A hurried frame is followed at once, so those that only prepare the drawing are no wait.
        soon = frames[index : index + 7]
        shown = next((count for count, frame in enumerate(soon) if frame.pixels), None)
        assert shown is not None, recorded(name).where(index)
        assert sum(not frame.hurried for frame in soon[:shown]) <= 1, recorded(name).where(index)


@pytest.mark.parametrize(("name", "board"), runs(BOARD, PICOSYSTEM, PICOPAD) + PROBE_RUNS)
def test_play_allocates_nothing(python, drive, recorded, name, board):
    assert exact.refused_frame(python, drive, recorded(name, board)) == ""


def test_play_allocates_nothing_on_the_strict_stand_ins_either(python, drive, recorded):
    assert exact.refused_frame(python, drive, recorded("lessons"), strict=True) == ""


@pytest.mark.parametrize(("name", "board"), runs(BOARD, PICOPAD))
def test_the_heap_and_its_largest_block_are_within_budget(python, drive, recorded, name, board):
    most = BUDGETS["heap_bytes"] if board == BOARD else 1 << 30
    weighing = heap.weigh(python, drive, recorded(name, board), blocks=True, enough=most)
    assert 50_000 < weighing.peak <= most, weighing.where
    assert 1_000 < weighing.largest_block <= BUDGETS["largest_block_bytes"]


def test_nothing_grows_over_60_games(python, drive):
    games = record(drive, "switch_games", lambda hands: switch_games(hands, 60))
    assert heap.growth(games, heap.weigh(python, drive, games, shifts=(0,))) <= BUDGETS["growth_bytes"]


@pytest.mark.parametrize("board", STACK_BOARDS)
@pytest.mark.parametrize("name", [*SCENARIOS, *PROBES])
def test_every_screen_fits_the_stack(python, drive, recorded, name, board):
    assert exact.overflow(python, drive, recorded(name, board), BUDGETS["stack_bytes"]) == ""


@pytest.mark.parametrize(("name", "board"), runs(PICOSYSTEM))
def test_the_game_plays_on_the_micropython_of_circuitpython_9(old_python, drive, recorded, name, board):
    # That build has no stack of a set size, so only another fault can stop it.
    assert exact.overflow(old_python, drive, recorded(name, board), BUDGETS["stack_bytes"]) == ""


def test_the_drive_fits_the_smallest_board(drive):
    assert sum(map(len, drive.built.values())) < drive.drive_bytes <= BUDGETS["drive_bytes"]
