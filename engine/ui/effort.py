"""A rough count of what this frame will redraw, so that work can wait for the next frame.

The unit is one character, which takes a PicoSystem about half a millisecond. `Text`, `Sprite`, `put` and
`reveal` add to the count, and the frame loop clears it.
"""

from micropython import const

LITTLE = const(8)  # up to here, the frame has room for another part of a position
HALF = const(26)  # up to here, it has room for the prompt
SLOW = const(64)  # from here it will be late whatever is done, so it may as well draw everything

EFFORT = [0]
