"""The computer players. tools/towers/strength.py measures their strength on a full sample."""

import random
from collections import Counter
from functools import cache
from itertools import chain

import pytest

from engine.games.towers.ai.levels import GARDENER, REGENT
from engine.games.towers.ai.weights import POINT
from engine.games.towers.assets import players
from engine.games.towers.rules.castle import TOP_LEVEL, WITH_TROLL
from engine.games.towers.rules.game import (
    CHASE,
    DONE,
    GO_ON,
    MARK,
    MARKING,
    PIXIE_DUST,
    STRIKE,
    TAKE,
    TURNS,
    Towers,
)
from engine.games.towers.rules.pieces import (
    BAG,
    BRIDGE,
    DECK_SIZE,
    FLOOR,
    GRIFFIN,
    KING,
    PAD_BOXES,
    PAD_RESOURCE,
    PIXIE,
    PRINCESS,
    QUEEN,
    ROOF,
    SPENT_BAG,
    TROLL,
    WINDOW,
    WIZARD,
    feature,
)
from engine.games.towers.rules.scoring import score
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
    bytes_of,
    player_of,
    run_on,
    studied,
    table,
)
from tools.towers.strength import STYLES, mean_style, mean_total, play_deal, strike_out_rate, tie_rate

LEVELS = tuple(players.LEVELS.values())
MEANS = dict(zip(players.LEVELS, (76, 101, 136, 67, 86, 102, 114, 126, 139), strict=True))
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
    player = player_of(game)
    for seed in range(12 // seats):
        for _ in turns(game, seed):
            check_legal(game, plan_of(player, game.seat, LEVELS[game.played % len(LEVELS)], seed))


def test_plans_are_legal_with_every_power_in_hand():
    game = Towers()
    player = player_of(game)
    for seed in range(4):
        for moves in turns(game, seed):
            if moves:
                for creature in POWERS:
                    for castle in (game.castle, game.before[0]):
                        castle.gain(creature, not castle.holds(creature))
                check_legal(game, plan_of(player, 0, LEVELS[game.played % len(LEVELS)], seed))


def test_a_pixie_is_kept_when_the_pad_is_full():
    game = table((1, 2, 3), powers=[PIXIE])
    for castle in (game.castle, game.before[0]):
        castle.pad[:] = PAD_BOXES
    plan = plan_of(player_of(game))
    assert len(plan) == 3
    play(game, *plan)


def test_a_crowded_turn_takes_a_bounded_number_of_frames():
    tall = ". " * 9
    game = table((KING_CARD, QUEEN_CARD, 49), {1: tall, 3: tall, 5: tall, 7: tall}, powers=POWERS)
    player = player_of(game)
    player.begin(0, HARD, 0)
    assert any(player.think() for _ in range(120))
    play(game, *finished_plan(player))


def test_the_order_of_unseen_cards_changes_nothing():
    game = Towers(2)
    player = player_of(game)
    shuffler = random.Random(0)
    for seed in range(3):
        for _ in turns(game, seed):
            level = LEVELS[game.played % len(LEVELS)]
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
    player = player_of(game)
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
    player = player_of(game)
    chooser = random.Random(0)
    for seed in range(4):
        for _ in turns(game, seed):
            assert plan_of(player, game.seat, NORMAL, seed) == plan_of(
                player_of(game), game.seat, NORMAL, seed
            )
            player.begin(game.seat, HARD, seed + 1)
            for _ in range(chooser.randrange(16)):
                player.think()


def test_thinking_does_not_change_the_game():
    game = table((1, KING_CARD, ROOF_CARD), {1: "5. 4."}, powers=POWERS)
    plan_of(player_of(game))
    untouched = table((1, KING_CARD, ROOF_CARD), {1: "5. 4."}, powers=POWERS).castle
    assert bytes_of(game.castle) == bytes_of(game.before[0]) == bytes_of(untouched)
    assert game.played == 0


def test_thinking_adds_no_attribute():
    """On a board that would allocate in play."""
    player = player_of(table((1, KING_CARD, ROOF_CARD), {1: "5. 4."}, powers=POWERS))
    parts = player, player.draft, player._study, player._evaluation
    made = [set(vars(part)) for part in parts]
    plan_of(player)
    assert [set(vars(part)) for part in parts] == made


def test_the_largest_seed_works():
    game = table((1, 2, 3), {}, {}, {}, {})
    assert play(game, *plan_of(player_of(game), 3, EASY, 2**30 - 1)).seat == 1


@pytest.mark.parametrize("level", LEVELS)
def test_it_strikes_when_nothing_fits(level):
    game = table(NINES, FULL)
    assert STRIKE <= plan_of(player_of(game), level=level)[0] < MARK


@pytest.mark.parametrize("level", [EASY, HARD])
@pytest.mark.parametrize("turn", [3, 8, 15, 20, 26])
def test_a_troll_saves_it_from_a_third_strike(turn, level):
    game = table((1, 2, 3), dict.fromkeys(FULL, "1K"), powers=[TROLL])  # a poor use for it
    game.round, game.turns_done = divmod(turn, TURNS)
    for castle in (game.castle, game.before[0]) * 2:
        castle.strikes += 1
    plan = plan_of(player_of(game), level=level)
    assert TAKE <= plan[0] < STRIKE and plan[1] & 15 == WITH_TROLL


def test_a_dragon_gets_the_tower_that_is_finished():
    game = run_on(table((DRAGON_CARD, BRIDGE_CARD), {1: "1.", 7: "9. 8."}))
    assert plan_of(player_of(game)) == bytes((at(1), DONE))


def powers_spent(game, plan):
    if plan[0] == CHASE:
        yield GRIFFIN
    if PIXIE_DUST in plan:
        yield PIXIE
    if TAKE <= plan[0] < STRIKE and feature(game.cards[plan[0] - TAKE]) == FLOOR and plan[1] & 15:
        yield TROLL if plan[1] & 15 == WITH_TROLL else WIZARD


def hinted(level, deals):
    """Each plan's reason, the position before it, and what the turn did by the rules."""
    game = Towers()
    player = player_of(game)
    for deal in deals:
        next(random_game(game, deal))
        while not run_on(game).over:
            plan = plan_of(player, 0, level, deal)
            powers = set(powers_spent(game, plan))
            play(game, *plan)
            yield game, plan, powers, player.why, player.why_value


def test_every_power_is_used_and_every_reason_is_true():
    spent = set()
    reasons = set()
    for game, plan, powers, why, value in chain(
        hinted(HARD, range(1, 16)), hinted(players.LEVELS["tamer"], range(1, 5))
    ):
        spent |= powers
        reasons.add(why)
        assert len(why.replace(b"%", b"%d" % value)) <= LINE_LENGTH
        was, now = game.before[0], game.castle
        piece = feature(game.cards[plan[0] - TAKE]) if TAKE <= plan[0] < STRIKE else 0
        gain = score(game, 0, now) - score(game, 0, was)
        gains = value == gain > 0
        drawn = Counter(now.cells) - Counter(was.cells)
        marked = [move - MARK for move in plan if MARK <= move < PIXIE_DUST]
        nearer = PAD_RESOURCE[marked[0]] if marked and now.boxes_left(marked[0]) == value > 0 else None
        column = plan[1] >> 4
        assert {
            b"With the pixie, it scores %.": gains and PIXIE in powers,
            b"It builds higher and scores %.": gains and piece == FLOOR,
            b"His wish then scores you %.": gains and drawn[KING],
            b"Her wish then scores you %.": gains and (drawn[QUEEN] or drawn[PRINCESS]),
            b"It earns a bag and scores %.": gains and drawn[BAG],
            b"It earns a window, scoring %.": gains and drawn[WINDOW],
            b"It earns a banner, scoring %.": gains and sum(now.banner) > sum(was.banner),
            b"It grows a stalk and scores %.": gains and sum(now.beanstalk) > sum(was.beanstalk),
            b"It grants a wish and scores %.": gains and piece == BRIDGE,
            b"It tops a tower and scores %.": gains and piece == ROOF,
            b"A royal then scores you %.": gains and game.dragon_due,
            b"It can revive a stuck tower.": piece == TROLL,
            b"It can make a floor fit later.": piece == WIZARD,
            b"It will fill two extra boxes.": piece == PIXIE,
            b"It will chase off a dragon.": piece == GRIFFIN,
            b"A gold bag is then % away.": nearer == 0,
            b"A window is then % away.": nearer == 1,
            b"A banner is then % away.": nearer == 2,
            b"A beanstalk is then % away.": nearer == 3,
            b"No card fits by itself.": now.strikes > was.strikes,
            b"That costs you no points.": GRIFFIN in powers and gain == 0,
            b"That keeps your towers open.": drawn[SPENT_BAG],
            b"You will miss this tower least.": game.dragon_due and now.crown != was.crown,
            b"It leaves room for % floors.": piece in (FLOOR, BRIDGE)
            and 1 < value == min(now.support[column] - 1, TOP_LEVEL - now.top[column]),
            b"The other cards help you less.": piece and gain <= 0,
        }[why], why
    assert spent == set(POWERS)
    assert len(reasons) >= 22


@pytest.mark.parametrize("seats", [1, 3])
def test_with_no_turn_left_a_castle_is_worth_its_score(seats):
    game = Towers(seats)
    for seed in range(10):
        for _ in random_game(game, seed):
            pass
        game.round, game.turns_done, game.dragon_due = 1, TURNS - 1, False
        assert studied(game)[1].weigh(0, game.castles[0]) == POINT * score(game, 0, game.castles[0]) > 0


@pytest.mark.parametrize("last_turn", [1, 6, TURNS])
def test_a_short_game_is_played_for_its_own_end(last_turn):
    game = play_deal(1, [HARD], last_turn)
    assert game.turns_done == last_turn
    game.rewind(0)
    run_on(game).turns_done = last_turn - 1
    assert not any(studied(game)[0].weights)


@cache
def solo_games(level):
    return [play_deal(deal, [level]) for deal in range(1, 21)]


# A game's total has a standard deviation of up to 20, so each band is about three standard errors either way.
@pytest.mark.parametrize(("name", "mean"), MEANS.items())
def test_each_player_has_its_strength_and_seldom_cuts_a_game_short(name, mean):
    games = solo_games(players.LEVELS[name])
    assert mean_total(games) == pytest.approx(mean, abs=10)
    assert strike_out_rate(games) <= 0.25


@pytest.mark.parametrize(("level", "style"), list(enumerate(STYLES, GARDENER)))
def test_each_rival_builds_more_of_what_it_loves_than_the_hard_player(level, style):
    assert mean_style(solo_games(level), style) > mean_style(solo_games(HARD), style)


def test_the_top_rival_is_stronger_than_the_first_releases_hard_player():
    """That made 131.8. A hundred games have a standard error of 1.3, and the Regent is 7 ahead."""
    assert mean_total([play_deal(deal, [REGENT]) for deal in range(1, 101)]) > 131.8 + 2.6


def test_equal_players_build_different_castles_and_seldom_tie():
    """Seats that copied each other would tie in about 40% of games."""
    assert tie_rate([play_deal(deal, [HARD] * 2) for deal in range(1, 31)]) <= 0.1
