"""Made from assets/prize.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

MISSED_TILE = const(0)
WON_TILE = const(1)
