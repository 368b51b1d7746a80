"""Reads the words on a simulated screen, and fails on any that are clipped, overlap or are hard to see."""

import functools
import os
import re
import zlib
from typing import NamedTuple

import pygame

from flipkeep.hands import Hands
from sim.machine import Machine

LEAST_CONTRAST = 3.0


class Letter(NamedTuple):
    char: str
    box: pygame.Rect  # on the screen, without the cell's top row and last column, which are spacing
    ink: int


def firmware():
    """11 for picogame or 9 for displayio. RENDERER names one; without it, each test's name decides."""
    by_name = zlib.crc32(os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" ")[0].encode()) & 1
    return {"displayio": 9, "picogame": 11, "": (9, 11)[by_name]}[os.environ.get("RENDERER", "")]


def switch_on(board="pybadge", proofread=False, **options):
    machine = Machine(board, **{"firmware": firmware(), **options})
    return Hands(machine, Proofreader(machine) if proofread else None)


def letters(hands):
    """Each visible character, with its rectangle on the screen."""
    return [(letter.char, letter.box) for letter in _read(hands)]


def _read(hands):
    canvas = hands.app.canvas
    colours = hands.machine._importer.drive.read("engine/art/palette.bin")
    found = []
    for thing, x, y, scale in _visible(canvas.root, 0, 0, 1):
        if hasattr(thing, "height"):  # a box
            cover = pygame.Rect(x, y, thing.width, thing.height)
        elif hasattr(thing, "paper"):
            width, height = canvas.font.width * scale, canvas.font.height * scale
            cover = pygame.Rect(x, y, thing.columns * width, thing.size // thing.columns * height)
        else:
            continue
        if thing is hands.app.prompt._bar:
            assert cover.collidelist([letter.box for letter in found]) < 0, f"clipped on {hands.screen}"
        if getattr(thing, "paper", True):
            found = [letter for letter in found if not cover.colliderect(letter.box)]
        ink = int.from_bytes(colours[3 * thing.colour : 3 * thing.colour + 3], "big")
        for cell, tile in enumerate(getattr(thing, "cells", ())):
            if tile:
                left, top = x + cell % thing.columns * width, y + cell // thing.columns * height
                box = pygame.Rect(left, top + scale, width - scale, height - scale)
                found.append(Letter(chr(32 + tile), box, ink))
    return found


def _visible(thing, x, y, scale):
    """Each thing that is shown, with its corner on the screen."""
    if not thing.hidden:
        x, y = x + thing.x * scale, y + thing.y * scale
        if hasattr(thing, "things"):
            for held in thing.things:
                yield from _visible(held, x, y, thing.scale)
        else:
            yield thing, x, y, scale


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
        moving = hands.app.screen.is_moving() or hands.app.canvas.behind or hands.app.next_scene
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
