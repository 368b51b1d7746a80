"""Shows a game's author what each frame redraws, and how long a board's firmware would take over it."""

from collections import deque

import pygame

from sim.cost import Cost
from sim.window import style

_FRAME_MS = 33
_KEPT_FRAMES = 90
#: An outline stays up for this many frames, and the last stays until the next.
_OUTLINE_FRAMES = 15
_CHART_HEIGHT = 28
_BAR_WIDTH = 2


class Overlay:
    def __init__(self) -> None:
        self._pen = style.Pen(18)
        self._costs: deque[Cost] = deque(maxlen=_KEPT_FRAMES)
        self._last_drawn = Cost()

    def add(self, cost: Cost) -> None:
        self._costs.append(cost)
        if cost.areas:
            self._last_drawn = cost

    def lines(self) -> tuple[str, str]:
        cost = self._last_drawn
        areas = "1 area" if len(cost.areas) == 1 else f"{len(cost.areas)} areas"
        worst = max((each.ms for each in self._costs), default=0)
        return (
            f"Last drawing: {cost.ms:.1f} ms, {cost.pixels_sent:,} pixels, {areas}",
            f"Worst in chart: {worst:.0f} ms (modelled, no Python)",
        )

    def outline(self, window: pygame.Surface, screen: pygame.Rect, scale: int) -> None:
        for cost in [*list(self._costs)[-_OUTLINE_FRAMES:], self._last_drawn]:
            for area in cost.areas:
                shown = pygame.Rect([scale * side for side in area]).move(screen.topleft)
                pygame.draw.rect(window, _color(cost), shown, 2)

    def report(self, window: pygame.Surface, strip: pygame.Rect) -> None:
        """The figures, and a bar for each recent frame under a line at a frame's length."""
        window.fill(style.BODY, strip)
        for row, line in enumerate(self.lines()):
            self._pen.write(window, line, style.INK, midleft=(strip.left, strip.centery - 7 + 15 * row))
        chart = pygame.Rect(0, 0, _KEPT_FRAMES * _BAR_WIDTH, _CHART_HEIGHT)
        chart.midright = strip.midright
        window.fill(style.RIM, chart)
        for index, cost in enumerate(self._costs):
            height = min(round(cost.ms * chart.height / (2 * _FRAME_MS) + 0.5), chart.height)
            window.fill(
                _color(cost), (chart.left + index * _BAR_WIDTH, chart.bottom - height, _BAR_WIDTH, height)
            )
        pygame.draw.line(window, style.FAINT, chart.midleft, (chart.right - 1, chart.centery))


def _color(cost: Cost) -> style.Color:
    return style.LATE if cost.ms > _FRAME_MS else style.IN_TIME
