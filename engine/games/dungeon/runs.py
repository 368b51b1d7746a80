"""What is kept of Descents: which torch a shelf's run has, and the bests for each torch."""

from struct import calcsize, pack, unpack

from micropython import const

from engine.save.sections import read_section, write_section

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.save.keep import Keep
    from engine.save.saver import Saver

FIRST_TORCH = const(100)  # a run's shelf has this plus its torch for a challenge number
TORCH_NAMES = ("Long", "Short", "Stub")
_FIRST_TAG = const(64)
_LAYOUT = "<HHBBI"
_MOST = const(0xFFFF)


class Bests:
    """Of the runs on one torch that had no help. It allocates, so use it outside play."""

    def __init__(self, keep: "Keep", torch: int) -> None:
        self._tag = _FIRST_TAG + torch
        body = read_section(keep, "dungeon", self._tag)
        size = calcsize(_LAYOUT)
        # `floors` is the most that were cleared, and `turns` the fewest of an escape. `run` did best.
        self.runs, self.escapes, self.floors, self.turns, self.run = unpack(
            _LAYOUT, body if len(body) == size else bytes(size)
        )

    def count(self, saver: "Saver", run: int, floors: int, turns: int) -> bool:
        """`turns` is 0 for a run that was lost. True if it is the best yet."""
        best = bool(floors > self.floors or 0 < turns < self.turns)
        if best:
            self.floors, self.turns, self.run = floors, turns, run
        self.runs = min(self.runs + 1, _MOST)
        self.escapes = min(self.escapes + (turns > 0), _MOST)
        body = pack(_LAYOUT, self.runs, self.escapes, self.floors, self.turns, self.run)
        write_section(saver, "dungeon", self._tag, body)
        return best
