"""The desktop has no board's heap to measure, so these report a fixed estimate of an empty one."""

from ._chip import chip as _chip


def collect() -> None:
    pass


def mem_alloc() -> int:
    return _chip.allocated


def mem_free() -> int:
    return (140 if _chip.samd else 180) * 1024 - _chip.allocated
