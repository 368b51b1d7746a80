"""The Dungeon Flip coach: a search for the move that is expected to waste least (docs/coach.md).

It looks one turn further ahead each time, until its time is up. Recursion could not pause between frames,
so each depth of the search is a generator that lives as long as the coach, and `think` runs the current one.
The inner loops do without `min`, `max` and `len`: on a board, finding a built-in costs more than a call.
"""

from micropython import const

from engine.chance import Chance
from engine.games.dungeon.ai.memory import EVERYWHERE, IDLE_SWAP, UNSEEN
from engine.games.dungeon.ai.reasons import Explainer
from engine.games.dungeon.rules.game import BEHIND, FIRST_MONSTER, NOWHERE, Dungeon, mirror

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Time, on the clock of `Memory.work`. A slice fills a frame that draws nothing.
_SLICE = const(2400)
_BUDGET = const(19000)

# The size of the search.
_TURNS_AHEAD = const(4)
_DEPTH = const(8)  # in moves
_CHOICES_NOW = const(16)
_CHOICES_LATER = const(4)

# Waste, in hundredths of a turn.
_RISK = const(10000)  # for each twelfth of a chance of losing: more than any safe line can waste
_HOPELESS = const(200000)
_SLACK = const(9)  # a later move must promise to save this much to be searched
# Habits. They break ties between the moves open now, for reasons beyond the horizon.
_NAMED_FIRST = const(12)  # it leaves the second flip free
_KEEP_KNOWN = const(10)  # a known treasure is a sure flip for later
_KEEP_SPREAD = const(2)  # for each pair of numbers that would no longer name a wanted place
_FILL_NAMED = const(3)  # a swap that brings a wanted card to a named place

# A search with a horizon can go round in circles, and every circle has a wasteful move in it. So in a game
# that has stalled, a wasteful move now and then gives way to another safe one.
_STALLED = const(24)  # moves since anything new was seen
_WASTEFUL = const(30)
_JOLT_ODDS = const(8)

_PLACE_OF = {1 << place: place for place in range(16)}  # `places & -places` is the first of a set


class Coach(Explainer):
    """Plans one move at a time. Every level plays alike, and `game` may change between two thoughts."""

    def __init__(self, game: Dungeon) -> None:
        super().__init__(game)
        self._chance = Chance()
        # By depth, the moves worth a search, each as its immediate waste * 256 + the move.
        self._choices = [[0] * (_CHOICES_LATER if depth else _CHOICES_NOW) for depth in range(_DEPTH)]
        self._counts = bytearray(_DEPTH)
        self._lister = self._list_choices()
        self._searches = [self._search(depth) for depth in range(_DEPTH)]
        self._depth = -1  # which search runs next; -1 for none
        self._horizon = -1  # how many turns the whole search looks ahead; -1 before the first
        self._pause = 0  # when this slice ends
        # Down to a search go the turns to look ahead, and the waste from which the answer no longer
        # matters. Back in `_waste` comes the least waste found.
        self._turns = self._waste = 0

    def begin(self, seat: int, level: int, seed: int) -> None:
        memory = self.memory
        memory.work = self._pause = _BUDGET  # out of time, an unfinished search unwinds at once
        while self._depth >= 0:
            next(self._searches[self._depth])
        memory.work = self.length = self._counts[0] = 0
        self._horizon = -1

    def think(self) -> bool:
        found = self.search()
        if found:
            self.advise(self.plan[0])
        return found

    def search(self) -> bool:
        """Like `think`, but it leaves the last hint's words as they are."""
        if self.length:
            return True
        memory = self.memory
        self._pause = memory.work + _SLICE
        while memory.work < self._pause:
            if self._depth >= 0:
                next(self._searches[self._depth])
            elif self._horizon < 0:
                memory.recall(self.game)
                self._deepen(0 if self.game.must_swap() else 1)
            elif memory.work < _BUDGET and self._horizon < _TURNS_AHEAD:
                self._deepen(self._horizon + 1)
            else:
                self._decide()
                return True
        return False

    def _deepen(self, turns: int) -> None:
        self._horizon = self._turns = turns
        self._waste = _HOPELESS
        self._depth = 0

    def _decide(self) -> None:
        game = self.game
        choices = self._choices[0]
        choice = choices[0]
        if game.played - game.revealed_at >= _STALLED and choice >> 8 >= _WASTEFUL:
            self._chance.seed(game.played)
            other = choices[self._chance.below(self._counts[0])]
            if other >> 8 < _RISK and not self._chance.below(_JOLT_ODDS):
                choice = other
        self.plan[0] = choice & 255
        self.length = 1

    def _search(self, depth: int) -> "Iterator[None]":
        """Find the least waste to expect from the position in memory, and leave that as it was."""
        memory = self.memory
        choices = self._choices[depth]
        while True:
            memory.work += 24
            if depth or not self._counts[0]:  # the moves open now are listed only once
                while next(self._lister):
                    yield
            if not depth and (self._counts[0] == 1 or not self.game.played):
                memory.work = _BUDGET  # there is nothing to weigh
            turns = self._turns
            least = self._waste
            up = memory.up
            monsters = memory.monsters
            owed = memory.swaps_owed
            first = memory.first_flip
            named = memory.named
            also_named = memory.also_named
            if first != NOWHERE:
                turns -= 1
            for index in range(self._counts[depth]):
                waste = choices[index] >> 8
                move = choices[index] & 255
                if memory.work >= _BUDGET or waste + (_SLACK if depth and index else 0) >= least:
                    continue
                if depth == _DEPTH - 1:
                    least = waste
                    break
                # Average over the cards that the move could turn up.
                door = memory.cards[move] - UNSEEN if move < 16 and memory.cards[move] > UNSEEN else 0
                outcomes = memory.unseen[door] if door else 1
                allowed = (least - waste) * outcomes
                total = 0
                for card in BEHIND[door] if door else b"\0":
                    if door:
                        if memory.where[card] != NOWHERE:
                            continue
                        memory.learn(move, card)
                    memory.play(move)
                    memory.work += 10
                    if memory.monsters == 4 or (memory.up == memory.treasures and memory.won()):
                        pass  # nothing follows, and the risk of losing is in `waste` already
                    elif turns or memory.swaps_owed:
                        self._turns = turns
                        self._waste = allowed - total if allowed - total < _HOPELESS else _HOPELESS
                        self._depth = depth + 1
                        yield
                        total += self._waste
                    elif memory.named != NOWHERE:  # at the horizon, count only the flip that must come next
                        one = memory.flip_waste(memory.named)
                        other = memory.flip_waste(memory.also_named)
                        total += one if one < other else other
                    if move >= 16:
                        memory.exchange(move)
                    elif door:
                        memory.forget(move, card)
                    memory.up = up
                    memory.monsters = monsters
                    memory.swaps_owed = owed
                    memory.first_flip = first
                    memory.named = named
                    memory.also_named = also_named
                    if total >= allowed or memory.work >= _BUDGET:
                        break
                    if memory.work >= self._pause:
                        yield
                else:
                    least = waste + total // outcomes
                    if not depth:  # the next search tries it first, so that an unfinished one still counts
                        choices[0], choices[index] = choices[index], choices[0]
                if self._pause <= memory.work < _BUDGET:
                    yield
            self._waste = least
            self._depth = depth - 1
            yield

    def _list_choices(self) -> "Iterator[bool]":
        """Shortlist the moves at this depth. Yields True for a pause, and False when the list is ready."""
        memory = self.memory
        while True:
            depth = self._depth
            self._counts[depth] = 0
            if memory.swaps_owed and memory.first_flip == NOWHERE:
                disorder = memory.disorder()
                wanted = memory.wanted()
                if depth:
                    self._offer(IDLE_SWAP, memory.swap_waste(IDLE_SWAP, disorder))
                doors = places = EVERYWHERE & ~memory.up
                while places and memory.work < _BUDGET:
                    place = _PLACE_OF[places & -places]
                    places &= places - 1
                    others = doors & (memory.useful_swaps(place, wanted) if depth else (1 << place) - 1)
                    other = -1
                    while others and memory.work < _BUDGET:
                        other = _PLACE_OF[others & -others]
                        others &= others - 1
                        move = place << 4 | other if place > other else other << 4 | place
                        self._offer(move, memory.swap_waste(move, disorder) if memory.heroic else 0)
                    memory.work += other + 1
                    if memory.work >= self._pause:
                        yield True
            else:
                # On later turns the named flip comes first, which loses little and saves much time.
                named_first = depth and memory.first_flip == NOWHERE and memory.monsters < 3
                places = memory.named_places() if named_first else memory.safe_flips()
                memory.work += 16
                while places and memory.work < _BUDGET:
                    place = _PLACE_OF[places & -places]
                    places &= places - 1
                    waste = memory.flip_waste(place)
                    if memory.monsters == 3:
                        waste += _RISK * memory.risk(place)
                    self._offer(place, waste)
            yield False

    def _offer(self, move: int, waste: int) -> None:
        """Put a move into this depth's choices, in order, dropping the worst if they are full."""
        depth = self._depth
        if not depth:
            waste += self._habit(move)
        if waste >= self._waste:
            self.memory.work += 6
            return
        choices = self._choices[depth]
        choice = waste * 256 + move
        index = count = self._counts[depth]
        while index and choices[index - 1] > choice:
            index -= 1
        self.memory.work += 12 + 2 * (count - index)
        room = _CHOICES_LATER if depth else _CHOICES_NOW
        if index == room or (index and choices[index - 1] == choice):
            return
        if count == room:
            count -= 1
        self._counts[depth] = count + 1
        while count > index:
            choices[count] = choices[count - 1]
            count -= 1
        choices[index] = choice

    def _habit(self, move: int) -> int:
        """What to add to the waste of a move that is open now."""
        memory = self.memory
        memory.work += 10
        wanted = memory.wanted()
        named = memory.named_places()
        if move >= 16:
            both = 1 << (move >> 4) | 1 << (move & 15)
            return -_FILL_NAMED if both & wanted and both & named & ~wanted else 0
        waste = 0
        if memory.first_flip == NOWHERE and named >> move & 1:
            waste -= _NAMED_FIRST
        if memory.cards[move] < FIRST_MONSTER and not memory.up >> move & 1:
            waste += _KEEP_KNOWN
        twin = mirror(move)
        if wanted >> move & 1:
            waste += _KEEP_SPREAD if twin == move else 0 if wanted >> twin & 1 else 2 * _KEEP_SPREAD
        return waste
