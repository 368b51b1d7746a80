"""The computer players. tools/strength_towers.py measures their strength on a full sample."""

import random
from collections import Counter

import pytest

from engine.games.towers.castle import WITH_TROLL
from engine.games.towers.pieces import DECK_SIZE, FLOOR, GRIFFIN, PAD_BOXES, PIXIE, TROLL, WIZARD, feature
from engine.games.towers.player import Player
from engine.games.towers.rules import CHASE, DONE, GO_ON, MARK, MARKING, PIXIE_DUST, STRIKE, TAKE, Towers
from engine.play.adviser import EASY, HARD, NORMAL
from flipkeep.advice import finished_plan
from tests.random_play import LINE_LENGTH, legal_moves, play, random_game
from tests.towers.sketch import (
    BRIDGE_CARD,
    DRAGON_CARD,
    KING_CARD,
    QUEEN_CARD,
    ROOF_CARD,
    at,
    run_on,
    table,
)
from tools.strength_towers import mean_total, play_deal, strike_out_rate, tie_rate

LEVELS = (EASY, NORMAL, HARD)
POWERS = (TROLL, WIZARD, PIXIE, GRIFFIN)
NINES = (33, 34, 35)
FULL = {1: "K", 3: "K", 5: "K", 7: "K"}  # no card but a roof, a bridge or a creature fits


def plan_of(player, seat=0, level=HARD, seed=0):
    player.begin(seat, level, seed)
    return finished_plan(player)


def turns(game, seed):
    """Stop a random game at the start of each seat's turn or answer to a dragon."""
    for moves in random_game(game, seed):
        if game.stage <= MARKING and game.played == game.begun_at:
            yield moves


def check_legal(game, plan):
    begun_at = game.played
    play(game, *plan[:-1])
    assert plan[-1] == DONE and not game.refusal(DONE)
    game.rewind(begun_at)
    play(game, *[GO_ON] * (begun_at - game.played))  # only if a dragon is the very first card


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_plans_are_legal_after_random_play(seats):
    game = Towers(seats)
    player = Player(game)
    for seed in range(12 // seats):
        for _ in turns(game, seed):
            check_legal(game, plan_of(player, game.seat, LEVELS[game.played % 3], seed))


def test_plans_are_legal_with_every_power_in_hand():
    game = Towers()
    player = Player(game)
    for seed in range(4):
        for moves in turns(game, seed):
            if moves:
                for creature in POWERS:
                    for castle in (game.castle, game.before[0]):
                        castle.gain(creature, not castle.holds(creature))
                check_legal(game, plan_of(player, 0, LEVELS[game.played % 3], seed))


def test_a_pixie_is_kept_when_the_pad_is_full():
    game = table((1, 2, 3), powers=[PIXIE])
    for castle in (game.castle, game.before[0]):
        castle.pad[:] = PAD_BOXES
    plan = plan_of(Player(game))
    assert len(plan) == 3
    play(game, *plan)


def test_a_crowded_turn_takes_a_bounded_number_of_frames():
    tall = ". " * 9
    game = table((KING_CARD, QUEEN_CARD, 49), {1: tall, 3: tall, 5: tall, 7: tall}, powers=POWERS)
    player = Player(game)
    player.begin(0, HARD, 0)
    assert any(player.think() for _ in range(120))
    play(game, *finished_plan(player))


def test_the_order_of_unseen_cards_changes_nothing():
    game = Towers(2)
    player = Player(game)
    shuffler = random.Random(0)
    for seed in range(3):
        for _ in turns(game, seed):
            level = LEVELS[game.played % 3]
            plan = plan_of(player, game.seat, level, seed)
            decks = bytes(game.decks)
            for deck in range(game.round, 2):
                unseen = slice(deck * DECK_SIZE + game.flipped * (deck == game.round), (deck + 1) * DECK_SIZE)
                game.decks[unseen] = shuffler.sample(decks[unseen], len(decks[unseen]))
            assert plan_of(player, game.seat, level, seed) == plan
            game.decks[:] = decks


def test_the_moves_of_other_seats_in_this_turn_change_nothing():
    """Seat 3 thinks before anybody has moved, while seat 1 moves and takes back, and when it is due."""
    game = Towers(3)
    player = Player(game)
    chooser = random.Random(0)
    for seed in range(2):
        plans = {}
        for moves in turns(game, seed):
            now = game.round, game.flipped
            if game.seat == 0 and moves and not game.dragon_due:
                plans[now] = plan_of(player, 2, HARD, seed)
                player.begin(2, HARD, seed)
                while not player.think():
                    move = chooser.choice(legal_moves(game))
                    game.rewind(game.begun_at) if move == DONE else game.play(move)
                game.rewind(game.begun_at)
                assert finished_plan(player) == plans[now]
            elif game.seat == 2 and now in plans:
                assert plan_of(player, 2, HARD, seed) == plans[now]


def test_a_dropped_thought_leaves_no_trace():
    """The thought is dropped at any point, and the game moves on before the next."""
    game = Towers(2)
    player = Player(game)
    chooser = random.Random(0)
    for seed in range(4):
        for _ in turns(game, seed):
            assert plan_of(player, game.seat, NORMAL, seed) == plan_of(Player(game), game.seat, NORMAL, seed)
            player.begin(game.seat, HARD, seed + 1)
            for _ in range(chooser.randrange(16)):
                player.think()


def test_thinking_does_not_change_the_game():
    game = table((1, KING_CARD, ROOF_CARD), {1: "5. 4."}, powers=POWERS)
    plan_of(Player(game))
    untouched = table((1, KING_CARD, ROOF_CARD), {1: "5. 4."}, powers=POWERS).castle
    assert game.castle._bytes == game.before[0]._bytes == untouched._bytes
    assert game.played == 0


def test_the_largest_seed_works():
    game = table((1, 2, 3), {}, {}, {}, {})
    play(game, *plan_of(Player(game), 3, EASY, 2**30 - 1))


@pytest.mark.parametrize("level", LEVELS)
def test_it_strikes_when_nothing_fits(level):
    game = table(NINES, FULL)
    assert STRIKE <= plan_of(Player(game), level=level)[0] < MARK


def test_a_troll_saves_it_from_a_third_strike():
    game = table(NINES, FULL, powers=[TROLL])
    game.turns_done = 15
    for castle in (game.castle, game.before[0]) * 2:
        castle.strike()
    plan = plan_of(Player(game))
    assert TAKE <= plan[0] < STRIKE and plan[1] & 15 == WITH_TROLL


def test_a_dragon_gets_the_tower_that_is_finished():
    game = run_on(table((DRAGON_CARD, BRIDGE_CARD), {1: "1.", 7: "9. 8."}))
    assert plan_of(Player(game)) == bytes((at(1), DONE))


def own_turns(level, deals):
    """Each turn of some solo games that the player makes itself, before its plan is played."""
    game = Towers()
    player = Player(game)
    for deal in deals:
        next(random_game(game, deal))
        while not run_on(game).over:
            plan = plan_of(player, 0, level, deal)
            yield game, plan, player.why
            play(game, *plan)


def powers_spent(game, plan):
    if plan[0] == CHASE:
        yield GRIFFIN
    if PIXIE_DUST in plan:
        yield PIXIE
    if TAKE <= plan[0] < STRIKE and feature(game.cards[plan[0] - TAKE]) == FLOOR and plan[1] & 15:
        yield TROLL if plan[1] & 15 == WITH_TROLL else WIZARD


@pytest.mark.parametrize("level", LEVELS)
def test_every_power_is_used_and_every_reason_is_true(level):
    spent = Counter()
    reasons = set()
    for game, plan, why in own_turns(level, range(1, 16)):
        powers = set(powers_spent(game, plan))
        spent.update(powers)
        reasons.add(why)
        assert 0 < len(why) <= LINE_LENGTH and not set(why) & set(b"%&")
        piece = feature(game.cards[plan[0] - TAKE]) if TAKE <= plan[0] < STRIKE else 0
        left = [PAD_BOXES[box] - game.castle.pad[box] for box in range(len(PAD_BOXES)) if MARK + box in plan]
        assert {
            b"The griffin chases it off": GRIFFIN in powers,
            b"A bag keeps the towers open": game.dragon_due and plan[0] < TAKE and plan[0] & 15,
            b"This tower is the least loss": game.dragon_due and plan[0] < TAKE and not plan[0] & 15,
            b"No card fits without a power": not game.dragon_due and game.may_strike(game.castle),
            b"Time to use the pixie": PIXIE in powers,
            b"Keeps a power for later": piece >= TROLL,
            b"Builds on with a power": powers & {TROLL, WIZARD},
            b"Its box fills a pad column": left == [1],
            b"Builds a tower higher": piece == FLOOR,
            b"A bridge starts a new tower": piece == feature(BRIDGE_CARD),
            b"Finishes a tower": piece == feature(ROOF_CARD),
            b"Gives a royal a home": feature(KING_CARD) <= piece <= feature(50),
        }[why], why
    assert set(spent) == set(POWERS)
    assert len(reasons) >= 10


# A game's total has a standard deviation of up to 20, so each band is three standard errors either way.
@pytest.mark.parametrize(("level", "mean"), [(EASY, 75), (NORMAL, 100), (HARD, 131)])
def test_each_level_has_its_strength_and_seldom_cuts_a_game_short(level, mean):
    games = [play_deal(deal, [level]) for deal in range(1, 61)]
    assert mean_total(games) == pytest.approx(mean, abs=8)
    assert strike_out_rate(games) < 0.25


@pytest.mark.parametrize("level", LEVELS)
def test_equal_players_seldom_tie(level):
    """Seats that copied each other would tie in about 40% of games."""
    assert tie_rate([play_deal(deal, [level] * 2) for deal in range(1, 41)]) <= 0.1
