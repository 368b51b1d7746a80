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

    def may_be(self, place: int, card: int) -> bool:
        """Could that card be the one at `place`?"""
        there = self._game.cards[place]
        if self.is_found(there):
            return card == there
        return DOORS[card] == DOORS[there] and not self.is_found(card)

    def count(self, place: int, loot_only: bool = False) -> int:
        """How many cards could be at `place`."""
        cards = BEHIND[DOORS[self._game.cards[place]]]
        count = 0
        for index in range(2 if loot_only else 4):
            count += self.may_be(place, cards[index])
        return count

    def is_fatal(self, place: int) -> bool:
        """Is flipping it certain to turn up the fourth monster?"""
        game = self._game
        return (
            game.monsters == FATAL_MONSTERS - 1
            and not game.face_up[place]
            and game.cards[place] >= FIRST_MONSTER
            and not self.count(place, True)
        )

    def landing(self, place: int) -> int:
        """Where a gold frame would land if `place` were the turn's second flip; NOWHERE if not known."""
        game = self._game
        if game.first_flip == NOWHERE or game.refusal(place):
            return NOWHERE
        card = game.cards[place]
        if game.face_up[place]:
            return place_at(game.showing(game.first_flip), DOORS[card])
        if self.is_found(card) or self.count(place) == 1:
            return place_at(game.showing(game.first_flip), face(card))
        return NOWHERE
