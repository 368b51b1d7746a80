"""A finished castle with its result and a celebration to suit: the ending and the kept castle show it."""

from micropython import const

from engine.games.towers.rules.titles import TITLES, solo_rank, thresholds
from engine.games.towers.views.view import PANEL_X
from engine.phrases import phrase
from engine.tiles.festival import BUCKET_TILE, CUP_TILE, SPARK_TILE
from engine.tiles.icons import KING_TILE, PIXIE_TILE, PRINCESS_TILE, QUEEN_TILE, TROLL_TILE, WIZARD_TILE
from engine.ui.canvas import BLUE, GOLD, NIGHT, PINK, PURPLE, SKY, STONE, reveal

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.ledger import Ledger
    from engine.games.towers.views.view import View
    from engine.ui.canvas import Layer

WON = const(2)  # the least rank that is a win
_BEATEN = const(1)  # the rank that a loss in company is celebrated as
_CHAMPION = const(3)  # and a win
# By rank.
_SKIES = (STONE, PURPLE, SKY, BLUE, NIGHT)
_GUESTS = b"\0\1\3\5\6"
_FIREWORKS = b"\0\0\2\4\7"

_STAGES = const(3)  # of a firework, in each of three colours
_BURST = const(18)  # frames
_SHOW = const(10 * _BURST)  # after which all is still, for a photograph
_PLACES = ((14, 8), (58, 18), (36, 26), (62, 0), (38, 0), (0, 30), (74, 36), (20, 44), (52, 46))
# The frames of a celebration.
_NIGHTFALL = const(12)
_FIRST_FIREWORK = const(16)
# Each guest stands in a gap between two foundations.
_CROWD = (
    (46, PIXIE_TILE),
    (18, KING_TILE),
    (74, QUEEN_TILE),
    (53, PRINCESS_TILE),
    (25, WIZARD_TILE),
    (81, TROLL_TILE),
)


def scenery(view: "View") -> "Layer":
    """A new layer behind the castle."""
    layer = view.app.canvas.layer(view.sheet)
    things = view.sheet.things
    things.insert(things.index(view.castle_view.world), things.pop())
    return layer


def set_sky(view: "View", colour: int) -> None:
    reveal(view.wishes, False)  # the celebration takes their place
    view.app.canvas.colour(view.sky, colour)


class Fireworks:
    def __init__(self, view: "View", most: int) -> None:
        canvas = view.app.canvas
        art = canvas.reel("festival")
        sky = scenery(view)
        self._sparks = [canvas.sprite(sky, art, x, y) for x, y in _PLACES[:most]]
        self.light(0)

    def light(self, count: int) -> None:
        """Begin a show of that many."""
        self._frames_left = _SHOW
        self._count = min(count, len(self._sparks))
        for index in range(len(self._sparks)):
            reveal(self._sparks[index], index < count)

    def tick(self) -> None:
        self._frames_left = left = max(self._frames_left - 1, 0)
        for index in range(self._count):
            stage = (7 * index - left) % _BURST * _STAGES // _BURST if left else 1
            self._sparks[index].show(SPARK_TILE + index % 3 * _STAGES + stage)


class Result:
    def __init__(self, ledger: "Ledger") -> None:
        self._ledger = ledger
        self._view = view = ledger.view
        game = view.game
        canvas = view.app.canvas
        if game.seats == 1:
            self.rank = rank = solo_rank(game.totals[0], game.last_turn > 0)
        else:
            self.rank = rank = _CHAMPION if game.won or not game.people else _BEATEN
        art = canvas.reel("festival")
        self._fireworks = Fireworks(view, _FIREWORKS[rank])
        self._crowd = canvas.layer(view.sheet, True)
        for x, guest in _CROWD[: _GUESTS[rank]]:
            canvas.tiles(self._crowd, canvas.icons, x, view.castle_view.horizon + 3, guest)
        self._prize = prize = canvas.layer(view.sheet, True)
        prize.scale = 2
        canvas.move(prize, PANEL_X + 13, 2)
        canvas.sprite(prize, art, 0, 0, CUP_TILE if game.seats > 1 and rank >= WON else BUCKET_TILE + rank)
        self._frame = 0

    def show_solo(self, deal: int, remark: bytes) -> None:
        """It takes the caption, and the first eight rows of the list."""
        view = self._view
        ledger = self._ledger
        game = view.game
        total = game.totals[0]
        rank = self.rank
        self._open(0)
        needs = thresholds(game.last_turn > 0)
        if rank < WON:
            view.say(0, phrase(b"You missed the target by %."), needs[WON - 1] - total)
            view.say(1, phrase(b"Your title is %."), TITLES[rank])
        else:
            view.say(0, phrase(b"You won, %!"), TITLES[rank])
            if rank < len(needs):
                view.say(1, phrase(b"A % needs %."), TITLES[rank + 1], needs[rank])
            else:
                view.say(1, phrase(b"There is no higher title."))
        view.tint(PINK if rank < WON else GOLD)
        ledger.text.line(4, phrase(b" % points") if total < 100 else phrase(b"% points"), total)
        ledger.text.line(5, remark)
        ledger.text.line(7, phrase(b"Deal %") if deal else b"", deal)

    def show_standing(self, seat: int) -> None:
        """One seat's castle and how it did, beside the standings."""
        view = self._view
        game = view.game
        self._open(seat)
        self._ledger.list_standings(4, game.totals)
        best = max(game.totals)
        behind = best - game.totals[seat]
        you = seat < game.people == 1
        if behind:
            words = phrase(b"% finish % behind.") if you else phrase(b"% finishes % behind.")
        elif game.totals.count(best) > 1:
            words = phrase(b"% share the win!") if you else phrase(b"% shares the win!")
        else:
            words = phrase(b"% win with % points!") if you else phrase(b"% wins with %!")
        view.say(0, words, view.names[seat], behind or best)
        if not behind:
            view.tint(GOLD)
        view.say(1, phrase(b"Press <> for the other castles."))

    def _open(self, seat: int) -> None:
        self._ledger.open(seat, self._view.game.castles[seat])
        reveal(self._prize, True)

    def hide_prize(self) -> None:
        """For a list that needs the whole panel."""
        reveal(self._prize, False)

    def tick(self) -> None:
        """The guests come first, then the sky changes, and then the fireworks begin."""
        frame = self._frame = min(self._frame + 1, _SHOW)
        reveal(self._crowd, True)
        self._crowd.y = -2 * (frame // 6 & 1) * (self.rank >= WON)
        if frame == _NIGHTFALL:
            self.change_sky()
        elif frame == _FIRST_FIREWORK:
            self._fireworks.light(_FIREWORKS[self.rank])
        self._fireworks.tick()

    def change_sky(self) -> None:
        set_sky(self._view, _SKIES[self.rank])
