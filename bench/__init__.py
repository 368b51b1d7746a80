"""Measures the game against its budgets on a 32-bit MicroPython. docs/performance.md gives the method."""

import flipkeep  # noqa: F401  (makes `sim` and `engine` importable)
