"""The memory that outlives a reset, but not the power."""

from ._chip import chip as _chip

sleep_memory = _chip.sleep_memory
