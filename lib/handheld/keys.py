"""The eight keys that every board offers, whatever is printed on them. 0 means no key."""

from micropython import const

UP = const(1)
DOWN = const(2)
LEFT = const(3)
RIGHT = const(4)
A = const(5)
B = const(6)
START = const(7)
SELECT = const(8)
