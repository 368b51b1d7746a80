"""Made from assets/dragon.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

FLY1_TILE = const(0)
FLY2_TILE = const(1)
