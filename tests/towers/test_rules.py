"""The rules of Flip Pick Towers, case by case as docs/towers.md states them."""

from collections import Counter

import pytest

from engine.games.towers.rules import pieces
from engine.games.towers.rules.castle import Castle
from engine.games.towers.rules.game import CHASE, DONE, MARK, PIXIE_DUST, PLACING, STRIKE, TAKE, Towers
from engine.games.towers.rules.pieces import (
    BAG,
    BANNER,
    BEANSTALK,
    BRIDGE,
    FLOOR,
    GRIFFIN,
    PIXIE,
    ROOF,
    TROLL,
    WIZARD,
)
from tests.random_play import check_refusals, check_rewinding, legal_moves, play, random_game
from tests.towers.sketch import (
    BRIDGE_CARD,
    DRAGON_CARD,
    GRIFFIN_CARD,
    KING_CARD,
    OTHER_DRAGON,
    PIXIE_CARD,
    QUEEN_CARD,
    ROOF_CARD,
    TROLL_CARD,
    WIZARD_CARD,
    at,
    run_on,
    sketch,
    table,
    trolled,
    turn,
)

GOLD, GLASS, FABRIC, BEANS = (MARK + first for first in (0, 6, 11, 15))  # the first pad column of each
SEVEN, NINE = 25, 33  # floor cards, both with gold
STRIKES = [STRIKE, STRIKE + 1, STRIKE + 2]
STUCK = {1: "$", 3: "$", 5: "$", 7: "$"}  # every support is 1, and no floor is empty


def places(towers, piece, number=0):
    castle = sketch(towers)
    found = [place for place in range(112) if not castle.refusal(piece, place, number)]
    assert castle.has_place(piece, number) == bool(found)
    return found


def skip_to_turn(game, number, second_round=False):
    game.turns_done = number - 1
    game.round = int(second_round)
    return game


def test_the_deck():
    cards = range(1, 57)
    assert [pieces.floor_number(card) for card in cards[:36]] == sorted(list(range(1, 10)) * 4)
    counts = Counter(pieces.feature(card) for card in cards)
    royals = (pieces.KING, pieces.QUEEN, pieces.PRINCESS)
    assert list(counts) == [FLOOR, BRIDGE, ROOF, *royals, TROLL, WIZARD, PIXIE, GRIFFIN, pieces.DRAGON]
    assert list(counts.values()) == [36, 2, 3, 3, 3, 3, 1, 1, 1, 1, 2]
    assert [pieces.resource(card) for card in (1, 2, 3, 4, 5, 54)] == [0, 1, 2, 3, 0, 1]


@pytest.mark.parametrize(
    ("towers", "piece", "number", "expected"),
    [
        ({}, FLOOR, 7, [at(5), at(7)]),
        ({1: "4.", 3: "3.", 5: "9. roof", 7: "9. dragon"}, FLOOR, 3, [at(1)]),
        ({**STUCK, 2: "bridge1"}, FLOOR, 5, [at(2)]),
        ({**STUCK, 2: "bridge1"}, FLOOR, 6, []),
        ({**STUCK, 1: "9. " * 11, 3: "9. " * 12}, FLOOR, 1, [at(1)]),
        ({1: ". K . roof", 3: "$ x dragon"}, BRIDGE, 0, [at(2, 1), at(2, 2)]),
        ({1: ". .", 2: "bridge1", 3: ". .", 7: "."}, BRIDGE, 0, []),
        ({1: ". " * 12, 2: "bridge1", 3: ". roof", 5: ". dragon"}, ROOF, 0, [at(1)]),
        ({1: "K . x # $ . roof", 3: ". dragon"}, pieces.QUEEN, 0, [at(1, 2), at(1, 6)]),
        ({2: "bridge2 .", 3: ". dragon"}, BAG, 0, [at(2, 3)]),
        ({1: ". roof", 2: "bridge1", 3: ". dragon", 5: ". banner"}, BANNER, 0, [at(1)]),
        ({1: "stalk2", 2: "bridge1 .", 3: ". dragon"}, BEANSTALK, 0, [at(3), at(5), at(7)]),
        ({1: "$ x dragon", 2: "bridge1", 3: ". roof", 5: "."}, pieces.DRAGON, 0, [at(1, 1), at(5)]),
    ],
)
def test_where_a_piece_may_go(towers, piece, number, expected):
    assert places(towers, piece, number) == expected


def test_the_first_floor_on_a_bridge_is_one_level_above_it():
    game = table([BRIDGE_CARD, 2, 3, 1], {1: ". . . .", 3: ". . . ."})
    turn(turn(game, TAKE, at(2, 4)), TAKE, at(2))
    assert list(game.castle.cells[at(2, 1) : at(2, 7)]) == [0, 0, 0, BRIDGE, FLOOR, 0]


def test_only_a_card_that_can_be_drawn_can_be_taken():
    assert legal_moves(table([ROOF_CARD, KING_CARD, GRIFFIN_CARD])) == [TAKE + 2]


def test_seats_may_take_the_same_card_and_then_new_cards_come():
    game = turn(table([NINE, 2, 3, 4, 5, 6], {}, {}), TAKE, at(7))
    assert (game.seat, list(game.cards)) == (1, [NINE, 2, 3])
    turn(game, TAKE, at(7))
    assert (game.seat, list(game.cards)) == (0, [4, 5, 6])


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (BRIDGE_CARD, b"gap"),
        (ROOF_CARD, b"open tower"),
        (KING_CARD, b"empty floor"),
        (NINE, b"higher number"),
    ],
)
def test_a_refused_card_says_what_it_needs(card, reason):
    assert reason in table([card], {7: "$ roof"}).refusal(TAKE)


def test_each_seats_pick_is_kept_for_the_screens():
    game = play(table([1, 2, 3], {}, STUCK), TAKE + 2, at(1), FABRIC, DONE, STRIKE + 1, DONE)
    assert list(game.took) == [TAKE + 2, STRIKE + 1]


def test_undo_within_a_turn_goes_back_no_further_than_that_turn():
    game = turn(table([1, 2, 3]), TAKE, at(1))
    begun = game.played
    play(game, TAKE, at(3)).rewind(begun)
    assert (game.played, list(game.castle.top[:3])) == (begun, [1, 0, 0])


# Creatures.


def test_a_troll_ignores_stability_and_is_spent():
    game = play(table([NINE], {1: ". roof", 3: "."}, powers=[TROLL]), TAKE)
    assert legal_moves(game) == [trolled(3), trolled(5), at(7), trolled(7)]
    play(game, trolled(3))
    assert (game.castle.support[2], game.castle.holds(TROLL)) == (9, 0)


def test_a_wizard_draws_any_stable_number_and_keeps_the_resource():
    game = play(table([NINE], {1: "3.", 3: ".", 5: "."}, powers=[WIZARD]), TAKE)
    assert legal_moves(game) == [at(1, 1), at(1, 2), *range(at(7), at(7, 10))]
    play(game, at(1, 2))
    assert (game.castle.support[0], game.castle.holds(WIZARD)) == (2, 0)
    assert legal_moves(game) == [*range(GOLD, GLASS), DONE]


@pytest.mark.parametrize(("card", "creature"), [(TROLL_CARD, TROLL), (WIZARD_CARD, WIZARD)])
def test_a_creature_card_gives_one_use(card, creature):
    assert turn(table([card]), TAKE).castle.holds(creature) == 1


def test_a_pixie_waits_for_the_next_turn():
    game = play(table([PIXIE_CARD]), TAKE)
    assert PIXIE_DUST not in legal_moves(game)
    assert PIXIE_DUST in legal_moves(play(turn(game), TAKE, at(1)))


def test_a_pixie_crosses_off_one_or_two_boxes_of_any_kind_once_a_turn():
    game = play(table([1], powers=[PIXIE, PIXIE]), TAKE, at(1), PIXIE_DUST)
    assert legal_moves(game) == list(range(GOLD, PIXIE_DUST))
    assert DONE in legal_moves(play(game, BEANS))
    assert legal_moves(play(game, FABRIC)) == [DONE]
    assert game.castle.holds(PIXIE) == 1


def test_a_full_pad_leaves_nothing_to_cross_off():
    game = table([1], powers=[PIXIE])
    game.castle.pad[:] = pieces.PAD_BOXES
    assert legal_moves(play(game, TAKE, at(1))) == [DONE]


# The pad.


@pytest.mark.parametrize(
    ("first", "boxes", "place", "item"),
    [
        (GOLD, [1, 1, 2, 2, 2, 3], at(1, 1), BAG),
        (GLASS, [1, 1, 2, 2, 3], at(1, 1), pieces.WINDOW),
        (FABRIC, [2, 3, 4, 5], at(1), BANNER),
        (BEANS, [2, 3, 4, 5], at(1), BEANSTALK),
    ],
)
def test_a_full_pad_column_earns_its_item_which_must_be_drawn(first, boxes, place, item):
    for column, count in enumerate(boxes):
        game = table([item - BAG + 1])  # a floor with that resource
        game.castle.pad[first - MARK + column] = count - 1
        play(game, TAKE, at(1), first + column)
        assert (game.stage, game.piece) == (PLACING, item)
        assert DONE not in legal_moves(game)
        play(game, place)
        assert game.castle.beanstalk[0] == ([2, 3, 5, 7][column] if item == BEANSTALK else 0)


def test_an_item_with_no_place_is_lost_and_its_column_stays_full():
    game = play(table([PIXIE_CARD, 2, 3, 1]), TAKE, GOLD)
    assert legal_moves(game) == [DONE]
    assert GOLD not in legal_moves(play(turn(game), TAKE, at(1)))


# Strikes.


@pytest.mark.parametrize(
    ("cards", "powers", "expected"),
    [
        ([NINE, SEVEN, KING_CARD], [], STRIKES),
        ([NINE, SEVEN, KING_CARD], [TROLL], [TAKE, TAKE + 1, *STRIKES]),
        ([NINE, SEVEN, KING_CARD], [WIZARD], STRIKES),  # nothing is lower than 1
        ([NINE, SEVEN, GRIFFIN_CARD], [], [TAKE + 2]),
        ([NINE, SEVEN, ROOF_CARD], [TROLL], [TAKE, TAKE + 1, TAKE + 2]),
    ],
)
def test_a_strike_is_open_only_if_nothing_can_be_drawn_without_a_power(cards, powers, expected):
    assert legal_moves(table(cards, STUCK, powers=powers)) == expected


def test_a_strike_still_allows_a_resource_and_a_pixie():
    game = play(table([1, 2, 3], STUCK, powers=[PIXIE]), STRIKE + 1)
    assert legal_moves(game) == [*range(GLASS, FABRIC), PIXIE_DUST, DONE]


def test_a_third_strike_ends_the_game_after_that_turn_and_can_win():
    game = table([*range(1, 10), DRAGON_CARD], STUCK, {})
    for column in (1, 3):
        turn(turn(game, STRIKE), TAKE, at(column))
    assert not turn(game, STRIKE).over
    turn(game, TAKE, at(5))
    assert (game.over, game.rounds_scored, game.flipped, game.totals) == (True, 1, 9, [9, 1])
    assert [game.is_winner(seat) for seat in (0, 1)] == [True, False]


# Dragons.


def test_a_dragon_interrupts_the_flipping():
    game = run_on(table([1, DRAGON_CARD, 2, 3], {1: "$"}, powers=[GRIFFIN, PIXIE]))
    assert (list(game.cards), legal_moves(game)) == ([1, 0, 0], [at(1), at(1, 1), CHASE])
    assert legal_moves(play(game, CHASE)) == [DONE]
    assert (list(turn(game).cards), game.castle.holds(GRIFFIN)) == ([1, 2, 3], 0)


def test_a_dragon_after_the_third_card_arrives_after_that_turn():
    game = table([1, 2, 3, DRAGON_CARD])
    assert not game.dragon_due
    assert legal_moves(turn(game, TAKE, at(3))) == [at(3)]
    assert turn(game, at(3)).castle.crown[2] == pieces.DRAGON


def test_feeding_crosses_off_the_bag():
    game = turn(run_on(table([DRAGON_CARD], {1: "$ $"})), at(1, 2))
    assert list(game.castle.cells[1:3]) == [BAG, pieces.SPENT_BAG]
    assert not game.castle.crown[0]


def test_a_seat_that_can_neither_feed_nor_perch_is_left_alone():
    game = run_on(table([DRAGON_CARD], {1: "x roof"}, {1: "."}, {}, powers=[GRIFFIN]))
    assert (game.seat, game.dragon_due) == (1, True)
    turn(game, at(1))
    assert (game.seat, game.dragon_due) == (0, False)
    assert [castle.holds(GRIFFIN) for castle in game.castles] == [1, 1, 1]


# Flags.


def test_flags_go_by_the_seats_that_roofed_in_earlier_turns():
    game = table([ROOF_CARD, 1, 2, ROOF_CARD + 1, 3, 4, ROOF_CARD + 2], *[{1: ".", 3: "."}] * 4)
    roof, floor = (TAKE, at(1)), (TAKE + 1, at(5))
    for moves in [roof, roof, floor, floor, (TAKE, at(3)), floor, roof, (TAKE + 1, at(7))]:
        turn(game, *moves)
    assert game.flags_on_offer(3) == 0
    assert [castle.flags for castle in game.castles] == [3, 3, 1, 0]
    assert [game.castles[0].flags_on(column) for column in (0, 2)] == [3, 0]


def test_the_second_seat_to_roof_draws_two_flags():
    game = turn(table([ROOF_CARD, TROLL_CARD, 1, ROOF_CARD + 1], {1: "."}, {1: "."}), TAKE + 1)
    turn(turn(game, TAKE, at(1)), TAKE, at(1))
    assert game.castles[0].flags == 2


@pytest.mark.parametrize(
    ("number", "second_round", "flags"),
    [
        (1, False, 3),
        (6, False, 3),
        (7, False, 2),
        (12, False, 2),
        (13, False, 1),
        (18, False, 1),
        (1, True, 0),
    ],
)
def test_one_seat_draws_flags_by_the_turn(number, second_round, flags):
    game = skip_to_turn(table([ROOF_CARD], {1: "."}), number, second_round)
    assert play(game, TAKE, at(1)).castle.flags == flags


# The end of a round.


def last_turn(towers, cards):
    """Turn 18 of round 1, with both dragons still in the deck."""
    game = skip_to_turn(table(cards, towers, last=[DRAGON_CARD, OTHER_DRAGON]), 18)
    game.flipped = 54
    return game


def test_the_last_dragons_arrive_before_scoring_and_the_castle_carries_over():
    game = turn(last_turn({1: "$ $ $"}, [GRIFFIN_CARD]), TAKE)
    turn(game, at(1, 1))
    assert (game.dragon_due, game.rounds_scored) == (True, 0)
    turn(game, at(1, 2))
    assert (game.over, game.round, game.turns_done, game.totals) == (False, 1, 0, [3 + 2])
    assert (game.cards, game.castle.holds(GRIFFIN), game.castle.top[0]) == (game.decks[56:59], 1, 3)


def test_no_dragon_follows_a_third_strike_in_the_last_turn():
    game = last_turn(STUCK, [NINE, SEVEN, QUEEN_CARD])
    game.castle.strikes += 1
    game.castle.strikes += 1
    assert (turn(game, STRIKE).over, game.rounds_scored, game.totals) == (True, 1, [1 + 8])


# Any game.


def position(game):
    def state(castle):
        return [bytes(view) for view in vars(castle).values()]

    return (
        [state(castle) for castle in game.castles + game.before],
        (game.stage, game.round, game.turns_done, game.flipped, game.over, game.played, game.revealed_at),
        (bytes(game.cards), bytes(game.windows), repr(game.sheets[: game.rounds_scored]), list(game.totals)),
        legal_moves(game),
    )


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_random_games(seats):
    game = Towers(seats)
    for seed in range(8 // seats):
        check_refusals(game, seed)
        check_rewinding(game, seed, position)
        struck_out = any(castle.strikes == 3 for castle in game.castles)
        assert struck_out or (game.rounds_scored, game.turns_done, game.flipped) == (2, 18, 56)
        sheets = game.sheets[: game.rounds_scored]
        assert game.totals == [sum(sum(sheet[seat]) for sheet in sheets) for seat in range(seats)]


def everything(thing):
    """All that an object holds, as plain values."""
    if isinstance(thing, Towers | Castle):
        return {name: everything(value) for name, value in vars(thing).items()}
    return [everything(each) for each in thing] if isinstance(thing, list) else thing


@pytest.mark.parametrize(("seats", "computers"), [(1, 0), (3, 0), (4, 3), (2, 2)])
def test_a_game_is_taken_up_just_as_the_last_scene_left_it(seats, computers):
    game = Towers(seats, None, computers)
    for _ in random_game(game, seats):
        spare = {"_copies": None, "resumed": True}
        assert everything(Towers(seats, None, computers, game)) | spare == everything(game) | spare


def test_computers_that_share_a_copy_play_the_same_game():
    shared, apart = Towers(4, None, 3), Towers(4)
    for seed in range(3):
        for _ in zip(random_game(shared, seed), random_game(apart, seed), strict=True):
            assert position(shared)[1:] == position(apart)[1:]
            for seat in range(shared.seat, 4):  # those that have still to move
                assert everything(shared.before[seat]) == everything(apart.before[seat])
            assert everything(shared.castles) == everything(apart.castles)
