"""The rules of Dungeon Flip, case by case as docs/dungeon.md states them."""

import pytest

from engine.games.dungeon.rules.game import DOORS, Dungeon, face, place_at, swap, touching
from tests.random_play import check_refusals, check_rewinding, legal_moves, play, random_game

# Unshuffled, the rows are keys, chests, monsters and monsters, and a card's place is its id less one.
IN_ORDER = range(1, 17)


def dungeon(layout=IN_ORDER, heroic=False):
    game = Dungeon(heroic)
    game.layout[:] = layout
    game.rewind(0)
    return game


def named(game):
    return {place for place in range(16) if game.is_named(place)}


def free_turn(game, *moves):
    """A turn with no named places, as the first is, to reach a position directly."""
    game.named = game.also_named = Dungeon().named
    return play(game, *moves)


def test_the_cards():
    assert [face(card) for card in IN_ORDER] == [1, 2, 3, 4] * 4
    assert list(DOORS[1:]) == [1, 2, 3, 4, 4, 1, 2, 3, 3, 4, 1, 2, 2, 3, 4, 1]


def test_places_are_column_then_row():
    assert [place_at(1, 1), place_at(4, 1), place_at(1, 4), place_at(4, 4)] == [0, 3, 12, 15]


def test_the_first_turn_is_any_two_different_cards():
    game = dungeon()
    assert legal_moves(game) == list(range(16))
    assert legal_moves(play(game, 5)) == [place for place in range(16) if place != 5]
    assert game.turns == 1


def test_a_4_and_a_1_name_both_corners():
    assert named(play(dungeon(), 3, 0)) == {place_at(1, 4), place_at(4, 1)}


def test_a_double_names_one_place():
    assert named(play(dungeon(), 1, 5)) == {place_at(2, 2)}


def test_a_card_turned_face_down_gives_its_door_number():
    game = play(dungeon(), 1, 5, 5, 2)  # chest 2, whose door is 1, and key 3
    assert not game.face_up[5]
    assert named(game) == {place_at(1, 3), place_at(3, 1)}


def test_after_a_flip_elsewhere_only_a_named_place_is_legal():
    assert legal_moves(play(dungeon(), 3, 0, 6)) == [3, 12]


def test_after_a_named_flip_any_other_place_is_legal():
    assert legal_moves(play(dungeon(), 3, 0, 12)) == [place for place in range(16) if place != 12]


def test_a_monster_owes_one_swap_of_face_down_cards_after_both_flips():
    game = play(dungeon(), 8)
    assert max(legal_moves(game)) == 15
    down = [place for place in range(16) if place not in (0, 8)]
    assert set(legal_moves(play(game, 0))) == {swap(a, b) for a in down for b in down if a != b}
    play(game, swap(2, 15))
    assert (game.cards[2], game.cards[15]) == (16, 3)
    assert max(legal_moves(game)) == 15


def test_two_monsters_may_swap_the_same_cards_back():
    game = play(dungeon(), 8, 9, swap(0, 1))
    assert game.must_swap()
    play(game, swap(1, 0))
    assert not game.must_swap()
    assert list(game.cards) == list(IN_ORDER)


def test_a_monster_turned_face_down_owes_nothing_and_may_be_swapped():
    game = free_turn(play(dungeon(), 8, 0, swap(1, 2)), 8, 9, swap(8, 3))
    assert game.cards[3] == 9
    assert not game.must_swap()


def test_a_named_place_stays_when_its_card_is_swapped_away():
    game = play(dungeon(), 9, 0, swap(place_at(2, 1), 15))
    assert named(game) == {place_at(2, 1), place_at(1, 2)}


def test_a_fourth_monster_loses_with_no_swap():
    game = free_turn(play(dungeon(), 8, 9, swap(0, 1), swap(0, 1)), 10, 11)
    assert (game.over, game.won, game.turns, game.must_swap()) == (True, False, 2, False)


def three_monsters_up():
    return free_turn(play(dungeon(), 8, 9, swap(0, 1), swap(0, 1)), 10, 0, swap(1, 2))


def test_a_fourth_monster_loses_between_the_flips():
    game = play(three_monsters_up(), 11)
    assert (game.over, game.won, game.turns) == (True, False, 3)


def test_turning_a_monster_down_first_makes_room_for_another():
    assert not free_turn(three_monsters_up(), 8, 11).over


def turn_up_treasures(game):
    places = [game.cards.index(card) for card in range(1, 9)]
    for first, second in zip(places[::2], places[1::2], strict=True):
        free_turn(game, first, second)
    return game


@pytest.mark.parametrize(
    ("treasures", "pairs"),
    [
        ([1, 2, 3, 4, 5, 6, 7, 8], 4),  # one above the other
        ([1, 5, 6, 2, 3, 7, 8, 4], 4),  # side by side
        ([2, 1, 3, 4, 5, 6, 7, 8], 2),  # corner to corner
        ([2, 6, 3, 1, 5, 4, 7, 9, 10, 8], 3),  # key 1 ends a row and its chest begins the next
    ],
)
def test_heroic_mode_needs_each_key_beside_its_chest(treasures, pairs):
    layout = treasures + [card for card in IN_ORDER if card not in treasures]
    assert turn_up_treasures(dungeon(layout)).won
    heroic = turn_up_treasures(dungeon(layout, heroic=True))
    assert heroic.pairs() == pairs
    assert heroic.won == heroic.over == (pairs == 4)


def test_a_pair_needs_both_cards_face_up():
    assert [play(dungeon(), *flips).pairs() for flips in ((0, 4), (0, 1), (4, 5))] == [1, 0, 0]


def test_nothing_wraps_round_an_edge():
    assert [place for place in range(16) if touching(3, place)] == [2, 7]


def test_no_win_while_a_monster_is_face_up():
    game = turn_up_treasures(play(dungeon(), 8, 9, swap(14, 15), swap(14, 15)))
    assert not game.over
    assert free_turn(game, 8, 9).won


def test_only_a_first_sight_counts_as_revealed():
    assert play(dungeon(), 1, 5, 5, 1).revealed_at == 2


def position(game):
    return {name: bytes(part) if isinstance(part, bytearray) else part for name, part in vars(game).items()}


@pytest.mark.parametrize("heroic", [False, True])
def test_random_games(heroic):
    game = Dungeon(heroic)
    for seed in range(40):
        check_refusals(game, seed)
        check_rewinding(game, seed, position)
        for _ in random_game(game, seed):
            up = [card for card, shown in zip(game.cards, game.face_up, strict=True) if shown]
            assert sorted(game.cards) == list(IN_ORDER)
            assert game.monsters == len(up) - game.treasures == sum(card > 8 for card in up)
            assert all(game.seen[card] for card in up)


@pytest.mark.parametrize("seed", range(10))
def test_a_packed_position_unpacks_to_the_same_game(seed):
    game, position = Dungeon(), bytearray(Dungeon.position_size)
    for _ in random_game(game, seed):
        game.turns += 70_000 * (game.played == 3)
        if not game.over:
            game.pack(position)
            other = dungeon(game.layout)
            other.unpack(position)
            other.played = game.played
            assert vars(other) == vars(game)
