"""The Descent below its first depth. Keys lie in row 1, chests in row 2, and monsters below."""

from itertools import combinations

import pytest

from engine.chance import Chance
from engine.games.dungeon.rules.depths import (
    CLOAK,
    COMPASS,
    DICE,
    DRAGON,
    HAMMER,
    LANTERN,
    MAGNET,
    MAP,
    OGRE,
    ROD,
    SHIELD,
    SPIDER,
    WITCH,
    WRAITH,
    DeepDescent,
)
from engine.games.dungeon.rules.descent import (
    CHARM,
    FEATHER,
    FLOORS,
    FLUTE,
    FREE_MOVES,
    GLOVE,
    RELICS,
    SPYGLASS,
    TAKE,
    USE,
)
from engine.games.dungeon.rules.game import BEHIND, NOWHERE
from engine.games.dungeon.rules.twists import LOCKS, SEAL
from flipkeep.games.dungeon.delver import Delver
from tests.random_play import check_refusals, legal_moves, play

DEPTHS = range(OGRE, DRAGON + 1)


def entered(relic, twists=0, up=(), depth=OGRE, floor=0, also=None):
    game = DeepDescent(depth)
    game.held = floor = floor or int(also is not None)
    game.relics[0] = also or 0
    game.offers[2 * floor], game.doors[2 * floor] = relic, twists
    play(game, TAKE)
    for place in up:
        game.turn_over(place)
    game.swaps_owed = 0
    return game


def turn(game, one, other):
    """With no frames, and with its swaps waived."""
    game.named = game.also_named = NOWHERE
    play(game, one, other).swaps_owed = 0
    return game


def dealt(depth, run):
    game = DeepDescent(depth)
    game.deal(Chance(run))
    return game


@pytest.mark.parametrize("depth", DEPTHS)
def test_random_play_always_has_a_move_and_short_refusals(depth):
    check_refusals(DeepDescent(depth), depth)


@pytest.mark.parametrize("depth", DEPTHS)
def test_two_doors_share_nothing_and_their_torch_is_one_digit(depth):
    for run in range(20):
        game = dealt(depth, run)
        for game.held in range(FLOORS):
            one, other = game.twists_behind(0), game.twists_behind(1)
            assert one and other and not one & other and max(one.bit_count(), other.bit_count()) <= 2
            assert max(game.oil_behind(0), game.oil_behind(1)) <= 9


def test_a_floor_has_room_for_the_moves_of_any_relics():
    """A use is at most two moves, and may pay for a turn. A turn may be under way, and a door follows."""
    for relics in combinations(range(RELICS), FLOORS):
        game = DeepDescent(OGRE)
        game.offers[:10:2] = relics
        for _ in relics:
            game.go_down(0)
        turns = game.uses[FEATHER] + game.uses[FLUTE] + game.uses[DICE]
        assert 2 * sum(game.uses[:LANTERN]) + 4 * (turns + 1) + 1 <= FREE_MOVES


def test_a_run_number_keeps_its_doors():
    game = dealt(DRAGON, 9)
    game.deal(Chance(7))
    assert (list(game.doors), list(game.offers[:10])) == (
        [4, 144, 10, 33, 66, 9, 160, 4, 130, 33],
        [13, 10, 0, 6, 7, 2, 5, 11, 8, 1],
    )


def test_the_first_four_floors_of_depth_2_offer_every_twist():
    assert sum(dealt(OGRE, 7).doors[:8]) == 255


def test_a_door_gives_its_relic_its_twists_and_its_torch():
    game = dealt(OGRE, 1)
    relic, twists, torch = game.offered(1), game.twists_behind(1), game.torch + game.oil_behind(1)
    assert game.refusal(0) and play(game, TAKE + 1).uses[relic]
    assert (game.twists, game.torch_left(), game.floor) == (twists, torch, 0) and game.refusal(TAKE)


@pytest.mark.parametrize(("relic", "partner"), [(SPYGLASS, CHARM), (GLOVE, MAGNET), (HAMMER, LANTERN)])
def test_the_first_of_a_pair_works_twice_a_floor(relic, partner):
    for uses in (entered(relic, also=partner).uses, entered(partner, also=relic).uses):
        assert (uses[relic], uses[partner]) == (2, 1)
    assert (entered(relic).uses[relic], entered(partner).uses[relic]) == (1, 0)


def test_a_relic_works_once_on_each_floor():
    game = play(entered(SPYGLASS, up=range(6)), USE + SPYGLASS, 15)
    assert game.refusal(USE + SPYGLASS)
    assert not play(game, 6, 7, TAKE).refusal(USE + SPYGLASS)


def test_the_hammer_burns_a_turn_to_open_the_loot_of_a_row_and_mark_its_monsters():
    game = entered(HAMMER, LOCKS)
    game.exchange(0, 15)
    play(game, USE + HAMMER, 2)
    assert (list(game.face_up[:5]), game.seen[16], game.turns, game.swaps_owed) == ([0, 1, 1, 1, 0], 1, 1, 0)


def test_the_hammer_needs_torch_and_can_clear_a_floor_with_the_last():
    game = entered(HAMMER, up=range(4))
    game.torch = 0
    assert game.refusal(USE + HAMMER)
    game.torch = 1
    assert play(game, USE + HAMMER, 4).on_stairs


def test_the_flute_adds_torch_only_for_three_monsters():
    for awake in (2, 3):
        game = entered(FLUTE, up=range(8, 8 + awake))
        torch = game.torch
        assert (play(game, USE + FLUTE).torch - torch, game.monsters) == (awake - 2, 0)


def test_the_outer_doors_are_locked_but_not_in_a_turn_that_a_relic_has_freed():
    game = entered(COMPASS, LOCKS)
    assert legal_moves(game) == [5, 6, 9, 10]
    assert len(legal_moves(play(game, 5, 9, 0x10))) == 16
    assert play(game, 0, 1).refusal(2)


def test_the_rod_opens_marked_loot_and_loot_that_is_left_when_both_monsters_are_found():
    game = entered(ROD)
    assert game.refusal(USE + ROD)
    game.seen[2] = game.seen[BEHIND[1][2]] = game.seen[BEHIND[1][3]] = game.seen[BEHIND[3][2]] = 1
    play(game, USE + ROD)
    assert {card for card in range(1, 17) if game.face_up[game.place_of(card)]} == {2, *BEHIND[1][:2]}


def test_the_lantern_marks_two_monsters_and_the_map_a_keys_chest():
    assert [card for card in range(17) if entered(LANTERN).seen[card]] == [9, 10]
    game = play(entered(MAP), 2)
    assert [card for card in range(17) if game.seen[card]] == [3, 7] and game.refusal(USE + MAP)


@pytest.mark.parametrize(("also", "burned"), [(None, 1), (COMPASS, 0)])
def test_the_dice_pay_for_two_doubles_or_with_the_compass_three(also, burned):
    game = entered(DICE, also=also)
    for key in range(3):
        turn(game, key, key + 4)
    assert game.turns == burned


def test_the_compass_takes_the_frames_away_and_marks_a_key_after_a_double():
    assert list(play(entered(COMPASS), 0, 4).seen[1:5]) == [1, 1, 0, 0]
    assert play(entered(COMPASS), 0, 4).named == NOWHERE != play(entered(COMPASS), 0, 5).named


def test_the_shield_shuts_only_the_monster_that_was_woken_in_a_frame():
    game = play(entered(SHIELD), 0, 2, 8, 9)
    assert (game.face_up[8], game.face_up[9], game.swaps_owed) == (0, 1, 2)


def test_the_cloak_hides_you_from_two_monsters_but_not_three():
    assert play(entered(CLOAK, up=(*range(6), 8, 9)), 6, 7).on_stairs
    assert not play(entered(CLOAK, up=(*range(6), 8, 9, 10)), 6, 7).on_stairs


def test_the_magnet_adds_torch_for_each_key_beside_its_chest():
    game = entered(MAGNET, up=range(6))
    torch = game.torch
    assert play(game, 6, 7).torch == torch + 4


def test_a_double_keeps_the_seal_open_for_an_odd_last_flip():
    assert not play(entered(FLUTE, SEAL, (0, 1, 4, 5, 7)), 2, 3, 11, 6).on_stairs
    game = entered(FLUTE, SEAL, (0, 1, 4, 5, 7))
    assert play(game, 2, 6, 3).on_stairs


def test_with_the_torch_out_only_a_relic_can_save_the_run():
    game = entered(FLUTE, up=(*range(6), 8))
    game.torch = 1
    assert not play(game, 6, 7).over and game.refusal(8)
    assert not play(game, USE + FLUTE).over and game.on_stairs
    game = entered(FLUTE)
    game.torch = 1
    assert play(game, 6, 7).over


@pytest.mark.parametrize(
    ("depth", "awake", "is_struck"),
    [(OGRE, (), 1), (WRAITH, (), 1), (WRAITH, (15,), 0), (WITCH, (), 0), (WITCH, (15,), 1)],
)
def test_a_frame_strikes_a_guardian_that_is_not_warded(depth, awake, is_struck):
    game = entered(MAP, 0, awake, depth, FLOORS - 1)
    blows, lair = game.blows, game.lair
    assert play(game, 1, 2).is_named(lair)
    assert (blows - game.blows, game.lair != lair) == (is_struck, is_struck)


def test_the_spider_moves_after_a_miss_and_the_dragon_shuts_what_it_lands_on():
    for depth in (OGRE, SPIDER):
        game = entered(MAP, 0, (), depth, FLOORS - 1)
        lair = game.lair
        assert (play(game, 0, 1).lair != lair) == (depth == SPIDER)
    game = entered(MAP, 0, (0,), DRAGON, FLOORS - 1)
    game.exchange(0, 13)
    assert play(game, 1, 2).lair == 13 and not game.face_up[13]


def test_there_is_no_way_out_past_a_guardian():
    game = entered(MAP, 0, range(6), OGRE, FLOORS - 1)
    assert not play(game, 6, 7).over
    game.blows = 0
    assert game.is_cleared()


def test_the_desktop_player_does_not_see_through_doors():
    game = play(dealt(OGRE, 3), TAKE)
    for _ in range(12):
        move = Delver(OGRE).move(game)
        for cards in BEHIND:
            unseen = [game.place_of(card) for card in cards if not game.seen[card]]
            game.exchange(*(unseen[:2] if len(unseen) > 1 else (0, 0)))
        assert Delver(OGRE).move(game) == move
        play(game, move)
