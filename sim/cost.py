"""A model of the time that a board's firmware takes: to draw, to read art, and to save.

The counts are exact, and their prices were fitted on emulators (docs/performance.md). The benchmark adds
the counts of the Python's own work.
"""

import functools
import math
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect

from sim import outputs
from sim.boards import Board, board_of
from sim.cost_display import Composer
from sim.cost_prices import CHIPS, MICROSECONDS
from sim.firmware._boards import RP2040
from sim.importer import StandIns
from sim.panel import Panel

#: Running totals that the chip keeps.
_FLASH_WORK = ("nvm_writes", "nvm_erases", "drive_erases")


def wire_ms(board: str | Board, pixels: int) -> float:
    """The least time in which the bus could carry that many pixels."""
    board = board_of(board)
    fastest = 62.5 if board.mcu == RP2040 else 24  # the chip divides this by a whole number
    return pixels * 16 * math.ceil(fastest / board.spi_mhz) / fastest / 1000


def price_ms(work: Mapping[str, int], board: str | Board) -> float:
    chip = CHIPS.index(board_of(board).mcu)
    return (
        sum(MICROSECONDS[name][chip] * count for name, count in work.items() if name in MICROSECONDS) / 1000
    )


@dataclass
class Cost:
    """What the firmware did over some stretch of a program, usually one frame."""

    areas: list[Rect] = field(default_factory=list)  # as they were sent; those that overlap are drawn twice
    work: Counter[str] = field(default_factory=Counter)  # by the names in sim/cost_prices.py
    ms: float = 0.0
    sounding_ms: float = 0.0  # the part of that spent drawing while the speaker held a note

    @property
    def pixels_sent(self) -> int:
        return sum(area.width * area.height for area in self.areas)


class Meter:
    """Adds up a machine's costs, from `start` on."""

    def __init__(self, stand_ins: StandIns, panel: Panel) -> None:
        self._stand_ins = stand_ins
        self._chip = stand_ins["_chip"].chip
        self._board = self._chip.board
        self._composer = Composer(panel, stand_ins["displayio"], self._board.rotation % 180 != 0)
        self._marked: list[Rect] = []
        self._cost = Cost()
        self._flash_work: Counter[str] = Counter()
        self._count_calls("readinto", _work_of_readinto)
        self._count_calls("blit", _work_of_blit)

    def start(self) -> None:
        self._chip.display._meter = self
        self.take()

    def take(self) -> Cost:
        """Everything since the last call."""
        cost, self._cost = self._cost, Cost()
        totals = Counter({name: getattr(self._chip, name) for name in _FLASH_WORK})
        if totals != self._flash_work:
            cost.work.update(totals - self._flash_work)
            self._flash_work = totals
        cost.ms = price_ms(cost.work, self._board)
        return cost

    def mark(self, x: int, y: int, width: int, height: int) -> None:
        self._marked.append(Rect(x, y, width, height))

    def refresh(self, root: object) -> None:
        """`displayio` is drawing the areas that it has marked."""
        work: Counter[str] = Counter()
        self._composer.count(root, self._marked, work)
        self._send(work, "")

    def native_refresh(self, work: Mapping[str, int]) -> None:
        """`picogame` is drawing the areas that it has marked, and has counted its own work."""
        self._send(Counter({**work, "native_refreshes": 1}), "native_")

    def _send(self, work: Counter[str], renderer: str) -> None:
        if self._marked:
            pixels = sum(area.width * area.height for area in self._marked)
            work[renderer + "areas"] = len(self._marked)
            work[renderer + "wire_us"] = round(1000 * wire_ms(self._board, pixels))
            if outputs.sound(self._chip)[0]:
                self._cost.sounding_ms += price_ms(work, self._board)
        self._cost.areas += self._marked
        self._cost.work.update(work)
        self._marked = []

    def _count_calls(self, name: str, work_of: Callable[..., Counter[str]]) -> None:
        module = self._stand_ins["bitmaptools"]
        if (function := getattr(module, name, None)) is None:
            return

        @functools.wraps(function)
        def counted(*arguments: object, **options: object) -> None:
            function(*arguments, **options)
            self._cost.work.update(work_of(*arguments, **options))

        setattr(module, name, counted)


def _work_of_readinto(bitmap: Any, *_: object, **__: object) -> Counter[str]:  # noqa: ANN401
    return Counter(reads=1, read_rows=bitmap.height, read_pixels=bitmap.width * bitmap.height)


def _work_of_blit(dest_bitmap: object, source_bitmap: Any, *_: object, **part: Any) -> Counter[str]:  # noqa: ANN401
    right = source_bitmap.width if part.get("x2") is None else part["x2"]
    bottom = source_bitmap.height if part.get("y2") is None else part["y2"]
    return Counter(blit_pixels=abs((right - part.get("x1", 0)) * (bottom - part.get("y1", 0))))
