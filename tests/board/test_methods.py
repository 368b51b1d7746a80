"""Each way of measuring finds a fault that is planted for it."""

import dataclasses

import pytest

from bench import exact, heap
from bench.board_time import BoardTime
from bench.budgets import BUDGETS, FLOORS
from bench.drive import Drive
from bench.plays.evening import evening
from bench.recording import BOARD, Frame, Recording, record
from bench.results import Results
from bench.scenarios import DUNGEON, leave, switch_games
from bench.speed import Timing
from bench.wasm import RunFailed
from sim.machine import BOARDS

RP2040 = "pimoroni_picosystem"


def two_moves(hands):
    hands.start(DUNGEON, 7)
    for _ in range(2):
        hands.go_on()
        hands.make(hands.advice())
    leave(hands)


@pytest.fixture(scope="module")
def short_game(drive):
    return record(drive, "two_moves", two_moves, RP2040)


@pytest.fixture(scope="module")
def faulty(drive, shared):
    """One build with all the faults, since building is slow. Each is in its own part of the game."""
    sources = dict(drive.sources)
    for path, method, fault in (
        ("engine/save/journal.py", "def write_small(self) -> None:", "self.garbage = [self]"),
        ("engine/app.py", "def _load(self) -> None:", "self.leak = [getattr(self, 'leak', 0)] * 40"),
        ("engine/app.py", "def _load(self) -> None:", "bytearray(5000)"),
        ("engine/app.py", "def _load(self) -> None:", "'a'.startswith(('a', 'b'))"),
    ):
        assert method.encode() in sources[path]
        sources[path] = sources[path].replace(method.encode(), f"{method}\n        {fault}".encode())
    return shared("faulty", lambda: Drive(sources).build())


def test_an_allocation_is_caught_even_while_journalling(python, faulty, short_game):
    assert "DungeonTable" in exact.refused_frame(python, faulty, short_game)
    assert exact.play_bytes(python, faulty, short_game) >= 2 * 32


def test_a_leak_is_caught(python, drive, faulty):
    games = record(drive, "switch_games", lambda hands: switch_games(hands, 8))
    assert heap.growth(games, heap.weigh(python, faulty, games, shifts=(0,))) > 0


def test_a_large_block_is_caught_even_if_it_is_dropped_at_once(python, faulty, recorded):
    recording = recorded("lessons")
    assert heap.weigh(python, faulty, recording, blocks=True, shifts=(0,)).largest_block >= 5000


def test_what_circuitpython_9_lacks_is_caught(python, old_python, drive, faulty, short_game):
    assert exact.overflow(old_python, drive, short_game, 4096) == ""
    assert exact.overflow(python, faulty, short_game, 4096) == ""
    assert "can't convert 'tuple'" in exact.overflow(old_python, faulty, short_game, 4096)


def test_the_least_stack_is_found_and_less_reaches_the_crash_screen(python, drive, short_game):
    least = exact.least_stack(python, drive, short_game)
    assert exact.overflow(python, drive, short_game, least) == ""
    stopped = exact.overflow(python, drive, short_game, least - 8)
    assert "pystack exhausted" in stopped and "code.py" not in stopped


def test_a_replay_that_leaves_another_save_of_the_same_length_does_not_count(python, drive, short_game):
    keep, nvm = short_game.ending
    other = dataclasses.replace(short_game, ending=[keep, nvm[::-1]])
    with pytest.raises(RunFailed, match="ended otherwise"):
        exact.refused_frame(python, drive, other)
    assert "another save" in exact.overflow(python, drive, other, 4096)


def test_a_recording_knows_its_loads_steps_hints_and_notes(recorded):
    frames = recorded("classic", RP2040).frames
    assert [frame.becomes for frame in frames if frame.loads][:2] == ["Home", "DungeonTable"]
    assert any(frame.steps and frame.in_game and frame.pixels for frame in frames)
    assert any(frame.steps and not frame.playing for frame in frames)
    assert any(frame.hinting and frame.thought for frame in frames)
    assert any(frame.sounding_ms for frame in frames)
    assert any(frame.playing and not frame.in_game for frame in frames)


def figures(board, *frames):
    recording = Recording("made up", [Frame(loads=True, pixel_ms=9999), *frames], board=board)
    return {key: value for key, value, _ in BoardTime.of_pixels(recording).figures()}


def test_a_hint_waits_out_each_frame_that_is_not_hurried():
    frames = [
        Frame(hinting=True, pixel_ms=ms, hurried=hurried) for ms, hurried in ((5, 0), (5, 1), (50, 0), (7, 0))
    ]
    assert figures(RP2040, *frames, Frame(), Frame(hinting=True))["hint_ms"] == pytest.approx(
        33.4 + 6 + 51 + 7
    )


def test_only_frames_that_draw_in_play_can_be_late_and_a_picopad_has_longer():
    frames = [Frame(in_game=True, pixels=1, pixel_ms=ms) for ms in (10, 33, 40, 50)]
    frames += [
        Frame(in_game=True),
        Frame(pixels=1, pixel_ms=300),
        Frame(in_game=True, loads=True, pixel_ms=700),
    ]
    found = figures(RP2040, *frames)
    assert (found["late_percent"], found["screen_change_ms"], found["load_ms"]) == (50, 300, 700)
    assert figures("pajenicko_picopad", *frames)["late_percent"] == 25


def test_the_python_and_the_flash_add_to_the_pixels():
    recording = Recording("made up", [Frame(pixel_ms=10), Frame(pixel_ms=10, nvm_ms=5), Frame(pixel_ms=10)])
    timing = Timing([0, 1000, 0], {2: 1000}, {}, {2: 20_480})
    plain, busy, load = BoardTime.of_everything(recording, timing).ms
    assert plain == 10 and 25 <= busy < 40 and load > 100


def test_a_miss_on_any_board_is_reported():
    results = Results()
    for board in BOARDS:
        for key, value in (BUDGETS | FLOORS | {"screen_change_times_wire": 9}).items():
            results.note(board, key, value)
    results.note("pajenicko_picopad", "load_ms", 1333)
    results.note("pygamer", "heap_bytes", 200_000)
    assert results.misses() == []
    results.note("pygamer", "load_ms", 1001, "here")
    results.note(BOARD, "heap_bytes", 102_401, "there")
    assert results.misses() == [("load_ms", 1001, "here"), ("heap_bytes", 102_401, "there")]
    assert (results.as_json()["load_ms"], results.as_json()["missed"]) == (1000, ["load_ms", "heap_bytes"])
    assert "1,333" in results.as_markdown()


def test_the_evening_visits_every_kind_of_scene(drive):
    """Only an emulator plays all of it, so nothing else would notice if its buttons went astray."""
    recording = record(drive, "evening", lambda hands: evening(hands, rounds=2), RP2040)
    opened = {frame.becomes for frame in recording.frames if frame.loads}
    assert opened >= {
        "TowersTable",
        "DungeonTable",
        "DescentTable",
        "PuzzleTable",
        "RulesPages",
        "ChallengeMap",
    }
