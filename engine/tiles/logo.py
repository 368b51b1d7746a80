"""Made from assets/logo.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

LOGO_TILE = const(0)
