"""Draws the handheld: its screen at a whole scale, its LEDs, and its buttons with their keys."""

import pygame

from sim.controls import key_names
from sim.firmware._boards import BUTTONS
from sim.machine import Machine

_MARGIN = 16
_ABOVE, _BELOW = 40, 112
_NARROWEST = 512

_BODY = (38, 36, 54)
_RIM = (16, 15, 24)
_BUTTON = (74, 72, 98)
_PRESSED = (255, 205, 90)
_INK = (236, 234, 244)
_FAINT = (164, 162, 186)

_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
#: How far right of the window's middle the other buttons are.
_PLACES = {"select": -74, "start": 4, "b": 98, "a": 194}


def window_size(screen: tuple[int, int], scale: int) -> tuple[int, int]:
    return max(screen[0] * scale + 2 * _MARGIN, _NARROWEST), screen[1] * scale + _ABOVE + _BELOW


def scale_within(screen: tuple[int, int], window: tuple[int, int]) -> int:
    return max(1, min((window[0] - 2 * _MARGIN) // screen[0], (window[1] - _ABOVE - _BELOW) // screen[1]))


def screen_area(screen: tuple[int, int], window: tuple[int, int]) -> pygame.Rect:
    scale = scale_within(screen, window)
    area = pygame.Rect(0, 0, screen[0] * scale, screen[1] * scale)
    area.center = (window[0] // 2, (window[1] + _ABOVE - _BELOW) // 2)
    return area


class Case:
    def __init__(self, machine: Machine) -> None:
        pygame.font.init()
        self._machine = machine
        self._board = machine.chip.board
        self._keys = key_names(self._board)
        self._large = pygame.font.Font(None, 24)
        self._small = pygame.font.Font(None, 19)

    def draw(self, window: pygame.Surface) -> None:
        picture = self._machine.screenshot()
        area = screen_area(picture.size, window.size)
        window.fill(_BODY)
        pygame.draw.rect(window, _RIM, area.inflate(10, 10), border_radius=5)
        window.blit(pygame.transform.scale(picture, area.size), area)

        top = area.top - _ABOVE // 2 - 2
        name = self._small.render(self._board.name, True, _FAINT)
        window.blit(name, name.get_rect(midleft=(min(area.left, area.centerx - 240), top)))
        leave = self._small.render("Esc saves and quits", True, _FAINT)
        window.blit(leave, leave.get_rect(midright=(max(area.right, area.centerx + 240), top)))
        self._draw_leds(window, area.centerx, top)
        self._draw_pad(window, area.centerx - 184, area.bottom + 50)
        for button, offset in _PLACES.items():
            self._draw_button(window, button, area.centerx + offset, area.bottom + 44)

    def _draw_leds(self, window: pygame.Surface, middle: int, y: int) -> None:
        leds = self._machine.leds
        for index, color in enumerate(leds):
            center = (middle + 12 * (2 * index - len(leds) + 1), y)
            # An LED at a tenth of its power still looks bright beside a monitor's tenth.
            boost = (max(color) / 255) ** 0.12 * 255 / max(*color, 1)
            pygame.draw.aacircle(window, _BUTTON, center, 8)
            pygame.draw.aacircle(window, [int(part * boost) for part in color], center, 7)

    def _draw_pad(self, window: pygame.Surface, x: int, y: int) -> None:
        for button, (across, down) in _DIRECTIONS.items():
            key = pygame.Rect(0, 0, 24, 24)
            key.center = (x + 24 * across, y + 24 * down)
            fill, ink = self._colors(button)
            pygame.draw.rect(window, fill, key, border_radius=4)
            tip = pygame.Vector2(across, down) * 6
            corners = [key.center + tip.rotate(turn) for turn in (0, 120, 240)]
            pygame.draw.polygon(window, ink, corners)
        letters = "".join(self._keys[button][0] for button in ("up", "left", "down", "right"))
        self._text(
            window, self._small, letters + ", arrows" if len(letters) == 4 else "Arrows", _FAINT, x, y + 48
        )

    def _draw_button(self, window: pygame.Surface, button: str, x: int, y: int) -> None:
        label = self._board.label(button)
        fill, ink = self._colors(button)
        if len(label) == 1:
            pygame.draw.aacircle(window, fill, (x, y), 20)
        else:
            pygame.draw.rect(window, fill, (x - 33, y - 14, 66, 28), border_radius=14)
        self._text(window, self._large, label, ink, x, y + 1)
        keys = self._keys[button]
        self._text(window, self._small, ", ".join(keys[:2]), _FAINT, x, y + 36)
        self._text(window, self._small, ", ".join(keys[2:]), _FAINT, x, y + 54)

    def _colors(self, button: str) -> tuple[tuple[int, int, int], tuple[int, int, int]]:
        return (_PRESSED, _RIM) if self._machine.chip.held[BUTTONS.index(button)] else (_BUTTON, _INK)

    @staticmethod
    def _text(
        window: pygame.Surface, font: pygame.font.Font, text: str, ink: tuple[int, int, int], x: int, y: int
    ) -> None:
        image = font.render(text, True, ink)
        window.blit(image, image.get_rect(center=(x, y)))
