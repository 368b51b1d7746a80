"""Made from assets/frame.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

FRAME_TILE = const(0)
