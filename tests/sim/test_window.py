"""The window, on SDL's dummy drivers, with posted events."""

import signal
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pygame
import pytest

from sim import window
from sim.machine import BOARDS, BUTTONS
from sim.window import case, controls, keyboard, screenshots, style
from sim.window.keyboard import key_names
from sim.window.speaker import square_wave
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


def play(steps, board_id="pybadge", scale=2, frames=20, **options):
    """Takes one step a frame: a list of events to post, or something to call. Then closes the window."""
    machine = running(DOT, board_id)
    script = iter([*steps, *[[]] * frames, [Event(pygame.QUIT)]])

    def on_frame():
        step = next(script)
        for event in (step(machine) or []) if callable(step) else step:
            pygame.event.post(event)

    assert window.Window(machine, scale, **options).run(on_frame=on_frame) is None
    return machine


def tap(key, **more):
    return [Event(pygame.KEYDOWN, key=key, **more), Event(pygame.KEYUP, key=key, **more)]


def click(place, **more):
    return [
        Event(kind, pos=place, button=1, **more) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    ]


def window_size():
    return pygame.display.get_surface().size


def looker(seen):
    return lambda machine: seen.append(pygame.display.get_surface().copy())


def layout_of(**printed):
    """A US keyboard, but for the positions given."""
    letters = {letter: letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"} | printed
    return {getattr(pygame, f"KSCAN_{place}"): letter for place, letter in letters.items()}


AZERTY = layout_of(Q="A", A="Q", W="Z", Z="W")
GERMAN = layout_of(Y="Z", Z="Y")
RUSSIAN = layout_of(**dict(zip("ABZXYWSDLKIJ", "ФИЯЧНЦЫВДЛШО", strict=True)))


def pad(kind, **values):
    return Event(kind, instance_id=3, **values)


@pytest.mark.parametrize("board_id", ["pygamer", "pimoroni_picosystem", "hack_club_sprig"])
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

    def count(picture, color):
        return pygame.mask.from_threshold(picture, color, (1, 1, 1)).count()

    play([[], looker(seen), [Event(pygame.KEYDOWN, key=pygame.K_a)], [], looker(seen)], scale=3)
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


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI])
def test_a_key_with_ctrl_alt_or_cmd_is_no_press_but_still_lets_go(mod):
    steps = [tap(key, mod=mod) for key in (pygame.K_z, pygame.K_TAB, pygame.K_ESCAPE)]
    steps += [[Event(pygame.KEYDOWN, key=pygame.K_x, mod=pygame.KMOD_CAPS | pygame.KMOD_NUM)]]
    machine = play([*steps, [Event(pygame.KEYUP, key=pygame.K_x, mod=mod)]])
    assert presses(machine.nvm) == ["b"] and not any(machine.chip.held)


@pytest.mark.parametrize(
    ("printed", "board_id", "places", "buttons"),
    [
        (RUSSIAN, "pybadge", "Z X KP_ENTER KP_2", "a b start down"),
        (AZERTY, "hack_club_sprig", "W A S D Q Z", "up left down right a"),
        (AZERTY, "pybadge", "Q Z", "a a"),
        (GERMAN, "pybadge", "Z Y", "a"),
        (GERMAN, "pimoroni_picosystem", "Z Y", "select select"),  # the screen says "Y", and one key bears it
    ],
)
def test_keys_go_by_position(monkeypatch, printed, board_id, places, buttons):
    monkeypatch.setattr(controls, "layout", lambda: printed)
    codes = [getattr(pygame, f"KSCAN_{place}") for place in places.split()]
    steps = [tap(ord(printed.get(code, "?").lower()), scancode=code) for code in codes]
    assert presses(play(steps, board_id, scale=1).nvm) == buttons.split()


def test_keys_are_labelled_as_this_keyboard_labels_them():
    pygame.display.init()
    assert layout_of().items() <= keyboard.layout().items()
    sprig = keyboard.Keyboard(BOARDS["hack_club_sprig"], AZERTY)
    assert [sprig.labels(button)[0] for button in ("up", "left", "down", "right")] == list("ZQSD")
    assert keyboard.Keyboard(BOARDS["pybadge"], RUSSIAN).labels("a") == ["Ф", "Я", "Space"]
    assert keyboard.Keyboard(BOARDS["pybadge"], AZERTY).labels("a") == ["A", "Q", "W", "Space"]


def test_a_stuck_stick_gives_way_to_the_keyboard_until_it_has_been_at_rest():
    def lean(value):
        return [pad(pygame.JOYAXISMOTION, axis=1, value=value)]

    held = []
    steps = [
        lean(-1),
        tap(pygame.K_UP),
        lean(-0.99),
        [],
        [],
        lambda machine: held.append(any(machine.chip.held)),
    ]
    machine = play([*steps, lean(0), lean(1)])
    assert presses(machine.nvm) == ["up", "up", "down"] and held == [False]


def test_a_stick_that_is_stuck_when_plugged_in_presses_nothing(monkeypatch):
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: SimpleNamespace(get_instance_id=lambda: 3))
    monkeypatch.setattr(controls.controller, "is_controller", lambda index: False)
    steps = [[Event(pygame.JOYDEVICEADDED, device_index=0)], [pad(pygame.JOYAXISMOTION, axis=1, value=-1)]]
    steps += [[pad(pygame.JOYAXISMOTION, axis=0, value=value)] for value in (0, 1)]
    assert presses(play(steps).nvm) == ["right"]


def test_a_chattering_pad_does_not_delay_a_key():
    chatter = [pad(kind, button=0) for kind in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP)] * 100
    assert presses(play([chatter + tap(pygame.K_x)], frames=3).nvm) == ["b"]


@pytest.mark.parametrize("board_id", ["pybadge", "pajenicko_picopad"])
def test_every_drawn_button_takes_a_click(board_id):
    def click_all(machine):
        areas = case.Case(machine).buttons(window_size())
        return [event for button in BUTTONS for event in click(areas[button].center)] + click((1, 1))

    assert presses(play([click_all], board_id, scale=1).nvm) == list(BUTTONS)


def test_two_fingers_hold_two_buttons_and_their_echo_as_a_mouse_counts_for_nothing():
    def touch(machine):
        width, height = window_size()
        areas = case.Case(machine).buttons((width, height))
        places = enumerate((areas["a"].center, areas["up"].center))
        fingers = [Event(pygame.FINGERDOWN, finger_id=n, x=x / width, y=y / height) for n, (x, y) in places]
        return [
            *fingers,
            *click(areas["b"].center, touch=True),
            Event(pygame.FINGERUP, finger_id=1, x=0, y=0),
        ]

    machine = play([touch])
    assert presses(machine.nvm) == ["a", "up"]
    assert [button for button, held in zip(BUTTONS, machine.chip.held, strict=True) if held] == ["a"]


def test_the_screen_may_blank():
    allowed = []
    play([lambda _: allowed.append(pygame.display.get_allow_screensaver())], frames=0)
    assert allowed == [True]


def test_the_list_of_keys_opens_by_key_or_click_and_the_press_that_closes_it_does_nothing_else():
    seen = []
    steps = [[], looker(seen), tap(pygame.K_F1), looker(seen), tap(pygame.K_ESCAPE), [], looker(seen)]
    steps += [lambda machine: click(case.Case(machine).tools(window_size())[case.Tool.KEYS].center)]
    steps.insert(3, [])
    machine = play([*steps, [], looker(seen), tap(pygame.K_a), tap(pygame.K_b)])
    closed, listed, closed_again, listed_again = (pygame.image.tobytes(each, "RGB") for each in seen)
    assert closed == closed_again != listed == listed_again
    assert presses(machine.nvm) == ["b"]


@pytest.mark.parametrize("key", [pygame.K_F11, pygame.K_ESCAPE], ids=["F11", "Esc"])
def test_leaving_full_screen_brings_back_the_same_window(key):
    def resize(machine):
        pygame.display.set_mode((700, 640), pygame.RESIZABLE)
        pygame.display.set_window_position((60, 90))

    def look(machine):
        seen.append((pygame.display.get_window_position(), window_size()))

    seen = []
    play([resize, tap(pygame.K_F11), look, tap(key), look], frames=0)
    assert seen[0] != seen[1] == ((60, 90), (700, 640))


def test_enter_that_is_held_on_after_alt_is_no_press():
    down, up = tap(pygame.K_RETURN)
    seen = []
    machine = play([tap(pygame.K_RETURN, mod=pygame.KMOD_LALT)[:1], [down], [], [up], looker(seen)], frames=2)
    assert presses(machine.nvm) == [] and seen[0].size != case.window_size((160, 128), 2)


def test_each_screenshot_gets_a_file_of_its_own(tmp_path, monkeypatch):
    monkeypatch.setattr(screenshots.platformdirs, "user_pictures_path", lambda: tmp_path)
    play([tap(pygame.K_F12), tap(pygame.K_F12)], frames=0)
    pictures = [pygame.image.load(path) for path in tmp_path.iterdir()]
    assert [(each.size, each.get_at((10, 10))) for each in pictures] == [((160, 128), (255, 0, 0, 255))] * 2


def test_the_overlay_outlines_what_a_frame_redrew():
    seen = []
    play([[], tap(pygame.K_F3), tap(pygame.K_DOWN), [], looker(seen)], scale=4, frames=0)
    screen = seen[0].subsurface(case.screen_area((160, 128), seen[0].size))
    outlined = pygame.mask.from_threshold(screen, style.IN_TIME, (1, 1, 1)).get_bounding_rects()
    assert outlined == [pygame.Rect(40, 40, 4, 8)]


@pytest.mark.parametrize("board_speed", [False, True])
def test_at_board_speed_a_slow_frame_takes_its_modelled_time(clock, board_speed):
    def redraw_all(machine):
        machine.display._all_changed = True

    measured = running(DOT, "pajenicko_picopad")
    measured.meter.take()
    measured.display.root_group = None
    measured.display.refresh()
    slow = measured.meter.take().ms / 1000
    starts = []
    steps = [[], [], lambda _: starts.append(clock.now), redraw_all, [], lambda _: starts.append(clock.now)]
    play(steps, "pajenicko_picopad", scale=1, frames=0, board_speed=board_speed)
    assert slow > 0.05
    assert starts[1] - starts[0] == pytest.approx(0.066 + (slow if board_speed else 0.033), abs=0.005)
