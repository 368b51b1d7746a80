"""The speaker, the lights and the backlight."""

import pytest

from sim import outputs
from sim.machine import BOARDS, Machine
from tests.handheld.rig import connect, every_board

DARK = (0, 0, 0)
every_lit_board = pytest.mark.parametrize("board_id", [name for name in BOARDS if name != "ugame22"])


@every_board
def test_tones_are_in_tune_and_gentle_and_end(board_id):
    machine, device = connect(board_id)
    assert machine.tone == 0
    slack = 8 if board_id in ("hack_club_sprig", "ugame22") else 0  # a loop holds a whole number of waves
    for hz in (110, 440, 440, 0, 0, 3951, 0, 262):
        device.speaker.tone(hz)
        pitch, loudness = outputs.sound(machine.chip)
        assert abs(pitch - hz) <= slack
        assert loudness < 0.4
    assert machine.now == 0
    machine.advance(1000)
    assert abs(machine.tone - 262) <= slack
    device.speaker.sleep()
    assert machine.tone == 0


def test_the_sprig_plays_every_note_at_a_rate_that_its_amplifier_states():
    machine, device = connect("hack_club_sprig")
    for hz in range(262, 3952, 97):
        device.speaker.tone(hz)
        assert machine.chip.player._rate == 8000 and abs(machine.tone - hz) <= 8


@every_board
def test_each_step_of_volume_is_louder(board_id):
    machine, device = connect(board_id)
    heard = []
    for level in (1, 2, 3):
        device.speaker.set_volume(level)
        device.speaker.tone(500)
        heard.append(outputs.sound(machine.chip)[1])
    assert 0 < 1.5 * heard[0] < heard[1] < heard[2] / 1.5


def test_the_amplifier_is_on_from_the_first_tone_until_sleep():
    machine, device = connect("pybadge")
    enable = machine.chip.pins["SPEAKER_ENABLE"]
    device.speaker.tone(0)
    assert enable._duty == 0
    device.speaker.tone(440)
    device.speaker.tone(0)
    assert enable._duty > 0
    device.speaker.sleep()
    assert enable._duty == 0
    device.speaker.tone(880)
    assert machine.tone == 880


def test_a_speaker_that_fails_in_play_falls_silent_and_is_not_tried_again(monkeypatch):
    machine, device = connect("pybadge")
    device.speaker.tone(440)
    tries = []

    def play(self, sample, loop):
        tries.append(sample)
        raise RuntimeError("No DMA channel found")

    monkeypatch.setattr(machine.load("audioio").AudioOut, "play", play)
    device.speaker.tone(550)
    device.speaker.tone(660)
    assert (machine.tone, len(tries), machine.chip.pins["SPEAKER_ENABLE"]._duty) == (0, 1, 0)


@pytest.mark.parametrize("count", range(6))
def test_pixels_count(count):
    machine, device = connect("pygamer")
    device.lights.show(0xFFFFFF, 5)
    device.lights.show(0xFF8020, count)
    assert machine.leds == [(15, 8, 2)] * count + [DARK] * (5 - count)


def test_pixels_left_lit_by_another_program_go_dark():
    machine = Machine("pybadge")
    machine.chip.neopixels[:] = b"\xff" * 15
    machine.load("handheld").connect()
    assert machine.leds == [DARK] * 5


def test_an_rgb_led_shows_the_colour():
    machine, device = connect("pimoroni_picosystem")
    device.lights.show(0xFF8020, 5)
    assert machine.leds == [(24, 12, 3)]


@every_lit_board
@pytest.mark.parametrize("colour", [0xFF0000, 0x00FF00, 0x0000FF])
def test_lights_are_dim_and_grow_with_the_count(board_id, colour):
    machine, device = connect(board_id)
    assert set(machine.leds) == {DARK}
    light = []
    for count in range(1, 6):
        device.lights.show(colour, count)
        light.append(sum(map(sum, machine.leds)))
        assert max(map(max, machine.leds)) <= 25
    assert light == sorted(set(light))
    for off in ((colour, 0), (0, 5)):
        device.lights.show(colour, 5)
        device.lights.show(*off)
        assert set(machine.leds) == {DARK}


@every_lit_board
def test_lights_are_written_only_on_a_change(board_id):
    machine, device = connect(board_id)
    device.lights.show(0x00FF00, 3)
    for pad in machine.chip.board.parts["lights"]:
        machine.chip.pads[pad]._duty = 12345
    machine.chip.neopixels[:] = b"\x55" * len(machine.chip.neopixels)
    marked = machine.leds
    device.lights.show(0x00FF00, 3)
    assert machine.leds == marked
    device.lights.show(0x00FF00, 4)
    assert machine.leds != marked


def test_brightness_rises_with_the_level_and_is_never_black():
    machine, device = connect()
    seen = []
    for level in range(-1, 12):
        device.set_brightness(level)
        seen.append(machine.display.brightness)
    assert 0 < seen[0] == seen[1]
    assert seen[1:-1] == sorted(set(seen))
    assert seen[-2] == seen[-1] == 1


def test_a_fixed_backlight_is_asked_only_once(monkeypatch):
    machine = Machine()
    asked = []

    def refuse(self, brightness):
        asked.append(brightness)
        raise RuntimeError("Brightness not adjustable")

    monkeypatch.setattr(type(machine.display), "brightness", property(lambda self: 1.0, refuse))
    machine.load("handheld").connect().set_brightness(3)
    assert asked == [1.0]
