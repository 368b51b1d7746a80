"""The least display that gets the large art. The canvas, the crash screen and a flash must agree on it."""

from micropython import const

LARGE_WIDTH = const(240)
LARGE_HEIGHT = const(180)
