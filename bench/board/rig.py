"""Powers a board on MicroPython, and replays a recording's buttons into it."""

import binascii
import gc
import json
import sys
import time

from bench.board import hollow
from sim.firmware import install
from sim.firmware._chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

#: In tenths of a microsecond: see worker.mjs. Taken before a stand-in replaces `time`.
ticks: "Any" = time.ticks_ms  # type: ignore[attr-defined]
TICKS_MASK = (1 << 30) - 1

with open("/job.json") as _file:
    job = json.load(_file)
held = binascii.unhexlify(job.pop("held", ""))
_battery_fails_at = job.get("battery_fails_at", -1)

chip.power_on(job["board"])
install()
if not job.get("strict"):
    hollow.install()
hollow.clock.seek(chip.ticks())


def say(topic: str, value: object) -> None:
    print("@", end="")
    print(topic, json.dumps(value))


def short(name: str) -> str:
    """What the build has made of a name in the source."""
    return str(job["short_names"].get(name, name))


def part(app: object, name: str) -> "Any":  # noqa: ANN401
    """An attribute of the game's, by its name in the source."""
    return getattr(app, short(name))


class Collector:
    """The game's `gc`. Counting bytes walks the heap, which is far larger here than on a board."""

    collect = gc.collect
    mem_alloc = mem_free = int


def start() -> "Any":  # noqa: ANN401  (the board's own App)
    """What code.py does, up to the frame loop."""
    sys.modules["gc"] = Collector  # type: ignore[assignment]
    return part(__import__("engine.start").start, "power_on")()


def prepare(frame: int) -> None:
    """Set the buttons and the clock as they were for that frame."""
    if held[frame] != held[frame - 1]:
        for button in range(8):
            down = held[frame] >> button & 1 == 1
            if chip.held[button] != down:
                chip.set_button(button, down)
    if frame == _battery_fails_at:
        chip.set_battery(3300)
    if not job.get("strict"):  # or the frame's sleep has done it
        chip.now += 33
    hollow.clock.seek(chip.ticks())


def around(owner: object, name: str, before: "Any", after: "Any") -> None:  # noqa: ANN401
    """Call `before()` and `after()` around a method that takes no arguments."""
    method = getattr(owner, short(name))

    def wrapped(self: object) -> object:
        before()
        result = method(self)
        after()
        return result

    setattr(owner, short(name), wrapped)


def frame_of(app: "Any") -> "Any":  # noqa: ANN401
    """One round of `App.run`, as a function."""
    now = part(sys.modules["engine.app"], "now")
    rest = part(sys.modules["engine.app"], "rest")

    frame_step = part(app, "frame")

    def frame() -> None:
        began = now()
        frame_step()
        rest(began)

    return frame


def in_hex(nvm: bytearray) -> str:
    return bytes(nvm).rstrip(b"\xff").hex()


def say_ending(app: "Any") -> None:  # noqa: ANN401
    say("ending", [part(part(app, "keep"), "pack")().hex(), in_hex(chip.nvm)])
