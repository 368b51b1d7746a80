"""Our pixels, refreshed area by area, against Blinka's drawing of the whole screen."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from sim.machine import Machine
from tests.sim.blinka import CASES

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def blinka_frames():
    # The checkout goes last on the path, so that our code.py cannot hide the standard library's.
    program = (
        f"import sys; sys.path.append({str(HERE.parents[1])!r}); from tests.sim import blinka; blinka.main()"
    )
    result = subprocess.run([sys.executable, "-I", "-c", program], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout.splitlines()[-1])  # Blinka prints warnings first


def rgb565(picture):
    data = pygame.image.tobytes(picture, "RGB")
    return [
        r >> 3 << 11 | g >> 2 << 5 | b >> 3 for r, g, b in zip(data[::3], data[1::3], data[2::3], strict=True)
    ]


def test_every_frame_of_every_scene_equals_blinkas(blinka_frames):
    machine = Machine(files={"scenes.py": (HERE / "scenes.py").read_bytes()})
    scenes = machine.load("scenes")
    for name, seed in CASES:
        frames = getattr(scenes, name)(random.Random(seed))
        for number, (root, theirs) in enumerate(zip(frames, blinka_frames[f"{name} {seed}"], strict=True)):
            machine.display.root_group = root
            machine.display.refresh()
            ours = rgb565(machine.screenshot().subsurface(0, 0, scenes.WIDTH, scenes.HEIGHT))
            wrong = [divmod(at, scenes.WIDTH)[::-1] for at in range(len(ours)) if ours[at] != theirs[at]]
            assert not wrong, f"{name}, seed {seed}, frame {number}: {len(wrong)} pixels from {wrong[0]}"
            assert number or len(set(ours)) > 3
