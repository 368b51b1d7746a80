"""Says what the card under the cursor may hide, and which numbers it plays."""

from micropython import const

from engine.games.dungeon.rules.game import BEHIND, DOORS, face
from engine.phrases import phrase
from engine.tiles.clues import BLANK_TILE, KEY_CLUE_TILE, MONSTER_CLUE_TILE
from engine.ui.canvas import INK, PALE, put

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.clues import Clues
    from engine.games.dungeon.rules.game import Dungeon
    from engine.games.dungeon.screens.view import DungeonView
    from engine.ui.canvas import Canvas

# Moves into the lesson. Until then, each would only puzzle a learner.
NOTES_TAUGHT = const(5)
PAR_TAUGHT = const(10)


class CardNotes:
    def __init__(self, canvas: "Canvas", view: "DungeonView") -> None:
        y = view.tray_y + (17 if view.tall else 14)
        self._words = canvas.text(view.layer, view.panel_x, y, 10, PALE, 4, INK)
        self.pictures = canvas.tiles(view.layer, view.counts.art, view.panel_x - 1, y + 8, BLANK_TILE, 2, 3)

    def show(self, game: "Dungeon", clues: "Clues", place: int) -> None:
        words = self._words
        card = game.cards[place]
        door = DOORS[card]
        self.pictures.hidden = is_found = clues.is_found(card)
        if place == game.first_flip:
            words.show(phrase(b"This card\nplayed %."), game.showing(place))
        elif game.face_up[place]:
            words.show(phrase(b"Shut it to\nplay %.\nReopen it\nto play %."), door, face(card))
        elif is_found:
            words.show(phrase(b"Flip it to\nplay %.\nShut again\nto play %."), face(card), door)
        else:
            self._list(clues, BEHIND[door], clues.count(place) > 1 and clues.count(place, True) > 0)

    def _list(self, clues: "Clues", cards: bytes, is_gamble: bool) -> None:
        """A row for each card that is still to be found. If all four are, the monsters share one."""
        words = self._words
        words.line(0, phrase(b"May hide") if is_gamble else phrase(b"It hides"))
        row = 0
        for index in range(4):
            card = cards[index]
            if clues.is_found(card):
                continue
            if row == 3:
                put(self.pictures, 5, MONSTER_CLUE_TILE)
                one, other = face(cards[2]), face(card)
                words.line(3, phrase(b"    % or %"), min(one, other), max(one, other))
                return
            put(self.pictures, 2 * row, KEY_CLUE_TILE + min(index, 2))
            put(self.pictures, 2 * row + 1, BLANK_TILE)
            row += 1
            words.line(row, phrase(b"   plays %"), face(card))
        for blank in range(row, 3):
            put(self.pictures, 2 * blank, BLANK_TILE)
            put(self.pictures, 2 * blank + 1, BLANK_TILE)
            words.line(blank + 1, b"")
