"""Turns the keyboard, the mouse and gamepads into a board's buttons."""

import contextlib
from collections import deque
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from sim.machine import Machine
from sim.window.keyboard import Keyboard, is_plain, layout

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
#: Stands for the keyboard, the mouse and fingers where a pad has its number.
_BY_HAND = -1

#: A device, and the control's name there.
_Control = tuple[int, object]


class _Change(NamedTuple):
    button: str
    down: bool
    device: int


class Controls:
    def __init__(self, machine: Machine) -> None:
        self._pads: dict[int, object] = {}  # SDL closes a pad that nothing refers to
        self._known_pads: set[int] = set()
        #: Sticks that do not count until they have been seen at rest.
        self._doubted: set[_Control] = set()
        self.plug(machine)
        with contextlib.suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug(self, machine: Machine) -> None:
        """Goes over to another board. SDL announces a pad only once, so the pads stay open."""
        self._machine = machine
        self.keyboard = Keyboard(machine.chip.board, layout())
        #: The button that each pressed control holds.
        self._holders: dict[_Control, str] = {}
        self._changes: deque[_Change] = deque()

    def touch(self, pointer: object, button: str | None) -> None:
        """A key, a finger or the mouse has come down on a button, or with None has lifted."""
        held = self._holders.get((_BY_HAND, pointer))
        if button != held:
            self._set(_BY_HAND, pointer, held, False)
            self._set(_BY_HAND, pointer, button, True)

    def take(self, event: pygame.Event) -> None:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            key = ("key", getattr(event, "scancode", 0) or event.key)
            self.touch(
                key, self.keyboard.button(event) if kind == pygame.KEYDOWN and is_plain(event) else None
            )
        elif kind == pygame.KEYMAPCHANGED:
            self.keyboard = Keyboard(self._machine.chip.board, layout())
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
        while self._changes and self._changes[0].button not in changed:
            button, down, _ = self._changes.popleft()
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
            # Pedals, throttles and some mice call themselves joysticks, and rest at the end of an axis.
            self._doubted |= {
                (pad.get_instance_id(), ("stick", way)) for ways in _AXES.values() for way in ways
            }
            if controller.is_controller(index):
                self._pads[pad.get_instance_id()] = (pad, controller.Controller(index))
                self._known_pads.add(pad.get_instance_id())

    def _lean(self, device: int, part: str, axis: int, value: float) -> None:
        for button, lean in zip(_AXES.get(axis, ()), (-value, value), strict=False):
            control = (part, button)
            if lean <= _LET_GO:
                self._doubted.discard((device, control))
                self._set(device, control, button, False)
            elif lean >= _PUSHED and (device, control) not in self._doubted:
                self._set(device, control, button, True)

    def _overrule_pads(self) -> None:
        """Lets go of all that pads hold or have waiting, so that a stuck one cannot block the keyboard."""
        last = {each.button: each for each in self._changes}
        self._changes = deque(
            each
            for each in self._changes
            if each.device == _BY_HAND or (each is last[each.button] and not each.down)
        )
        for (device, control), button in list(self._holders.items()):
            if device != _BY_HAND:
                self._doubted.add((device, control))
                self._set(device, control, button, False)

    def _set(self, device: int, control: object, button: str | None, down: bool) -> None:
        if button is None:
            return
        if down and device == _BY_HAND:
            self._overrule_pads()
        was_held = button in self._holders.values()
        if down:
            self._holders[device, control] = button
        else:
            self._holders.pop((device, control), None)
        if (button in self._holders.values()) != was_held:
            self._changes.append(_Change(button, down, device))
