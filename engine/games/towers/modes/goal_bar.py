"""What a commission adds to the sheet: its goal, over the castle."""

from micropython import const

from engine.games.towers.modes.goals import count, is_limit, is_too_high, needed, stars_for
from engine.phrases import phrase
from engine.ui.canvas import GOLD, INK

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.towers.modes.commission import Commission
    from engine.games.towers.rules.castle import Castle
    from engine.games.towers.views.view import View

_STARS = (phrase(b"``` % "), phrase(b"*`` % "), phrase(b"**` % "), phrase(b"*** % "))


class GoalBar:
    def __init__(self, view: "View", commission: "Commission") -> None:
        canvas = view.app.canvas
        self._commission = commission
        canvas.box(view.sheet, 0, 0, 102, 9, INK)
        self._text = canvas.text(view.sheet, 2, 0, 20, GOLD, 1, INK)

    def show(self, castle: "Castle", points: "list[int]") -> None:
        """The stars that `castle` would earn, and how far it is from the next."""
        goal = self._commission.goal
        text = self._text
        if is_too_high(goal, castle):
            text.show(_STARS[0], phrase(b"Built too high"))
            return
        stars = stars_for(goal, castle, points)
        star = min(stars, 2)
        at = text.write(0, _STARS[stars], self._commission.labels[star])
        words = phrase(b"%, max %") if is_limit(goal, star) else phrase(b"%/%")
        at = text.write(at, words, count(goal, star, castle, points), needed(goal, star))
        text.blank(at, text.size)
