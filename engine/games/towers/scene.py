"""Puts a game of Flip Pick Towers together. What only some games need is loaded only for them."""

from micropython import const

from engine.games.towers.options import TOURNAMENT_MODE, levels
from engine.games.towers.screens.table import HINT_WANTED, TowersTable
from engine.games.towers.seating import open_session
from engine.games.towers.views.view import View
from engine.play.adviser import Adviser
from engine.save.layout import read_number
from engine.save.shelf import ASSISTED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.play.session import Session
    from engine.save.shelf import Shelf

TIPS_TAG = const(70)  # the section that has a bit for each tip that has been seen
ALL_TIPS = const(0x1FF)
_MOVES_A_SEAT = const(200)  # in nearly any game. The session finds more if it must.


class AbsentPlayer(Adviser):
    """A clean game of people alone is loaded with no computer player, so its first hint loads it again."""

    def __init__(self, app: "App", session: "Session") -> None:
        super().__init__()
        self._app = app
        self._session = session

    def begin(self, seat: int, level: int, seed: int) -> None:
        self._session.assist()
        self._app.loader.bookmark = HINT_WANTED
        self._app.next_scene = "scene"  # `open_game` would allocate, to make it the latest game


def open_scene(app: "App", shelf: "Shelf") -> TowersTable:
    seats = levels(shelf.options)
    shelf.make_room(max(_MOVES_A_SEAT * len(seats), len(shelf.moves)))
    session = open_session(app, shelf)
    game = session.game
    view = View(app, game, seats)
    if shelf.challenge:
        table = TowersTable(session, view)
        session.furnish(table)  # type: ignore[union-attr]
        return table
    helped = shelf.flags & ASSISTED and not session.in_lesson()
    if game.people < game.seats or helped or not shelf.kept:
        from engine.games.towers.ai.player import Player

        player = Player(game, open("engine/players.bin", "rb"))  # noqa: SIM115  (it is read in every turn)
        adviser: Adviser = player
        table = TowersTable(session, view, player, player.draft.castle)
    else:
        adviser = AbsentPlayer(app, session)
        table = TowersTable(session, view, adviser)
    if not game.is_solo():
        from engine.games.towers.screens.company import Company

        table.company = Company(table, adviser, seats)
        if shelf.mode == TOURNAMENT_MODE:
            table.company.remark = session
    seen = shelf.sections.get("towers", TIPS_TAG, 2)
    # The heap has no room for tips beside more seats, so they wait for a smaller game.
    if shelf.kept and len(seats) <= 2 and read_number(seen.data, 0, seen.length) != ALL_TIPS:
        from engine.games.towers.screens.tips import Tips

        table.turn.note = Tips(table, seen)
    if table.session.in_lesson():
        from engine.games.towers.screens.lesson import MOVES, NOTES
        from engine.play.lesson import Lesson

        table.lesson = Lesson(table, 29, 18, MOVES, NOTES)
    return table
