"""Every mode is played to its end by the buttons, and each flash operation is first tried with a cut."""

import contextlib

import pytest

from engine.save.layout import MOVES_TAG, SLOTS
from packer import challenges
from tests.progress.test_by_buttons import MODES, both_chips
from tests.screens.reader import switch_on

SOLUTIONS = {"Follow the gold": "dungeon", "Mind the Gap": "towers"}
SECOND = 30  # frames


class Cutter:
    def __init__(self, hands):
        self.cuts = 0
        self._hands = hands
        self._machine = machine = hands.machine
        self._stored = machine.saved.sections
        self._operations = machine.chip.flash_operations
        self._unsaved_frames = self._unsaved_choices = self._presses = 0
        self._moves = None
        flash = machine._stand_ins["_flash"]
        self._operate, flash._operate = flash._operate, self._cut_and_then_operate
        hands.on_frame = self._after_frame

    def _in_memory(self):
        sections = self._hands.app.keep.sections.all()
        return {(game, tag): bytes(each.data[: each.length]) for game, tag, each in sections if each.length}

    def _cut_and_then_operate(self, memory, at, data):
        machine = self._machine
        before = bytes(memory[at : at + len(data)])
        if before != data:
            machine.cut_power_in(1)
            with contextlib.suppress(machine.PowerCut):
                self._operate(memory, at, data)
            assert not machine.chip.powered
            assert machine.saved.sections in (self._stored, self._in_memory())
            memory[at : at + len(data)] = before
            machine.chip.powered = True
            self.cuts += 1
        self._operate(memory, at, data)

    def _after_frame(self, hands):
        """No more than one press's moves are ever unsaved, and nothing for as long as a second."""
        now = self._in_memory()
        if self._operations != self._machine.chip.flash_operations:
            self._operations = self._machine.chip.flash_operations
            self._stored = self._machine.saved.sections
            self._unsaved_frames = self._unsaved_choices = 0
            assert hands.app.saver.pending or self._stored == now
        moves = [body for (_, tag), body in now.items() if MOVES_TAG <= tag < MOVES_TAG + SLOTS]
        if hands.table and now != self._stored:
            self._unsaved_frames += 1
            if moves != self._moves and hands.presses != self._presses:
                self._unsaved_choices += 1
                self._presses = hands.presses
        self._moves = moves
        assert self._unsaved_frames < SECOND and self._unsaved_choices <= 1


@both_chips
@pytest.mark.parametrize("mode", MODES)
def test_a_cut_in_any_flash_operation_leaves_the_save_before_or_after_the_move(board, mode):
    hands = switch_on(board)
    type(hands.machine.display)._draw = lambda _: None  # nobody looks. Each machine has its own class.
    cutter = Cutter(hands)
    MODES[mode][0](hands)
    if mode in SOLUTIONS:
        hands.make(challenges.load(SOLUTIONS[mode])[0].solution)
    else:
        hands.finish(level=1)
    assert hands.table.game.over and cutter.cuts > 10
    print(cutter.cuts, "cuts")
