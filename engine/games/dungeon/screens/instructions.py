"""What the caption says to do next. It speaks of frames only once the first have been placed."""

from engine.games.dungeon.rules.game import NOWHERE, TREASURES
from engine.games.dungeon.screens.caption import WARNING
from engine.phrases import phrase
from engine.ui.canvas import GOLD, PINK, SKY, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.games.dungeon.screens.caption import Caption


def instruct(caption: "Caption", game: "Dungeon", has_picked: bool, has_dashes: bool, remark: bytes) -> None:
    """A mode's `remark` takes the place of the reason."""
    colour = WHITE
    has_loot = game.treasures == TREASURES
    if game.must_swap():
        colour = SKY
        what, why = phrase(b"Swap two doors. Pick one."), phrase(b"You owe 1 swap, for a monster.")
        if has_picked:
            what, why = phrase(b"Now pick the other door."), phrase(b"The gold frames do not move.")
        elif game.swaps_owed > 1:
            what, why = phrase(b"Make two swaps. Pick a door."), phrase(b"You owe 1 for each monster.")
    elif game.first_flip != NOWHERE:
        what, why = phrase(b"Now flip any other card."), phrase(b"Its number steers the frames.")
        if game.named == NOWHERE:
            why = phrase(b"Each flip plays a number.")
        elif has_dashes:
            why = phrase(b"Dashes show the next frames.")
        if game.must_flip_named():
            what, colour = phrase(b"Now flip a framed card."), GOLD
        elif has_loot and game.monsters == 1 and not game.swaps_owed:
            why = phrase(b"Shut the last monster in.")
    elif caption.in_danger():
        what = why = phrase(b"Flip a monster to shut it in.")
    elif game.named == NOWHERE:
        what, why = phrase(b"Flip any two cards."), phrase(b"Find every key and chest.")
    elif has_loot and game.monsters:
        what, why = phrase(b"Now shut every monster in."), phrase(b"One flip must be in a frame.")
    elif has_loot:
        what, why = phrase(b"Each key must touch its chest."), phrase(b"Wake a monster to earn a swap.")
    elif game.shows_loot(game.named) and game.shows_loot(game.also_named):
        what, why = phrase(b"The frames are on your loot."), phrase(b"One flip must shut some of it.")
        colour = GOLD
    elif game.turns == 1:
        what, why = phrase(b"Your numbers place the frames."), phrase(b"One flip must be in a frame.")
    else:
        what, why = phrase(b"Flip two cards."), phrase(b"One must be in a gold frame.")
    if caption.in_danger():  # the warning comes first, and the reason gives way
        caption.tell(WARNING, what, PINK)
    else:
        caption.tell(what, remark or why, colour)
