"""Holds every budget. `make bench` also plays every scenario on the boards that get only a few here."""

from collections import defaultdict
from statistics import median_high

import pytest

from bench import heap
from bench.budgets import (
    DRIVE_ROOM,
    NATIVE_PICOSYSTEM,
    PICOPAD,
    PICOSYSTEM,
    PYBADGE,
    STACK_BYTES,
    TARGETS,
    allowance,
    budget,
)
from bench.drive import installed_bytes
from bench.figures import FRAME_MS, figures
from bench.plays.menus import switch_games
from bench.recording import record
from bench.replay import replay
from bench.scenarios import PROBES, SCENARIOS

PLAYS = SCENARIOS | PROBES
#: Between them these try a board's drivers, both games and their saves.
FEW = ("lessons", "left_alone")
RUNS = [
    (name, target)
    for name in PLAYS
    for target in TARGETS
    if name in FEW or target in (PICOSYSTEM, NATIVE_PICOSYSTEM, PYBADGE)
]


@pytest.mark.parametrize(("name", "target"), RUNS, ids=str)
def test_a_scenario_is_within_its_budgets(drive, python, old_python, name, target):
    recording = record(drive, name, PLAYS[name], target)
    recording.timed = name in SCENARIOS
    played = replay(python, recording, STACK_BYTES)
    found = figures(python, recording, played, light=budget("heap_bytes", PYBADGE))
    assert [str(figure) for figure in found if figure.missed] == []

    frames = recording.frames
    assert any("native_refreshes" in frame.cost.work for frame in frames) == target.native
    longest_note = 2 * FRAME_MS * allowance(target)
    held_notes = [at for at, frame in enumerate(frames) if frame.cost.sounding_ms > longest_note]
    assert list(map(recording.where, held_notes)) == []
    assert [recording.where(at) for at, frame in enumerate(frames) if frame.idle and frame.cost.areas] == []
    if target == PICOSYSTEM:
        assert replay(old_python, recording).allocated == {}


def growth(recording, weights):
    """How far a typical kind of load, at its lightest in the last quarter, is above its early median.

    Loads differ by a few blocks either way, but a leak raises all the later ones, of every kind.
    """
    early, late = defaultdict(list), defaultdict(list)
    for index, weight in weights.items():
        frame, part = recording.frames[index], index / len(recording.frames)
        if frame.loads and not 0.5 < part < 0.75:
            (early if part <= 0.5 else late)[frame.screen, frame.becomes].append(weight)
    return median_high(min(late[kind]) - median_high(early[kind]) for kind in early.keys() & late.keys())


def test_the_heap_does_not_grow_from_game_to_game(drive, python):
    games = record(drive, "switch_games", lambda hands: switch_games(hands, 36))
    assert growth(games, heap.weigh(python, games, enough=1 << 30)) <= 0


def test_an_install_fits_the_smallest_drive():
    """With room for a computer's hidden files and a restore. `make bench` reports on the budget."""
    assert 200_000 < installed_bytes(PICOPAD.board) <= DRIVE_ROOM - 4096
