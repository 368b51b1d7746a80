"""The twists. Unless a test moves them, keys lie in row 1, chests in row 2, and monsters below."""

import pytest

from engine.games.dungeon.rules.game import NOWHERE, Dungeon, place_at, swap
from engine.games.dungeon.rules.twists import (
    FLOOD,
    HALLS,
    LOCKS,
    NARROW,
    RIVER,
    SEAL,
    SPRINGS,
    THIEVES,
    TWISTS,
    Twisted,
)
from tests.random_play import check_refusals, legal_moves, play, random_game


def with_up(twists, *places):
    """Those cards are face up, and the next turn has no frames."""
    game = Twisted(False, twists)
    for place in places:
        game.turn_over(place)
    game.swaps_owed = 0
    return game


def test_with_no_twist_it_is_the_standard_game():
    standard, twisted = Dungeon(), Twisted()
    for _ in zip(random_game(standard, 1), random_game(twisted, 1), strict=True):
        assert vars(twisted) == {**vars(standard), "twists": 0, "mishap": b""}


@pytest.mark.parametrize("twists", [*(1 << bit for bit in range(TWISTS)), LOCKS | HALLS | NARROW, 255])
def test_there_is_always_a_move_and_refusals_are_short(twists):
    check_refusals(Twisted(False, twists), twists)


def test_narrow_has_one_frame_which_depends_on_the_order_of_the_flips():
    for flips, place in (((0, 2), place_at(1, 3)), ((2, 0), place_at(3, 1))):
        game = play(with_up(NARROW), *flips)
        assert (game.named, game.also_named) == (place, place)


def test_locks_open_only_in_a_frame_but_shut_anywhere():
    game = with_up(LOCKS, 10)
    assert set(range(16)) - set(legal_moves(game)) == {5, 6, 9}
    assert set(range(16)) - set(legal_moves(play(game, 1, 2))) == {5}


def test_halls_keep_both_flips_in_line_and_the_first_in_line_with_a_frame():
    game = play(with_up(HALLS), 0)
    assert legal_moves(game) == [1, 2, 3, 4, 8, 12]
    assert set(range(16)) - set(legal_moves(play(game, 1))) == {10, 11, 14, 15}


def test_the_river_carries_the_middle_rows_after_the_numbers_are_read():
    game = play(with_up(RIVER), 0, 6)
    assert list(game.cards[4:12]) == [8, 5, 6, 7, 10, 11, 12, 9]
    assert (game.face_up[6], game.face_up[7], game.place_of(8), game.named) == (0, 1, 4, place_at(1, 3))


def test_the_river_shuts_loot_that_goes_round_its_end_but_no_monster_and_not_after_a_win():
    game = play(with_up(RIVER), 7, 8)
    assert (game.face_up[4], game.face_up[11]) == (0, 1)
    assert play(with_up(RIVER, *range(6)), 6, 7).won


def test_the_flood_bars_the_way_while_loot_lies_in_it():
    game = with_up(FLOOD, *range(6))
    game.swaps_owed = 1
    assert not play(game, swap(7, 12), 6, 12).won and game.treasures == 8
    assert play(with_up(FLOOD, *range(6)), 6, 7).won


def test_thieves_shut_only_the_loot_that_they_touch_and_only_after_the_turn():
    game = play(with_up(THIEVES, 4, 5, 7), 8)
    assert game.face_up[4]
    play(game, 0)
    assert [place for place in range(16) if game.face_up[place]] == [0, 5, 7, 8]


def test_a_chest_springs_shut_unless_its_key_is_up_by_the_end_of_the_turn():
    assert list(play(with_up(SPRINGS), 4, 1).face_up[:8]) == [0, 1, 0, 0, 0, 0, 0, 0]
    assert play(with_up(SPRINGS), 4, 0).treasures == 2
    assert b"no key" in play(with_up(SPRINGS), 4, 1).mishap and not play(with_up(SPRINGS), 4, 0).mishap


def test_the_seal_opens_only_to_a_double():
    missed = play(with_up(SEAL, *range(6)), 6, 7)
    assert missed.treasures == 8 and not missed.over and missed.named != NOWHERE
    assert play(with_up(SEAL, 0, 1, 2, 4, 5, 6), 3, 7).won
