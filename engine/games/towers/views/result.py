"""A finished castle with its result: what the ending and the kept castle both show."""

from micropython import const

from engine.games.towers.rules.titles import TITLES, solo_rank, thresholds
from engine.games.towers.views.panel import PANEL_COLUMNS
from engine.games.towers.views.seats import list_standings
from engine.phrases import phrase
from engine.ui.canvas import GOLD

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.views.view import View


def show_solo_result(view: "View", deal: int, remark: bytes) -> None:
    """It takes the caption, and the first eight rows of the panel's list."""
    game = view.game
    total = game.totals[0]
    one_round = game.last_turn > 0
    rank = solo_rank(total, one_round)
    view.show_beside_list(0, game.castles[0])
    view.say(0, phrase(b"% points: %!"), total, TITLES[rank])
    view.tint(0, GOLD)
    if rank + 1 < len(TITLES):
        view.say(1, phrase(b"% more makes a %"), thresholds(one_round)[rank] - total, TITLES[rank + 1])
    else:
        view.say(1, phrase(b"There is no higher title."))
    text = view.panel.list
    text.show(remark)
    for star in range(len(TITLES)):
        text.write(PANEL_COLUMNS + 2 * star, b"*" if star <= rank else b"`")
    for round in range(game.round + 1):
        text.line(3 + round, phrase(b"Round %&"), round + 1, sum(game.sheets[round][0]))
    text.line(5, phrase(b"Total  &"), total)
    text.line(7, phrase(b"Deal %") if deal else b"", deal)


def show_standing(view: "View", seat: int) -> None:
    """One seat's castle and how it did, beside the standings."""
    game = view.game
    view.show_beside_list(seat, game.castles[seat])
    list_standings(view)
    best = max(game.totals)
    name = view.names[seat]
    if game.totals[seat] < best:
        view.say(0, phrase(b"% is % behind."), name, best - game.totals[seat])
    else:
        if game.totals.count(best) > 1:
            view.say(0, phrase(b"% shares the win!"), name)
        elif seat < game.people == 1:
            view.say(0, phrase(b"You win, %!"), name)
        else:
            view.say(0, phrase(b"% wins with %!"), name, best)
        view.tint(0, GOLD)
    view.say(1, phrase(b"<> shows the other castles."))
