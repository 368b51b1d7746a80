"""The handheld around the games: start-up, crashes, dimming, the battery, sound, lights and the demo."""

import re

import pytest

from flipkeep.hands import Hands
from sim.machine import BOARDS, Machine
from sim.script import play_keys
from tests.screens.play import DUNGEON, TOWERS, begin, leave, play_moves, seats
from tests.screens.reader import switch_on, words

SECOND = 30  # frames


def lit(hands):
    return sum(led != (0, 0, 0) for led in hands.machine.leds)


def tones_during(hands, keys):
    tones = set()
    hands.on_frame = lambda _: tones.add(hands.machine.tone)
    hands.press(keys)
    hands.frames(SECOND)
    return tones


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("firmware", [9, 10])
def test_code_py_starts_and_plays(board, firmware):
    machine = Machine(board, firmware=firmware)
    _, error = play_keys(machine, ["a", "a", "down", "a", "a", "right", "a"])
    assert error is None and "Traceback" not in machine.console
    assert Hands(machine.power_cycle()).app.keep.shelf(0, 0).length == 2


def code_in_memory(hands):
    """A folder of ours has none."""
    modules = hands.machine.modules.items()
    return [
        name for name, module in modules if not (name.startswith("engine") and hasattr(module, "__path__"))
    ]


def test_only_one_scene_is_in_memory():
    hands = switch_on()
    begin(hands, DUNGEON, 1)
    assert not [
        name
        for name in code_in_memory(hands)
        if re.search(r"adafruit|\.title\.|towers\.(scene|setup|menu)", name)
    ]
    leave(hands)
    begin(hands, TOWERS, 1)
    assert not [
        name
        for name in code_in_memory(hands)
        if re.search(r"adafruit|\.title\.|dungeon\.(scene|setup|menu)", name)
    ]


def test_a_flick_of_the_stick_during_an_undo_is_not_lost():
    hands = switch_on("pygamer")
    begin(hands, TOWERS, 11)
    for _ in range(16):
        hands.make(hands.advice())
        hands.go_on()
    steers = []
    hands.table.steer = steers.append
    hands.press("b")
    hands.tap("a")
    assert hands.table.is_busy()
    hands.press("down")
    hands.frames(20)
    assert len(steers) == 1


def test_the_screen_dims_when_idle_and_the_waking_press_makes_no_move():
    hands = switch_on()
    game = begin(hands, DUNGEON, 1)
    hands.frames(55 * SECOND)
    assert hands.machine.display.brightness == 1
    hands.frames(15 * SECOND)  # past the clock's wrap
    assert 0 < hands.machine.display.brightness < 0.1
    hands.press("a")
    assert hands.machine.display.brightness == 1 and game.played == 0
    hands.press("a")
    assert game.played == 1


def test_a_low_battery_warns_once_each_time_that_it_falls():
    hands = switch_on()
    begin(hands, DUNGEON, 1)
    warned = []
    for volts in (3.4, 3.4, 4.1, 3.4):
        hands.machine.set_battery(volts)
        hands.frames(6 * SECOND)
        warned.append("Battery low" in words(hands))
        hands.press("right")
    assert warned == [True, False, False, True]


@pytest.mark.parametrize("board", BOARDS)
def test_a_flip_is_heard_and_falls_silent(board):
    hands = switch_on(board)
    begin(hands, DUNGEON, 2057)
    assert len(tones_during(hands, "a") - {0}) == 3 and hands.machine.tone == 0


def test_settings_take_effect_and_are_kept():
    hands = switch_on()
    hands.choose("Settings", "Sound", "Lights")
    hands.press("down left left b")
    hands.frames(SECOND)
    begin(hands, DUNGEON, 2057)
    hands.make([0, 1])
    assert tones_during(hands, "down right a") == {0}
    assert hands.table.game.monsters == 1 and not lit(hands)
    hands.press("start")
    hands = Hands(hands.machine.power_cycle())
    assert 0.5 < hands.machine.display.brightness < 0.8 and not hands.app.keep.sound


def test_the_lights_show_whose_turn_it_is():
    hands = switch_on()
    begin(hands, TOWERS, 52172, seats(*"ppp"))
    for seat in range(3):
        assert lit(hands) == seat + 1
        play_moves(hands, 1)


def test_a_missing_speaker_lights_or_battery_loses_only_that():
    hands = switch_on(missing=["speaker", "lights", "battery"])
    game = begin(hands, DUNGEON, 1)
    hands.finish()
    assert game.won


def test_the_title_plays_a_demo_of_each_game_and_a_press_ends_it():
    hands = switch_on(proofread=True)
    for table in ("DungeonTable", "TowersTable"):
        hands.frames(35 * SECOND)
        assert "Stop the demo" in words(hands)
        assert table in hands.on_frame.screens and hands.table.game.played > 1 and hands.machine.tone == 0
        hands.press("a")
        hands.frames(30)  # a press waits while a position is drawn
        assert hands.screen == "Home"
    assert "Continue" not in words(Hands(hands.machine.power_cycle()))


def test_the_diagnostics_show_the_board_and_live_buttons():
    hands = switch_on("pygamer")
    hands.choose("Settings", "Diagnostics")
    assert "pygamer CircuitPython 9" in words(hands)
    hands.machine.hold("start")
    hands.frames(2)
    assert "` Start `" in words(hands)
    hands.machine.release("start")
    hands.press("b b")
    assert hands.screen == "Settings"


def test_the_title_left_alone_shows_both_demos_before_it_dims():
    hands = switch_on()
    while hands.screen != "TowersTable":
        hands.frames(SECOND)
    hands.frames(30 * SECOND)
    assert hands.machine.display.brightness == 1


def test_the_backlight_is_bright_again_when_the_program_ends():
    machine = Machine()
    play_keys(machine, ["up", "a", "down", "down", "down", "down", "left", "left"])
    assert machine.display.brightness == 1 and Hands(machine.power_cycle()).app.keep.brightness == 8


@pytest.mark.parametrize(
    ("template", "values", "shown"),
    [
        (b"% left", [-3], "-3 left"),
        (b"x&", [-12], "x -12"),
        (b"Rock & roll 50%", [], "Rock & roll 50%"),
        (b"% & %", [b"Rock & roll 50%"], "Rock & roll 50% & %"),
        (b"%%", [0, 2**32 - 1], "04294967295"),
    ],
)
def test_a_text_shows_any_number_and_any_sign(template, values, shown):
    hands = switch_on()
    text = hands.app.canvas.text(hands.app.stage, 0, 0, 20, 6)
    text.show(template, *values)
    assert "".join(chr(32 + text.grid[cell]) for cell in range(20)).rstrip() == shown
