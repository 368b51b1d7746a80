"""Made from assets/wall.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

WALL_TILE = const(0)
WALL_TORCH_TILE = const(1)
