"""`bitmaptools.blit`, as the firmware's source has it."""

import pytest

from sim.machine import Machine


@pytest.fixture
def firmware():
    machine = Machine()
    return machine.load("bitmaptools").blit, machine.load("displayio").Bitmap


def filled(kind, rows, count=16):
    bitmap = kind(len(rows[0]), len(rows), count)
    for cell, value in enumerate(sum(rows, [])):
        bitmap[cell] = value
    return bitmap


@pytest.mark.parametrize(
    ("x", "y", "options", "expected"),
    [
        (0, 0, {}, [1, 0, 3, 4, 5, 0]),
        (0, 0, {"skip_source_index": 0}, [1, 8, 3, 4, 5, 9]),
        (0, 0, {"skip_dest_index": 8}, [1, 8, 3, 4, 8, 0]),
        (0, 1, {"x1": 1, "y2": 1}, [7, 8, 9, 0, 3, 9]),
        (2, 1, {}, [7, 8, 9, 7, 8, 1]),
    ],
)
def test_it_copies_a_part_skips_a_colour_and_stops_at_the_edge(firmware, x, y, options, expected):
    blit, kind = firmware
    target = filled(kind, [[7, 8, 9], [7, 8, 9]])
    blit(target, filled(kind, [[1, 0, 3], [4, 5, 0]]), x, y, **options)
    assert [target[cell] for cell in range(6)] == expected


def test_it_refuses_a_deeper_source_and_a_corner_outside(firmware):
    blit, kind = firmware
    with pytest.raises(ValueError, match="source palette too large"):
        blit(kind(2, 2, 2), kind(2, 2, 16), 0, 0)
    with pytest.raises(ValueError, match="x2"):
        blit(kind(2, 2, 16), kind(2, 2, 16), 0, 0, x2=3)
