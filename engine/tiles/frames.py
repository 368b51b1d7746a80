"""Made from assets/frames.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

GOLD_FRAME_TILE = const(0)
LANDING_TILE = const(1)
BRACKETS_TILE = const(2)
LIFTED_TILE = const(3)
ARROW_UP_TILE = const(4)
PAIRED_TILE = const(5)
LANDING_ON_GOLD_TILE = const(6)
