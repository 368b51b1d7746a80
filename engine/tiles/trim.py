"""Made from assets/trim.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

LEDGE_TILE = const(0)
PENNANT_TILE = const(1)
