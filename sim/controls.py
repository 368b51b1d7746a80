"""Turns the keyboard and gamepads into a board's buttons."""

import contextlib
from collections import deque

import pygame
from pygame._sdl2 import controller

from sim.firmware._boards import BUTTONS, Board
from sim.machine import Machine

_KEYS = {
    "up": ("Up",),
    "down": ("Down",),
    "left": ("Left",),
    "right": ("Right",),
    "a": ("Z", "Space"),
    "b": ("X", "Backspace"),
    "start": ("Enter",),
    "select": ("Tab",),
}
_KEY_CODES = {"Enter": pygame.K_RETURN}
_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_X: "start",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_Y: "select",
}
#: For a pad whose layout SDL does not know.
_PLAIN_BUTTONS = {0: "a", 1: "b", 2: "start", 3: "select", 6: "select", 7: "start", 8: "select", 9: "start"}
_AXES = {0: ("left", "right"), 1: ("up", "down")}
_PUSHED, _LET_GO = 0.6, 0.35
_KEYBOARD = -1


def key_names(board: Board) -> dict[str, list[str]]:
    """Each button's keys. The screen names a button by its printed letter, so that key always works."""
    letters = {button: board.label(button) for button in BUTTONS if len(board.label(button)) == 1}
    return {
        button: ([letters[button]] if button in letters else [])
        + [key for key in _KEYS[button] if key not in letters.values()]
        for button in BUTTONS
    }


class Controls:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._keys = {
            _KEY_CODES.get(key) or pygame.key.key_code(key): button
            for button, keys in key_names(machine.chip.board).items()
            for key in keys
        }
        #: The button that each pressed control holds, by its device and its name there.
        self._holders: dict[tuple[int, object], str] = {}
        self._changes: deque[tuple[str, bool]] = deque()
        self._pads: dict[int, object] = {}  # SDL closes a pad that nothing refers to
        self._known_pads: set[int] = set()
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def take(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            self._set(_KEYBOARD, event.key, self._keys.get(event.key), kind == pygame.KEYDOWN)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            down = kind == pygame.CONTROLLERBUTTONDOWN
            self._set(event.instance_id, event.button, _PAD_BUTTONS.get(event.button), down)
        elif kind == pygame.CONTROLLERAXISMOTION:
            self._lean(event.instance_id, "stick", event.axis, event.value / 32768)
        elif kind == pygame.JOYDEVICEADDED:
            self._open_pad(event.device_index)
        elif kind == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
            for (device, control), button in list(self._holders.items()):
                if device == event.instance_id:
                    self._set(device, control, button, False)
        elif getattr(event, "instance_id", None) not in self._known_pads:  # those report everything twice
            self._take_plain_pad(event)

    def apply(self) -> None:
        """Call once a frame. A press lasts a frame at least, so that even a stick shows the quickest tap."""
        changed = set()
        while self._changes and self._changes[0][0] not in changed:
            button, down = self._changes.popleft()
            if down:
                self._machine.hold(button)
                return
            self._machine.release(button)
            changed.add(button)

    def _take_plain_pad(self, event: pygame.Event) -> None:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            down = event.type == pygame.JOYBUTTONDOWN
            self._set(event.instance_id, event.button, _PLAIN_BUTTONS.get(event.button), down)
        elif event.type == pygame.JOYAXISMOTION:
            self._lean(event.instance_id, "stick", event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            self._lean(event.instance_id, "hat", 0, event.value[0])
            self._lean(event.instance_id, "hat", 1, -event.value[1])

    def _open_pad(self, index: int) -> None:
        with contextlib.suppress(pygame.error):  # unplugged already
            pad = pygame.joystick.Joystick(index)
            self._pads[pad.get_instance_id()] = pad
            if controller.is_controller(index):
                self._pads[pad.get_instance_id()] = (pad, controller.Controller(index))
                self._known_pads.add(pad.get_instance_id())

    def _lean(self, device: int, part: str, axis: int, value: float) -> None:
        for button, lean in zip(_AXES.get(axis, ()), (-value, value), strict=False):
            if not _LET_GO < lean < _PUSHED:
                self._set(device, (part, button), button, lean >= _PUSHED)

    def _set(self, device: int, control: object, button: str | None, down: bool) -> None:
        if button is None:
            return
        was_held = button in self._holders.values()
        if down:
            self._holders[device, control] = button
        else:
            self._holders.pop((device, control), None)
        if (button in self._holders.values()) != was_held:
            self._changes.append((button, down))
