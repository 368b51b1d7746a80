"""Made from assets/icons.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

BLANK_TILE = const(0)
GOLD_TILE = const(1)
GLASS_TILE = const(2)
FABRIC_TILE = const(3)
BEANS_TILE = const(4)
BAG_TILE = const(5)
WINDOW_TILE = const(6)
BANNER_TILE = const(7)
BEANSTALK_TILE = const(8)
TROLL_TILE = const(9)
WIZARD_TILE = const(10)
PIXIE_TILE = const(11)
GRIFFIN_TILE = const(12)
SKULL_TILE = const(13)
NO_SKULL_TILE = const(14)
POINTER_TILE = const(15)
