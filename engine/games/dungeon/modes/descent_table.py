"""A Descent's session and its main screen."""

from micropython import const

from engine.games.dungeon.modes.descent import FEATHER, SPYGLASS, Descent
from engine.games.dungeon.modes.descent_ending import DescentEnding
from engine.games.dungeon.modes.floors import FLOOR_LOOKS
from engine.games.dungeon.modes.relics import RelicBar
from engine.games.dungeon.modes.stairs import Stairs
from engine.games.dungeon.progress import FIRST_TORCH_MODE, Deepest
from engine.games.dungeon.rules.game import NOWHERE
from engine.games.dungeon.screens.table import BaseTable
from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST, UNDO_REQUEST
from engine.play.session import Session
from engine.save.shelf import ASSISTED, NEW_BEST
from engine.tiles.relics import TORCH_TILE
from engine.tunes import HINT
from engine.ui.canvas import GOLD, PINK, SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.saver import Saver
    from engine.save.shelf import Shelf

_LOW_TORCH = const(5)


class DescentSession(Session):
    game: Descent

    def __init__(self, shelf: "Shelf", saver: "Saver") -> None:
        torch = shelf.mode - FIRST_TORCH_MODE
        self._deepest = Deepest(shelf.sections, torch)
        super().__init__(Descent(torch), shelf, saver, True)

    def keep_result(self) -> None:
        shelf = self.shelf
        if not shelf.flags & ASSISTED and self._deepest.enter(self.game.floors_cleared(), shelf.deal):
            shelf.flags |= NEW_BEST


class DescentTable(BaseTable):
    game: Descent

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        session = DescentSession(shelf, app.saver)
        super().__init__(app, session, session.game, None)
        self.icons = app.canvas.sheet("relics")
        counts = self.view.counts
        flame = app.canvas.tiles(counts.layer, self.icons, 0, 0, TORCH_TILE)
        flame.x = counts.turn.x + app.canvas.pixels(39)
        flame.y = counts.turn.y - 1
        self.ending = DescentEnding(self)
        self._relics = RelicBar(self)
        self._stairs = Stairs(self)

    def draw(self) -> None:
        game = self.game
        floor = FLOOR_LOOKS[game.floor]
        # What the spyglass shows is marked until the next move, even for a player who does without marks.
        self.view.clues.remembers = self.marks_doors or (game.just_used == SPYGLASS and not game.looking)
        self.view.colour_floor(floor.ground, floor.numbers)
        super().draw()
        self._relics.show()
        if game.on_stairs:
            self.app.show(self._stairs)

    def label(self) -> None:
        game = self.game
        counts = self.view.counts
        self.app.canvas.colour(counts.turn, PINK if game.torch_left() <= _LOW_TORCH else GOLD)
        counts.turn.show(phrase(b"Torch %"), game.torch_left())
        counts.title.show(FLOOR_LOOKS[game.floor].name)
        counts.number.show(phrase(b"Run %"), self.session.shelf.deal)
        if not game.heroic:
            counts.progress.show(phrase(b"Floor %/5"), game.floor + 1)

    def instruct(self) -> None:
        game = self.game
        caption = self.view.caption
        if game.looking:
            caption.tell(phrase(b"Pick a door. You will see all"), phrase(b"four that have its number."), SKY)
        elif game.gloved:
            what = phrase(b"Swap any two cards. Pick one.")
            if self.picked != NOWHERE:
                what = phrase(b"Pick the card to swap it with.")
            caption.tell(what, phrase(b"The glove moves open ones too."), SKY)
        elif game.played == game.entered_at:
            floor = FLOOR_LOOKS[game.floor]
            caption.tell(floor.welcome, phrase(b"Each key must touch its chest."), GOLD)
            if not game.heroic:
                caption.second.show(phrase(b"The rest takes about % turns."), floor.turns_to_go)
        else:
            super().instruct()
            if game.just_used == FEATHER:
                caption.second.show(phrase(b"This turn burns no torch."))

    def choose_verb(self) -> bytes:
        return phrase(b"Look") if self.game.looking else super().choose_verb()

    def choose(self) -> None:
        if not self.game.looking:
            super().choose()
        elif self.allows(self.cursor):
            self.session.play(self.cursor)
            self.app.sound(HINT)
            self.redraw_next_frame()

    def select_verb(self) -> bytes:
        """There are no hints down here, so that button reaches the relics."""
        return phrase(b"Relic") if self.game.held and not self.game.timing_refusal() else b""

    def select(self) -> None:
        why = self.game.timing_refusal() if self.game.held else phrase(b"Clear a floor to find a relic.")
        if why:
            self.refuse(why)
        else:
            self.app.show(self._relics)

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST:
            return phrase(b"The Descent has no hints")
        return phrase(b"The run is over") if request == UNDO_REQUEST and self.game.over else None
