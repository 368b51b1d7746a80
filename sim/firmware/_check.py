"""The firmware's argument checks, in its words."""


def integer(value: int, name: str) -> int:
    # MicroPython's bool is no subclass of int, yet the firmware takes it for one.
    if isinstance(value, int) or value is True or value is False:
        return value + 0
    raise TypeError(f"{name} must be of type int, not {type(value).__name__}")


def between(value: int, low: int, high: int, name: str) -> int:
    if not low <= integer(value, name) <= high:
        raise ValueError(f"{name} must be {low}-{high}")
    return value + 0


def at_least(value: int, low: int, name: str) -> int:
    if integer(value, name) < low:
        raise ValueError(f"{name} must be >= {low}")
    return value + 0


def short(value: int, name: str) -> int:
    """As stored in 16 signed bits."""
    return ((integer(value, name) + 0x8000) & 0xFFFF) - 0x8000


def instance(value: object, kind: type, name: str) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")


def position(index: int, length: int, owner: str) -> int:
    """A list-like index, which may count from the end."""
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if not -length <= integer(index, "index") < length:
        raise IndexError(owner + " index out of range")
    return index % length


def cell(index: "int | tuple[int, int]", width: int, height: int) -> int:
    """The flat form of an index into a bitmap or a tile grid."""
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    if isinstance(index, tuple):
        x, y = index
        if 0 <= integer(x, "x") < width and 0 <= integer(y, "y") < height:
            return y * width + x
    elif 0 <= integer(index, "index") < width * height:
        return index + 0
    raise IndexError("index out of bounds")
