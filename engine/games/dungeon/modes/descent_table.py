"""A floor of the Descent."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.descent_words import FLOOR_LOOKS, GUARDIAN_WORDS
from engine.games.dungeon.modes.relic_bar import RelicBar
from engine.games.dungeon.modes.twisted_table import TwistedTable
from engine.games.dungeon.rules.depths import CLOAK, COMPASS, DICE, HAMMER, MAGNET, MAP, SHIELD
from engine.games.dungeon.rules.descent import FEATHER, SPYGLASS
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, TREASURES, face
from engine.phrases import phrase
from engine.play.requests import HINT_REQUEST
from engine.tiles.floors import TOAD_TILE, WELL_WALL_TILE
from engine.tiles.relics import OGRE_TILE, SHOWN1_TILE
from engine.tunes import BLOW, CHOOSE, HINT, STAIRS
from engine.ui.canvas import GOLD, GREEN, PINK, SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.descent import Descent
    from engine.save.shelf import Shelf
    from engine.ui.sprite import Sprite

_LOW_TORCH = const(5)


class DescentTable(TwistedTable):
    game: "Descent"

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        session = DescentSession(shelf, app.saver)
        super().__init__(app, session, session.game, None)
        self.has_changed = False  # a relic has been used, and its work is still to be shown
        self._dress = app.canvas.sprite(None, app.canvas.reel("floors"), 0, 0)
        self._relics = RelicBar(self)

    # The floor's own walls and monsters, and its guardian.

    def look(self, place: int) -> int:
        """A floor has at most two twists, so two bits tell their marks apart."""
        game = self.game
        marks = self.marks(place) if game.twists else 0
        first = game.twists & -game.twists
        return game.floor << 3 | (place == game.lair) << 2 | (marks & ~first > 0) << 1 | (marks & first > 0)

    def paint(self, card: "Sprite", place: int, look: int) -> None:
        game = self.game
        is_up = game.face_up[place]
        if game.floor and (not is_up or game.cards[place] >= FIRST_MONSTER):
            self._dress.show((TOAD_TILE if is_up else WELL_WALL_TILE) + game.floor - 1)
            card.stamp(self._dress)
            if is_up:
                self.stamp(card, SHOWN1_TILE + face(game.cards[place]) - 1, 6, 12)
        if look & 3:
            self.paint_marks(card, place, place == game.lair)
        if place == game.lair:
            self.stamp(card, OGRE_TILE + game.depth - 2, 12, 0)

    # The position.

    def draw(self) -> None:
        game = self.game
        if game.on_stairs and not game.played:
            self._go_to_doors()
            return
        if self.has_changed:
            self.has_changed = False
            self.show_change()
            return
        floor = FLOOR_LOOKS[game.floor]
        # A player who does without marks still gets the spyglass's until the next move. Deeper down, too
        # many relics work by marks to do without them.
        is_shown = game.just_used == SPYGLASS and not game.looking
        self.view.clues.remembers = self.marks_doors or is_shown or game.depth > 1
        self.view.colour_floor(floor.ground, floor.numbers)
        super().draw()
        self._relics.show()
        if game.on_stairs:
            caption = self.view.caption
            caption.tell(
                phrase(b"Floor % is clear!"), phrase(b"The stairs lead on down."), GREEN, game.floor + 1
            )
            if game.acted >> MAGNET & 1:
                caption.second.show(phrase(b"The magnet adds % torch."), game.pairs())
            self.app.offer(phrase(b"Go down"), phrase(b"Undo"), b"", phrase(b"Menu"))

    def label(self) -> None:
        game = self.game
        counts = self.view.counts
        self.app.canvas.colour(counts.turn, PINK if game.torch_left() <= _LOW_TORCH else GOLD)
        counts.turn.show(phrase(b"Torch %"), game.torch_left())
        counts.title.show(FLOOR_LOOKS[game.floor].name)
        counts.number.show(phrase(b"Run %"), self.session.shelf.deal)
        if game.blows:
            counts.progress.show(phrase(b"% %"), GUARDIAN_WORDS[game.depth - 2].name, game.blows)
        elif not game.heroic:
            counts.progress.show(phrase(b"Floor %/5"), game.floor + 1)

    def instruct(self) -> None:
        game = self.game
        caption = self.view.caption
        if game.looking:
            caption.tell(phrase(b"Pick a door. You will see all"), phrase(b"four that have its dots."), SKY)
        elif game.gloved:
            what = phrase(b"Swap any two cards. Pick one.")
            if self.picked != NOWHERE:
                what = phrase(b"Pick the card to swap it with.")
            caption.tell(what, phrase(b"The glove moves open ones too."), SKY)
        elif game.is_dark() and not game.swaps_owed:
            caption.tell(phrase(b"Your torch is out!"), phrase(b"Only a relic can save you now."), PINK)
        elif game.played == game.entered_at or (
            game.blows and game.treasures == TREASURES and game.is_idle()
        ):
            self._tell_floor()
        else:
            super().instruct()
            news = self._news()
            if news and not caption.in_danger():
                caption.second.show(news)

    def _tell_floor(self) -> None:
        game = self.game
        caption = self.view.caption
        if game.blows:
            words = GUARDIAN_WORDS[game.depth - 2]
            caption.tell(words.first, words.second, PINK)
        elif game.twists:
            self.tell_twist()
        else:
            floor = FLOOR_LOOKS[game.floor]
            caption.tell(floor.welcome, phrase(b"Each key must touch its chest."), GOLD)
            if game.depth == 1 and not game.heroic:
                caption.second.show(phrase(b"The way out is about % turns."), floor.turns_to_go)
            elif not game.heroic:
                caption.second.show(b"")

    def _news(self) -> bytes:
        """What the last move set off."""
        game = self.game
        if game.struck:
            return phrase(b"A blow! The guardian leaps.") if game.blows else phrase(b"The guardian has fled!")
        if game.is_idle() and game.lair != NOWHERE and game.is_named(game.lair):
            return (
                phrase(b"That frame did it no harm.")
                if game.is_warded()
                else phrase(b"It came after the frame did.")
            )
        if game.just_used == FEATHER:
            return phrase(b"This turn burns no torch.")
        if game.just_used == HAMMER:
            return phrase(b"Three turns have no twists.")
        if game.acted >> DICE & 1:
            return phrase(b"The dice saved you that turn.")
        if game.acted >> COMPASS & 1:
            return phrase(b"The compass lifts the frames.")
        if game.acted >> SHIELD & 1:
            return phrase(b"The shield shut a monster in.")
        if game.acted >> MAP & 1:
            return phrase(b"The map marks its chest.")
        if game.treasures == TREASURES and game.holds(CLOAK) and game.is_idle() and game.monsters > 2:
            return phrase(b"The cloak hides you from two.")
        return b""

    def played_number(self, which: int) -> int:
        return 0 if self.game.on_stairs else super().played_number(which)

    # The buttons.

    def _go_to_doors(self) -> None:
        self.app.open_game(self.session.shelf.game, self.session.shelf, "modes.doors")

    def steer(self, key: int) -> None:
        if not self.game.on_stairs:
            super().steer(key)

    def choose_verb(self) -> bytes:
        return phrase(b"Look") if self.game.looking else super().choose_verb()

    def choose(self) -> None:
        if self.game.on_stairs:
            self.app.sound(CHOOSE)
            self._go_to_doors()
        elif not self.game.looking:
            super().choose()
        elif self.allows(self.cursor):
            self.session.play(self.cursor)
            self.app.sound(HINT)
            self.redraw_next_frame()

    def make(self, move: int) -> None:
        super().make(move)
        if self.game.on_stairs:
            self.app.sound(STAIRS)
        elif self.game.struck:
            self.app.sound(BLOW)

    def select_verb(self) -> bytes:
        """There are no hints down here, so that button reaches the relics."""
        return phrase(b"Relic") if self.game.held else b""

    def select(self) -> None:
        if not self.game.held:
            self.refuse(phrase(b"Clear a floor to find a relic."))
        elif not self.game.on_stairs:
            self.app.show(self._relics)

    def refusal(self, request: int) -> "bytes | None":
        return phrase(b"The Descent has no hints.") if request == HINT_REQUEST else None

    def show_ending(self) -> None:
        self.app.open_game(self.session.shelf.game, self.session.shelf, "modes.descent_ending")
