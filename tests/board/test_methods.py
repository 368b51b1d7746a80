"""Each way of measuring finds a fault that is planted for it."""

import dataclasses

import pytest
from pygame import Rect

from bench import heap
from bench.__main__ import as_json
from bench.budgets import NATIVE_PICOSYSTEM, PICOPAD, PICOSYSTEM, PYBADGE
from bench.drive import Drive
from bench.figures import Figure, times
from bench.micropython import MicroPython, RunFailed
from bench.plays.evening import evening
from bench.plays.menus import switch_games
from bench.plays.steps import DUNGEON, follow_advice, hint, leave
from bench.recording import Frame, Recording, record
from bench.replay import replay
from flipkeep import SOURCES
from sim.cost import Cost
from tests.board.test_budgets import growth


def two_moves(hands):
    hands.start(DUNGEON, 7)
    follow_advice(hands, 2)
    hint(hands)
    leave(hands)


@pytest.fixture(scope="module")
def short_game(drive):
    return record(drive, "two_moves", two_moves, PICOSYSTEM)


@pytest.fixture(scope="module")
def faulty(drive):
    """One build with all the faults, since building is slow."""
    source = (SOURCES / "engine/app.py").read_text()
    for method, fault in (
        ("def sound(self, tune: bytes) -> None:", "self.garbage = [self]"),
        ("def _load(self) -> None:", "self.leak = [getattr(self, 'leak', 0)] * 40"),
        ("def _load(self) -> None:", "'a'.startswith(('a', 'b'))"),
        ("def _load(self) -> None:", "for _ in range(10_000): pass"),
    ):
        assert method in source
        source = source.replace(method, f"{method}\n        {fault}")
    with MicroPython(Drive({"engine/app.py": source.encode()})) as interpreter:
        yield interpreter


def test_two_replays_count_the_same_work(drive, python, short_game):
    with MicroPython(drive) as another:
        assert replay(another, short_game) == replay(python, short_game)


def test_an_allocation_and_a_slow_load_are_caught(python, faulty, short_game):
    sound, slow = replay(python, short_game), replay(faulty, short_game)
    assert sound.allocated == {} and sum(slow.allocated.values()) >= 2 * 32
    assert 10 < slow.ms[0] - sound.ms[0] < 100


def test_a_leak_is_caught(drive, faulty):
    games = record(drive, "switch_games", lambda hands: switch_games(hands, 8))
    assert growth(games, heap.weigh(faulty, games, enough=1 << 30)) > 0


def test_what_circuitpython_9_lacks_is_caught(faulty, short_game):
    with MicroPython(faulty.drive, "1.23") as old, pytest.raises(RunFailed, match="can't convert 'tuple'"):
        replay(old, short_game)


def test_the_stack_that_is_reported_is_what_the_game_needs(python, short_game):
    deepest = replay(python, short_game).stack
    assert replay(python, short_game, deepest + 32).stack == deepest
    with pytest.raises(RunFailed, match="pystack exhausted"):
        replay(python, short_game, deepest - 8)


def test_a_replay_that_leaves_another_save_does_not_count(python, short_game):
    with pytest.raises(RunFailed, match="another save"):
        replay(python, dataclasses.replace(short_game, ending=short_game.ending ^ 1))


def test_a_recording_knows_its_loads_moves_steps_and_hints(short_game):
    frames = short_game.frames
    assert [frame.becomes for frame in frames if frame.loads][-2:] == ["DungeonTable", "Home"]
    waits = [frame.begins for frame in frames if frame.in_game]
    assert (waits.count("move_ms"), waits.count("hint_ms")) == (2, 1) and "cursor_step_ms" in waits
    assert any(frame.cost.sounding_ms for frame in frames)


def timed(target, *frames):
    """Each frame comes with its milliseconds."""
    recording = Recording("made up", target, [Frame(loads=True), *(frame for frame, _ in frames)])
    return {figure.key: figure.value for figure in times(recording, [9999, *(ms for _, ms in frames)])}


def test_a_wait_lasts_out_each_frame_that_is_not_hurried():
    asked, hurried = Frame(begins="hint_ms", unfinished=True), Frame(unfinished=True, hurried=True)
    found = timed(
        PICOSYSTEM, (asked, 5), (hurried, 5), (Frame(unfinished=True), 50), (Frame(), 7), (Frame(), 9)
    )
    assert found["hint_ms"] == pytest.approx(33.4 + 6 + 51 + 7)


def test_only_frames_that_draw_in_play_can_be_late_and_a_picopad_has_longer():
    drawn = Cost([Rect(0, 0, 1, 1)])
    frames = [(Frame(in_game=True, cost=drawn), ms) for ms in (10, 33, 50)]
    frames += [(Frame(in_game=True, puts_off=True), 40)]
    frames += [(Frame(in_game=True), 60), (Frame(cost=drawn), 300)]
    frames += [(Frame(in_game=True, loads=True, begins="load_ms", cost=drawn), 700)]
    assert timed(PICOSYSTEM, *frames) == {"late_percent": 50, "screen_change_ms": 300, "load_ms": 700}
    assert timed(PICOPAD, *frames)["late_percent"] == 25


def test_each_board_and_renderer_has_its_own_budget():
    loads = ((900, PICOSYSTEM), (1200, PICOPAD), (601, NATIVE_PICOSYSTEM))
    figures = [Figure("load_ms", ms, target, "") for ms, target in loads]
    written = as_json([*figures, Figure("screen_change_ms", 201, PYBADGE, "")])
    assert (written["load_ms"], written["native_load_ms"]) == (900, 601)
    assert written["missed"] == ["native_load_ms", "screen_change_ms"]


def test_the_evening_visits_every_kind_of_scene(drive):
    """Only an emulator plays all of it, so nothing else would notice if its buttons went astray."""
    recording = record(drive, "evening", lambda hands: evening(hands, rounds=2), PICOSYSTEM)
    opened = {frame.becomes for frame in recording.frames if frame.loads}
    assert opened >= {
        "TowersTable",
        "DungeonTable",
        "DescentTable",
        "PuzzleTable",
        "RulesPages",
        "ChallengeMap",
    }
