"""The power fails in each erase and each programming of a page, in turn."""

from pathlib import Path

import pytest

from sim.machine import Machine
from sim.saves import RESTORE_PATH, SAVE_PATH, Save
from tests.saves.rig import RP2040, SAMD51, Rig, both_chips, noise

OLD = Path(__file__).parents[1] / "progress/fixtures"


def at_each_cut(machine, act, check):
    """Calls `check(save)` with what a cut in each of the flash operations of `act()` would leave."""
    flash = machine._stand_ins["_flash"]
    operate, chip = flash._operate, machine.chip
    count = 0

    def torn_first(memory, at, data):
        nonlocal count
        count += 1
        before = memory[at : at + len(data)]
        machine.cut_power_in(1)
        with pytest.raises(machine.PowerCut):
            operate(memory, at, data)
        check(machine.saved)
        memory[at : at + len(data)] = before
        chip.powered = True
        operate(memory, at, data)

    flash._operate = torn_first
    act()
    flash._operate = operate
    return count


@pytest.mark.parametrize(
    ("board_id", "offset", "size", "steps"),
    [(SAMD51, 0, 0, 55), (SAMD51, 7, 6000, 14), (RP2040, 1, 1900, 35), (RP2040, 4, 6000, 25)],
)
def test_a_cut_leaves_the_save_from_before_or_after_the_step(board_id, offset, size, steps):
    machine = Machine(board_id)
    machine.drive.offset = offset
    machine.chip.usb_connected = True
    rig = Rig(machine)
    rig.store(99, noise(size))
    stored = [rig.sections]

    def act():
        for _ in rig.play(steps, offset):
            stored[:] = [machine.saved.sections, rig.sections]
        rig.saver.close(True)

    def check(save):
        assert not save.trouble and save.sections in stored
        del stored[: stored.index(save.sections)]  # once the step is there, no later cut may take it

    erases = machine.nvm_erases
    assert at_each_cut(machine, act, check) > 250
    assert machine.nvm_erases > erases and len(rig.flash.wear) >= 2 + min(3, rig.saver.ring_size)
    assert machine.saved.sections == rig.sections and not rig.flash.has_harmed_neighbours


@both_chips
def test_a_board_goes_on_saving_through_cut_after_cut(board_id):
    machine, stored = Machine(board_id), [{}]
    for cut in range(60):
        machine.cut_power_in(1 + cut * 37 % 190)
        with pytest.raises(machine.PowerCut):
            rig = Rig(machine)
            assert rig.sections in stored and not (rig.saver.trouble or rig.saver.file_trouble)
            for _ in rig.play(1000, cut):
                stored = [machine.saved.sections, rig.sections]
        machine = machine.power_cycle()
    assert Rig(machine).saver.serial > 100


@both_chips
@pytest.mark.parametrize("fixture", ["samd51.nvm", "store-v2.bin"])
def test_a_cut_in_a_migration_leaves_the_old_save_or_the_new(board_id, fixture):
    size = len(Machine(board_id).nvm)
    machine = Machine(board_id, nvm=(OLD / fixture).read_bytes()[:size].ljust(size, b"\xff"))
    old, found = machine.nvm, []

    def act():
        machine.load("engine.start").power_on().saver.tidy()

    assert (
        at_each_cut(machine, act, lambda save: found.append(machine.nvm if save.is_old else save.sections))
        > 30
    )
    new = machine.saved.sections
    assert len(new) > 4 and all(each in (old, new) for each in found) and old in found
    assert Save(machine.nvm).sections == new


@both_chips
def test_a_cut_while_a_restore_is_taken_up_loses_nothing(board_id):
    other, rig = Rig(SAMD51), Rig(board_id)
    other.store(1, noise(1500))
    rig.store(2, b"mine")
    rig.machine.drive.put(RESTORE_PATH, other.machine.saved.portable(1000))
    machine, found = rig.machine.power_cycle(), []
    assert at_each_cut(machine, lambda: Rig(machine), lambda save: found.append(save.sections)) > 16
    assert all(each == other.sections for each in found)
    assert Save(file=machine.drive.read(SAVE_PATH)).sections == other.sections


def test_with_no_file_an_rp2040_still_survives_a_cut_in_its_journal():
    rig = Rig(Machine(RP2040, files={SAVE_PATH: None}))
    rig.store(1, b"before")
    found = []
    at_each_cut(rig.machine, lambda: rig.store(1, b"after"), lambda save: found.append(save.sections))
    assert len(found) > 10 and all(each == {("towers", 1): b"before"} for each in found[:-1])
    assert rig.again().sections == {("towers", 1): b"after"}
