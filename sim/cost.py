"""A model of the time that a board's firmware takes: to compose and send pixels, and to read art.

The counts are exact. Their prices were fitted on an emulated RP2040 (docs/performance.md), and serve as
estimates for a SAMD51. The time of the Python itself is not here: the benchmark adds it.
"""

import functools
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from pygame import Rect

from sim import outputs
from sim.cost_display import Composer
from sim.cost_prices import MICROSECONDS
from sim.importer import StandIns
from sim.panel import Panel

#: The real rate of each display's bus.
WIRE_MHZ = {
    "pybadge": 24.0,
    "pygamer": 24.0,
    "pimoroni_picosystem": 31.25,
    "pajenicko_picopad": 31.25,
    "hack_club_sprig": 125 / 6,
}
#: Boards whose firmware turns the picture by 270 degrees. The others leave any turning to the panel.
TURNED = ("hack_club_sprig",)
#: As emulated, where the flash chip's own timings are assumed.
_NVM_WRITE_MS, _NVM_ERASE_MS = 1.0, 54.0
_VISITS = ("grid_masked", "grid_clear", "grid_opaque", "shape_masked", "shape_filled")


def wire_ms(board_id: str, pixels: int) -> float:
    """The least time in which the bus could carry that many pixels."""
    return pixels * 16 / WIRE_MHZ[board_id] / 1000


def price_ms(work: Counter[str]) -> float:
    return sum(MICROSECONDS[name] * count for name, count in work.items()) / 1000


@dataclass
class Cost:
    """What the firmware did over some stretch of a program, usually one frame."""

    areas: list[Rect] = field(default_factory=list)  # as they were sent; those that overlap are drawn twice
    work: Counter[str] = field(default_factory=Counter)  # by the names in sim/cost_prices.py
    display_ms: float = 0.0
    sounding_ms: float = 0.0  # the part of that in which the speaker held a note
    bitmap_ms: float = 0.0  # reading and copying pixels with `bitmaptools`
    nvm_ms: float = 0.0

    @property
    def ms(self) -> float:
        return self.display_ms + self.bitmap_ms + self.nvm_ms

    @property
    def pixels_sent(self) -> int:
        return self.work["pixels_sent"]

    @property
    def pixels_visited(self) -> int:
        """By all layers together."""
        return sum(self.work[name] for name in _VISITS)


class Meter:
    """Adds up a machine's costs, from `start` on."""

    def __init__(self, stand_ins: StandIns, panel: Panel, board_id: str) -> None:
        self._stand_ins = stand_ins
        self._chip = stand_ins["_chip"].chip
        self._board_id = board_id
        self._composer = Composer(panel, stand_ins["displayio"], board_id in TURNED)
        self._marked: list[Rect] = []
        self._cost = Cost()
        self._nvm_ms = 0.0
        self._count_calls("readinto", _work_of_readinto)
        self._count_calls("blit", _work_of_blit)

    def start(self) -> None:
        self._chip.display._meter = self
        self.take()

    def take(self) -> Cost:
        """Everything since the last call."""
        cost, self._cost = self._cost, Cost()
        nvm_ms = self._chip.nvm_writes * _NVM_WRITE_MS + self._chip.nvm_erases * _NVM_ERASE_MS
        cost.nvm_ms, self._nvm_ms = nvm_ms - self._nvm_ms, nvm_ms
        return cost

    def mark(self, x: int, y: int, width: int, height: int) -> None:
        self._marked.append(Rect(x, y, width, height))

    def refresh(self, root: object) -> None:
        """The display is drawing the areas that it has marked."""
        work: Counter[str] = Counter()
        self._composer.count(root, self._marked, work)
        work["wire_us"] = round(1000 * wire_ms(self._board_id, work["pixels_sent"]))
        cost, spent = self._cost, price_ms(work)
        cost.areas += self._marked
        cost.work.update(work)
        cost.display_ms += spent
        if self._marked and outputs.sound(self._chip)[0]:
            cost.sounding_ms += spent
        self._marked = []

    def _count_calls(self, name: str, work_of: Callable[..., Counter[str]]) -> None:
        module = self._stand_ins["bitmaptools"]
        if (function := getattr(module, name, None)) is None:
            return

        @functools.wraps(function)
        def counted(*arguments: object, **options: object) -> None:
            function(*arguments, **options)
            work = work_of(*arguments, **options)
            self._cost.work.update(work)
            self._cost.bitmap_ms += price_ms(work)

        setattr(module, name, counted)


def _work_of_readinto(bitmap: Any, *_: object, **__: object) -> Counter[str]:  # noqa: ANN401
    return Counter(reads=1, read_rows=bitmap.height, read_pixels=bitmap.width * bitmap.height)


def _work_of_blit(dest_bitmap: object, source_bitmap: Any, *_: object, **part: Any) -> Counter[str]:  # noqa: ANN401
    right = source_bitmap.width if part.get("x2") is None else part["x2"]
    bottom = source_bitmap.height if part.get("y2") is None else part["y2"]
    return Counter(blit_pixels=abs((right - part.get("x1", 0)) * (bottom - part.get("y1", 0))))
