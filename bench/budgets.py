"""The boards that are measured, and what each figure may be at most. A miss is reported, never loosened."""

from typing import NamedTuple


class Target(NamedTuple):
    board: str
    firmware: int = 9

    @property
    def native(self) -> bool:
        """Does `picogame` draw?"""
        return self.firmware >= 11

    def __str__(self) -> str:
        return f"{self.board}-{self.firmware}"


PICOSYSTEM = Target("pimoroni_picosystem")
NATIVE_PICOSYSTEM = Target("pimoroni_picosystem", 11)
PICOPAD = Target("pajenicko_picopad")
NATIVE_PICOPAD = Target("pajenicko_picopad", 11)
PYBADGE = Target("pybadge")
NATIVE_PYBADGE = Target("pybadge", 11)
SPRIG = Target("hack_club_sprig")
TARGETS = (
    PICOSYSTEM,
    NATIVE_PICOSYSTEM,
    PICOPAD,
    NATIVE_PICOPAD,
    PYBADGE,
    NATIVE_PYBADGE,
    Target("pygamer"),
    SPRIG,
)

#: With `displayio`, and with `picogame`. None is only reported.
BUDGETS = {
    "screen_change_ms": (400, 110),
    "late_percent": (None, 1),
    "move_ms": (250, None),
    "cursor_step_ms": (33, 33),
    "load_ms": (900, 600),
    "hint_ms": (600, 400),
    "play_bytes": (0, 0),
}
_PYBADGE_BUDGETS = {"screen_change_ms": 200, "load_ms": 600, "heap_bytes": 116_000}
DRIVE_BYTES = 460 * 1024
#: What a PicoPad really has: 1,016 blocks, less 36 for the FAT's tables and 6 for the firmware's own files.
DRIVE_ROOM = 974 * 512
STACK_BYTES = 1_536


def allowance(target: Target) -> float:
    """A PicoPad has a third more pixels than a PicoSystem, and gets a third more time."""
    return 4 / 3 if target.board == PICOPAD.board else 1


def budget(key: str, target: Target) -> float | None:
    if target == PYBADGE and key in _PYBADGE_BUDGETS:
        return _PYBADGE_BUDGETS[key]
    if key not in BUDGETS:
        return {"stack_bytes": STACK_BYTES, "drive_bytes": DRIVE_BYTES}.get(key)
    most = BUDGETS[key][target.native]
    return most * allowance(target) if most and key.endswith("_ms") else most
