"""The few words that go with a hint. Each says only what is known to be true."""

from engine.games.dungeon.memory import MATES, UNSEEN, Memory
from engine.games.dungeon.rules import FIRST_MONSTER, NOWHERE, Dungeon, touching
from engine.phrases import phrase

_ODDS = (  # by the chance of loot, from two sixths
    phrase(b"A guess: 1 in 3 that it's loot"),
    phrase(b"A guess: even odds of loot"),
    phrase(b"A guess: 2 in 3 that it's loot"),
    b"",
    phrase(b"By counting, this must be loot"),
)


def reason(game: Dungeon, memory: Memory, move: int) -> bytes:
    if move >= 16:
        return _swap_reason(memory, move)
    card = memory.cards[move]
    risk = memory.risk(move)
    if risk:
        return phrase(b"No flip can save you now") if risk == 12 else phrase(b"Risky, but your best chance")
    if card > UNSEEN and memory.loot[card - UNSEEN]:
        return _ODDS[6 * memory.loot[card - UNSEEN] // memory.unseen[card - UNSEEN] - 2]
    if game.face_up[move]:
        if card >= FIRST_MONSTER:
            return phrase(b"Turn this monster back down")
        if game.heroic and not _beside_mate(memory, card, move):
            return phrase(b"Face down, it can be swapped")
    elif card < FIRST_MONSTER:
        if not game.seen[card]:
            return phrase(b"By counting, this must be loot")
        return phrase(b"A key you have seen") if card <= 4 else phrase(b"A chest you have seen")
    elif memory.disorder():
        return phrase(b"A monster, to earn a swap")
    if game.is_named(move) and not (game.first_flip != NOWHERE and game.is_named(game.first_flip)):
        shuts_loot = game.face_up[move]
        return (
            phrase(b"Forced: shut it, open it later") if shuts_loot else phrase(b"One flip must be in gold")
        )
    return phrase(b"A detour, for its number") if game.face_up[move] else phrase(b"A monster, to earn a swap")


def _swap_reason(memory: Memory, swap: int) -> bytes:
    wanted = memory.wanted()
    why = phrase(b"Any swap will do. Try this one")
    here = swap >> 4
    there = swap & 15
    for _ in range(2):
        card = memory.cards[here]
        if memory.heroic and memory.better_places(here) >> there & 1:
            if card < FIRST_MONSTER:
                return (
                    phrase(b"Puts a key next to its chest")
                    if card <= 4
                    else phrase(b"Puts a chest next to its key")
                )
            why = phrase(b"This may bring a pair together")
        elif wanted >> here & 1 and (memory.named_places() & ~wanted) >> there & 1:
            why = phrase(b"Gets a good door into the gold")
        here, there = there, here
    return why


def _beside_mate(memory: Memory, treasure: int, place: int) -> bool:
    mate = memory.where[MATES[treasure]]
    return mate != NOWHERE and touching(place, mate)
