"""Reads the words on a simulated screen, and fails on any that are clipped, overlap or are hard to see."""

import functools
import re
from typing import NamedTuple

import pygame

from flipkeep.hands import Hands
from sim.machine import Machine

LEAST_CONTRAST = 3.0


class Letter(NamedTuple):
    char: str
    box: pygame.Rect  # on the screen, without the cell's top row and last column, which are spacing
    ink: int


def switch_on(board="pybadge", proofread=False, **options):
    machine = Machine(board, **options)
    return Hands(machine, Proofreader(machine) if proofread else None)


def letters(hands):
    """Each visible character, with its rectangle on the screen."""
    return [(letter.char, letter.box) for letter in _read(hands)]


def _read(hands):
    font, width, height = hands.app.canvas.font
    prompt = hands.app.prompt
    found = []
    for layer in _visible(hands.app.canvas.root):
        area = layer._area
        cover = pygame.Rect(area.x1, area.y1, area.x2 - area.x1, area.y2 - area.y1)
        is_text = getattr(layer, "bitmap", None) is font
        if layer is prompt._bar:
            assert cover.collidelist([letter.box for letter in found]) < 0, f"clipped on {hands.screen}"
        if not hasattr(layer, "bitmap") or is_text and not layer.pixel_shader.is_transparent(0):
            found = [letter for letter in found if not cover.colliderect(letter.box)]
        if is_text and layer is not prompt._mark:
            scale = cover.width // (layer.width * width)
            for cell, tile in enumerate(layer._tiles):
                if tile:
                    left = cover.x + cell % layer.width * width * scale
                    top = cover.y + cell // layer.width * height * scale
                    box = pygame.Rect(left, top + scale, (width - 1) * scale, (height - 1) * scale)
                    found.append(Letter(chr(32 + tile), box, layer.pixel_shader[1]))
    return found


def _visible(layer):
    if not layer.hidden:
        if hasattr(layer, "_layers"):
            for child in layer._layers:
                yield from _visible(child)
        else:
            yield layer


def words(hands):
    """The screen's text, top to bottom, with single spaces."""
    text, last = "", None
    for letter, box in sorted(letters(hands), key=lambda found: (found[1].top, found[1].left)):
        apart = last and (box.top != last.top or box.left - last.right > box.width // 2)
        text += " " * bool(apart) + letter
        last = box
    return text


@functools.cache
def contrast(one, other):
    """Of two colours given as 0xRRGGBB: 1 for the same, and 21 for black on white."""

    def light(colour):
        parts = zip((0.2126, 0.7152, 0.0722), colour.to_bytes(3, "big"), strict=True)
        return 0.05 + sum(weight * (part / 255) ** 2.2 for weight, part in parts)

    return max(light(one), light(other)) / min(light(one), light(other))


class Proofreader:
    """Call it after each frame. It remembers which screens it has read."""

    def __init__(self, machine):
        self.screens = set()
        self._machine = machine
        self._written = False
        text = machine.load("engine.ui.text").Text
        write = text.write

        def checked_write(field, at, template, a=None, b=None, c=None, depth=0):
            if at < field.size:  # `length` measures its words past the end
                self._check_fit(field, at, template, [a, b, c, c, c])
            return write(field, at, template, a, b, c, depth)

        text.write = checked_write

    def _check_fit(self, field, at, template, values):
        def fill(match):
            value = values.pop(0) if values else None
            if value is None:
                return match[0]
            assert isinstance(value, int) or len(value) < 48, f"too long for a value: {value}"
            return (b"%4d" if match[0] == b"&" else b"%d") % value if isinstance(value, int) else value

        self._written = True
        lines = re.sub(b"[%&]", fill, bytes(template).split(b"\0")[0]).rstrip().split(b"\n")
        assert at % field.columns + max(map(len, lines)) <= field.columns, f"too wide: {lines}"
        assert at + (len(lines) - 1) * field.columns < field.size, f"too long: {lines}"

    def __call__(self, hands):
        self.screens.add(hands.screen)
        moving = getattr(hands.app.screen, "mode", 0) or hands.app.next_scene
        if moving or not (self._written or hands.held):
            return
        self._written = False
        picture = self._machine._panel.pixels
        inside = picture.get_rect().inflate(-2, -2)
        found = _read(hands)
        boxes = [letter.box for letter in found]
        for index, (char, box, ink) in enumerate(found):
            assert inside.contains(box), f"{char} is clipped or at the edge on {hands.screen}: {words(hands)}"
            assert box.collidelist(boxes[:index]) < 0, f"overlap on {hands.screen} at {box}: {words(hands)}"
            behind = picture.get_at_mapped((box.centerx, box.top - 1)) & 0xFFFFFF
            assert contrast(ink, behind) >= LEAST_CONTRAST, f"{char} at {box} is faint: {words(hands)}"
