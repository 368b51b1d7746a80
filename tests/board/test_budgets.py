"""The budgets that are exact, on the compiled game. Times are for `make bench`."""

import pytest

from bench import display, exact, heap
from bench.budgets import BUDGETS
from bench.drive import Drive
from bench.recording import BOARD, record
from bench.scenarios import SCENARIOS, switch_games
from sim.machine import BOARDS

every_scenario = pytest.mark.parametrize("name", SCENARIOS)
other_boards = pytest.mark.parametrize("board", [board for board in BOARDS if board != BOARD])


def planted(drive, path, old, new):
    assert old.encode() in drive.sources[path]
    return Drive(drive.sources | {path: drive.sources[path].replace(old.encode(), new.encode())})


@every_scenario
def test_play_allocates_nothing(python, drive, recorded, name):
    assert exact.refused_frame(python, drive, recorded(name)) == ""


def test_play_allocates_nothing_on_the_strict_stand_ins_either(python, drive, recorded):
    assert exact.refused_frame(python, drive, recorded("lessons"), strict=True) == ""


@other_boards
@pytest.mark.parametrize("name", ["lessons", "left_alone"])
def test_no_boards_drivers_allocate(python, drive, recorded, name, board):
    assert exact.refused_frame(python, drive, recorded(name), board) == ""


@pytest.mark.parametrize("allocation", ["[move]", "divmod(move, 4)", "move + 1 << 30"])
def test_a_planted_allocation_is_caught(python, drive, recorded, allocation):
    line = "        self.played += 1\n"
    leaky = planted(drive, "engine/games/dungeon/rules.py", line, f"{line}        self.leak = {allocation}\n")
    assert "DungeonTable, key a" in exact.refused_frame(python, leaky, recorded("tour"))
    assert exact.play_bytes(python, leaky, recorded("tour")) > 0


@every_scenario
def test_the_heap_stays_within_its_budget(python, drive, recorded, name):
    weighing = heap.weigh(python, drive, recorded(name))
    assert 50_000 < weighing.peak <= BUDGETS["heap_bytes"], weighing.where


def test_the_largest_block_is_the_sheet_of_cards(python, drive, recorded):
    cards = len(drive.built["engine/art/8/cards.bin"])
    assert abs(heap.weigh(python, drive, recorded("tour"), blocks=True).largest_block - cards) < 32


def test_nothing_grows_over_200_games(python, drive):
    games = record(drive, "switch_games", switch_games)
    assert heap.growth(games, heap.weigh(python, drive, games, shifts=(0,))) <= BUDGETS["growth_bytes"]


def test_a_planted_leak_is_caught(python, drive):
    line = "        self._unload()\n"
    leaky = planted(drive, "engine/app.py", line, f"{line}        self._resident.append(str(now()) * 9)\n")
    games = record(drive, "switch_games", lambda hands: switch_games(hands, 12))
    assert heap.growth(games, heap.weigh(python, leaky, games, shifts=(0,))) > 0


@every_scenario
def test_every_screen_fits_the_stack(python, drive, recorded, name):
    assert exact.overflow(python, drive, recorded(name), BUDGETS["stack_bytes"]) == ""


def test_too_small_a_stack_is_caught_and_reaches_the_crash_screen(python, drive, recorded):
    stopped = exact.overflow(python, drive, recorded("tour"), 800)
    assert "pystack exhausted" in stopped and "code.py" not in stopped


@every_scenario
def test_an_idle_frame_draws_nothing(recorded, name):
    assert display.idle_tiles(recorded(name)) == BUDGETS["idle_frame_tiles"]


@pytest.mark.parametrize("board", ["pygamer", "pimoroni_picosystem", "pajenicko_picopad"])
@pytest.mark.parametrize("name", ["dungeon_losses", "solo_at_random", "pass_and_play", "tour"])
def test_a_cursor_step_redraws_little(drive, recorded, name, board):
    percent, where = display.cursor_step(drive, recorded(name), board)
    assert 0 < percent <= BUDGETS["cursor_step_percent"], where


@pytest.mark.parametrize("name", ["classic", "solo", "hard_rivals"])
def test_a_press_shows_by_the_next_frame(recorded, name):
    frames = recorded(name).frames
    presses = [index for index, frame in enumerate(frames) if frame.key in ("a", "start", "select")]
    assert len(presses) > 50
    for index in presses:
        assert frames[index].pixels or frames[index + 1].pixels, recorded(name).where(index)
