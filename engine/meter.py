"""Measures the last game on the board itself, for the diagnostics screen."""

from gc import mem_free  # type: ignore[attr-defined]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.saver import Saver


class Meter:
    def __init__(self, saver: "Saver") -> None:
        self.worst_frame_ms = 0
        self.play_bytes = 0  # allocated, whole saves aside
        self._saver = saver
        self._free_at_start = 0  # of play, while it lasts

    def start(self, free: int) -> None:
        self.worst_frame_ms = self._saver.allocated = 0
        self._free_at_start = free

    def frame(self, spent: int) -> None:
        if self._free_at_start and spent > self.worst_frame_ms:
            self.worst_frame_ms = spent

    def stop(self) -> None:
        if self._free_at_start:
            self.play_bytes = self._free_at_start - mem_free() - self._saver.allocated
            self._free_at_start = 0
