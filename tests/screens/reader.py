"""Reads the words on a simulated screen, and fails on any that are clipped, overlap or are hard to see."""

import functools
import os
import re
import zlib

from flipkeep import reading
from flipkeep.hands import Hands
from sim.machine import Machine

LEAST_CONTRAST = 3.0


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
    bar = hands.app.prompt._bar
    above = reading.letters(hands.app, until=bar)
    assert all(letter.box.bottom <= bar.y for letter in above), f"clipped on {hands.screen}"
    return reading.letters(hands.app)


def words(hands):
    _read(hands)
    return hands.words()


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
        colours = self._machine._importer.drive.read("engine/art/palette.bin")
        for index, (char, box, colour) in enumerate(found):
            ink = int.from_bytes(colours[3 * colour : 3 * colour + 3], "big") if colour > 0 else 0xFFFFFF
            assert inside.contains(box), f"{char} is clipped or at the edge on {hands.screen}: {words(hands)}"
            assert box.collidelist(boxes[:index]) < 0, f"overlap on {hands.screen} at {box}: {words(hands)}"
            behind = picture.get_at_mapped((box.centerx, box.top - 1)) & 0xFFFFFF
            assert contrast(ink, behind) >= LEAST_CONTRAST, f"{char} at {box} is faint: {words(hands)}"
