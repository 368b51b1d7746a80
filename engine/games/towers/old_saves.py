"""Finishes reading a save of format 1 or 2, which knew a commission by its place in the file."""

from engine.challenge_file import Challenges
from engine.games.towers.options import ONE_ROUND_MODE, levels
from engine.play.adviser import PERSON
from engine.save.layout import STARS_TAG
from engine.save.shelf import COUNTED
from engine.save.stars import Stars

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.save.keep import Keep

# The keys of the commissions as they stood then, from Mind the Gap to The Masterpiece. Never change these.
_KEYS = (
    (21626, 1106474, 3424237, 2446080, 668926, 4109919, 1116566, 902419)
    + (2811375, 566646, 3630513, 1550407, 1054519, 4143381, 1196656, 1538622)
    + (1858716, 106189, 2478658, 655264, 2544853, 957976, 1914983, 676415)
)


def upgrade_save(keep: "Keep", game: int) -> None:
    by_place = Stars(keep.sections, "towers").by_key()
    keep.sections.get("towers", STARS_TAG).length = 0
    for place, stars in by_place.items():
        Stars(keep.sections, "towers").award(_key(place), stars)
    commission = keep.challenges[game]
    commission.challenge = _key(commission.challenge)

    # Format 1 did not mark a game of computers alone as one that never counts.
    for slot in range(ONE_ROUND_MODE + 1):
        shelf = keep.shelf(game, slot)
        if shelf.in_progress() and levels(shelf.options)[0] != PERSON:
            shelf.flags |= COUNTED


def _key(place: int) -> int:
    if place <= len(_KEYS):
        return _KEYS[place - 1] if place else 0
    file = Challenges("towers")  # the owner has added commissions of their own
    now = place - len(_KEYS) + file.own
    return file.key(now) if now <= file.count else place
