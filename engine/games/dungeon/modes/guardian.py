"""The guardian shows itself before the last doors, since its rule bears on the choice between them."""

from engine.games.dungeon.modes.floors import GUARDIAN_NAMES
from engine.games.dungeon.modes.signs import GUARDIANS, SENTENCES
from engine.phrases import phrase
from engine.tiles.cards import TORCH_TILE
from engine.tunes import POUNCE
from engine.ui.canvas import GOLD, INK, NIGHT, PALE, PINK
from engine.ui.screen import Screen
from handheld.keys import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.modes.doors import Doors


class Guardian(Screen):
    def __init__(self, doors: "Doors") -> None:
        canvas = doors.app.canvas
        super().__init__(doors.app, layer := canvas.layer(doors.app.stage, True))
        self._doors = doors
        self.session = doors.session
        self.game = doors.game
        sign = GUARDIANS + self.game.depth
        top = (canvas.height - 128) // 2
        canvas.box(layer, 0, 0, 160, canvas.height, INK)
        canvas.box(layer, 0, top + 12, 160, 54, NIGHT)
        heading = canvas.text(layer, 5, top + 2, 30, GOLD, 1, INK)
        heading.centre(phrase(b"The % bars the way out!"), GUARDIAN_NAMES[self.game.depth - 2])
        for side in range(2):
            canvas.sprite(layer, canvas.reel("cards"), 22 + 92 * side, top + 26, TORCH_TILE + side)
        large = canvas.layer(layer)
        large.scale = 4
        canvas.move(large, 56, top + 15)
        canvas.sprite(large, canvas.reel("tokens"), 0, 0, sign)
        rule = canvas.text(layer, 5, top + 69, 30, PINK, 2, INK)
        rule.line(0, SENTENCES[2 * sign])
        rule.line(1, SENTENCES[2 * sign + 1])
        canvas.text(layer, 5, top + 89, 30, PALE, 3, INK).show(
            phrase(b"To hit it, play its column's\nnumber, and then its row's.\nYou still need all the loot.")
        )

    def enter(self) -> None:
        self.app.offer(phrase(b"Go on"))
        self.app.music(POUNCE)

    def press(self, key: int) -> None:
        if key == A:
            self.app.show(self._doors)
