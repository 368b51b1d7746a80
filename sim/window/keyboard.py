"""Which keys press which buttons. Keys go by position, and are labelled as this keyboard labels them."""

from collections.abc import Mapping

import pygame

from sim.firmware._boards import BUTTONS, Board

# A position is named after the key that a US keyboard has there.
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
_NUMBER_PAD = {
    pygame.KSCAN_KP_8: "up",
    pygame.KSCAN_KP_2: "down",
    pygame.KSCAN_KP_4: "left",
    pygame.KSCAN_KP_6: "right",
    pygame.KSCAN_KP_ENTER: "start",
}
_ROUND_BUTTONS = ("a", "b", "start", "select")
_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI | pygame.KMOD_MODE
_POSITIONS = 512
#: Latin and Cyrillic, which the window's font can draw. Other keyboards also bear the US letters.
_LETTERS = (*range(0x21, 0x7F), *range(0xA1, 0x180), *range(0x400, 0x460))


def key_names(board: Board) -> dict[str, list[str]]:
    """Each button's keys on a US keyboard. The screen names a button by its letter, so that key is one."""
    letters = {button: board.label(button).upper() for button in BUTTONS if len(board.label(button)) == 1}
    return {
        button: ([letters[button]] if button in letters else [])
        + [key for key in _KEYS[button] if key not in letters.values()]
        for button in BUTTONS
    }


def layout() -> dict[int, str]:
    """What is printed on the key at each position, where that is one character."""
    # pygame indexes this kind of tuple by key, and looks up the key's position to do so.
    position_of = pygame.key.ScancodeWrapper(range(_POSITIONS))  # type: ignore[arg-type]
    found = {int(position_of[code]): chr(code) for code in reversed(_LETTERS)}
    return {place: key.upper() if len(key.upper()) == 1 else key for place, key in found.items() if place}


def is_plain(event: pygame.Event) -> bool:
    """Whether a key went down without Ctrl, Alt or Cmd."""
    return not getattr(event, "mod", 0) & _MODIFIERS


class Keyboard:
    def __init__(self, board: Board, printed: Mapping[int, str]) -> None:
        """`printed` is a `layout`."""
        names = {name: button for button, keys in key_names(board).items() for name in keys}
        self._buttons = {_position(name): button for name, button in names.items()}
        self._labels = {_position(name): printed.get(_position(name), name) for name in names}
        # Some remote desktops report no position.
        self._by_key = {pygame.key.key_code(_sdl_name(name)): button for name, button in names.items()}
        self._by_key[pygame.K_KP_ENTER] = "start"

        # The screen may say "Y Hint", so the key that bears a Y must not flip a card.
        letters = {board.label(button): button for button in _ROUND_BUTTONS}
        own_places = {_position(board.label(button)) for button in BUTTONS if len(board.label(button)) == 1}
        for place, letter in printed.items():
            if letter in letters and place not in own_places:
                self._buttons[place], self._labels[place] = letters[letter], letter
        self._board = board

    def button(self, event: pygame.Event) -> str | None:
        if place := getattr(event, "scancode", 0):
            return self._buttons.get(place) or _NUMBER_PAD.get(place)
        return self._by_key.get(event.key)

    def labels(self, button: str) -> list[str]:
        """With the button's own letter first, if a key that bears it presses it."""
        found = [self._labels[place] for place, pressed in self._buttons.items() if pressed == button]
        return sorted(found, key=lambda label: label != self._board.label(button))


def _position(name: str) -> int:
    place: int = getattr(pygame, "KSCAN_" + _sdl_name(name).upper())
    return place


def _sdl_name(name: str) -> str:
    return "Return" if name == "Enter" else name
