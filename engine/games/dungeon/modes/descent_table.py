"""A floor of the Descent."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.floors import FLOOR_NAMES, GROUNDS, GUARDIAN_NAMES, NUMBERS, TURNS_TO_GO
from engine.games.dungeon.modes.relic_bar import RelicBar
from engine.games.dungeon.modes.signs import GUARDIANS, twist_sign
from engine.games.dungeon.modes.twisted_table import TwistedTable
from engine.games.dungeon.rules.depths import MAGNET
from engine.games.dungeon.rules.descent import FLOORS, GLOVE, SPYGLASS
from engine.games.dungeon.rules.game import FIRST_MONSTER, TREASURES
from engine.games.dungeon.rules.twists import HALLS
from engine.phrases import phrase
from engine.tiles.cards import TOAD_TILE, WELL_WALL_TILE
from engine.tunes import BLOW, HINT, STAIRS
from engine.ui.canvas import GOLD, GREEN, PALE, PINK, SKY

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.descent import Descent
    from engine.save.shelf import Shelf
    from engine.ui.sprite import Sprite

_LOW_TORCH = const(5)
# fmt: off
_NEWS = (  # by the relic that has acted
    b"", b"", phrase(b"This turn burns no torch."), b"", b"", b"", b"", b"",
    phrase(b"The map marks its chest."), phrase(b"The dice saved you that turn."),
    phrase(b"The compass lifts the frames."), phrase(b"The shield shut a monster in."), b"", b"", b"", b"",
)
# fmt: on


class DescentTable(TwistedTable):
    game: "Descent"

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        session = DescentSession(shelf, app.saver)
        super().__init__(app, session, session.game, None)
        self.has_changed = False  # a relic has been used, and its work is still to be shown
        self._floor_shown = -1
        self._relics = RelicBar(self)
        self._guardian = None  # the last floor is entered only by a load, so no other needs one
        if self.game.depth > 1 and self.game.held == FLOORS:
            self.first_corner = 1
            self._guardian = app.canvas.sprite(
                self.layer, self.view.board.tokens, 0, 0, GUARDIANS + self.game.depth
            )
            for _ in range(9):
                self.idle()

    # The floor's own walls and monsters, and its guardian.

    def look(self, place: int) -> int:
        """A floor has at most two twists, so two bits tell their marks apart, and one the river's ends."""
        game = self.game
        marks = self.marks[place]
        first = game.twists & -game.twists
        return game.floor << 3 | (marks & ~first > 1) << 2 | (marks & first > 1) << 1 | marks & 1

    def paint(self, card: "Sprite", place: int, look: int) -> None:
        game = self.game
        if game.floor and game.face_up[place] and game.cards[place] >= FIRST_MONSTER:
            card.show(TOAD_TILE - 1 + game.floor)
        elif game.floor and not (game.face_up[place] or self.marks[place] & HALLS):  # the gloom would hide it
            self.view.board.overlay(card, WELL_WALL_TILE - 1 + game.floor)
        if look & 7:
            super().paint(card, place, look)

    def idle(self) -> None:
        """The guardian goes half of the way to its card."""
        guardian = self._guardian
        if guardian:
            guardian.hidden = not self.game.blows
            card = self.view.board.cards[self.game.lair & 15]
            guardian.x = guardian.x + card.x + guardian.sheet.width + 1 >> 1
            guardian.y = guardian.y + card.y >> 1

    # The position.

    def draw(self) -> None:
        game = self.game
        view = self.view
        if game.on_stairs and not game.played:
            self._load("modes.doors")
            return
        if self.has_changed:
            self.has_changed = False
            self.show_change()
            return
        # A player who does without marks still gets the spyglass's until the next move. Deeper down, too
        # many relics work by marks to do without them.
        is_shown = game.acted == SPYGLASS and not game.aiming
        view.clues.remembers = self.marks_doors or is_shown or game.depth > 1
        super().draw()
        if game.on_stairs:
            view.caption.tell(
                phrase(b"Floor % is clear!"), phrase(b"The stairs lead on down."), GREEN, game.floor + 1
            )
            if game.acted == MAGNET:
                view.caption.second.show(phrase(b"The magnet adds % torch."), game.pairs())
            self.app.offer(phrase(b"Go down"), phrase(b"Undo"), b"", phrase(b"Menu"))

    def label(self) -> None:
        game = self.game
        counts = self.view.counts
        deal = self.session.shelf.deal
        self.app.canvas.colour(counts.turn, PINK if game.torch_left() <= _LOW_TORCH else GOLD)
        counts.turn.show(phrase(b"Torch %"), game.torch_left())
        self._relics.show()
        shown = deal << 6 | game.blows << 3 | game.floor
        if shown == self._floor_shown:
            return
        self._floor_shown = shown
        self.view.colour_floor(GROUNDS[game.floor], NUMBERS[game.floor])
        counts.title.show(FLOOR_NAMES[game.floor])
        counts.number.show(phrase(b"Run %") if deal else b"", deal)
        self.app.canvas.colour(counts.progress, PINK if game.blows else PALE)
        if game.blows:
            counts.progress.show(phrase(b"% %"), GUARDIAN_NAMES[game.depth - 2], game.blows)
        elif not game.heroic:
            counts.progress.show(phrase(b"Floor %/5"), game.floor + 1)

    def instruct(self) -> None:
        game = self.game
        caption = self.view.caption
        is_idle = game.is_idle()
        is_new = game.played == game.entered_at
        news = _NEWS[game.acted]
        if game.struck:
            news = phrase(b"A blow! It needs % more.") if game.blows else phrase(b"The guardian has fled!")
        if game.aiming and game.acted == SPYGLASS:
            caption.tell(phrase(b"Pick a door. You will see all"), phrase(b"four that have its dots."), SKY)
        elif game.aiming:
            caption.tell(phrase(b"Pick a door. All the loot in"), phrase(b"its row will open."), SKY)
        elif game.acted == GLOVE:
            caption.tell(
                phrase(b"Swap any two cards. Pick both."), phrase(b"The glove moves open ones too."), SKY
            )
        elif is_idle and game.is_dark():
            caption.tell(phrase(b"Your torch is out!"), phrase(b"Only a relic can save you now."), PINK)
        elif is_idle and news:
            caption.say(news, GREEN, game.blows)
        elif is_idle and game.blows and (is_new or game.treasures == TREASURES or game.is_named(game.lair)):
            self.tell_rule(GUARDIANS + game.depth, PINK)
        elif is_new and game.twists:
            self.tell_rule(twist_sign(game.twists))
        elif is_new:
            task = (
                phrase(b"Each key must touch its chest.")
                if game.heroic
                else phrase(b"Find every key and chest.")
            )
            caption.tell(phrase(b"The way out is about % turns."), task, GOLD, TURNS_TO_GO[game.floor])
        else:
            super().instruct()
            if news and not caption.in_danger():
                caption.second.show(news, game.blows)

    # The buttons.

    def _load(self, part: str) -> None:
        self.app.open_game(self.session.shelf.game, self.session.shelf, part)

    def steer(self, key: int) -> None:
        if not self.game.on_stairs:
            super().steer(key)

    def choose_verb(self) -> bytes:
        return phrase(b"Pick") if self.game.aiming else super().choose_verb()

    def choose(self) -> None:
        if self.game.on_stairs:
            self._load("modes.doors")
        elif not self.game.aiming:
            super().choose()
        elif self.use(self.cursor):
            self.draw()

    def use(self, move: int) -> bool:
        """Use a relic or aim one, if that is allowed."""
        self.has_changed = self.allows(move)
        if self.has_changed:
            self.session.play(move)
            self.app.sound(HINT)
        return self.has_changed

    def make(self, move: int) -> None:
        super().make(move)
        if self.game.on_stairs or self.game.struck:
            self.app.sound(BLOW if self.game.struck else STAIRS)

    def select_verb(self) -> bytes:
        """There are no hints down here, so that button reaches the relics."""
        return phrase(b"Relic") if self.game.held else b""

    def select(self) -> None:
        if not self.game.held:
            self.refuse(phrase(b"Clear a floor to find a relic."))
        elif not self.game.on_stairs:
            self.app.show(self._relics)

    def show_ending(self) -> None:
        self._load("modes.descent_ending")
