"""The Descent on the dungeon's screen: its torch, the relics held, the stairs and the ending."""

from micropython import const

from engine.games.dungeon.modes.descent import FEATHER, FLOORS, SPYGLASS, TAKE, USE, Descent
from engine.games.dungeon.modes.floors import DAYLIGHT, NAMES, TURNS_TO_GO, WELCOMES, Scenery
from engine.games.dungeon.modes.runs import FIRST_TORCH, count_result, note_result
from engine.games.dungeon.modes.torches import TORCHES
from engine.games.dungeon.rules.game import FATAL_MONSTERS, NOWHERE
from engine.games.dungeon.screens.ending import Ending
from engine.games.dungeon.screens.table import DungeonTable
from engine.phrases import phrase
from engine.play.adviser import Adviser
from engine.play.requests import (
    FIRST_OWN_REQUEST,
    HINT_REQUEST,
    NEW_DEAL_REQUEST,
    RESTART_REQUEST,
    UNDO_REQUEST,
)
from engine.play.session import Session
from engine.save.keep import ASSISTED, NEW_BEST
from engine.tiles.icons import POINTER_TILE
from engine.tiles.relics import EMPTY_SLOT_TILE, SPYGLASS_TILE, TORCH_TILE
from engine.tunes import CHOOSE, HINT, STAIRS, STEP
from engine.ui.canvas import BLUE, GOLD, GREEN, INK, PALE, PINK, SKY, WHITE, put, reveal
from engine.ui.effort import EFFORT, SLOW
from engine.ui.screen import Screen
from handheld.keys import DOWN, RIGHT, START, A

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.save.keep import Shelf

# By relic: its name, and two lines on what it does.
_RELICS = (
    (phrase(b"Spyglass"), phrase(b"Use the spyglass once to see"), phrase(b"all four doors of one number.")),
    (phrase(b"Glove"), phrase(b"Use the glove once to swap any"), phrase(b"two cards, even open ones.")),
    (phrase(b"Feather"), phrase(b"Use the feather once for an"), phrase(b"extra turn, with no frames.")),
    (phrase(b"Flute"), phrase(b"Use the flute once to shut in"), phrase(b"every monster that is awake.")),
    (phrase(b"Charm"), phrase(b"Use the charm once to turn up"), phrase(b"each chest whose key is up.")),
)
_ON_THE_CARDS = const(-1)
_TAKE_REQUEST = const(FIRST_OWN_REQUEST + 1)  # and the next, for the second relic
_SLOT = const(12)
_LOW_TORCH = const(5)
_STAIRS_FRAMES = const(16)
_OFFER_PITCH = const(26)


class DescentSession(Session):
    """A run counts in its torch's bests, and in no statistics."""

    game: Descent

    def undo_assists(self, played: int) -> bool:
        return played < self.game.revealed_at and not self.shelf.flags & ASSISTED

    def conclude(self) -> None:
        game = self.game
        if not self.shelf.flags & ASSISTED:
            note_result(self.shelf, game.floors_cleared(), game.turns if game.won else 0)
        super().conclude()


class DescentTable(DungeonTable):
    game: Descent

    def __init__(self, app: "App", shelf: "Shelf") -> None:
        torch = (shelf.challenge - FIRST_TORCH) % len(TORCHES)
        game = Descent(torch)
        super().__init__(app, DescentSession(game, shelf, app.saver, torch, True), game, Adviser())
        canvas = app.canvas
        view = self.view
        self.ending = ending = DescentEnding(self)
        self.icons = ending.icons
        flame = canvas.tiles(view.counts, self.icons, 0, 0, TORCH_TILE)
        flame.x = view.turn.text.grid.x + canvas.pixels(39)
        flame.y = view.turn.text.grid.y - 1
        y = view.bottom - 14
        self._chosen = canvas.box(view.panel, view.panel_x, y - 1, _SLOT, _SLOT + 2, BLUE)
        self._chosen.hidden = True
        self._slots = canvas.tiles(view.panel, self.icons, view.panel_x, y, EMPTY_SLOT_TILE, FLOORS - 1)
        self.scenery = Scenery(canvas, view)
        self._stairs = Stairs(self)
        self.slot = _ON_THE_CARDS  # or the relic that the cursor is on

    def draw(self) -> None:
        game = self.game
        self._choose_slot(_ON_THE_CARDS)
        # What the spyglass shows is marked until the next move, even for a player who does without marks.
        self.view.clues.remembers = self.app.keep.door_marks or self._has_used(SPYGLASS, 2)
        super().draw()
        if game.on_stairs:
            self.view.point(NOWHERE, NOWHERE)

    def _has_used(self, relic: int, moves_ago: int) -> bool:
        shelf = self.session.shelf
        at = self.game.played - moves_ago
        return 0 <= at < shelf.length and shelf.moves[at] == USE + relic

    def draw_part(self, part: int) -> bool:
        game = self.game
        if self.view.paint() or self.scenery.show(game.floor):
            return True
        for slot in range(FLOORS - 1):
            put(self._slots, slot, SPYGLASS_TILE + game.relics[slot] if slot < game.held else EMPTY_SLOT_TILE)
        if game.on_stairs:
            self.app.show(self._stairs)
        return False

    def label(self) -> None:
        game = self.game
        view = self.view
        view.turn.set(phrase(b"Torch %"), game.torch_left())
        view.turn.tint(PINK if game.torch_left() <= _LOW_TORCH else GOLD)
        view.title.set(NAMES[game.floor])
        if view.deal:
            view.deal.set(phrase(b"Run %"), self.session.shelf.deal)
        if not game.heroic:
            view.progress.set(phrase(b"Floor %/5"), game.floor + 1)

    def prompt(self) -> None:
        game = self.game
        if self.slot != _ON_THE_CARDS:
            self.describe(game.relics[self.slot])
            self.app.offer(
                phrase(b"Use"), phrase(b"Back"), phrase(b"Next") if game.held > 1 else b"", phrase(b"Menu")
            )
        elif game.looking:
            self.view.tell(
                phrase(b"Pick a door. You will see all"), phrase(b"four that have its number."), SKY
            )
            self.offer(phrase(b"Look"))
        elif not game.on_stairs:
            super().prompt()

    def instruct(self) -> None:
        game = self.game
        super().instruct()
        if game.gloved:
            first = self._picked == NOWHERE
            ask = (
                phrase(b"Swap any two cards. Pick one.")
                if first
                else phrase(b"Pick the card to swap it with.")
            )
            self.view.tell(ask, phrase(b"The glove moves open ones too."), SKY)
        elif self._has_used(FEATHER, 1):
            self.view.add(phrase(b"This turn burns no torch."))
        elif game.played == game.entered_at:
            self.view.tell(WELCOMES[game.floor], phrase(b"Each key must touch its chest."), GOLD)
            if not game.heroic:
                self.view.add(phrase(b"The rest takes about % turns."), TURNS_TO_GO[game.floor])

    def describe(self, relic: int) -> None:
        self.view.tell(_RELICS[relic][1], _RELICS[relic][2], PALE)

    def select_verb(self) -> bytes:
        """There are no hints down here, so that button reaches the relics."""
        return phrase(b"Relic") if self.game.held and not self.game.timing_refusal() else b""

    def select(self) -> None:
        game = self.game
        why = game.timing_refusal() if game.held else phrase(b"Clear a floor to find a relic.")
        if why:
            self.refuse(why)
        else:
            self._point_at_relic((self.slot + 1) % game.held)

    def steer(self, key: int) -> None:
        if self.slot == _ON_THE_CARDS:
            super().steer(key)
        else:
            self._point_at_relic((self.slot + (1 if key == RIGHT or key == DOWN else -1)) % self.game.held)

    def back(self) -> bool:
        if self.slot == _ON_THE_CARDS:
            return super().back()
        self._choose_slot(_ON_THE_CARDS)
        self.move_cursor(self.cursor)
        return True

    def _point_at_relic(self, slot: int) -> None:
        self._choose_slot(slot)
        self.view.step(NOWHERE, self._picked)
        self.prompt()
        self.app.sound(STEP)

    def _choose_slot(self, slot: int) -> None:
        self.slot = slot
        reveal(self._chosen, slot != _ON_THE_CARDS)
        if slot != _ON_THE_CARDS:
            self._chosen.x = self._slots.x + self.app.canvas.pixels(slot * _SLOT)

    def choose(self) -> None:
        if self.slot == _ON_THE_CARDS and not self.game.looking:
            super().choose()
            return
        move = self.cursor if self.slot == _ON_THE_CARDS else USE + self.game.relics[self.slot]
        if self.allows(move):
            self.session.play(move)
            self.app.sound(HINT)
            self.redraw_next_frame()

    def grant(self, request: int) -> None:
        if request >= _TAKE_REQUEST:
            self.session.play(TAKE + request - _TAKE_REQUEST)
            self.redraw_next_frame()
        else:
            super().grant(request)

    def refusal(self, request: int) -> "bytes | None":
        if request == HINT_REQUEST:
            return phrase(b"The Descent has no hints")
        if request == UNDO_REQUEST and self.game.over:
            return phrase(b"The run is over")
        return None if request == NEW_DEAL_REQUEST else super().refusal(request)


class Stairs(Screen):
    """Between two floors: the chests open, and the player takes one of two relics."""

    def __init__(self, table: DescentTable) -> None:
        super().__init__(table.app, table.layer)
        canvas = self.app.canvas
        x = table.view.panel_x
        y = table.view.panel_y + 2
        self._table = table
        self._panel = panel = canvas.layer(self.layer, True)
        self._heading = canvas.text(panel, x, y, 10, GOLD, 2, INK)
        self._torch = canvas.text(panel, x, y + 18, 10, PALE, 3, INK)
        self._top = y = y + 47
        self._pictures = [canvas.tiles(panel, table.icons, x + 8, y + row * _OFFER_PITCH) for row in range(2)]
        self._names = [
            canvas.text(panel, x + 8, y + 13 + row * _OFFER_PITCH, 8, WHITE, 1, INK) for row in range(2)
        ]
        self._pointer = canvas.tiles(panel, canvas.icons, x - 1, y, POINTER_TILE)
        self.row = self.deaf = 0

    def enter(self) -> None:
        game = self._table.game
        last = game.floor == FLOORS - 2  # which relic is better depends on that
        heading = phrase(b"Next floor\nis Heroic!") if last else phrase(b"Floor %\nis clear!")
        self._heading.show(heading, game.floor + 1)
        self._torch.show(phrase(b"Torch %\n\nTake one:"), game.torch_left())
        for row in range(2):
            put(self._pictures[row], 0, SPYGLASS_TILE + game.offered(row))
            self._names[row].show(_RELICS[game.offered(row)][0])
        self._point(0)
        if last:  # by now every relic has been on offer, and the rule is the news
            self._table.view.tell(
                phrase(b"There, each key must share an"), phrase(b"edge with its own chest."), GOLD
            )
        reveal(self._table.view.panel, False)
        reveal(self._panel, True)
        EFFORT[0] += SLOW
        self.deaf = _STAIRS_FRAMES
        self.app.sound(STAIRS)
        self.app.offer()

    def leave(self) -> None:
        self._table.view.board.opened = 0
        reveal(self._panel, False)
        reveal(self._table.view.panel, True)
        EFFORT[0] += SLOW

    def _point(self, row: int) -> None:
        self.row = row
        self._pointer.y = self.app.canvas.pixels(self._top + 13 + row * _OFFER_PITCH)
        self._table.describe(self._table.game.offered(row))

    def tick(self) -> None:
        table = self._table
        if self.deaf:
            self.deaf -= 1
            table.view.board.opened = (_STAIRS_FRAMES - self.deaf) // 4
            table.view.board.update()
            table.view.paint()
            if not self.deaf:
                self.app.offer(phrase(b"Take it"), b"", b"", phrase(b"Menu"))
        elif table.view.stale:
            table.catch_up()

    def press(self, key: int) -> None:
        table = self._table
        if self.deaf:
            self.tick()
        elif key == A:
            self.app.sound(CHOOSE)
            table.resume(_TAKE_REQUEST + self.row)
        elif key == START:
            self.app.show(table.pause)
        elif key <= RIGHT:
            self._point(1 - self.row)
            self.app.sound(STEP)


class DescentEnding(Ending):
    table: DescentTable
    items = (
        (phrase(b"New run"), phrase(b"Go down again, on this torch.")),
        (phrase(b"Retry"), phrase(b"The same run, for no record.")),
        (phrase(b"Leave"), phrase(b"Go back to the title.")),
    )

    def report(self) -> None:
        table = self.table
        game = table.game
        shelf = table.session.shelf
        count_result(self.app.saver, shelf)
        self.facts[0].set(
            phrase(b"% turns") if game.won else phrase(b"on floor %"),
            game.turns if game.won else game.floor + 1,
        )
        self.facts[1].set(phrase(b"Run %"), shelf.deal)
        if shelf.flags & (NEW_BEST | ASSISTED):
            self.facts[2].set(phrase(b"New best!") if shelf.flags & NEW_BEST else phrase(b"Assisted"))
            self.facts[2].tint(GOLD if shelf.flags & NEW_BEST else PINK)
        if game.won:
            self.stars = game.stars()
            self.verdict.set(phrase(b"Daylight!"))
            table.view.tell(phrase(b"You are out, with the loot!"), b"", GREEN)
            if self.stars < len(TORCHES):
                table.view.add(phrase(b"The next star needs % turns."), TORCHES[self.stars])
            else:
                table.view.add(phrase(b"Any torch would have lasted."))
            return
        caught = game.monsters == FATAL_MONSTERS
        self.verdict.set(phrase(b"Caught") if caught else phrase(b"Lost"))
        why = phrase(b"Four monsters have caught you.") if caught else phrase(b"Your torch has gone out.")
        table.view.tell(why, b"", PINK)
        table.view.add(phrase(b"You cleared % of 5 floors."), game.floors_cleared())

    def tick(self) -> None:
        if not (self.table.game.won and self.table.scenery.show(DAYLIGHT)):
            super().tick()

    def act(self, row: int) -> None:
        self.table.request(RESTART_REQUEST if row else NEW_DEAL_REQUEST)
