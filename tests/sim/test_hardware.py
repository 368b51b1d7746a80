"""Keys, flash, the clock, sound and lights, through the firmware's own calls."""

from array import array

import pytest

from sim.machine import Machine

PICO = "pimoroni_picosystem"


def drain(keys):
    return [(event.key_number, event.pressed) for event in iter(keys.events.get, None)]


def shift_register(machine, **options):
    board = machine.load("board")
    pins = {"clock": board.BUTTON_CLOCK, "data": board.BUTTON_OUT, "latch": board.BUTTON_LATCH}
    return machine.load("keypad").ShiftRegisterKeys(**pins, key_count=8, value_when_pressed=True, **options)


def test_the_pybadges_keys_have_the_shift_registers_numbers():
    machine = Machine()
    keys = shift_register(machine)
    for name in ("b", "a", "start", "select", "right", "down", "up", "left"):
        machine.hold(name)
    assert drain(keys) == [(number, True) for number in range(8)]


def test_a_key_held_from_the_start_is_reported_only_after_a_reset():
    machine = Machine()
    machine.hold("a")
    keys = shift_register(machine)
    assert drain(keys) == []
    keys.reset()
    assert drain(keys) == [(1, True)]


def test_a_full_queue_drops_the_newest_event():
    machine = Machine()
    keys = shift_register(machine, max_events=3)
    for _ in range(2):
        machine.hold("a")
        machine.release("a")
    assert drain(keys) == [(1, True), (1, False), (1, True)]
    assert keys.events.overflowed
    keys.events.clear()
    assert not keys.events.overflowed


def test_the_stick_reads_low_for_left_and_rests_off_centre():
    machine = Machine("pygamer")
    axis = machine.load("analogio").AnalogIn(machine.load("board").JOYSTICK_X)
    readings = [axis.value]
    for move, name in ((machine.hold, "left"), (machine.hold, "right"), (machine.release, "left")):
        move(name)
        readings.append(axis.value)
    assert readings == [35008, 0, 35008, 65535]


@pytest.mark.parametrize(("board_id", "pin", "divider"), [("pybadge", "A6", 2), (PICO, "BAT_SENSE", 3)])
def test_the_battery_is_read_through_its_divider(board_id, pin, divider):
    machine = Machine(board_id, battery=3.4)
    sense = machine.load("analogio").AnalogIn(getattr(machine.load("board"), pin))
    assert sense.value / 65535 * 3.3 * divider == pytest.approx(3.4, abs=0.001)


@pytest.mark.parametrize(("board_id", "size", "erases"), [("pybadge", 8192, 3), (PICO, 4096, 1)])
def test_only_the_rp2040_appends_without_erasing(board_id, size, erases):
    machine = Machine(board_id)
    nvm = machine.load("microcontroller").nvm
    nvm[0:2] = b"ab"
    nvm[2:4] = b"cd"
    nvm[1] = ord("x")
    assert (machine.nvm_writes, machine.nvm_erases) == (3, erases)
    assert machine.nvm == b"axcd".ljust(size, b"\xff")


@pytest.mark.parametrize(
    ("board_id", "start", "left"), [("pybadge", 4, b"ab"), (PICO, 4, b"abcdWX"), (PICO, 1, b"aW")]
)
def test_a_power_cut_keeps_only_what_was_programmed(board_id, start, left):
    machine = Machine(board_id)
    nvm = machine.load("microcontroller").nvm
    nvm[0:4] = b"abcd"
    machine.cut_power_after(2)
    for _ in range(2):
        with pytest.raises(machine.PowerCut):
            nvm[start : start + 3] = b"WXY"
    assert machine.nvm.rstrip(b"\xff") == left


def test_ticks_wrap_after_65_seconds():
    machine = Machine()
    machine.advance(65535)
    assert machine.load("supervisor").ticks_ms() == 2**29 - 1
    machine.advance(1)
    assert machine.load("supervisor").ticks_ms() == 0


def test_sleep_rounds_to_the_nearest_millisecond():
    machine = Machine()
    machine.display.auto_refresh = False
    cases = [(ms / 1000, ms) for ms in range(2000)] + [
        (0.0004, 0),
        (0.0006, 1),
        (1e-30, 0),
        (3600, 3_600_000),
    ]
    for seconds, milliseconds in cases:
        before = machine.now
        machine.load("time").sleep(seconds)
        assert machine.now - before == milliseconds


def test_random_bytes_follow_the_seed():
    draws = [Machine(seed=seed).load("os").urandom(4) for seed in (0, 0, 1, -1, 2**70 + 5)]
    assert draws[0] == draws[1]
    assert len(set(draws)) == 4


def test_a_sample_sounds_only_with_the_amplifier_on_and_at_the_rate_it_began_with():
    machine = Machine()
    board = machine.load("board")
    out = machine.load("audioio").AudioOut(board.SPEAKER)
    wave = machine.load("audiocore").RawSample(array("H", [0, 0, 9, 9]), sample_rate=1760)
    out.play(wave, loop=True)
    assert machine.tone == 0
    machine.load("digitalio").DigitalInOut(board.SPEAKER_ENABLE).switch_to_output(True)
    wave.sample_rate = 8000
    assert machine.tone == 440
    out.play(wave)
    machine.advance(5)
    assert machine.tone == 0


def test_pwm_sounds_while_its_duty_is_above_zero():
    machine = Machine(PICO)
    out = machine.load("pwmio").PWMOut(machine.load("board").AUDIO, frequency=660)
    assert machine.tone == 0
    out.duty_cycle = 32768
    assert machine.tone == 660


def test_neopixels_take_green_first_and_only_from_an_output():
    machine = Machine()
    pin = machine.load("digitalio").DigitalInOut(machine.load("board").NEOPIXEL)
    write = machine.load("neopixel_write").neopixel_write
    write(pin, b"\1\2\3")
    assert machine.leds == [(0, 0, 0)] * 5
    pin.switch_to_output()
    write(pin, b"\1\2\3")
    assert machine.leds == [(2, 1, 3)] + [(0, 0, 0)] * 4
