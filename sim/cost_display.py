"""Counts the work of a refresh, by following the firmware's loop in shared-module/busdisplay/BusDisplay.c.

Each dirty area is drawn in strips. In a strip each layer, from the top down, visits every pixel of its own
rectangle. The strip is finished early only by a layer that covers all of it and leaves no pixel unfilled.
"""

import functools
from collections import Counter
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from pygame import Mask, Rect, mask

from sim.firmware.drawing._bitmap import TRANSPARENT
from sim.panel import Panel, rect_of

STRIP_PIXELS = 256


@dataclass
class _Layer:
    source: Any  # the stand-in
    rect: Rect
    is_grid: bool
    #: Groups and hidden layers that the firmware looks at on its way down from the last visible layer.
    groups_above: int
    hidden_above: int


@functools.lru_cache(maxsize=1024)
def _solid(size: tuple[int, int]) -> Mask:
    return Mask(size, fill=True)


class _Strips:
    """One dirty area while it is composed. A strip is a band of rows, or of columns on a turned panel."""

    def __init__(self, area: Rect, turned: bool) -> None:
        self.area = area
        self.turned = turned
        self._across, self._along = (area.height, area.width) if turned else area.size
        self._thickness = min(max(1, STRIP_PIXELS // self._across), self._along)
        self.count = -(-self._along // self._thickness)
        self.unfinished = (1 << self.count) - 1  # a bit a strip
        self.in_play = Mask(area.size, fill=True)  # the pixels of unfinished strips
        self.unfilled = self.in_play.copy()

    def _span(self, part: Rect) -> tuple[int, int]:
        if self.turned:  # the panel's first row is the screen's last column
            return self.area.right - part.right, self.area.right - part.left
        return part.top - self.area.top, part.bottom - self.area.top

    def touched_by(self, part: Rect) -> int:
        """How many unfinished strips it reaches."""
        start, end = self._span(part)
        reached = (1 << -(-end // self._thickness)) - (1 << start // self._thickness)
        return (self.unfinished & reached).bit_count()

    def finish_within(self, part: Rect) -> None:
        """Finishes the strips that lie wholly in `part` and have no pixel left to fill."""
        if (part.height if self.turned else part.width) != self._across:
            return
        start, end = self._span(part)
        last = self.count if end == self._along else end // self._thickness
        strip = _solid((self._thickness, self._across) if self.turned else (self._across, self._thickness))
        for index in range(-(-start // self._thickness), last):
            offset = index * self._thickness
            corner = (self._along - offset - self._thickness, 0) if self.turned else (0, offset)
            if self.unfinished >> index & 1 and self.unfilled.overlap(strip, corner) is None:
                self.unfinished ^= 1 << index
                self.in_play.erase(strip, corner)


class Composer:
    def __init__(self, panel: Panel, displayio: Any, turned: bool) -> None:  # noqa: ANN401
        self._panel = panel
        self._displayio = displayio
        self._turned = turned
        self._opaque: WeakKeyDictionary[Any, tuple[object, Mask]] = WeakKeyDictionary()
        self._tree_size = 0

    def count(self, root: object, areas: list[Rect], work: Counter[str]) -> None:
        """Adds a refresh of those areas to `work`, under the names that sim/cost.py prices."""
        if areas:
            self._tree_size = self._size_of(root) if root is not None else 0
            layers = self._visible_layers(root)
            for area in areas:
                self._compose(_Strips(area, self._turned), layers, work)
        work["refreshes"] += 1
        work["layers"] += self._tree_size

    def _size_of(self, layer: Any) -> int:  # noqa: ANN401
        return 1 + sum(map(self._size_of, layer._layers)) if isinstance(layer, self._displayio.Group) else 1

    def _visible_layers(self, root: object) -> list[_Layer]:
        """From the top down. The last has no pixels, and stands for whatever is hidden below them all."""
        layers = []
        groups = hidden = 0
        waiting: list[Any] = [] if root is None else [root]
        while waiting:
            layer = waiting.pop()
            if isinstance(layer, self._displayio.Group):
                groups += 1
                waiting += [] if layer._unseen else layer._layers
            elif layer._unseen:
                hidden += 1
            else:
                is_grid = isinstance(layer, self._displayio.TileGrid)
                layers.append(_Layer(layer, rect_of(layer._area), is_grid, groups, hidden))
                groups = hidden = 0
        return [*layers, _Layer(None, Rect(), False, groups, hidden)]

    def _compose(self, strips: _Strips, layers: list[_Layer], work: Counter[str]) -> None:
        area = strips.area
        work["strips"] += strips.count
        groups = hidden = visible = 0
        for layer in layers:
            unfinished = strips.unfinished.bit_count()
            if not unfinished:
                break
            groups += layer.groups_above * unfinished
            hidden += layer.hidden_above * unfinished
            visible += unfinished if layer.source is not None else 0
            if part := layer.rect.clip(area):
                self._fill(strips, layer, part, work)
        work["group_checks"] += groups
        work["hidden_checks"] += hidden
        work["visible_checks"] += visible

    def _fill(self, strips: _Strips, layer: _Layer, part: Rect, work: Counter[str]) -> None:
        entries = strips.touched_by(part)
        if not entries:
            return
        area = strips.area
        pixels, corner = _solid(part.size), (part.x - area.x, part.y - area.y)
        visited = strips.in_play.overlap_area(pixels, corner)
        looked_up = drawn = strips.unfilled.overlap_area(pixels, corner)
        if layer.is_grid:
            if looked_up:
                pixels, corner = self._opaque_pixels(layer), (layer.rect.x - area.x, layer.rect.y - area.y)
                drawn = strips.unfilled.overlap_area(pixels, corner)
            work["grid_entries"] += entries
            work["grid_rows"] += entries * part.height if strips.turned else visited // part.width
            work["grid_masked"] += visited - looked_up
            work["grid_clear"] += looked_up - drawn
            work["grid_opaque"] += drawn
        else:
            work["shape_entries"] += entries
            work["shape_masked"] += visited - looked_up
            work["shape_filled"] += drawn
        strips.unfilled.erase(pixels, corner)
        strips.finish_within(part)

    def _opaque_pixels(self, layer: _Layer) -> Mask:
        grid = layer.source
        clear = tuple(entry >= TRANSPARENT for entry in grid._palette._colors)
        if not any(clear) and len(clear) >= 1 << grid._sheet._bits:
            return _solid(layer.rect.size)
        turns = (grid._zoom, grid._flip_x, grid._flip_y, grid._transposed)
        looks = (bytes(grid._tiles), grid._sheet, grid._sheet._edition, clear, turns)
        known = self._opaque.get(grid)
        if known is None or known[0] != looks:
            known = self._opaque[grid] = (looks, mask.from_surface(self._panel.picture_of(grid)))
        return known[1]
