"""Connecting to a board, whole or with parts missing; its battery and clock; and boot.py."""

import pytest

from handheld import keys
from sim.firmware import MODULES
from sim.machine import BOARDS, Machine
from tests.handheld.rig import connect, every_board

GAUGED = ("pybadge", "pygamer", "pimoroni_picosystem")


@every_board
@pytest.mark.parametrize("firmware", [9, 10])
def test_every_part_of_a_whole_board_starts(board_id, firmware):
    machine, device = connect(board_id, firmware=firmware)
    assert machine.console == ""
    assert device.board_id == board_id
    assert device.firmware.startswith(f"{firmware}.")
    assert device.display is machine.display
    assert not device.display.auto_refresh
    assert device.store.appends == (board_id not in ("pybadge", "pygamer"))


@pytest.mark.parametrize(
    ("board_id", "drivers"),
    [
        ("pybadge", "battery pixel_lights wave_speaker"),
        ("pygamer", "battery pixel_lights stick wave_speaker"),
        ("pimoroni_picosystem", "battery pin_buttons pwm_lights pwm_speaker"),
        ("pajenicko_picopad", "pin_buttons pwm_lights pwm_speaker"),
        ("hack_club_sprig", "i2s_speaker pin_buttons pwm_lights"),
        ("ugame22", "chords i2s_speaker pin_buttons"),
    ],
)
def test_a_board_loads_only_its_own_drivers(board_id, drivers):
    machine, _ = connect(board_id)
    loaded = {name.split(".")[1] for name in machine.modules if name.startswith("handheld.")}
    assert loaded - {"heap"} == {"boards", "buttons", "device", "keys", "store", "ticks", *drivers.split()}


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico", "espressif_kaluga_1.3", "ai_thinker_esp32-c3s"])
def test_an_unknown_board_is_named_and_needs_no_other_hardware(board_id):
    machine = Machine(reported_id=board_id, missing=[name for name in MODULES if name != "board"])
    handheld = machine.load("handheld")
    assert machine.load("handheld.keys").SELECT == 8
    with pytest.raises(handheld.UnknownBoard, match=f"does not know this board: {board_id}$"):
        handheld.connect()


def test_a_known_board_with_a_module_missing_is_not_called_unknown():
    with pytest.raises(ImportError, match="keypad"):
        connect(missing=["keypad"])


@pytest.mark.parametrize(
    ("board_id", "missing", "lost"),
    [(board_id, part, part) for board_id in BOARDS for part in ("speaker", "lights", "battery", "nvm")]
    + [
        ("pybadge", "audioio", "speaker"),
        ("pybadge", "neopixel_write", "lights"),
        ("pybadge", "analogio", "battery"),
        ("hack_club_sprig", "audiobusio", "speaker"),
    ],
)
def test_a_missing_part_costs_only_itself(board_id, missing, lost):
    machine, device = connect(board_id, missing=[missing], battery=3.3)
    device.speaker.sleep()
    device.speaker.tone(440)
    device.lights.show(0xFF0000, 5)
    machine.hold("a")
    assert device.buttons.poll(0) == keys.A
    assert bool(len(device.store.nvm)) == (lost != "nvm")
    assert (abs(machine.tone - 440) < 8) == (lost != "speaker")
    assert any(map(any, machine.leds)) == (lost != "lights" and board_id != "ugame22")
    assert device.battery_low() == (lost != "battery" and board_id in GAUGED)
    assert ("No speaker" in machine.console) == (lost == "speaker")


@pytest.mark.parametrize("board_id", GAUGED)
def test_a_low_battery_stays_low_until_it_has_really_recovered(board_id):
    machine, device = connect(board_id)
    for volts, low in [(4.2, 0), (3.52, 0), (3.48, 1), (3.6, 1), (3.7, 0), (3.6, 0), (2.9, 1), (0, 0)]:
        machine.set_battery(volts)
        assert device.battery_low() is bool(low), volts


def test_no_battery_is_low_on_usb(monkeypatch):
    machine, device = connect(battery=3.3)
    assert device.battery_low()
    monkeypatch.setattr(machine.load("supervisor").Runtime, "usb_connected", True)
    assert not device.battery_low()


def test_a_picosystem_on_a_wall_charger_gets_no_warning():
    machine, device = connect("pimoroni_picosystem", battery=3.3)
    assert device.battery_low()
    machine.chip.pins["VBUS_DETECT"]._analog = 65535
    assert not device.battery_low()


@every_board
def test_a_display_that_an_earlier_program_turned_is_set_upright(board_id):
    machine = Machine(board_id)
    upright = machine.display.rotation
    machine.display.rotation = upright + 90
    machine.load("handheld").connect()
    assert machine.display.rotation == upright


def test_a_display_that_an_earlier_program_released_brings_advice():
    machine = Machine()
    machine.load("board").DISPLAY = None
    assert "Switch the board off and on" in str(machine.run())


@pytest.mark.parametrize("start", [0, 65536 - 10, 65536 - 1 + 2**29])
def test_rest_sleeps_once_for_what_is_left_of_the_frame(start):
    for spent in (*range(40), 5000):
        machine = Machine()
        clock = machine.load("handheld.clock")
        machine.advance(start)
        began = clock.now()
        machine.advance(spent)
        sleeps = []
        machine.chip.on_sleep = sleeps.append
        clock.rest(began)
        assert sleeps == [max(33 - spent, 1)]
        assert machine.load("handheld.ticks").since(began, clock.now()) == max(33, spent + 1)


@pytest.mark.parametrize(
    ("missing", "freed"),
    [([], ["usb_hid", "usb_midi"]), (["usb_hid"], ["usb_midi"]), (["usb_hid", "usb_midi"], [])],
)
def test_boot_frees_what_the_build_has(missing, freed):
    machine = Machine(missing=missing)
    assert machine.run(entry=lambda: None) is None
    assert (machine.chip.usb_disabled, machine.boot_out) == (freed, "")


def test_boot_does_nothing_when_imported():
    machine = Machine()
    machine.chip.usb_started = False
    machine.load("boot")
    assert machine.chip.usb_disabled == []
