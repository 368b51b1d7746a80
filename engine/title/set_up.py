"""Sets a new game up: its options, and perhaps a deal by its number."""

from engine.title.menu import Option, Row
from engine.title.start_menu import StartMenu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.title.game_menu import GameMenu


# There are four bytes. Each holds one option, and in its top bit a later one that has two values.


def option_of(options: "bytes | bytearray | memoryview", index: int) -> int:
    return options[index] & 127 if index < 4 else options[index - 4] >> 7


def set_option(options: "bytearray | memoryview", index: int, value: int) -> None:
    if index < 4:
        options[index] = options[index] & 128 | value
    else:
        options[index - 4] = options[index - 4] & 127 | value << 7


class SetUp(StartMenu):
    """Its rows are "New game", one for each of the setup's OPTIONS, and "Deal"."""

    def __init__(self, menu: "GameMenu") -> None:
        super().__init__(menu.app, menu.heading, menu)
        self.game = menu.game
        self.options = menu.choices.options
        self._menu = menu
        self._setup = menu.setup
        start = Row("New game", lambda: menu.offer_game(self, self.deal))
        start.about = lambda: self.about_deal() or "Start with these choices."
        start.verb = menu.PLAY
        self.picture = menu.art, menu.rows[menu.row].tile
        self.rows.append(start)
        self.rows += [self._option_row(index) for index in range(len(self._setup.OPTIONS))]
        self.rows.append(self.deal_row("Deal", "Practise a deal by its number."))

    def values_of(self, index: int) -> "Sequence[int]":
        """Those of an option that can be chosen."""
        return range(len(self._setup.OPTIONS[index][1]))

    def _option_row(self, index: int) -> Row:
        option = self._setup.OPTIONS[index]
        names = option[1]

        def chosen() -> int:
            return option_of(self.options, index) % len(names)

        row = Option(option[0], names, chosen, lambda value: set_option(self.options, index, value))
        row.about = lambda: str(option[2][chosen()]) if len(option) > 2 else ""
        row.values = self.values_of(index)
        return row

    def changed(self, row: Row) -> None:
        super().changed(row)
        mode = self._menu.modes.get(self._setup.mode(bytearray(self.options)))
        if mode and self.sprite:
            self.picture = self._menu.art, mode.tile
            self.sprite.show(mode.tile)

    def go_back(self) -> None:
        self._menu.point_at_mode(self._setup.mode(bytearray(self.options)))
        super().go_back()
