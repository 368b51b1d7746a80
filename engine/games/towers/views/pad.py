"""Which pad columns are worth showing. The screen draws a pad column as a row of boxes."""

from engine.games.towers.rules.pieces import PAD_BOXES, PAD_HEIGHT, PAD_RESOURCE, PAD_START

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle


def are_alike(castle: "Castle", column: int, other: int) -> bool:
    """Do they earn the same item after as many more boxes? Then choosing between them changes nothing."""
    return (
        PAD_RESOURCE[column] == PAD_RESOURCE[other]
        and PAD_HEIGHT[column] == PAD_HEIGHT[other]
        and castle.boxes_left(column) == castle.boxes_left(other)
    )


def stand_in(castle: "Castle", column: int, preferred: int) -> int:
    """The one column that is offered for all those like `column`: `preferred`, or the first most filled."""
    kind = PAD_RESOURCE[column]
    best = -1
    for other in range(PAD_START[kind], PAD_START[kind + 1]):
        if are_alike(castle, column, other):
            if other == preferred:
                return other
            if best < 0 or castle.pad[other] > castle.pad[best]:
                best = other
    return best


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


def one_box_earns(castle: "Castle", kind: int) -> bool:
    pad = castle.pad
    for column in range(PAD_START[kind], PAD_START[kind + 1]):
        if PAD_BOXES[column] - pad[column] == 1:
            return True
    return False
