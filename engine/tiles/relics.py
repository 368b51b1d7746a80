"""Made from assets/relics.txt by `python -m packer`. Edit that file, not this one."""

from micropython import const

SPYGLASS_TILE = const(0)
GLOVE_TILE = const(1)
FEATHER_TILE = const(2)
FLUTE_TILE = const(3)
CHARM_TILE = const(4)
EMPTY_SLOT_TILE = const(5)
TORCH_TILE = const(6)
STAR_TILE = const(7)
NO_STAR_TILE = const(8)
