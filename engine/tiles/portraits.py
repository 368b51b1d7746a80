"""Made from assets/portraits.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

PERSON_TILE = const(0)
EASY_TILE = const(1)
NORMAL_TILE = const(2)
HARD_TILE = const(3)
GARDENER_TILE = const(4)
GLAZIER_TILE = const(5)
TAMER_TILE = const(6)
ENGINEER_TILE = const(7)
HERALD_TILE = const(8)
REGENT_TILE = const(9)
