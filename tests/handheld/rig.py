"""The hardware layer, connected on a simulated board."""

import pytest

from flipkeep import SOURCES
from sim.machine import BOARDS, Machine

PICO = SOURCES / "examples/boards/pico_st7789.py"
every_board = pytest.mark.parametrize("board_id", BOARDS)


def connect(board_id="pybadge", **options):
    machine = Machine(board_id, **options)
    return machine, machine.load("handheld").connect()
