"""Which pad columns are worth showing. The screen draws a pad column as a row of boxes."""

from engine.games.towers.rules.pieces import PAD_BOXES, PAD_HEIGHT, PAD_RESOURCE, PAD_START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle


def stand_in(castle: "Castle", column: int, preferred: int = -1) -> int:
    """Columns that earn the same item after as many more boxes are one choice.

    This is the one that is offered for all those like `column`: `preferred`, or the first most filled.
    """
    pad = castle.pad
    kind = PAD_RESOURCE[column]
    left = PAD_BOXES[column] - pad[column]
    best = -1
    for other in range(PAD_START[kind], PAD_START[kind + 1]):
        if PAD_BOXES[other] - pad[other] == left and PAD_HEIGHT[other] == PAD_HEIGHT[column]:
            if other == preferred:
                return other
            if best < 0 or pad[other] > pad[best]:
                best = other
    return best


def are_alike(castle: "Castle", column: int, other: int) -> bool:
    return stand_in(castle, column) == stand_in(castle, other)


def next_to_fill(castle: "Castle", kind: int) -> int:
    """A column that one box would fill, or else the most filled. It is a full one only if all are."""
    pad = castle.pad
    best = most = 0
    for column in range(PAD_START[kind], PAD_START[kind + 1]):
        left = PAD_BOXES[column] - pad[column]
        merit = 64 * (left == 1) + 8 * pad[column] + 8 - left if left else 0
        if merit >= most:
            best = column
            most = merit
    return best
