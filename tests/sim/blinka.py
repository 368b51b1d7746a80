"""Draws the scenes with Blinka's `displayio`, and prints their RGB565 pixels as JSON.

It runs as a process of its own, since importing Blinka starts a thread and takes the firmware's module names.
"""

import json
import random
import sys
from array import array
from unittest import mock

CASES = [("changing", seed) for seed in range(60)] + [("packed", seed) for seed in range(12)] + [("menu", 0)]


def main():
    import busdisplay
    import fourwire

    from tests.sim import scenes

    bus = mock.Mock(fourwire.FourWire)
    display = busdisplay.BusDisplay(bus, b"", width=scenes.WIDTH, height=scenes.HEIGHT, auto_refresh=False)
    drawn = {}
    for name, seed in CASES:
        frames = drawn[f"{name} {seed}"] = []
        for root in getattr(scenes, name)(random.Random(seed)):
            if display.root_group is not root:
                display.root_group = root
            # Every row afresh, so that Blinka's own tracking of changes has no say.
            pixels = array("H")
            for y in range(scenes.HEIGHT):
                pixels.frombytes(display.fill_row(y, bytearray(2 * scenes.WIDTH)).tobytes())
            pixels.byteswap()  # they are in the wire's order
            frames.append(pixels.tolist())
    json.dump(drawn, sys.stdout)


if __name__ == "__main__":
    main()
