"""What a font hands to a label."""

from collections import namedtuple as _namedtuple

Glyph = _namedtuple("Glyph", ("bitmap", "tile_index", "width", "height", "dx", "dy", "shift_x", "shift_y"))
