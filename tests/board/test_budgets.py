"""Holds the budgets, with each scenario where it tells most. `make bench` plays all on every target."""

from collections import defaultdict
from statistics import median_high

import pytest

from bench import heap
from bench.budgets import (
    NATIVE_PICOSYSTEM,
    PICOPAD,
    PICOSYSTEM,
    PYBADGE,
    SPRIG,
    STACK_BYTES,
    TARGETS,
    allowance,
    budget,
)
from bench.drive import installed_bytes
from bench.figures import FRAME_MS, Figure, figures
from bench.plays.menus import switch_games
from bench.recording import record
from bench.replay import replay
from bench.scenarios import PROBES, SCENARIOS

PLAYS = SCENARIOS | PROBES
BOTH_RENDERERS = (PICOSYSTEM, NATIVE_PICOSYSTEM)
#: Any other scenario runs on a PicoSystem with `displayio`. The first target is replayed on 1.23 as well.
WHERE = {
    "hard_rivals": (*BOTH_RENDERERS, PYBADGE),
    "tournament": (PICOSYSTEM, PYBADGE, PICOPAD),  # whose margins have the deepest layers
    "descent": (PYBADGE, NATIVE_PICOSYSTEM),
    "tour": (PYBADGE, NATIVE_PICOSYSTEM),
    "menus": (PICOSYSTEM, SPRIG),
    "puzzles": BOTH_RENDERERS,
    "classic": BOTH_RENDERERS,
    "solo": BOTH_RENDERERS,
    "crowded_hint": BOTH_RENDERERS,
    "four_computers": BOTH_RENDERERS,
    "lessons": TARGETS,  # it is short, and tries a board's drivers, both games and their saves
}
RUNS = [(name, target) for name in PLAYS for target in WHERE.get(name, [PICOSYSTEM])]


def misses(found):
    return [str(figure) for figure in found if figure.missed]


@pytest.mark.parametrize(("name", "target"), RUNS, ids=str)
def test_a_scenario_is_within_its_budgets(drive, python, old_python, name, target):
    recording = record(drive, name, PLAYS[name], target)
    recording.timed = name in SCENARIOS
    played = replay(python, recording, STACK_BYTES)
    found = list(figures(python, recording, played, light=budget("heap_bytes", PYBADGE)))

    frames = recording.frames
    assert any("native_refreshes" in frame.cost.work for frame in frames) == target.native
    longest_note = 2 * FRAME_MS * allowance(target)
    held_notes = [at for at, frame in enumerate(frames) if frame.cost.sounding_ms > longest_note]
    assert list(map(recording.where, held_notes)) == []
    assert [recording.where(at) for at, frame in enumerate(frames) if frame.idle and frame.cost.areas] == []
    if target == WHERE.get(name, [PICOSYSTEM])[0]:
        assert replay(old_python, recording).allocated == {}
    assert misses(found) == []


def test_a_figure_misses_as_soon_as_it_passes_its_budget():
    load = Figure("load_ms", 600, PYBADGE, "here")
    assert misses([load, load._replace(value=601)]) == ["load_ms = 601 on pybadge-9: here"]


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
    # At one address, stray pointers may gather garbage. A leak shows at all three.
    assert any(growth(games, heap.weigh(python, games, enough)) <= 0 for enough in (1 << 30, 0))


def test_an_install_fits_the_smallest_drive():
    size = installed_bytes(PICOPAD.board)
    assert size > 200_000
    assert misses([Figure("drive_bytes", size, PICOPAD, "the whole install")]) == []
