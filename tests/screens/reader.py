"""Reads the words on a simulated screen, and fails on any that are clipped or overlap."""

import re

import pygame

from flipkeep.hands import Hands
from sim.machine import Machine


def switch_on(board="pybadge", proofread=False, **options):
    machine = Machine(board, **options)
    return Hands(machine, Proofreader(machine) if proofread else None)


def letters(hands):
    """Each visible character, with its rectangle on the screen."""
    canvas = hands.app.canvas
    font, width, height = canvas.font
    found = []
    for grid, x, y, scale in _visible(canvas.root, 0, 0, 1):
        if grid.bitmap is font:
            for cell in range(grid.width * grid.height):
                if grid[cell]:
                    left = x + cell % grid.width * width * scale
                    top = y + cell // grid.width * height * scale
                    # A cell's top row and last column are spacing.
                    box = pygame.Rect(left, top + scale, (width - 1) * scale, (height - 1) * scale)
                    found.append((chr(32 + grid[cell]), box))
        elif grid.tile_height == 1:  # a box hides what is under it
            cover = pygame.Rect(x, y, grid.tile_width * scale, grid.height * scale)
            if grid is hands.app.prompt._bar:
                assert cover.collidelist([box for _, box in found]) < 0, f"clipped on {hands.screen}"
            found = [(letter, box) for letter, box in found if not cover.colliderect(box)]
    return found


def _visible(layer, x, y, scale):
    if not layer.hidden:
        x, y = x + layer.x * scale, y + layer.y * scale
        if hasattr(layer, "bitmap"):
            yield layer, x, y, scale
        else:
            for index in range(len(layer)):
                yield from _visible(layer[index], x, y, scale * layer._magnify)


def words(hands):
    """The screen's text, top to bottom, with single spaces."""
    text, last = "", None
    for letter, box in sorted(letters(hands), key=lambda found: (found[1].top, found[1].left)):
        apart = last and (box.top != last.top or box.left - last.right > box.width)
        text += " " * bool(apart) + letter
        last = box
    return text


class Proofreader:
    """Call it after each frame. It remembers which screens it has read."""

    def __init__(self, machine):
        self.screens = set()
        self._machine = machine
        self._written = False
        text = machine.load("engine.ui.text").Text
        write = text.write

        def checked_write(field, at, template, a=0, b=0, c=0, depth=0):
            if at < field.size:  # `length` measures its words past the end
                self._check_fit(field, at, template, [a, b, c, c, c])
            return write(field, at, template, a, b, c, depth)

        text.write = checked_write

    def _check_fit(self, field, at, template, values):
        def fill(match):
            value = values.pop(0)
            assert isinstance(value, bytes) or value >= 0, template
            assert isinstance(value, int) or len(value) < 48, f"too long for a value: {value}"
            return value if isinstance(value, bytes) else (b"%4d" if match[0] == b"&" else b"%d") % value

        self._written = True
        lines = re.sub(b"[%&]", fill, template).rstrip().split(b"\n")
        assert at % field.columns + max(map(len, lines)) <= field.columns, f"too wide: {lines}"
        assert at + (len(lines) - 1) * field.columns < field.size, f"too long: {lines}"

    def __call__(self, hands):
        self.screens.add(hands.screen)
        sliding = hands.table and hands.table.frames
        if sliding or not (self._written or hands.held):
            return
        self._written = False
        screen = pygame.Rect(0, 0, self._machine.display.width, self._machine.display.height)
        boxes = [box for _, box in letters(hands)]
        for index, box in enumerate(boxes):
            assert screen.contains(box), f"clipped on {hands.screen}: {words(hands)}"
            assert box.collidelist(boxes[:index]) < 0, f"overlap on {hands.screen} at {box}: {words(hands)}"
