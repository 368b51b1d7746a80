"""Made from assets/map.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

DUNGEON_SHUT_TILE = const(0)
DUNGEON_OPEN_TILE = const(1)
DUNGEON_ONE_TILE = const(2)
DUNGEON_TWO_TILE = const(3)
DUNGEON_THREE_TILE = const(4)
TOWERS_SHUT_TILE = const(5)
TOWERS_OPEN_TILE = const(6)
TOWERS_ONE_TILE = const(7)
TOWERS_TWO_TILE = const(8)
TOWERS_THREE_TILE = const(9)
