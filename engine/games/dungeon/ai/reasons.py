"""The two lines of a hint: what the move does, and why it is the one. Each says only what is known."""

from engine.games.dungeon.ai.memory import UNSEEN, Memory
from engine.games.dungeon.rules.game import (
    BEHIND,
    DOORS,
    FIRST_MONSTER,
    NOWHERE,
    Dungeon,
    face,
    mirror,
    place_at,
)
from engine.phrases import phrase
from engine.play.adviser import Adviser

_ODDS = (  # by the chance of loot, from two sixths
    phrase(b"One time in three, it is loot."),
    phrase(b"Half of the time, it is loot."),
    phrase(b"Two times in three it is loot."),
    b"",
    phrase(b"Only loot can be behind this."),
)


class Explainer(Adviser):
    """An adviser whose plan is one move, with both lines."""

    def __init__(self, game: Dungeon) -> None:
        super().__init__()
        self.game = game
        self.memory = Memory()
        self.purpose = b""  # the line after `why`

    def advise(self, move: int) -> None:
        """The memory must hold the game's position."""
        self.plan[0] = move
        self.length = 1
        self.why = _effect(self.game, self.memory, move)
        self.purpose = _purpose(self.game, self.memory, move)


def _effect(game: Dungeon, memory: Memory, move: int) -> bytes:
    """What the move does."""
    if move >= 16:
        return phrase(b"Swap the two doors pointed at.")
    card = memory.cards[move]
    if card > UNSEEN and memory.loot[card - UNSEEN]:
        return _ODDS[6 * memory.loot[card - UNSEEN] // memory.unseen[card - UNSEEN] - 2]
    if card >= FIRST_MONSTER:
        return (
            phrase(b"Shut this monster back in.") if game.face_up[move] else phrase(b"Wake the monster here.")
        )
    if game.face_up[move]:
        return phrase(b"Shut this loot away for now.")
    if not game.seen[card]:
        return _ODDS[-1]
    return phrase(b"Turn this key face up.") if card <= 4 else phrase(b"Turn this chest face up.")


def _purpose(game: Dungeon, memory: Memory, move: int) -> bytes:
    """Why this move rather than another."""
    if move >= 16:
        return _swap_purpose(memory, move)
    risk = memory.risk(move)
    if risk:
        return phrase(b"No flip can save you now.") if risk == 12 else phrase(b"No other flip is any safer.")
    wanted = memory.wanted()
    useful = wanted >> move & 1
    first = game.first_flip
    door = memory.cards[move] - UNSEEN  # above 0 if what it hides is not known
    if useful and wanted == 1 << move and not memory.disorder():
        return phrase(b"That wins the game.")
    if game.monsters == 3 and useful and game.face_up[move]:
        return phrase(b"Four awake would end the game.")
    if not useful and memory.disorder():
        if not game.face_up[move]:
            return phrase(b"You need a swap to pair a key.")
        if memory.better_places(move):
            return phrase(b"As a door, it can be swapped.")
    steering = first != NOWHERE and game.named != NOWHERE  # the first turn has had no frames to speak of
    if steering and _steers(game, memory, move, wanted & ~(1 << move), 16):
        return (
            phrase(b"Whatever it hides steers well.")
            if door > 0
            else phrase(b"A frame lands on a good card.")
        )
    if game.is_named(move) and not (first != NOWHERE and game.is_named(first)):
        if not wanted & memory.named_places():
            return phrase(b"No framed card is any better.")
        return (
            phrase(b"Next, you may flip any card.")
            if first == NOWHERE
            else phrase(b"One flip must be in a frame.")
        )
    if not useful:
        if first != NOWHERE and door <= 0:  # so it is known where the frames will land
            gold = _frames(game, move, memory.cards[move])
            if gold >> move & 1:
                return phrase(b"A frame then lands on it.")
            if not game.face_up[move] and gold & ~memory.up and wanted & ~memory.up:
                return phrase(b"Its swap can fill a frame.")
        return phrase(b"Its number steers the frames.")
    if door > 0:
        if steering and _steers(game, memory, move, wanted & ~(1 << move), FIRST_MONSTER - 1):
            return phrase(b"Loot here steers a frame well.")
        if _has_best_odds(memory, door):
            return phrase(b"No new door has better odds.")
        return phrase(b"Better doors can wait a turn.")
    return phrase(b"It must be flipped some time.")


def _has_best_odds(memory: Memory, door: int) -> bool:
    for other in range(1, 5):
        if memory.loot[other] * memory.unseen[door] > memory.loot[door] * memory.unseen[other]:
            return False
    return True


def _steers(game: Dungeon, memory: Memory, place: int, wanted: int, last: int) -> bool:
    """Will a gold frame land on a wanted place, whatever card up to `last` this flip shows?"""
    there = memory.cards[place]
    for card in BEHIND[DOORS[game.cards[place]]]:
        may_show = card == there or (there > UNSEEN and card <= last and memory.where[card] == NOWHERE)
        if may_show and not wanted & _frames(game, place, card):
            return False
    return True


def _frames(game: Dungeon, place: int, card: int) -> int:
    """The places that are framed next, if the second flip finds that card there."""
    gold = place_at(game.showing(game.first_flip), DOORS[card] if game.face_up[place] else face(card))
    return 1 << gold | 1 << mirror(gold)


def _swap_purpose(memory: Memory, swap: int) -> bytes:
    wanted = memory.wanted()
    named = memory.named_places()
    why = phrase(b"No other swap does more good.")
    here = swap >> 4
    there = swap & 15
    if not (named & (1 << here | 1 << there) or memory.heroic):  # a swap is owed, even if none would help
        for door in range(1, 5):
            if memory.loot[door] == memory.unseen[door] > 0:
                return phrase(b"No swap helps, but you owe it.")
        return phrase(b"The frames need no change.") if wanted & named else why
    for _ in range(2):
        if memory.heroic and memory.better_places(here) >> there & 1:
            if memory.cards[here] < FIRST_MONSTER:
                return phrase(b"A key then touches its chest.")
            why = phrase(b"It may bring a pair together.")
        elif wanted >> here & 1 and (named & ~wanted) >> there & 1:
            door = memory.cards[here] - UNSEEN
            is_second_best = door > 0 and not _has_best_odds(memory, door)  # the other flip may be any card
            why = (
                phrase(b"Better doors need no frame.")
                if is_second_best
                else phrase(b"A useful door gets a frame.")
            )
        elif memory.cards[here] < FIRST_MONSTER and named >> here & 1 and not named >> there & 1:
            why = phrase(b"It saves sure loot for later.")
        here, there = there, here
    return why
