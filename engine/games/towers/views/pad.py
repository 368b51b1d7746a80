"""Which pad columns are worth showing. The screen draws a pad column as a row of boxes."""

from engine.games.towers.rules.pieces import (
    BAG,
    BEANSTALK,
    FLOOR,
    KING,
    PAD_BOXES,
    PAD_COLUMNS,
    PAD_RESOURCE,
    PAD_START,
    PRINCESS,
    WINDOW,
    feature,
    resource,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.towers.rules.castle import Castle


def are_alike(castle: "Castle", column: int, other: int) -> bool:
    """Columns of one resource and size, with as many boxes filled, are one choice."""
    is_twin = PAD_RESOURCE[other] == PAD_RESOURCE[column] and PAD_BOXES[other] == PAD_BOXES[column]
    return is_twin and castle.pad[other] == castle.pad[column]


def stand_in(castle: "Castle", column: int, preferred: int = -1) -> int:
    """The one that is offered for all that are alike: `preferred`, or else the first."""
    if 0 <= preferred < PAD_COLUMNS and are_alike(castle, column, preferred):
        return preferred
    first = PAD_START[PAD_RESOURCE[column]]
    while not are_alike(castle, column, first):
        first += 1
    return first


def count_alike(castle: "Castle", column: int) -> int:
    """Counting that one, of gold or glass. Columns of one size lie side by side, at most three of them."""
    count = 0
    for other in range(max(column - 2, 0), column + 3):
        count += are_alike(castle, column, other)
    return count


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


def has_room(castle: "Castle", card: int) -> bool:
    """For the item that the card's resource would earn, once its feature is in the castle."""
    piece = feature(card)
    item = BAG + resource(card)
    if KING <= piece <= PRINCESS and item <= WINDOW:
        return castle.next_home(castle.next_home(0) + 1) >= 0
    return piece == FLOOR and item != BEANSTALK or castle.has_place(item)
