"""A deal number must keep its deal for good: saves and players rely on it."""

import hashlib
from collections import Counter

import pytest

from engine.chance import Chance
from engine.games.dungeon.rules.game import Dungeon
from engine.games.towers.rules.game import Towers


def dealt(game, number):
    game.deal(Chance(number))
    return game


def draws(chance, count=4):
    return [chance.below(65536) for _ in range(count)]


@pytest.mark.parametrize(
    ("seed", "numbers"),
    [
        (0, [51732, 45290, 64896, 16234]),
        (65536, [22591, 34916, 65476, 52753]),
        (2**30 - 1, [47272, 62195, 27805, 36957]),
    ],
)
def test_golden_sequences(seed, numbers):
    chance = Chance(seed)
    assert draws(chance) == numbers
    chance.seed(seed)
    assert draws(chance) == numbers


def test_golden_dungeon_deals():
    assert list(dealt(Dungeon(), 1).layout) == [16, 2, 6, 4, 3, 11, 10, 7, 8, 14, 12, 9, 5, 1, 15, 13]
    game = Dungeon()
    layouts = b"".join(bytes(dealt(game, number).layout) for number in range(200))
    assert hashlib.sha256(layouts).hexdigest()[:16] == "d4378fccc3e5a142"


def test_a_heroic_game_has_the_same_deal():
    assert dealt(Dungeon(heroic=True), 7).layout == dealt(Dungeon(), 7).layout


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_golden_towers_deals_for_any_number_of_seats(seats):
    game = dealt(Towers(seats), 1)
    assert list(game.wishes[:3]) == [9, 4, 10]
    assert list(game.foundations[:8]) == [7, 10, 6, 8, 10, 6, 7, 8]
    assert list(game.decks[:6]) == [35, 2, 43, 34, 3, 36]
    assert list(game.decks[56:62]) == [33, 37, 17, 55, 43, 20]
    digest = hashlib.sha256()
    for number in range(200):
        dealt(game, number)
        digest.update(game.decks + game.wishes[:3] + game.foundations)
    assert digest.hexdigest()[:16] == "61a6c368763387bc"


def test_neighbouring_deal_numbers_put_any_card_anywhere_equally_often():
    deals = 3200
    game = Dungeon()
    counts = Counter(pair for number in range(deals) for pair in enumerate(dealt(game, number).layout))
    assert len(counts) == 256
    chi_squared = sum((count - deals / 16) ** 2 / (deals / 16) for count in counts.values())
    assert chi_squared < 320  # a fair shuffle gives 240, give or take 23


def test_shuffle_keeps_to_its_range():
    cards = bytearray(range(30))
    Chance(5).shuffle(cards, 10, 10)
    assert cards[:10] + cards[20:] == bytes([*range(10), *range(20, 30)])
    assert list(cards[10:20]) != sorted(cards[10:20]) == list(range(10, 20))
