"""Made from assets/clues.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

KEY_CLUE1_TILE = const(0)
KEY_CLUE2_TILE = const(1)
KEY_CLUE3_TILE = const(2)
KEY_CLUE4_TILE = const(3)
CHEST_CLUE1_TILE = const(4)
CHEST_CLUE2_TILE = const(5)
CHEST_CLUE3_TILE = const(6)
CHEST_CLUE4_TILE = const(7)
MONSTER_CLUE1_TILE = const(8)
MONSTER_CLUE2_TILE = const(9)
MONSTER_CLUE3_TILE = const(10)
MONSTER_CLUE4_TILE = const(11)
NO_KEY_TILE = const(12)
NO_CHEST_TILE = const(13)
NO_MONSTER_TILE = const(14)
MOVING1_TILE = const(15)
MOVING2_TILE = const(16)
MOVING3_TILE = const(17)
MOVING4_TILE = const(18)
