"""A short run on each board, and proof that the monkey notices a fault."""

import pytest

from flipkeep import SOURCES
from sim.machine import BOARDS
from tests.monkey.monkey import Monkey


@pytest.mark.parametrize("board", sorted(BOARDS))
def test_nothing_crashes_sticks_or_is_lost_and_the_statistics_add_up(board):
    monkey = Monkey(board, 0, presses_a_cut=150)
    monkey.run(1500)
    if monkey.counts["moves"] <= 50:  # it has spent them in menus and lessons
        monkey.run(1500)
    assert monkey.counts["moves"] > 50 and monkey.counts["cuts between frames"]


@pytest.mark.parametrize(
    ("board", "path", "right", "wrong", "complaint"),
    [
        ("hack_club_sprig", "play/session.py", "folded] = move", "folded] = move ^ 1", "differs"),
        ("pybadge", "play/session.py", "            self._saver.note()", "            pass", "after a cut"),
        ("pybadge", "save/stats.py", "PLAYED, 1)", "PLAYED, 2)", "should be"),
    ],
    ids=["a wrong move", "a skipped save", "a wrong count"],
)
def test_the_monkey_finds_a_planted_fault(board, path, right, wrong, complaint):
    source = (SOURCES / "engine" / path).read_text()
    assert right in source
    monkey = Monkey(board, 0, presses_a_cut=60, files={f"engine/{path}": source.replace(right, wrong)})
    with pytest.raises(AssertionError, match=complaint):
        monkey.run(30_000)  # it stops at the fault, which it may take a whole game to meet
