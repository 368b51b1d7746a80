"""How Hands find their way about a map of challenges."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flipkeep.hands import Hands

PUZZLES = ("Dungeon Flip", "Puzzles")
COMMISSIONS = ("Flip Pick Towers", "Commissions")


def point_at(hands: "Hands", number: int) -> None:
    hands.take_trophies()
    chart = hands.app.screen
    while number not in chart.shown:
        hands.press("down" if number > chart.number else "up")
    rows = chart.cell_of(number)[1] - chart.cell_of(chart.number)[1]
    hands.press("down " * rows + "up " * -rows)
    columns = chart.cell_of(number)[0] - chart.cell_of(chart.number)[0]
    hands.press("right " * columns + "left " * -columns)


def start(hands: "Hands", number: int) -> None:
    """From the map to the challenge's table, giving up any other that is half played."""
    point_at(hands, number)
    hands.press("a a")
    if hands.screen == "Menu":
        hands.choose("Give it up")
