"""Made from assets/ground.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

HILLS_TILE = const(0)
CLOUD_LEFT_TILE = const(1)
CLOUD_RIGHT_TILE = const(2)
GRASS_TILE = const(3)
