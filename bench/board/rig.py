"""Powers a board on MicroPython, and replays a recording's buttons into it."""

import binascii
import json
import sys

from bench.board import hollow
from sim.firmware import install
from sim.firmware._boards import Board
from sim.firmware._chip import chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

host: "Any" = __import__("host")  # see worker.mjs

with open("/job.json") as _file:
    job = json.load(_file)
held = binascii.unhexlify(job.pop("held"))


class Collector:
    """The game's `gc`. Counting bytes walks the heap, which is far larger here than on a board."""

    collect = host.collect
    mem_alloc = int

    @staticmethod
    def mem_free() -> int:
        return int(job["free"])


board = Board(job["board"])
for _name, _value in job.pop("wiring").items():
    setattr(board, _name, _value)
chip.power_on(board, firmware=job["firmware"])
install()
hollow.install()
hollow.clock.seek(chip.ticks())
sys.modules["gc"] = Collector  # type: ignore[assignment]


def say(topic: str, value: object) -> None:
    print("@" + topic, json.dumps(value))


def prepare(frame: int) -> None:
    """Set the buttons and the clock as they were for that frame."""
    if frame and held[frame] != held[frame - 1]:
        for button in range(8):
            down = held[frame] >> button & 1 == 1
            if chip.held[button] != down:
                chip.set_button(button, down)
    if frame == job["battery_fails_at"]:
        chip.set_battery(3300)
    chip.now += 33
    hollow.clock.seek(chip.ticks())


def say_ending() -> None:
    with open(job["save_path"], "rb") as file:
        say("ending", binascii.crc32(file.read(), binascii.crc32(chip.nvm)))
