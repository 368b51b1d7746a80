"""The two scenes that end a game. The cards' own sprites act them, so they need no memory for pictures."""

from micropython import const

from engine.games.dungeon.rules.game import FIRST_MONSTER
from engine.games.dungeon.screens.board import CARD_SIZE, GLINT_MARK
from engine.tiles.cards import (
    CHEERING_TILE,
    FIREWORK_TILE,
    FRIGHTENED_TILE,
    HOARD_TILE,
    LURKER_TILE,
    NO_STAR_TILE,
    SPOILS1_TILE,
    STAR_TILE,
    TORCH_TILE,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.games.dungeon.rules.game import Dungeon
    from engine.games.dungeon.screens.board import Board

CURTAIN = const(6)  # the frame in which the board gives way to a scene
SCENE_FRAMES = const(24)
FIREWORK_FRAMES = const(120)

# The x and y of each actor. The treasury's are from the floor's edge, `_MARGIN` left of the cards.
_TREASURY = bytes(
    (0, 72, 24, 72, 48, 72, 72, 72, 81, 72)  # the hoard
    + (2, 56, 21, 60, 59, 60, 78, 56)  # the chests
    + (40, 55)  # the hero
    + (13, 9, 40, 1, 67, 9)  # the stars
    + (5, 33, 75, 33, 40, 28)  # two torches, or three fireworks
)
_MONSTERS = bytes((4, 44, 18, 18, 46, 18, 60, 44))
_DARK = bytes((32, 46, 0, 0, 68, 72, 36, 0, 2, 74, 72, 4, 33, 76))  # the hero, and then the eyes
_MARGIN = const(8)
_FIRST_CHEST = const(5)
_HERO = const(9)
_FIRST_LIGHT = const(13)
_CREEP = const(8)  # frames in which the monsters close in


def show_treasury(board: "Board", frame: int, stars: int, best: bool) -> None:
    """The loot glints, and then the hero stands on it. A new best has a crown and fireworks."""
    for actor in range(16):
        if frame < CURTAIN:
            board.show_card(actor, GLINT_MARK * ((actor & 3) + (actor >> 2) == frame))
            continue
        due = CURTAIN
        hop = 0
        if actor < _FIRST_CHEST:
            tile = HOARD_TILE
        elif actor < _HERO:
            tile = SPOILS1_TILE + actor - _FIRST_CHEST
            due += actor - _FIRST_CHEST
        elif actor == _HERO:
            tile = CHEERING_TILE + best
            hop = 3 * (frame >> 2 & 1)
        elif actor < _FIRST_LIGHT:
            tile = STAR_TILE if actor - _HERO <= min(stars, frame // 4 - 2) else NO_STAR_TILE
            due = CURTAIN if stars else frame + 1
        else:
            tile = (FIREWORK_TILE if best else TORCH_TILE) + (actor + frame // 6 & 1)
            due = CURTAIN if best or actor < 15 else frame + 1
        board.draw(actor, tile)
        if frame < due:
            board.cards[actor].hidden = True
        else:
            board.move_card(actor, _TREASURY[2 * actor] - _MARGIN, _TREASURY[2 * actor + 1] - hop)


def show_capture(board: "Board", game: "Dungeon", frame: int) -> None:
    """The other cards go out, and the monsters close in on the hero while more eyes open in the dark."""
    monster = other = 0  # where the next of each is, in its list
    crept = max(0, min(frame - CURTAIN, _CREEP))
    for place in range(16):
        if game.face_up[place] and game.cards[place] >= FIRST_MONSTER and monster < len(_MONSTERS):
            board.show_card(place)
            x = (place & 3) * CARD_SIZE * (_CREEP - crept) + _MONSTERS[monster] * crept
            y = (place >> 2) * CARD_SIZE * (_CREEP - crept) + _MONSTERS[monster + 1] * crept
            board.move_card(place, x // _CREEP, y // _CREEP)
            monster += 2
            continue
        if other < len(_DARK) and frame >= CURTAIN + _CREEP - 3 + other:
            board.draw(place, LURKER_TILE if other else FRIGHTENED_TILE)
            board.move_card(place, _DARK[other], _DARK[other + 1])
        elif 3 * frame > place:
            board.cards[place].hidden = True
        elif board.looks[place] < 0:
            board.show_card(place)
        other += 2
