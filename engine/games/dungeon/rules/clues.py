"""What a player can work out about the doors from the cards that have been found."""

from engine.games.dungeon.rules.game import (
    BEHIND,
    DOORS,
    FATAL_MONSTERS,
    FIRST_MONSTER,
    NOWHERE,
    Dungeon,
    face,
    place_at,
)


class Clues:
    def __init__(self, game: Dungeon, remembers: bool) -> None:
        self._game = game
        self.remembers = remembers  # without it, a card is found only while it is face up

    def is_found(self, card: int) -> bool:
        game = self._game
        return (game.seen[card] if self.remembers else game.face_up[game.place_of(card)]) == 1

    def count(self, place: int, loot_only: bool = False) -> int:
        """How many cards could be at `place`."""
        there = self._game.cards[place]
        if self.is_found(there):
            return int(there < FIRST_MONSTER or not loot_only)
        count = 0
        for index in range(2 if loot_only else 4):
            count += not self.is_found(BEHIND[DOORS[there]][index])
        return count

    def is_fatal(self, place: int) -> bool:
        """Is flipping it certain to turn up the fourth monster?"""
        game = self._game
        return game.monsters == FATAL_MONSTERS - 1 and not (game.face_up[place] or self.count(place, True))

    def place_to_start(self) -> int:
        """For a cursor: a card that can be chosen, and best of all a framed one that needs a flip."""
        game = self._game
        start = best = 0
        for place in range(16):
            if 3 + game.is_named(place) <= best:
                continue
            is_wanted = not game.shows_loot(place) if game.face_up[place] else self.count(place, True) > 0
            worth = 1 + 2 * is_wanted + game.is_named(place)
            if worth > best and not (game.swap_refusal(place) if game.must_swap() else game.refusal(place)):
                start, best = place, worth
        return start

    def landing(self, place: int) -> int:
        """Where a gold frame would land if `place` were the turn's second flip; NOWHERE if not known."""
        game = self._game
        if game.first_flip == NOWHERE or game.refusal(place):
            return NOWHERE
        card = game.cards[place]
        if game.face_up[place]:
            return place_at(game.showing(game.first_flip), DOORS[card])
        if self.count(place) == 1:
            return place_at(game.showing(game.first_flip), face(card))
        return NOWHERE
