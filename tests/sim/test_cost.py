"""The model of a board's time, beside what the emulators measured."""

import pytest
from pygame import Rect

from bench.fitting import MEASURED, Sample, fit, samples
from sim.machine import Machine
from tests.sim.test_refresh import BOX, GRID, SCENE, TILE


@pytest.mark.parametrize("file", MEASURED, ids=lambda file: file.name)
def test_the_model_agrees_with_the_firmware(file):
    measured = samples(file)
    assert sum(sample.microseconds > 20_000 for sample in measured) > 30
    errors = sorted(abs(sample.error) for sample in measured)
    assert errors[len(errors) * 9 // 10] < 0.15
    assert errors[-1] < (0.3 if file.suffix == ".csv" else 0.15)  # the game's frames also collect garbage


def cost_of(change, board="pybadge"):
    machine = Machine(board, files={"scene.py": SCENE})
    scene = vars(machine.load("scene"))
    meter = machine.meter
    exec(change, scene)
    machine.display.refresh()
    return meter.take()


def test_the_areas_drawn_are_listed_until_they_are_taken():
    cost = cost_of("grid[0] = 1; display.refresh(); box.color_index = 1")
    assert cost.areas == [Rect(16, 16, 8, 8), Rect(100, 100, 10, 5)]
    assert (cost.pixels_sent, cost.work["refreshes"]) == (TILE + BOX, 2)
    assert cost_of("pass").areas == []


@pytest.mark.parametrize(
    ("cover", "masked", "looked_up"),
    [
        ("width=32, height=24", 0, 0),
        ("width=31, height=24", 31 * 24, 24),
        ("width=32, height=12", 32 * 4, 32 * 12),
    ],
)
def test_only_a_layer_over_a_whole_strip_spares_those_below(cover, masked, looked_up):
    add = f"root.append(Rectangle(pixel_shader=paint, x=16, y=16, {cover}))"
    work = cost_of(f"{add}; display.root_group = None; display.root_group = root").work
    assert work["grid_masked"] + work["grid_opaque"] == GRID  # the screen's strips are wider than either
    machine = Machine(files={"scene.py": f"{SCENE}\n{add}\ndisplay.refresh()\ngrid.hidden = False"})
    machine.load("scene")
    meter = machine.meter
    machine.display.refresh()
    work = meter.take().work
    assert (work["grid_masked"], work["grid_opaque"]) == (masked, looked_up)


def test_a_changed_tile_or_palette_changes_what_is_transparent():
    work = cost_of("palette.make_transparent(0); sheet[8, 0] = 1; display.refresh(); grid[0] = 1").work
    assert (work["grid_clear"], work["grid_opaque"]) == (GRID + TILE - 1, 1)


def test_a_turned_panel_is_drawn_in_columns():
    whole = "display.root_group = None"
    assert cost_of(whole, "pybadge").work["strips"] == 128
    assert cost_of(whole, "hack_club_sprig").work["strips"] == 160 // 2


def test_a_note_that_sounds_through_a_refresh_is_timed():
    note = "import pwmio; speaker = pwmio.PWMOut(board.AUDIO, duty_cycle=32768); "
    assert cost_of("grid.x = 0", "pimoroni_picosystem").sounding_ms == 0
    cost = cost_of(note + "grid.x = 0", "pimoroni_picosystem")
    assert cost.sounding_ms == cost.ms > 5


def test_an_erase_of_the_nvm_costs_more_than_a_write():
    write = "import microcontroller; microcontroller.nvm[0] = 1"
    assert 0 < cost_of(write, "pimoroni_picosystem").ms < 5 < cost_of(write, "pybadge").ms


def test_fitting_finds_the_prices_of_exact_times():
    exact = [Sample("", "", {"a": a, "b": b}, 2 * a + b // 2) for a, b in ((1, 0), (3, 8), (5, 2))]
    assert fit(exact) == pytest.approx({"a": 2, "b": 0.5})
