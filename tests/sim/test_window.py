"""The window, on SDL's dummy drivers, with posted events."""

import signal
from array import array
from itertools import pairwise

import pygame
import pytest

from sim import case, window
from sim.controls import key_names
from sim.machine import BOARDS, BUTTONS
from sim.speaker import square_wave
from tests.sim.programs import DOT, presses, running

Event = pygame.Event


class Clock:
    """Takes the place of `time` in the window, so that no test waits."""

    now = 100.0

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(window, "time", Clock())
    yield window.time
    pygame.quit()


def play(steps, board_id="pybadge", scale=2, frames=20):
    """Takes one step a frame: a list of events to post, or something to call. Then closes the window."""
    machine = running(DOT, board_id)
    script = iter([*steps, *[[]] * frames, [Event(pygame.QUIT)]])

    def on_frame():
        step = next(script)
        for event in (step(machine) or []) if callable(step) else step:
            pygame.event.post(event)

    assert window.Window(machine, scale).run(on_frame=on_frame) is None
    return machine


def tap(key):
    return [Event(pygame.KEYDOWN, key=key), Event(pygame.KEYUP, key=key)]


def pad(kind, **values):
    return Event(kind, instance_id=3, **values)


@pytest.mark.parametrize("board_id", BOARDS)
def test_every_key_shown_presses_its_button_even_when_all_come_in_one_frame(board_id):
    keys = [(key, button) for button, keys in key_names(BOARDS[board_id]).items() for key in keys]

    def type_all(machine):
        return [
            event for key, _ in keys for event in tap(pygame.key.key_code(key.replace("Enter", "Return")))
        ]

    machine = play([type_all], board_id, scale=1, frames=2 * len(keys))
    assert presses(machine.nvm) == [button for _, button in keys]
    assert {button for _, button in keys} == set(BUTTONS)


def test_the_letter_on_a_button_is_a_key_for_it():
    assert key_names(BOARDS["pimoroni_picosystem"])["start"][0] == "X"
    assert "X" not in key_names(BOARDS["pimoroni_picosystem"])["b"]
    assert [key_names(BOARDS["hack_club_sprig"])[button][0] for button in BUTTONS] == list("WSADLKIJ")


def test_a_gamepad_plays_and_its_stick_has_a_dead_zone():
    buttons = (pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_LEFT, pygame.CONTROLLER_BUTTON_START)
    kinds = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
    steps = [[pad(kind, button=button)] for button in buttons for kind in kinds]
    leans = (9000, 30000, 18000, 30000, 0, -30000, 0)
    steps += [[pad(pygame.CONTROLLERAXISMOTION, axis=1, value=value)] for value in leans]
    steps += [[pad(pygame.CONTROLLERAXISMOTION, axis=4, value=32767)]]
    assert presses(play(steps).nvm) == ["a", "left", "start", "down", "up"]


def test_a_pad_of_unknown_layout_plays_and_lets_go_when_unplugged():
    steps = [
        [pad(pygame.JOYHATMOTION, value=(0, 1))],
        [pad(pygame.JOYBUTTONDOWN, button=1)],
        [pad(pygame.JOYDEVICEREMOVED)],
    ]
    machine = play(steps)
    assert presses(machine.nvm) == ["up", "b"]
    assert not any(machine.chip.held)


def test_a_button_is_held_until_its_last_key_is_let_go():
    machine = play([[Event(pygame.KEYDOWN, key=pygame.K_z)], tap(pygame.K_SPACE)])
    assert presses(machine.nvm) == ["a"]
    assert machine.chip.held[BUTTONS.index("a")]


def test_pixels_are_sharp_and_the_leds_and_the_held_button_show():
    seen = []

    def look(machine):
        seen.append(pygame.display.get_surface().copy())

    def count(picture, color):
        return pygame.mask.from_threshold(picture, color, (1, 1, 1)).count()

    play([[], look, [Event(pygame.KEYDOWN, key=pygame.K_a)], [], look], scale=3)
    before, after = seen
    screen = after.subsurface(case.screen_area((160, 128), after.size))
    assert screen.size == (480, 384)
    assert count(screen.subsurface(30, 30, 3, 3), "red") == 9
    assert count(screen, "black") == 480 * 384 - 9
    assert count(before, case._PRESSED) == 0 < count(after, case._PRESSED)
    greens = [pygame.mask.from_threshold(picture, (0, 200, 0), (9, 90, 9)).count() for picture in seen]
    assert greens[0] == 0 < greens[1]


def test_a_tone_is_played():
    busy = []
    play(
        [
            lambda _: busy.append(pygame.mixer.get_busy()),
            tap(pygame.K_a),
            [],
            lambda _: busy.append(pygame.mixer.get_busy()),
        ]
    )
    assert busy == [False, True]


@pytest.mark.parametrize("hertz", [55, 440, 2093])
def test_a_note_has_its_pitch(hertz):
    samples = array("h", square_wave(hertz))
    rises = sum(first < second for first, second in pairwise(samples))
    assert rises * 44100 / len(samples) == pytest.approx(hertz, rel=0.001)


def test_no_audio_device_only_loses_the_sound(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    assert presses(play([tap(pygame.K_a)]).nvm) == ["a"]


@pytest.mark.parametrize(
    "stop",
    [
        tap(pygame.K_ESCAPE),
        lambda _: signal.raise_signal(signal.SIGINT),
        lambda _: signal.raise_signal(signal.SIGTERM),
    ],
    ids=["Esc", "Ctrl-C", "terminate"],
)
def test_every_way_out_lets_the_game_save(stop):
    handler = signal.getsignal(signal.SIGINT)
    machine = play([tap(pygame.K_b), [], stop])
    assert (presses(machine.nvm), machine.now) == (["b"], 3 * 33)
    assert signal.getsignal(signal.SIGINT) is handler


def test_frames_keep_time_and_do_not_race_after_a_stall(clock):
    starts = []

    def work(seconds):
        def step(machine):
            starts.append(clock.now)
            clock.sleep(seconds)

        return step

    play([work(0.001), work(0.02), work(0.005), work(5), work(0), work(0)])
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    assert gaps[1:3] + gaps[4:] == pytest.approx([0.033] * 3)


def test_a_crash_stays_on_the_screen_until_the_window_is_closed(clock):
    shown = window.Window(running("1 / 0"), 1)
    clock.sleep = lambda seconds: pygame.event.post(Event(pygame.QUIT))
    assert isinstance(shown.run(), ZeroDivisionError)


def test_an_invisible_driver_is_no_display():
    assert not window.has_display()
