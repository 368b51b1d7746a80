"""Says what the card under the cursor may hide, and which numbers it plays."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, face
from engine.phrases import phrase
from engine.tiles.clues import BLANK_TILE, KEY_CLUE_TILE
from engine.ui.canvas import INK, PALE, put

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.games.dungeon.screens.view import DungeonView
    from engine.ui.canvas import Canvas

_COLUMNS = const(9)


class CardNotes:
    def __init__(self, canvas: "Canvas", view: "DungeonView") -> None:
        y = view.tray_y + (17 if view.tall else 14)
        self._words = canvas.text(view.layer, view.panel_x, y, _COLUMNS, PALE, 4, INK)
        self.pictures = canvas.tiles(view.layer, view.counts.art, view.panel_x - 2, y + 8, BLANK_TILE, 4)

    def show(self, game: "Dungeon", clues: "Clues", place: int) -> None:
        words = self._words
        card = game.cards[place]
        door = DOORS[card]
        self.pictures.hidden = is_found = clues.is_found(card)
        if place == game.first_flip:
            words.show(phrase(b"This card\nplayed %."), game.showing(place))
        elif game.face_up[place]:
            words.show(phrase(b"Shutting\nplays %.\nOpening\nplays %."), door, face(card))
        elif is_found:
            words.show(phrase(b"Opening\nplays %.\nShutting\nplays %."), face(card), door)
        else:
            words.show(phrase(b"May hide\n\nand play"))
            count = 0
            for index in range(4):
                card = BEHIND[door][index]
                if not clues.is_found(card):
                    put(self.pictures, count, KEY_CLUE_TILE + min(index, 2))
                    words.number(3 * _COLUMNS + 2 * count, face(card))
                    count += 1
            for index in range(count, 4):
                put(self.pictures, index, BLANK_TILE)
            if count == 1:
                words.write(0, phrase(b"It hides\n\nand plays"))
