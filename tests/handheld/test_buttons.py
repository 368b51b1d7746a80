"""Presses, repeats and the stick, through each board's own wiring."""

import itertools
import math
import random

import pytest

from handheld import keys
from sim.machine import BOARDS, BUTTONS, Machine
from tests.handheld.rig import every_board

FRAME = 33
FIRST_WRAP = 65536


class Pad:
    def __init__(self, board_id, held=()):
        self.machine = Machine(board_id)
        self.hold = self.machine.hold
        self.release = self.machine.release
        for name in held:
            self.hold(name)
        self.buttons = self.machine.load("handheld").connect().buttons

    def frame(self, milliseconds=FRAME):
        self.machine.advance(milliseconds)
        return self.buttons.poll(self.machine.chip.ticks())

    def frames(self, count):
        """The keys that `count` frames report."""
        return [key for _ in range(count) if (key := self.frame())]

    def tap(self, name):
        self.hold(name)
        self.release(name)

    def lean(self, x, y):
        """Puts the stick at that share of its reach, from -1 to 1, and runs a frame."""
        for pin, share in (("JOYSTICK_X", x), ("JOYSTICK_Y", y)):
            self.machine.chip.pins[pin]._analog = round(32767.5 * (1 + share))
        return self.frame()


def key_of(name):
    return getattr(keys, name.upper())


@every_board
def test_each_button_is_its_key_once_and_is_held_until_let_go(board_id):
    pad = Pad(board_id)
    for key, name in enumerate(BUTTONS, 1):
        pad.hold(name)
        chord = 1 << keys.B | 1 << keys.UP if (board_id, name) == ("ugame22", "select") else 0
        at_release = [keys.B] if (board_id, name) == ("ugame22", "b") else []
        assert (pad.frames(3), pad.buttons.held) == ([] if at_release else [key_of(name)], 1 << key | chord)
        pad.release(name)
        assert (pad.frames(30), pad.buttons.held) == (at_release, 0)


def test_buttons_are_named_as_printed():
    assert {board_id: b" ".join(Pad(board_id).buttons.names) for board_id in BOARDS} == {
        "pybadge": b"A B Start Sel",
        "pygamer": b"A B Start Sel",
        "pimoroni_picosystem": b"A B X Y",
        "pajenicko_picopad": b"A B X Y",
        "hack_club_sprig": b"L K I J",
        "ugame22": b"O X Z X+^",
    }


@every_board
def test_taps_during_a_slow_frame_all_arrive_in_order(board_id):
    pad = Pad(board_id)
    names = random.Random(3).choices(BUTTONS[4:] if board_id == "pygamer" else BUTTONS, k=30)
    for name in names:
        pad.tap(name)
    assert pad.frames(60) == [key_of(name) for name in names]


@every_board
@pytest.mark.parametrize("start", [0, FIRST_WRAP - 200, FIRST_WRAP - 600])
def test_a_held_direction_repeats_evenly_even_across_the_clocks_wrap(board_id, start):
    pad = Pad(board_id)
    pad.frame(start)
    pad.hold("left")
    assert [frame for frame in range(28) if pad.frame() == keys.LEFT] == [0, 10, 14, 18, 22, 26]


@pytest.mark.parametrize("name", BUTTONS[4:])
def test_other_keys_do_not_repeat_and_end_a_directions_repeat(name):
    pad = Pad("pybadge")
    pad.hold("down")
    pad.hold(name)
    assert pad.frames(60) == [keys.DOWN, key_of(name)]


def test_the_latest_direction_repeats_whatever_else_is_let_go():
    pad = Pad("pybadge")
    pad.hold("down")
    pad.hold("right")
    pad.release("down")
    assert pad.frames(13) == [keys.DOWN, keys.RIGHT, keys.RIGHT]


def test_a_slow_frame_brings_no_burst_of_repeats():
    pad = Pad("pybadge")
    pad.hold("up")
    assert [pad.frame(), pad.frame(3000), pad.frame(), pad.frame()] == [keys.UP, keys.UP, 0, 0]


@every_board
def test_stop_repeat_lasts_until_the_next_press(board_id):
    pad = Pad(board_id)
    pad.hold("right")
    assert pad.frame() == keys.RIGHT
    pad.buttons.stop_repeat()
    assert (pad.frames(60), pad.buttons.held) == ([], 1 << keys.RIGHT)
    pad.release("right")
    pad.frame()
    pad.hold("right")
    assert pad.frames(11) == [keys.RIGHT] * 2


@every_board
def test_keys_held_at_power_on_are_no_presses(board_id):
    pad = Pad(board_id, held=("a", "up"))
    assert (pad.frames(30), pad.buttons.held) == ([], 1 << keys.A | 1 << keys.UP)


@pytest.mark.parametrize(
    ("board_id", "last"), [("pybadge", "down"), ("hack_club_sprig", "up"), ("pygamer", "select")]
)
def test_an_overflow_leaves_no_key_stuck_and_invents_no_press(board_id, last):
    pad = Pad(board_id)
    for _ in range(31):
        pad.tap("a")
    pad.hold("b")
    pad.tap(last)  # the press fills the queue, so the release is dropped
    assert pad.frames(100) == [keys.A] * 31 + [keys.B, key_of(last)]
    assert pad.buttons.held == 1 << keys.B
    pad.tap("start")
    assert pad.frames(2) == [keys.START]


def test_a_stick_near_the_centre_does_nothing():
    pad = Pad("pygamer")
    assert not any(pad.lean(x, y) for x, y in itertools.product((-0.45, 0, 0.45), repeat=2))


def test_a_stick_trembling_at_the_threshold_steps_once():
    pad = Pad("pygamer")
    assert [pad.lean(x, 0) for x in (0.5, 0.45, 0.52, 0.3, 0.55)] == [keys.RIGHT, 0, 0, 0, 0]
    assert [pad.lean(x, 0) for x in (0.2, 0.55)] == [0, keys.RIGHT]


def test_a_push_at_any_angle_is_one_step_along_the_stronger_axis():
    pad = Pad("pygamer")
    chance = random.Random(4)
    for degrees in range(360):
        x, y = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        steps = [
            pad.lean(reach * x + chance.uniform(-0.04, 0.04), reach * y + chance.uniform(-0.04, 0.04))
            for reach in (0.3, 0.7, 0.95, 0.95, 0.95, 0.7, 0.4, 0)
        ]
        nearest = {
            (keys.RIGHT, keys.DOWN, keys.LEFT, keys.UP)[(degrees + slack) // 90 % 4] for slack in (38, 52)
        }
        [step] = filter(None, steps)
        assert step in nearest


def test_a_stick_swung_to_another_side_steps_without_resting_in_the_centre():
    pad = Pad("pygamer")
    path = [(1, 0), (0.7, 0.7), (0, 1), (0, -1)]
    assert [pad.lean(x, y) for x, y in path] == [keys.RIGHT, 0, keys.DOWN, keys.UP]
    assert pad.buttons.held == 1 << keys.UP


def test_flicks_watched_during_slow_work_queue_up_to_nine():
    pad = Pad("pygamer")
    names = random.Random(5).choices(BUTTONS[:4], k=12)
    for name in names:
        pad.hold(name)
        pad.buttons.watch()
        pad.release(name)
        pad.buttons.watch()
    pad.tap("a")
    assert pad.frames(40) == [key_of(name) for name in names[:9]] + [keys.A]


def test_a_flick_is_seen_while_older_taps_are_still_queued():
    pad = Pad("pygamer")
    for _ in range(3):
        pad.tap("b")
    reported = [pad.lean(0, 0), pad.lean(-1, 0), pad.lean(0, 0), *pad.frames(20)]
    assert sorted(reported) == [keys.LEFT] + [keys.B] * 3
