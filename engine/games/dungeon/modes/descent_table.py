"""A floor of the Descent."""

from micropython import const

from engine.games.dungeon.modes.descent_session import DescentSession
from engine.games.dungeon.modes.floors import FLOOR_NAMES, GROUNDS, GUARDIAN_NAMES, NUMBERS, TURNS_TO_GO
from engine.games.dungeon.modes.relic_bar import RelicBar
from engine.games.dungeon.modes.signs import GUARDIANS, SENTENCES, twist_sign
from engine.games.dungeon.modes.twisted_table import TwistedTable
from engine.games.dungeon.rules.depths import BLOWS, MAGNET
from engine.games.dungeon.rules.descent import FLOORS, GLOVE, SPYGLASS
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE
from engine.games.dungeon.rules.twists import HALLS, LOCKS, NARROW
from engine.phrases import phrase
from engine.tiles.cards import TOAD_TILE
from engine.tunes import BLOW, HINT, SPOILS, STAIRS
from engine.ui.canvas import GOLD, GREEN, PALE, PINK, SKY, STONE, WHITE
from engine.ui.sprite import UNREAD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.dungeon.rules.descent import Descent
    from engine.save.shelf import Shelf
    from engine.ui.sprite import Sprite

_LOW_TORCH = const(5)
_REEL_FRAMES = const(8)
# fmt: off
_NEWS = (  # by the relic that has acted
    b"", b"", phrase(b"The feather has added 1 torch."), b"", b"", b"", b"", b"",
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
        self._floor_shown = self._floor_painted = -1
        self._relics = RelicBar(self)
        self._lintel = app.canvas.sprite(None, app.canvas.reel("lintels"), 0, 0, UNREAD)
        self._guardian = None  # the last floor is entered only by a load, so no other needs one
        self._reeling = 0  # frames for which it still flickers from a hit
        if self.game.depth > 1 and self.game.held == FLOORS:
            self.first_corner = 1
            self._guardian = app.canvas.sprite(  # it drops in from above the screen
                self.layer, self.view.board.tokens, 0, -12, GUARDIANS + self.game.depth
            )

    # The floor's own walls and monsters, and its guardian.

    def paint(self, card: "Sprite", place: int, tile: int) -> None:
        game = self.game
        marks = self.marks[place]
        if game.floor and game.face_up[place] and game.cards[place] >= FIRST_MONSTER:
            tile = TOAD_TILE - 1 + game.floor
        card.show(tile)
        if game.floor and not (game.face_up[place] or marks & HALLS):  # the gloom would hide it
            card.stamp(self._lintel)
        if marks:
            self.paint_marks(card, place)

    def idle(self) -> None:
        """The guardian flickers where it was hit. Then it goes half of the way to its card, or flees."""
        guardian = self._guardian
        if not guardian:
            return
        if self._reeling:
            self._reeling -= 1
            guardian.hidden = self._reeling & 2 > 0
            return
        size = guardian.sheet.width
        card = self.view.board.cards[self.game.lair & 15]
        if self.game.blows:
            guardian.x = guardian.x + card.x + size + 1 >> 1
            guardian.y = guardian.y + card.y - 1 >> 1
        else:
            guardian.y = max(guardian.y - size // 2, -size)

    # The position.

    def draw(self) -> None:
        game = self.game
        view = self.view
        if game.on_stairs and not game.played:
            self._load("modes.doors")
            return
        if game.floor != self._floor_painted:  # an undo or a new run changes it too
            self._floor_painted = game.floor
            self._lintel.show(max(0, game.floor - 1))
            for place in range(16):
                view.board.looks[place] = -1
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
        if counts.number:
            counts.number.show(phrase(b"Run %") if deal else b"", deal)
        counts.title.show(GUARDIAN_NAMES[game.depth - 2] if game.blows else FLOOR_NAMES[game.floor])
        self.app.canvas.colour(counts.title, PINK if game.blows else STONE)
        if game.blows:
            hits = BLOWS[game.depth - 2]
            counts.progress.show(phrase(b"Hits %/%"), hits - game.blows, hits)
        elif not game.heroic:
            counts.progress.show(phrase(b"Floor %/5"), game.floor + 1)

    def instruct(self, remark: bytes = b"") -> None:
        game = self.game
        caption = self.view.caption
        is_idle = game.is_idle()
        is_new = game.played == game.entered_at
        news = _NEWS[game.acted]
        if game.struck:
            news = phrase(b"You have hit the guardian!") if game.blows else phrase(b"The guardian has fled!")
        if game.aiming and game.acted == SPYGLASS:
            caption.explain(
                phrase(b"Pick a door. You will see all"), phrase(b"four that have its dots."), SKY
            )
        elif game.aiming:
            caption.explain(phrase(b"Pick a door. All the loot in"), phrase(b"its row will open."), SKY)
        elif game.acted == GLOVE:
            caption.tell(
                phrase(b"Swap any two cards. Pick both."), phrase(b"The glove moves open ones too."), SKY
            )
        elif game.struck and game.swaps_owed and self.picked == NOWHERE and not caption.in_danger():
            swaps = phrase(b"Now make two swaps.") if game.swaps_owed > 1 else phrase(b"Now swap two doors.")
            caption.tell(news, swaps, GREEN)
        elif game.blows and game.must_swap():
            super().instruct(news or game.mishap or phrase(b"No swap can move the guardian."))
        elif is_idle and game.is_dark():
            caption.tell(phrase(b"Your torch is out!"), phrase(b"Only a relic can save you now."), PINK)
        elif is_idle and game.blows and not caption.in_danger():
            self._tell_how_to_hit(b"" if is_new else news or game.mishap)
        elif is_idle and news:
            caption.say(news, GREEN)
        elif is_new and game.twists or game.twists == HALLS and is_idle and self._may_flip_anywhere():
            self.tell_rule(twist_sign(game.twists))
        elif game.twists & LOCKS and game.locks and self._may_flip_anywhere():
            what = (
                phrase(b"Flip two cards with no lock.")
                if is_idle
                else phrase(b"Now flip a card with no lock.")
            )
            caption.tell(what, news or phrase(b"A lock opens only in a frame."), WHITE)
        elif is_new:
            task = (
                phrase(b"Each key must touch its chest.")
                if game.heroic
                else phrase(b"Find every key and chest.")
            )
            caption.tell(phrase(b"The way out is about % turns."), task, GOLD, TURNS_TO_GO[game.floor])
        else:
            super().instruct(news)

    def _may_flip_anywhere(self) -> bool:
        """Would the plain caption say so?"""
        game = self.game
        if self.view.caption.in_danger():
            return False
        if game.first_flip != NOWHERE:
            return not game.must_flip_named()
        return game.named == NOWHERE and not game.swaps_owed

    def _tell_how_to_hit(self, news: bytes) -> None:
        game = self.game
        caption = self.view.caption
        self.app.canvas.colour(caption.first, PINK)
        self.app.canvas.colour(caption.second, GREEN if game.struck else PALE)
        name = GUARDIAN_NAMES[game.depth - 2]
        how = phrase(b"Hit the %: play % and %.")
        if game.twists & NARROW:  # where the order matters
            how = phrase(b"Hit the %: play % then %.")
        caption.first.show(how, name, game.lair % 4 + 1, game.lair // 4 + 1)
        caption.second.show(news or SENTENCES[2 * (GUARDIANS + game.depth) + 1])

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
        if self.game.struck:
            self._reeling = _REEL_FRAMES
            self.app.sound(BLOW if self.game.blows else SPOILS)
        elif self.game.on_stairs:
            self.app.sound(STAIRS)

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
