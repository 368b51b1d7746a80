"""Draws the handheld: its screen at a whole scale, its LEDs, its buttons and their keys, and the tool bar."""

from enum import Enum

import pygame

from sim.firmware._boards import BUTTONS
from sim.machine import Machine
from sim.window import style
from sim.window.keyboard import Keyboard, layout

_MARGIN = 16
_ABOVE, _BELOW = 44, 140
_NARROWEST = 512
_BAR_HEIGHT = 30
_PRESSED = (255, 205, 90)
_DIMMED = (70, 70, 70)

_DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_PAD_PLACE, _PAD_KEY = -184, 26
#: How far right of the window's middle the other buttons are.
_PLACES = {"select": -74, "start": 4, "b": 98, "a": 194}
#: A finger is blunt, so a press this near a button counts.
_REACH = 6
_GAMEPAD = {"a": "A", "b": "B", "start": "Start, X", "select": "Back, Y"}


class Tool(Enum):
    """What the window itself can do: its key, its name in the tool bar, and its line in the list of keys."""

    KEYS = ("F1", "Keys", "Show or hide this list")
    BOARD = ("F2", "Next board", "Take your game to the next board")
    COSTS = ("F3", "Costs", "Show what each frame redraws and costs")
    FULL_SCREEN = ("F11", "Full screen", "Fill the screen, or stop filling it")
    SCREENSHOT = ("F12", "Screenshot", "Save a picture of the game's screen")

    def __init__(self, key: str, word: str, sentence: str) -> None:
        self.key, self.word, self.sentence = key, word, sentence


def window_size(screen: tuple[int, int], scale: int) -> tuple[int, int]:
    return max(screen[0] * scale + 2 * _MARGIN, _NARROWEST), screen[1] * scale + _ABOVE + _BELOW


def scale_within(screen: tuple[int, int], window: tuple[int, int]) -> int:
    return max(1, min((window[0] - 2 * _MARGIN) // screen[0], (window[1] - _ABOVE - _BELOW) // screen[1]))


def screen_area(screen: tuple[int, int], window: tuple[int, int]) -> pygame.Rect:
    scale = scale_within(screen, window)
    area = pygame.Rect(0, 0, screen[0] * scale, screen[1] * scale)
    area.center = (window[0] // 2, (window[1] + _ABOVE - _BELOW) // 2)
    return area


def icon() -> pygame.Surface:
    """A keep with three battlements and a door."""
    image = pygame.Surface((16, 16), pygame.SRCALPHA)
    pygame.draw.rect(image, style.BODY, image.get_rect(), border_radius=2)
    for wall in ((3, 2, 2, 2), (7, 2, 2, 2), (11, 2, 2, 2), (3, 4, 10, 2), (4, 6, 8, 8)):
        image.fill(_PRESSED, wall)
    for opening in ((7, 9, 2, 1), (6, 10, 4, 4)):
        image.fill(style.RIM, opening)
    return pygame.transform.scale_by(image, 4)


class Case:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._board = machine.chip.board
        self.keyboard = Keyboard(self._board, layout())
        self._large = style.Pen(24)
        self._small = style.Pen(19)

    def screen(self, window: tuple[int, int]) -> pygame.Rect:
        return screen_area((self._board.width, self._board.height), window)

    def top_strip(self, window: tuple[int, int]) -> pygame.Rect:
        """The room above the screen."""
        screen = self.screen(window)
        strip = pygame.Rect(0, 0, max(screen.width, _NARROWEST - 2 * _MARGIN), _ABOVE - 10)
        strip.midbottom = (screen.centerx, screen.top - 7)
        return strip

    def buttons(self, window: tuple[int, int]) -> dict[str, pygame.Rect]:
        x, top = self.screen(window).midbottom
        found = {
            button: _around(
                x + _PAD_PLACE + _PAD_KEY * across, top + 51 + _PAD_KEY * down, _PAD_KEY, _PAD_KEY
            )
            for button, (across, down) in _DIRECTIONS.items()
        }
        for button, offset in _PLACES.items():
            if button not in self._board.labels:
                continue
            size = (44, 44) if len(self._board.label(button)) == 1 else (66, 28)
            found[button] = _around(x + offset, top + 42, *size)
        return found

    def tools(self, window: tuple[int, int]) -> dict[Tool, pygame.Rect]:
        widths = {tool: self._small.width(f"{tool.key} {tool.word}") + 16 for tool in Tool}
        left = (window[0] - sum(widths.values())) // 2
        found = {}
        for tool, width in widths.items():
            found[tool] = pygame.Rect(left, window[1] - _BAR_HEIGHT, width, _BAR_HEIGHT)
            left += width
        return found

    def button_at(self, window: tuple[int, int], point: tuple[float, float]) -> str | None:
        near = {
            button: pygame.Vector2(point).distance_to(area.center)
            for button, area in self.buttons(window).items()
            if area.inflate(2 * _REACH, 2 * _REACH).collidepoint(point)
        }
        return min(near, key=near.__getitem__, default=None)

    def tool_at(self, window: tuple[int, int], point: tuple[float, float]) -> Tool | None:
        return next((tool for tool, area in self.tools(window).items() if area.collidepoint(point)), None)

    def draw(self, window: pygame.Surface) -> None:
        screen = self.screen(window.size)
        window.fill(style.BODY)
        pygame.draw.rect(window, style.RIM, screen.inflate(10, 10), border_radius=5)
        window.blit(pygame.transform.scale(self._machine.screenshot(), screen.size), screen)

        strip = self.top_strip(window.size)
        self._small.write(window, self._board.name, style.FAINT, midleft=strip.midleft)
        self._small.write(window, "Esc saves and quits", style.FAINT, midright=strip.midright)
        self._draw_leds(window, *strip.center)
        buttons = self.buttons(window.size)
        self._draw_pad(window, buttons)
        for button in _PLACES:
            if button in buttons:
                self._draw_button(window, button, buttons[button])
            else:
                self._draw_chord(window, button)
        self._draw_tools(window)

    def draw_notice(self, window: pygame.Surface, text: str) -> None:
        """In the tool bar's place, so that it hides nothing of the game."""
        bar = window.fill(style.RIM, _bar(window))
        while len(text) > 4 and self._small.width(text) > bar.width - _MARGIN:
            middle = len(text) // 2
            text = text[: middle - 2] + "..." + text[middle + 2 :]
        self._small.write(window, text, style.ACCENT, center=bar.center)

    def draw_key_list(self, window: pygame.Surface) -> None:
        rows = [("Button", "Keyboard", "Gamepad"), ("Move", self._moving_keys(), "D-pad, left stick")]
        rows += [
            (self._board.label(name), ", ".join(self.keyboard.labels(name)), pad)
            for name, pad in _GAMEPAD.items()
        ]
        rows += [("Key", "What it does", ""), *((tool.key, tool.sentence, "") for tool in Tool)]
        rows += [("Esc", "Save and quit", ""), ("", "You can also click or touch the drawn buttons.", "")]
        panel = pygame.Rect(0, 0, _NARROWEST - 2 * _MARGIN, 19 * len(rows) + 32)
        panel.center = self.screen(window.size).center
        panel.clamp_ip(window.get_rect())
        window.fill(_DIMMED, self.screen(window.size), pygame.BLEND_RGB_MULT)
        pygame.draw.rect(window, style.RIM, panel, border_radius=8)
        pygame.draw.rect(window, style.BUTTON, panel, 2, border_radius=8)
        y = panel.top + 12
        for row in rows:
            is_heading = row[0] in ("Button", "Key")
            y += 8 * is_heading
            ink = style.ACCENT if is_heading else style.INK if row[0] else style.FAINT
            for text, x in zip(row, (24, 104, 320), strict=True):
                self._small.write(window, text, ink, midleft=(panel.left + x, y))
            y += 19

    def _moving_keys(self) -> str:
        letters = [self.keyboard.labels(button)[0] for button in ("up", "left", "down", "right")]
        return " ".join(letters) + ", arrows" if len(letters[0]) == 1 else "Arrows"

    def _draw_leds(self, window: pygame.Surface, middle: int, y: int) -> None:
        leds = self._machine.leds
        for index, color in enumerate(leds):
            center = (middle + 12 * (2 * index - len(leds) + 1), y)
            # An LED at a tenth of its power still looks bright beside a monitor's tenth.
            boost = (max(color) / 255) ** 0.12 * 255 / max(*color, 1)
            pygame.draw.aacircle(window, style.BUTTON, center, 8)
            pygame.draw.aacircle(window, [int(part * boost) for part in color], center, 7)

    def _draw_pad(self, window: pygame.Surface, buttons: dict[str, pygame.Rect]) -> None:
        for line in (buttons["up"].union(buttons["down"]), buttons["left"].union(buttons["right"])):
            pygame.draw.rect(window, style.BUTTON, line, border_radius=5)
        for button, way in _DIRECTIONS.items():
            fill, ink = self._colors(button)
            pygame.draw.rect(window, fill, buttons[button], border_radius=5)
            tip = pygame.Vector2(way) * 6
            pygame.draw.polygon(
                window, ink, [buttons[button].center + tip.rotate(turn) for turn in (0, 120, 240)]
            )
        x, y = buttons["down"].midbottom
        self._small.write(window, self._moving_keys(), style.FAINT, center=(x, y + 10))

    def _draw_button(self, window: pygame.Surface, button: str, area: pygame.Rect) -> None:
        fill, ink = self._colors(button)
        if area.width == area.height:
            pygame.draw.aacircle(window, fill, area.center, area.width // 2)
        else:
            pygame.draw.rect(window, fill, area, border_radius=area.height // 2)
        x, y = area.center
        self._large.write(window, self._board.label(button), ink, center=(x, y + 1))
        keys = self.keyboard.labels(button)
        first_line = max(len(keys) - 1, 2)
        self._small.write(window, ", ".join(keys[:first_line]), style.FAINT, center=(x, y + 37))
        self._small.write(window, ", ".join(keys[first_line:]), style.FAINT, center=(x, y + 54))

    def _draw_chord(self, window: pygame.Surface, button: str) -> None:
        """The board lacks this button, but its key still works the two that stand for it."""
        x, top = self.screen(window.size).midbottom
        chord = f"{self._board.label('b')} + {'Down' if button == 'start' else 'Up'}"
        self._small.write(window, chord, style.FAINT, center=(x + _PLACES[button], top + 43))
        keys = ", ".join(self.keyboard.labels(button))
        self._small.write(window, keys, style.FAINT, center=(x + _PLACES[button], top + 79))

    def _draw_tools(self, window: pygame.Surface) -> None:
        window.fill(style.RIM, _bar(window))
        for tool, area in self.tools(window.size).items():
            key = self._small.write(window, tool.key, style.ACCENT, midleft=(area.left + 8, area.centery))
            self._small.write(window, f" {tool.word}", style.INK, midleft=key.midright)

    def _colors(self, button: str) -> tuple[style.Color, style.Color]:
        is_held = self._machine.chip.held[BUTTONS.index(button)]
        return (_PRESSED, style.RIM) if is_held else (style.BUTTON, style.INK)


def _around(x: int, y: int, width: int, height: int) -> pygame.Rect:
    return pygame.Rect(x - width // 2, y - height // 2, width, height)


def _bar(window: pygame.Surface) -> pygame.Rect:
    return pygame.Rect(0, window.height - _BAR_HEIGHT, window.width, _BAR_HEIGHT)
