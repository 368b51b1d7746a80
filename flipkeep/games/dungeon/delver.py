"""A desktop player of the Descent below its first depth, which knows only what a person could.

It plays on a copy in which every unseen card has been replaced by a guess, and looks one turn ahead, or two
near the end of a floor. Costs are in flips, of which a turn has two.
"""

from functools import cache
from random import Random

from engine.games.dungeon.rules.depths import (
    CLOAK,
    DICE,
    HAMMER,
    LANTERN,
    LOCKED,
    MAGNET,
    ROD,
    WITCH,
    WRAITH,
    DeepDescent,
)
from engine.games.dungeon.rules.descent import CHARM, FEATHER, FLOORS, FLUTE, GLOVE, RELICS, SPYGLASS, USE
from engine.games.dungeon.rules.game import BEHIND, DOORS, FIRST_MONSTER, NOWHERE, swap, touching
from engine.games.dungeon.rules.twists import (
    FLOOD,
    FLOODED,
    HALLS,
    LOCKS,
    RIVER,
    SEAL,
    SPRINGS,
    THIEVES,
    in_line,
)

_CAUGHT = 120.0
_SUNKEN = 2.6  # for loot under water: the swap that it needs
_BLOW = 3.0
_LOCKED = 0.7
_LOCKS = [place for place in range(16) if LOCKED >> place & 1]
_GUESSES = 6  # at what the hammer would find
_SWAPS = [swap(one, other) for one in range(16) for other in range(one)]
_NEAR_THE_END = 5.5
_FOLLOWED = 3  # of the best flips, near the end


@cache
def _search(key: int, chest: int, monsters: int, rod: bool, charm: bool) -> tuple[float, float]:
    """Of the unseen cards behind one door number: the flips to expect, and how many wake a monster."""
    if not (key or chest and not charm) or (rod and not monsters):
        return 0, 0
    flips = woken = 0.0
    for count, left in (
        (key, (0, chest, monsters)),
        (chest, (key, 0, monsters)),
        (monsters, (key, chest, monsters - 1)),
    ):
        if count:
            later = _search(*left, rod, charm)
            flips += count * (1 + later[0])
            woken += count * (later[1] + (left[2] < monsters))
    return flips / (key + chest + monsters), woken / (key + chest + monsters)


# By key + 2 * chest + 4 * monsters + 12 * rod + 24 * charm.
_SEARCHES = [_search(n & 1, n >> 1 & 1, n % 12 // 4, n % 24 >= 12, n >= 24) for n in range(48)]


def _copy(game: DeepDescent, into: DeepDescent) -> DeepDescent:
    """Field by field, since PyPy is slow at `vars`."""
    for index in range(16):
        into.cards[index], into.face_up[index] = game.cards[index], game.face_up[index]
        into.seen[index + 1], into._where[index + 1] = game.seen[index + 1], game._where[index + 1]
    into.turns, into.monsters, into.treasures = game.turns, game.monsters, game.treasures
    into.swaps_owed, into.first_flip = game.swaps_owed, game.first_flip
    for relic in range(RELICS):
        into.uses[relic] = game.uses[relic]
    into.named, into.also_named, into.locks = game.named, game.also_named, game.locks
    into.over, into.won, into.on_stairs = game.over, game.won, game.on_stairs
    into.aiming, into.acted, into.floor = game.aiming, game.acted, game.floor
    into.twists, into.torch, into.blows, into.lair = game.twists, game.torch, game.blows, game.lair
    into.doubled, into._framed = game.doubled, game._framed
    return into


def _chance_of_loot(game: DeepDescent, place: int) -> float:
    card, seen = game.cards[place], game.seen
    if seen[card]:
        return float(card < FIRST_MONSTER)
    cards = BEHIND[DOORS[card]]
    loot = 2 - seen[cards[0]] - seen[cards[1]]
    return loot / (loot + 2 - seen[cards[2]] - seen[cards[3]])


def _is_wanted(game: DeepDescent, place: int) -> bool:
    is_sunken = bool(game.twists & FLOOD) and place >= FLOODED
    if game.face_up[place]:
        return game.cards[place] >= FIRST_MONSTER or is_sunken
    return _chance_of_loot(game, place) > 0 and not (is_sunken and _chance_of_loot(game, place) == 1)


def _flips_left(game: DeepDescent) -> float:
    rod, charm = game.uses[ROD], game.uses[CHARM]
    seen = game.seen
    flips, awake = 0.0, float(game.monsters)
    for door in range(1, 5):
        cards = BEHIND[door]
        unseen = 11 - seen[cards[0]] - 2 * seen[cards[1]] - 4 * (seen[cards[2]] + seen[cards[3]])
        search = _SEARCHES[unseen + 12 * rod + 24 * charm]
        flips += search[0]
        awake += search[1]
    for card in range(1, FIRST_MONSTER):
        if seen[card] and not game.face_up[game.place_of(card)] and not rod and not (charm and card > 4):
            flips += 1
    return flips + max(0.0, awake - 2 * game.uses[CLOAK] - 3 * game.uses[FLUTE])


def _twists_cost(game: DeepDescent, flips: float) -> float:
    twists = game.twists
    cost = 0.0
    if twists & FLOOD:
        swaps = game.swaps_owed
        for place in range(FLOODED, 16):
            loot = _chance_of_loot(game, place)
            if game.face_up[place]:
                cost += loot * (_SUNKEN + 2)
            elif loot == 1 and swaps:
                swaps -= 1
            else:
                cost += loot * (_SUNKEN + (loot < 1))
    if twists & LOCKS:
        for place in _LOCKS:
            if not game.face_up[place] and not game.is_named(place) and _chance_of_loot(game, place):
                cost += _LOCKED
    if twists & RIVER:
        for place in range(4, FLOODED):
            afloat = 8 - place if place < 8 else place - 7  # turns, until it goes round the end
            if game.face_up[place]:
                cost += game.shows_loot(place) * min(1.2, max(0.0, 0.6 * flips + game.blows + 0.8 - afloat))
            else:
                cost += 0.3 * _chance_of_loot(game, place)
    if twists & THIEVES:
        cost += 0.4 * game.monsters + 0.015 * game.treasures * flips
    if twists & SPRINGS:
        for key in range(1, 5):
            cost -= 0.2 * game.face_up[game.place_of(key)] - 0.2
    if twists & SEAL and flips < 1.5 and not game.doubled:
        cost += 3.5
    return cost


def _cost(game: DeepDescent) -> float:
    """The torch that is burned, and is still to burn on this floor. The game is between two turns."""
    if game.is_caught():
        return _CAUGHT + 2 * game.turns
    cost = 2.0 * (game.turns - game.torch)
    if game.won or game.on_stairs:
        return cost - 0.5
    flips = _flips_left(game)
    cost += flips + _twists_cost(game, flips) + _BLOW * game.blows + 0.5 * (game.monsters == 3)
    cost -= 2 * game.uses[FEATHER] + game.uses[DICE] * min(1.2, 0.15 * flips)
    if game.blows and game.depth == WRAITH:
        cost += 1.0 * game.monsters
    if game.blows and game.depth == WITCH and not game.monsters:
        cost += 1.5
    if game.uses[MAGNET] and game.floor < FLOORS - 1:
        for key in range(1, 5):
            if game.seen[key] and game.seen[key + 4]:
                cost -= 2 * touching(game.place_of(key), game.place_of(key + 4))
            else:
                cost -= 0.5
    if game.named != NOWHERE:
        cost += min(_frame_cost(game, game.named), _frame_cost(game, game.also_named)) * (flips > 0)
        if game.monsters == 3 and game.twists & HALLS and not _has_safe_line(game):
            cost += 20
    return cost


def _frame_cost(game: DeepDescent, frame: int) -> float:
    """What a turn that uses that frame would waste."""
    cost = 0.0 if _is_wanted(game, frame) else 1.7
    if game.twists & HALLS:
        for place in range(16):
            if place != frame and in_line(place, frame) and _is_wanted(game, place):
                return cost
        return cost + 1.7
    return cost


def _has_safe_line(game: DeepDescent) -> bool:
    awake = (place for place in range(16) if game.face_up[place] and game.cards[place] >= FIRST_MONSTER)
    return any(in_line(place, game.named) or in_line(place, game.also_named) for place in awake)


class Delver:
    def __init__(self, depth: int, heeds_twists: bool = True) -> None:
        """One that does not heed them plans as if there were none, and makes its best move that is legal."""
        self._heeds_twists = heeds_twists
        self._copies = [DeepDescent(depth) for _ in range(8)]
        self._random = Random()

    def move(self, real: DeepDescent) -> int:
        """The next move on a floor."""
        game = self._guess(real)
        self._random.seed(real.played)
        stalled = real.played - real.revealed_at
        if game.aiming:
            doors = [place for place in range(16) if not game.refusal(place)]
            if game.acted == HAMMER:
                return self._best_row(game)[1]
            return min(doors, key=lambda place: self._after(game, place))
        if game.must_swap():
            return self._best_swap(game)[1]
        if game.first_flip == NOWHERE:
            relic = self._relic(game)
            if relic is not None:
                return USE + relic
        # A short search can go round in circles, so a stalled game gets a growing jolt.
        jolt = 0.01 + 0.1 * max(0, stalled - 12)
        is_near = _flips_left(game) < _NEAR_THE_END
        any_card = is_near or game.first_flip != NOWHERE or game.monsters == 3 or bool(game.twists & HALLS)
        places = [place for place in self._flips(game, True) if any_card or game.is_named(place)]
        places = places or self._flips(game, False)[:: 1 if any(game.seen) else 5]
        places = [place for place in places if not real.refusal(place)] or self._flips(real, True)
        costs = {place: self._flip(game, place, 1, 0) for place in places}
        if is_near and game.torch_left() > 1:
            best = sorted(costs, key=costs.__getitem__)[: _FOLLOWED + min(stalled // 2, 9)]
            costs = {place: self._flip(game, place, 1, 1) for place in best}
        return min(costs, key=lambda place: costs[place] + min(jolt, 3) * self._random.random())

    def _guess(self, real: DeepDescent) -> DeepDescent:
        """The only place that reads the real cards. Unseen cards are laid in order behind their doors."""
        game = _copy(real, self._copies[0])
        game.twists *= self._heeds_twists
        for cards in BEHIND:
            unseen = [card for card in cards if not game.seen[card]]
            for card, place in zip(unseen, sorted(game.place_of(card) for card in unseen)):  # noqa: B905
                game.exchange(game.place_of(card), place)
        return game

    @staticmethod
    def _flips(game: DeepDescent, any_card: bool) -> list[int]:
        places = []
        for place in range(16):
            if (any_card or game.is_named(place) or _is_wanted(game, place)) and not game.refusal(place):
                places.append(place)  # noqa: PERF401
        return places

    def _flip(self, game: DeepDescent, place: int, level: int, turns: int) -> float:
        """The cost to expect after that flip, the rest of its turn, and `turns` more."""
        there = game.cards[place]
        total, count = 0.0, 0
        for card in BEHIND[DOORS[there]]:
            if card == there or not (game.seen[there] or game.seen[card]):
                after = _copy(game, self._copies[level])
                after.exchange(place, after.place_of(card))
                after.play(place)
                total += self._follow(after, level + 1, turns)
                count += 1
        return total / count

    def _follow(self, game: DeepDescent, level: int, turns: int) -> float:
        if game.over or game.on_stairs:
            return _cost(game)
        if game.first_flip == NOWHERE:
            if not turns or game.monsters == 3:
                return _cost(game) - 0.1 * turns
            game.swaps_owed = 0
            turns -= 1
            least = _cost(game) + 1.5
            places = [game.named, game.also_named] if game.named != NOWHERE else []
            for place in set(places):
                if not game.refusal(place):
                    least = min(least, self._flip(game, place, level, turns))
            return least
        least = _CAUGHT + 2 * game.turns
        costs = []
        for place in self._flips(game, bool(game.blows or game.twists & HALLS) or _flips_left(game) < 3):
            cost = self._flip(game, place, level, 0)
            least = min(least, cost)
            if turns:
                costs.append((cost, place))
        if costs:
            least = min(self._flip(game, place, level, turns) for _, place in sorted(costs)[:_FOLLOWED])
        return least

    def _after(self, game: DeepDescent, move: int) -> float:
        after = _copy(game, self._copies[1])
        after.play(move)
        return _cost(after)

    def _best_row(self, game: DeepDescent) -> tuple[float, int]:
        """For the hammer: the cost to expect, and a door in that row."""
        doors = {place >> 2: place for place in range(16) if not game.face_up[place]}
        costs = dict.fromkeys(doors.values(), 0.0)
        for _ in range(_GUESSES):
            guess = _copy(game, self._copies[2])
            for cards in BEHIND:
                unseen = [card for card in cards if not game.seen[card]]
                for index, card in enumerate(unseen):
                    guess.exchange(guess.place_of(card), guess.place_of(self._random.choice(unseen[index:])))
            for place in costs:
                costs[place] += self._after(guess, place) / _GUESSES
        return min((cost, place) for place, cost in costs.items())

    def _best_swap(self, game: DeepDescent) -> tuple[float, int]:
        moves = _SWAPS
        if not (game.twists & (FLOOD | LOCKS | RIVER) or game.uses[MAGNET]):  # only the frames matter
            moves = [move for move in moves if game.is_named(move & 15) or game.is_named(move >> 4)]
            moves += [move for move in _SWAPS if not game.refusal(move)][:6]
        best = (_CAUGHT * 9, 0)
        for move in moves:
            if not game.refusal(move):
                after = _copy(game, self._copies[1])
                after.play(move)
                after.swaps_owed = 0
                best = min(best, (_cost(after) + 0.01 * self._random.random(), move))
        return best

    def _relic(self, game: DeepDescent) -> "int | None":
        usable = [relic for relic in range(LANTERN) if not game.relic_refusal(relic)]
        now, flips = _cost(game), _flips_left(game)
        for relic in usable:
            after = _copy(game, self._copies[7])
            after.play(USE + relic)
            if relic == SPYGLASS:
                is_due = True
            elif relic == GLOVE:
                is_due = now - self._best_swap(after)[0] > (1.9 if flips > 3 else 0.5)
            elif relic == FEATHER:
                is_due = _cost(after) < now - 1 or flips < 5
            elif relic == HAMMER:
                is_due = now - self._best_row(after)[0] > (2 if flips > 6 else 0.3)
            elif relic == FLUTE:
                is_due = game.monsters == 3 or _cost(after) < now + 0.01
            else:  # what the rod and the charm would turn up is only guessed, so it asks when, not what
                is_due = flips + game.blows + _twists_cost(game, 0) < 1
            if is_due:
                return relic
        return usable[-1] if game.torch_left() <= 0 else None
