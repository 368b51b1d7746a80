"""What the benchmark plays. Each starts from power-on with a blank save, and with sound on."""

from bench.plays import challenges, dungeon, menus, towers  # noqa: F401  (which register their scenarios)
from bench.plays.probes import PROBES
from bench.plays.steps import SCENARIOS

__all__ = ["PROBES", "SCENARIOS"]
