"""Keeps the worst of each figure on each board, and sets them beside their budgets."""

from collections import defaultdict
from typing import Any

from bench.budgets import BUDGETS, FLOORS, budget
from bench.recording import BOARD
from sim.machine import BOARDS

#: The boards on which the model was checked. A time at the top of bench.json is the worse of theirs.
_EMULATED = ("pimoroni_picosystem", "hack_club_sprig")
_NAMES = {
    "pimoroni_picosystem": "PicoSystem",
    "hack_club_sprig": "Sprig",
    "pajenicko_picopad": "PicoPad",
    "pybadge": "PyBadge",
    "pygamer": "PyGamer",
}
_TIMES = (
    "screen_change_ms",
    "screen_change_times_wire",
    "late_percent",
    "cursor_step_ms",
    "load_ms",
    "hint_ms",
    "held_note_ms",
)
_BY_BOARD = (*_TIMES, "cursor_step_percent", "heap_bytes", "largest_block_bytes")


class Results:
    def __init__(self) -> None:
        self._worst: dict[str, dict[str, tuple[float, str]]] = defaultdict(dict)

    def note(self, board: str, key: str, value: float, where: str = "") -> None:
        on_boards = self._worst[key]
        if board not in on_boards or value > on_boards[board][0]:
            on_boards[board] = round(value, 1), where

    def _headline(self, key: str) -> tuple[float, str]:
        boards = _EMULATED if key in _TIMES else (BOARD,) if key == "heap_bytes" else BOARDS
        return max(figure for board, figure in self._worst[key].items() if board in boards)

    def misses(self) -> list[tuple[str, float, str]]:
        """Each figure that misses its budget on some board, and where."""
        over = [
            (key, value, where)
            for key in BUDGETS
            for board, (value, where) in self._worst[key].items()
            if value > budget(key, board) and (key != "heap_bytes" or board == BOARD)
        ]
        return over + [(key, *self._headline(key)) for key in FLOORS if self._headline(key)[0] < FLOORS[key]]

    def _plain_keys(self) -> list[str]:
        return [key for key in dict.fromkeys([*BUDGETS, *FLOORS, *sorted(self._worst)]) if "." not in key]

    def as_json(self) -> dict[str, Any]:
        keys = self._plain_keys()
        figures: dict[str, Any] = {key: self._headline(key)[0] for key in keys}
        for key in ("heap_bytes", "largest_block_bytes"):
            figures |= {f"{key}_{board}": self._worst[key][board][0] for board in BOARDS if board != BOARD}
        figures["boards"] = {
            board: {key: self._worst[key][board][0] for key in _BY_BOARD} for board in BOARDS
        }
        figures["baseline"] = self._baseline()
        figures["where"] = {key: self._headline(key)[1] for key in keys}
        figures["missed"] = list(dict.fromkeys(key for key, _, _ in self.misses()))
        return figures

    def _baseline(self) -> dict[str, dict[str, float]]:
        sides: dict[str, dict[str, float]] = defaultdict(dict)
        for key in self._worst:
            if key.startswith("baseline."):
                _, side, name = key.split(".")
                sides[side][name] = self._headline(key)[0]
        return sides

    def as_markdown(self) -> str:
        """The tables of docs/performance.md."""
        by_board = [
            [f"`{key}`", *(_number(self._worst[key][board][0]) for board in _NAMES), _limit(key)]
            for key in _BY_BOARD
        ]
        others = [
            [f"`{key}`", _number(self._headline(key)[0]), _limit(key)]
            for key in self._plain_keys()
            if key not in _BY_BOARD
        ]
        sides = [[side, *map(_number, costs.values())] for side, costs in self._baseline().items()]
        return "\n\n".join(
            (
                _table(["Figure", *_NAMES.values(), "Budget"], by_board),
                _table(["Figure", "Measured", "Budget"], others),
                _table(["A move", "Bytes allocated", "Passes", "Heap", "Modelled ms"], sides),
            )
        )


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:g}"


def _limit(key: str) -> str:
    return f"{BUDGETS[key]:,}" if key in BUDGETS else f"at least {FLOORS[key]}" if key in FLOORS else ""


def _table(heads: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(heads, *rows, strict=True)]
    lines = [heads, ["-" * width for width in widths], *rows]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
