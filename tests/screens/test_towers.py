"""Flip Pick Towers, by the buttons."""

import random
import re

import pygame
import pytest

from engine.games.towers.ai.levels import REGENT
from engine.games.towers.options import levels
from engine.games.towers.rules.game import (
    CHASE,
    CHOOSING,
    DONE,
    GO_ON,
    MARK,
    PIXIE_DUST,
    PLACING,
    STRIKE,
    TAKE,
)
from engine.games.towers.rules.pieces import BAG, GRIFFIN, PIXIE, TROLL, WIZARD, feature
from engine.games.towers.rules.scoring import score
from engine.games.towers.views.pad import are_alike
from engine.games.towers.views.words import PIECE_NAMES
from engine.play.adviser import EASY, HARD, NORMAL, PERSON
from engine.save.shelf import ASSISTED
from engine.save.stats import PLAYED
from engine.tiles import figures, icons, masonry, portraits
from engine.ui.canvas import INK
from flipkeep.hands import Hands
from packer import challenges
from tests.random_play import legal_moves
from tests.screens.play import (
    TOWERS,
    begin,
    follow_lesson,
    play_moves,
    seats,
    stored_moves,
    towers_after,
)
from tests.screens.reader import switch_on, words
from tests.towers.sketch import (
    BRIDGE_CARD,
    DRAGON_CARD,
    KING_CARD,
    OTHER_DRAGON,
    QUEEN_CARD,
    ROOF_CARD,
    at,
    sketch,
)

LESSON_DEAL = 52172  # a 9 with gold and two 5s; then a 6, a Queen and a floor
FIVES = (17, 18, 19)  # floor cards, with gold, glass and fabric


def castles(game):
    return [bytes(castle.cells) + bytes(castle.numbers) + bytes(castle.pad) for castle in game.castles]


def staged(cards, towers, powers=(), board="pybadge", options=None, wishes=None):
    """A game whose deck begins with `cards`, and whose first seat has the castle of that sketch."""
    hands = switch_on(board, proofread=True)
    game = begin(hands, TOWERS, 1, options)
    restage(hands, cards, towers, powers, wishes)
    return hands, game


def restage(hands, cards, towers, powers=(), wishes=None):
    game = hands.table.game
    dragons = [card for card in (DRAGON_CARD, OTHER_DRAGON) if card not in cards]
    game.decks[:56] = [*cards, *(card for card in range(1, 55) if card not in cards), *dragons]
    game.wishes[:3] = bytes(wishes or game.wishes[:3])
    game.rewind(0)
    hands.table.session.shelf.length = 0
    game.castles[0].copy_from(sketch(towers))
    for creature in powers:
        game.castles[0].gain(creature, 1)
    if not game.dragon_due:  # or the turn has yet to begin, and to make its copy
        game.before[0].copy_from(game.castles[0])
    hands.table.restarted()
    hands.table.note = None  # the tips
    hands.table.redraw_next_frame()
    hands.settle()


def look_round(hands):
    """At a staged position, which the load of Look would otherwise replace with the deal's."""
    staged = hands.table.game
    castle, wishes, decks = sketch({}), bytes(staged.wishes), bytes(staged.decks)
    castle.copy_from(staged.castles[0])
    hands.press("select")
    game = hands.table.game
    game.decks[:], game.wishes[:] = decks, wishes
    game.rewind(0)
    game.castles[0].copy_from(castle)
    hands.app.show(hands.app.screen)
    hands.settle()


def path_of(hands, thing, act):
    """Where it is in each frame in which it is seen."""
    path = []
    hands.on_frame = lambda _: thing.hidden or path.append((thing.x, thing.y))
    act()
    hands.on_frame = None
    return path


def offered(hands):
    choices = hands.table.choices
    return list(choices.moves[: choices.count])


def said_during(hands, act):
    """Every caption that was shown while `act` ran."""
    seen = []
    watching = hands.on_frame

    def listen(hands):
        view = hands.table.view
        line = " ".join(
            re.findall(r"\S+", re.sub("(.{31})", r"\1 ", bytes(32 + n for n in view.caption.cells).decode()))
        )
        if line not in seen[-1:]:
            seen.append(line)
        if watching:
            watching(hands)

    hands.on_frame = listen
    act()
    hands.on_frame = watching
    return seen


def tile_at(hands, place, half=0):
    return hands.table.view.castle_view.grid[(14 - (place & 15)) * 16 + 2 * (place >> 4) + 1 + half]


def stalk_of(hands, tower):
    """The tiles on its left, from level 1 to level 7."""
    return [tile_at(hands, tower << 5 | level, -1) for level in range(1, 8)]


# Whole games


@pytest.mark.parametrize(("seed", "people"), [(0, 1), (1, 2), (2, 1)])
def test_every_prompt_of_a_random_game_has_two_answers_and_keeps_its_word(seed, people):
    chooser = random.Random(seed)
    hands = switch_on(proofread=seed == 0)
    begin(hands, TOWERS, 100 + seed, seats(*"p" * people))
    while not (game := hands.table.game).over:
        legal = legal_moves(game)
        listed = [move for move in offered(hands) if move in legal]
        assert len(legal) > 1 and (len(listed) > 1 or game.dragon_due or game.pixie_boxes)
        if game.stage <= PLACING and not game.dragon_due:
            assert sorted(listed) == legal
        hands.press(" ".join(chooser.choices(["up", "down", "left", "right"], k=chooser.randrange(3))))
        move, shown, turn = hands.table.choices.current(), words(hands), game.begun_at
        before, dragon = score(game, game.seat, game.castle), game.dragon_due
        if move < TAKE and not dragon:
            trial = hands.table.choices.try_out(move)
            gain = score(game, game.seat, trial) - before
            assert (
                f"That scores {gain}" if gain > 0 else f"you {-gain}" if gain else "scores nothing"
            ) in shown
        hands.press("a")
        if not dragon:
            ended = hands.screen == "Scoring" or game.begun_at != turn or not game.awaits_person()
            assert ended == ("A Done" in shown), shown
        hands.go_on()
    moves = [move for move in stored_moves(hands) if move != GO_ON]
    expected = towers_after(100 + seed, people, moves)
    assert hands.screen == "Ending" and expected.over
    assert (castles(hands.table.game), hands.table.game.totals) == (castles(expected), expected.totals)


def test_a_whole_solo_game_takes_about_five_presses_a_turn_and_leads_on_to_a_new_deal():
    hands = switch_on()
    begin(hands, TOWERS, 11)
    before = hands.presses
    hands.finish()
    presses = (hands.presses - before) / 36
    print(f"{presses:.2f} presses a turn")
    hands.press("select b a")
    assert presses <= 5.5 and hands.screen == "TowersTable"
    assert (
        not hands.table.game.turns_done
        and hands.table.session.shelf.deal != 11
        and hands.table.session.is_clean()
    )


def test_a_one_round_game_is_scored_on_its_castle_and_its_ending_is_deaf_until_seen():
    hands = switch_on(proofread=True)
    game = begin(hands, TOWERS, 3, {"Length": "One round"})
    lit, totals = {}, []

    def watch(hands):
        scoring = hands.app.screen
        if hands.screen == "Scoring" and scoring.is_moving():
            totals.append(scoring._total)
            lit[scoring._line - 1] = {
                place for place in range(112) if place & 15 < 15 and tile_at(hands, place) == masonry.LIT_TILE
            }

    hands.on_frame = watch
    while not (game := hands.table.game).over:
        hands.go_on()
        hands.make(hands.advice(NORMAL))
    hands.on_frame = None
    castle = game.castle
    assert (game.rounds_scored, game.turns_done) == (1, 18)
    assert totals == sorted(totals) and len(set(totals)) > 10 and totals[-1] == game.totals[0]
    assert (
        max(place & 15 for place in lit[0]) == max(castle.top) and len({place >> 4 for place in lit[0]}) == 1
    )
    assert len(lit[1]) == game.sheets[0][0][1] > 0
    for _ in range(8):
        hands.tap("a")
    hands.settle()
    assert hands.screen == "Ending" and f"missed the target by {35 - game.totals[0]}." in words(hands)


# Choosing


def test_a_card_shows_what_its_resource_would_earn_and_stays_marked_once_taken():
    hands, _ = staged(FIVES, {})
    panel = hands.table.panel
    assert [icon[1] for icon in panel.resources] == [icons.BAG_TILE, icons.WINDOW_TILE, icons.BLANK_TILE]
    hands.press("left")
    assert "A banner needs 2 more fabric." in words(hands)
    for _ in range(2):
        hands.press("a")
        assert not panel._glow.hidden and panel._glow.x < panel.figures[2].x < panel._glow.x + 3
    hands.press("a")
    assert list(panel.pad.cells[17:21]) == [
        *(icons.FABRIC_TILE, icons.FABRIC_BOX_TILE, icons.EARNS_TILE, icons.BANNER_TILE)
    ]


def test_a_card_that_does_not_fit_says_why_and_is_refused():
    hands, game = staged((*FIVES[:2], KING_CARD), {})
    hands.press("left a")
    assert "It needs an empty floor." in words(hands) and game.played == 0
    assert hands.table.panel.resources[2][1] == icons.BARRED_TILE


def test_a_preview_leaves_the_score_alone_and_the_pad_opens_on_a_row_that_there_is_time_to_fill():
    hands, game = staged((20, *FIVES[:2]), {})  # a 5 with beans
    game.last_turn = 3
    hands.press("a")
    assert "That scores 1." in words(hands) and "Score 0" in words(hands)
    hands.press("a")
    assert game.castle.boxes_left(hands.table.choices.current() - MARK) <= 3


def test_a_roof_says_how_many_flags_are_on_offer():
    hands, _ = staged((FIVES[1], FIVES[0], ROOF_CARD), {1: "#"})
    hands.press("left")
    assert "A roof now earns 3 flags." in words(hands) and "Score 3" in words(hands)
    hands.table.game.castle.flags = 3
    hands.press("right left")
    assert "Only a first roof earns flags." in words(hands)


@pytest.mark.parametrize(
    ("tower", "players", "said"),
    [
        (".", "p", "Having any windows scores 2."),
        ("#", "p", "3 windows score 2 in round 2."),
        ("# # #", "p", "More windows will add nothing."),
        (".", "pe", "Having any windows scores 2."),
        ("#", "pe", "More windows will add nothing."),
        ("#", "pee", "The top two in windows score 2."),
    ],
)
def test_glass_promises_only_the_points_that_another_window_would_add(tower, players, said):
    hands, _ = staged((FIVES[1], FIVES[0], ROOF_CARD), {1: tower}, options=seats(*players), wishes=[0, 2, 3])
    hands.press("a a")
    assert said in words(hands)


def test_another_window_is_not_called_useless_while_a_royal_wants_windows():
    hands, _ = staged((FIVES[1], FIVES[0], ROOF_CARD), {1: "# # #"}, wishes=[0, 1, 3])
    hands.press("a a")
    assert "Your windows already score 2." in words(hands)


def test_a_card_promises_no_item_that_would_have_no_room():
    hands, _ = staged((FIVES[0], 41, FIVES[1]), {1: "K"})  # a roof with gold
    hands.press("right")
    assert "A roof now earns 3 flags. A gold bag would not fit." in words(hands)
    hands.press("left")
    assert "Its gold can earn a gold bag." in words(hands)


def test_left_and_right_stop_at_the_end_of_a_turn_and_the_pixie():
    hands, _ = staged(FIVES, {}, [PIXIE])
    hands.make([TAKE, 0x00, MARK + 2])
    for keys, move in (("right", PIXIE_DUST), ("right", PIXIE_DUST), ("left", DONE), ("left", DONE)):
        hands.press(keys)
        assert hands.table.choices.current() == move


def test_a_row_of_boxes_says_how_many_like_it_are_left():
    hands, game = staged(FIVES, {})
    pad = hands.table.panel.pad
    signs = (icons.TWICE_TILE, icons.THRICE_TILE)

    def counts():
        rows = (pad.cells[7 * row : 7 * row + 7] for row in range(4))
        return [next((2 + signs.index(tile) for tile in row if tile in signs), 1) for row in rows]

    assert counts() == [2, 2, 1, 1]
    hands.press("a a")
    assert counts()[:3] == [2, 3, 1]  # gold's rows of one, two and three boxes
    hands.press("a")
    assert game.turns_done == 1 and counts() == [1, 2, 1, 1]


def test_equal_pad_columns_are_one_choice():
    hands, game = staged(FIVES, {})
    hands.press("a a")
    assert offered(hands) == [MARK, MARK + 2, MARK + 5, DONE]
    hands.make([MARK + 3])
    assert list(game.castle.pad[:6]) == [0, 0, 1, 0, 0, 0] and are_alike(game.castle, 3, 4)
    hands.make([DONE, GO_ON])
    hands.table.choices.list_marks(0, -1)
    assert offered(hands)[:4] == [MARK, MARK + 2, MARK + 3, MARK + 5], "a half-filled row hides no short one"


def test_forced_moves_make_themselves_and_b_goes_back_over_them():
    hands = switch_on()
    game = begin(hands, TOWERS, LESSON_DEAL)
    empty = castles(game)
    assert "The floor fits only here." in " ".join(said_during(hands, lambda: hands.press("a")))
    assert stored_moves(hands) == [TAKE, 0x60]
    hands.press("b")
    assert (castles(game), hands.table.choices.current()) == (empty, TAKE)
    assert not hands.table.session.shelf.flags & ASSISTED


def test_the_only_card_that_fits_is_taken_but_waits_after_going_back():
    hands, game = staged((KING_CARD, FIVES[0], ROOF_CARD), {})
    assert stored_moves(hands) == [TAKE + 1]
    hands.press("b")
    assert game.stage == CHOOSING and hands.table.choices.current() == TAKE + 1


def test_a_pixie_and_a_troll_can_be_used_and_a_strike_taken():
    hands, game = staged(FIVES, {1: "$", 3: "$", 5: "$", 7: "$"}, (TROLL, PIXIE))
    assert offered(hands) == [TAKE, STRIKE, TAKE + 1, STRIKE + 1, TAKE + 2, STRIKE + 2]
    turn = [STRIKE + 2, MARK + 12, PIXIE_DUST, MARK + 18, DONE, GO_ON]
    hands.make(turn)
    assert stored_moves(hands) == turn and game.castle.strikes == 1


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_every_wish_is_a_sentence_that_fits_and_says_what_it_pays(board):
    pays = [3, 3, 1, 1, 4, 4, 3, 2, 5, 3, 5, 5]
    hands, _ = staged(FIVES, {}, board=board)
    granting = {1: ". P . K Q $ stalk7 banner roof", 3: "$ # K", 2: "bridge2", 5: ". K"}
    for wish, points in enumerate(pays):
        towers = granting | {1: ". P dragon"} if wish == 8 else granting
        restage(
            hands,
            (*FIVES[:2], 48),
            dict(sorted(towers.items(), key=lambda item: not item[0] % 2)),
            (),
            [wish] * 3,
        )
        hands.press("left")
        assert ("A Princess scores half of" if wish == 2 else f"A Princess scores {points}") in words(hands)
        look_round(hands)
        assert f"This Princess scores {points}" in words(hands)
        hands.press("b")
        restage(hands, FIVES, {1: "P P"}, (), [wish] * 3)
        look_round(hands)
        lack = f"would score {points} for each" if wish in (1, 3, 7, 9) else "To score, this Princess needs"
        assert wish == 2 or lack in words(hands)
        hands.press("b")


def test_looking_points_at_each_royal_in_turn_and_counts_the_cards_to_come():
    hands, _ = staged(FIVES, {1: "K roof", 3: "K"}, wishes=[4, 0, 1])
    look_round(hands)
    assert "This King scores 4, with a roof on his tower." in words(hands)
    hands.press("right")
    assert "To score, this King needs a roof on his tower." in words(hands)
    hands.press("up up up up up up")
    assert "To come 4 4 4 4 1 4 4 4 4" in words(hands)
    hands.press("down")
    assert "Dragons 2 Bridges 2 Roofs 3" in words(hands)


# Dragons


def test_a_dragon_offers_each_bag_each_perch_and_the_griffin_with_their_real_costs():
    hands, _ = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6.", 5: "7. 4."}, (GRIFFIN,))
    assert "The griffin does not come back." in words(hands)
    assert hands.table.choices.current() == CHASE
    for key in ("right", "down"):
        visited = []
        for _ in range(5):
            hands.press(key)
            visited.append((hands.table.choices.current(), hands.table.panel._glow.x))
        assert visited == [(at(1, 1), 103), (at(1), 122), (at(3), 122), (at(5), 122), (CHASE, 141)]
    hands.press("right")
    assert "Feed it this bag. You lose 2, and nothing can take its place." in words(hands)
    hands.press("right")
    assert "Let it perch here. Nothing more can go in or on this tower." in words(hands)


def test_b_takes_back_an_answer_while_the_dragon_is_still_flying_to_its_place():
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6."})
    assert [icon[0] for icon in hands.table.panel.resources] == [0, 0, icons.BARRED_TILE]
    hands.tap("a")
    hands.frames(20)
    hands.press("b")
    assert game.castle.cells[at(1, 1)] == BAG and offered(hands) == [at(1, 1), at(1), at(3)]


@pytest.mark.parametrize(
    ("move", "outcome"), [(at(1, 1), "It eats the gold"), (at(3), "settles in"), (CHASE, "The dragon flees!")]
)
def test_a_dragon_is_seen_to_eat_land_or_flee(move, outcome):
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6."}, (GRIFFIN,))
    dragon = hands.table.effects.flier
    path = set()
    hands.on_frame = lambda _: dragon.hidden or path.add((dragon.x, dragon.y))
    assert outcome in " ".join(said_during(hands, lambda: hands.make([move])))
    assert stored_moves(hands) == [GO_ON, move, DONE, GO_ON] and len(path) > 5 and dragon.hidden


def test_the_card_that_has_just_dropped_does_not_fly_in_for_the_dragon():
    hands, game = staged((*FIVES, DRAGON_CARD), {1: "9$"})
    game.castle.pad[:6] = game.before[0].pad[:6] = bytes((1, 1, 2, 2, 2, 3))  # so the floor ends the turn
    hands.make([TAKE, at(1)])
    flier = hands.table.effects.flier
    assert game.dragon_due and not flier.hidden and flier.tile == figures.DRAGON_TILE


# Undo and hints


def test_solo_undo_asks_first_and_goes_back_to_the_start():
    hands = switch_on()
    game = begin(hands, TOWERS, LESSON_DEAL)
    first = castles(game), bytes(game.cards)
    play_moves(hands, 22)  # past dragons and a scoring
    game = hands.table.game
    assert game.round == 1
    hands.press("b")
    while hands.screen != "Question":
        hands.press("b")
    assert not hands.table.session.shelf.flags & ASSISTED
    hands.press("a")
    assert "That is undone." in words(hands)
    for _ in range(30):
        hands.press("b" if game.played else "")
    assert (castles(game), bytes(game.cards)) == first and hands.table.session.shelf.flags & ASSISTED


def test_a_scoring_can_be_paused_while_it_counts_and_given_up():
    hands = switch_on(proofread=True)
    begin(hands, TOWERS, 3)
    hands.on_frame = lambda hands: hands.screen == "Scoring" and hands.machine.hold("start")
    while hands.screen != "Pause":
        hands.go_on()
        hands.make(hands.advice(EASY))
    hands.on_frame = None
    hands.machine.release("start")
    assert "Tower" not in words(hands)  # the first line has still to be counted
    hands.press("b")
    assert f"You keep these {hands.table.game.totals[0]} points." in words(hands)
    hands.from_pause("Restart")
    hands.press("a")
    assert "Round 1" in words(hands) and "Turn 1/18" in words(hands)


def test_a_scoring_can_be_left_and_comes_back_before_round_2():
    hands = switch_on()
    begin(hands, TOWERS, 11)
    while hands.screen != "Scoring":
        hands.go_on()
        hands.make(hands.advice(EASY))
    assert "Next, it takes 3 windows to score 2." in words(hands)
    hands.from_pause("Rules")
    hands.press("b")
    assert hands.screen == "Scoring"
    hands.from_pause("Save and leave")
    hands.choose(TOWERS, "Continue")
    assert hands.screen == "Scoring" and hands.table.game.round == 0
    hands.press("a")
    banked = hands.table.game.banked(0)
    assert f"round 1's {banked} and this round's {hands.table.view.score} make" in words(hands)
    hands.go_on()
    assert "Round 2" in words(hands) and hands.table.session.is_clean()
    assert f"You keep your {banked} points" in words(hands)


def test_undo_in_company_goes_back_to_your_own_last_turn_and_the_rival_plays_as_before():
    hands = switch_on()
    game = begin(hands, TOWERS, LESSON_DEAL, seats(*"pph"))
    starts = []
    while game.turns_done < 4 or game.seat != 1:  # past the dragon
        if game.seat == 1 and not game.dragon_due:
            starts.append(game.begun_at)
        play_moves(hands, 1)
    moves = stored_moves(hands)
    hands.press("b a")
    for start in starts[:0:-1]:
        assert (game.begun_at, game.seat, game.dragon_due) == (start, 1, False)
        hands.press("b")
    assert game.played == starts[0] and hands.table.session.shelf.flags & ASSISTED
    hands.press("b")
    assert "nothing to undo" in words(hands)
    while game.played < len(moves):
        play_moves(hands, 1)
    assert stored_moves(hands) == moves


@pytest.mark.parametrize("rules", [False, True])
def test_the_cursor_is_where_it_was_after_looking_round_or_reading_the_rules(rules):
    hands = switch_on()
    begin(hands, TOWERS, LESSON_DEAL, seats(*"pp"))
    for steps in ("right", "a left"):
        hands.press(steps)
        before = words(hands), hands.table.choices.current()
        hands.from_pause("Rules") if rules else hands.press("select")
        hands.press("b")
        assert (words(hands), hands.table.choices.current()) == before


def test_each_tip_comes_once_and_is_true_of_the_position():
    hands = switch_on(proofread=True)
    hands.start(TOWERS, 11)
    tips = []
    for deal in range(11, 15):
        while not (game := hands.table.game).over and game.turns_done < 17:
            if "Tip:" in (shown := words(hands)):
                tips.append(shown.partition("Tip: ")[2][:22])
                fitting = [
                    PIECE_NAMES[feature(card)]
                    for card in game.cards
                    if card and not game.card_refusal(game.castle, card)
                ]
                named = "".join(re.findall(r"Tip: (?:keep )?this (\w+)", shown)).encode()
                assert ("a dragon eats" in shown) == game.dragon_due
                assert (
                    named in (b"", *fitting)
                    or named == b"royal"
                    and {b"King", b"Queen", b"Princess"} & {*fitting}
                )
            hands.go_on()
            hands.make(hands.advice(EASY))
        hands = Hands(hands.machine.power_cycle())
        hands.start(TOWERS, deal + 1)
    assert len(tips) == len(set(tips)) >= 8


def test_a_first_game_in_company_says_that_the_cards_are_shared():
    hands = switch_on(proofread=True)
    for is_first in (True, False):
        hands.start(TOWERS, 11, seats(*"pe"))
        assert ("Tip: you all choose from the same three cards." in words(hands)) == is_first
        hands.frames(40)
        hands = Hands(hands.machine.power_cycle())


@pytest.mark.parametrize(
    ("wishes", "said"), [([0, 1, 2], "Plant the beanstalk anywhere."), ([0, 1, 5], "Put the beanstalk")]
)
def test_a_beanstalks_place_is_said_not_to_matter_only_if_no_royal_wants_one(wishes, said):
    hands, game = staged((20, FIVES[0], FIVES[1]), {}, wishes=wishes)
    game.castle.pad[15] = 1
    hands.make([TAKE, 0x00, MARK + 15])
    assert said in words(hands)


def test_a_hint_starts_the_turn_again_and_leads_through_it():
    hands = switch_on(proofread=True)
    begin(hands, TOWERS, LESSON_DEAL)
    table = hands.table
    hands.press("right a start down a a")
    assert hands.table is table, "a hint loads nothing"
    game, adviser = table.game, table.hints.adviser
    assert (
        "Take the 5." in words(hands)
        and game.played == 0
        and adviser.why.decode().split("%")[0] in words(hands)
    )
    plan = list(adviser.plan[: adviser.length])
    while not game.turns_done:
        hands.press("a")
    assert stored_moves(hands)[: len(plan)] == plan and not hands.table.badge.hidden


def test_a_new_deal_in_the_first_turn_shows_its_own_cards():
    hands = switch_on()
    begin(hands, TOWERS, LESSON_DEAL)
    before = [figure.tile for figure in hands.table.panel.figures]
    hands.app.new_deal = lambda: 11
    hands.from_pause("New deal")
    assert [figure.tile for figure in hands.table.panel.figures] != before


def test_a_wizard_counts_up_from_the_cards_number_and_a_wasted_creature_is_warned_of():
    hands, _ = staged((5, *FIVES[:2]), {}, (TROLL, WIZARD))  # a 2
    hands.make([TAKE])
    hands.press("up")
    assert (
        "Spend a wizard to make it a 3" in words(hands)
        and hands.table.effects.flier.tile == figures.FLOOR3_TILE
    )
    hands.press("down down")
    assert "This would waste your wizard." in words(hands)
    hands.press("down down")
    assert "This would waste your troll." in words(hands)


def test_a_royal_who_takes_the_last_empty_floor_promises_no_gold_bag():
    for tower, sign in ((".", icons.BLANK_TILE), (". .", icons.BAG_TILE)):
        hands, _ = staged((45, *FIVES[:2]), {1: tower})  # a Queen with gold
        assert hands.table.panel.resources[0][1] == sign


def test_the_panel_says_when_the_target_is_met():
    hands, game = staged(FIVES, {1: "$ " * 12})
    assert "Target 100" in words(hands)
    game.last_turn = 18
    hands.table.redraw_next_frame()
    hands.settle()
    assert "Target met!" in words(hands)


def test_a_hint_waits_to_be_read_even_if_its_card_is_the_only_one():
    hands, game = staged((KING_CARD, FIVES[0], ROOF_CARD), {})
    hands.from_pause("Hint")
    hands.press("a")
    assert game.played == 0 and "Take the 5." in words(hands)


def test_the_lesson_is_played_to_its_end_and_the_game_goes_on():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "New game", "Teach me")
    hands.press("a right a")
    assert hands.table.game.played == 0 and hands.table.choices.current() == TAKE
    notes = []

    def watch(hands):
        if hands.screen == "Lesson":
            notes.append(hands.app.screen._next)
            effects = hands.table.effects
            if hands.table.game.dragon_due and not effects.frames:
                assert effects.flier.y > hands.app.screen._words.y + 36, "the note covers the dragon"

    hands.on_frame = watch
    follow_lesson(hands)
    lesson = hands.machine.load("engine.games.towers.screens.lesson")
    assert stored_moves(hands)[: len(lesson.MOVES)] == list(lesson.MOVES)
    assert sorted(set(notes)) == list(range(1, len(lesson.NOTES)))
    taught = b" ".join(note for _, note in lesson.NOTES).decode()
    assert (
        "strike" in taught and "target" in taught and "royals want" in taught and "Target 100" in words(hands)
    )
    assert "keep this wizard" in words(hands) and hands.table.hints.are_offered()
    hands.go_on()
    assert hands.table.choices.current() == TAKE
    play_moves(hands, 1)
    assert hands.table.game.turns_done == 4


# Company


def test_people_take_the_first_seats_and_unknown_levels_are_clamped():
    assert levels(bytearray((HARD, 0, EASY + 1, PERSON + 1))) == bytes((PERSON, HARD, EASY))
    assert levels(bytearray((128, 99, 0, 0))) == bytes((PERSON, REGENT))


def test_the_next_person_is_named_and_sees_their_own_pad_and_no_new_move():
    def after(moves):
        hands = switch_on()
        game = begin(hands, TOWERS, LESSON_DEAL, seats(*"pp"))
        hands.make(moves)
        assert "Pass the game to Red." in words(hands) and game.seat == 1
        assert hands.table.view.faces._face.tile == portraits.SECOND_PERSON_TILE
        hands.press("a")
        assert all(line in words(hands) for line in ("Round 1", "Turn 1/18", "Blue 0", "Red 0"))
        own = bytes(hands.machine.screenshot().get_buffer())
        hands.press("b")
        assert "nothing to undo" in words(hands)
        hands.press("select a")
        assert hands.table.view.seat == 0
        return own, bytes(hands.machine.screenshot().get_buffer())

    assert after([TAKE, 0x60, MARK, 0x61, DONE]) == after([TAKE + 1, 0, DONE])


def test_computers_are_seen_to_build_by_one_name_and_any_press_skips_it():
    hands = switch_on(proofread=True)
    options = {"Seat 1": "Hard computer", "Seat 2": "Person", "Seat 3": "Glazier", "Seat 4": "Easy computer"}
    game = begin(hands, TOWERS, LESSON_DEAL, options)
    said = said_during(hands, lambda: hands.make([TAKE, 0x60, DONE]))
    assert [line.split(" takes")[0] for line in said if " takes the" in line] == [
        "Hard",
        "Glazier",
        "Easy",
    ]
    scores = [score(game, seat, game.castles[seat]) for seat in range(4)]
    assert any(scores) and all(
        f"{initial}:{points}" in words(hands) for initial, points in zip("YHGE", scores, strict=True)
    )
    hands.go_on()
    for name in ("Hard", "Glazier", "Easy", "You"):
        hands.press("a" if hands.screen == "Look" else "select a")
        assert name in words(hands)
    hands.press("b")
    game = hands.table.game
    hands.frames(300)
    hands.make([TAKE, 0x60])
    hands.tap("a")
    while game.seat == 0:
        hands.frames(1)
    start = hands.machine.now
    hands.tap("left")
    while not game.awaits_person():
        hands.frames(1)
    assert hands.machine.now - start < 800 and (game.turns_done, game.seat) == (2, 0)


def test_seats_whose_initials_are_alike_go_by_their_numbers():
    hands = switch_on(proofread=True)
    begin(
        hands, TOWERS, LESSON_DEAL, {"Seat 2": "Hard computer", "Seat 3": "Herald", "Seat 4": "Easy computer"}
    )
    assert re.findall(r"(\w):0", words(hands)) == ["Y", "2", "3", "E"]


def test_a_long_name_never_runs_into_a_score_of_three_figures():
    hands, game = staged(FIVES, {}, board="pimoroni_picosystem", options=seats(*"pnn"))
    game.round, game.sheets[0][1][0] = 1, 123
    hands.table.redraw_next_frame()
    hands.settle()
    assert "Normal 123" in words(hands) and "Normal 3 0" in words(hands)


def test_your_new_score_stays_while_a_rival_builds():
    hands, _ = staged(FIVES, {}, options=seats(*"pe"))
    hands.make([TAKE, at(1)])
    seen = set()
    hands.on_frame = lambda _: seen.update(re.findall(r"You (\d+)", words(hands)))
    hands.make([DONE])
    assert seen == {"1"}


def test_computers_alone_can_be_paused_and_play_to_standings_that_are_not_counted():
    hands = switch_on()
    hands.start(TOWERS, 4, seats(*"ee") | {"Length": "One round"})
    hands.frames(100)
    assert hands.table.game.flipped > 1
    hands.tap("start")
    hands.frames(20)
    assert hands.screen == "Pause"
    hands.tap("b")
    while hands.screen != "Ending":
        hands.tap("a")
        hands.frames(4)
    hands.settle()
    totals = hands.table.game.totals
    assert f"Easy {totals.index(max(totals)) + 1} wins with {max(totals)}!" in words(hands)
    hands.press("right")
    assert f"finishes {max(totals) - min(totals)} behind" in words(hands)
    assert hands.app.keep.statistics(1, 2).table(False)[PLAYED] == 0


# What can be seen


def test_a_floor_drops_its_points_rise_and_a_resource_flies_to_its_box_each_in_under_300_ms():
    hands, _ = staged((FIVES[2], *FIVES[:2]), {})
    effects, pad = hands.table.effects, hands.table.panel.pad
    hands.press("a")
    fall = path_of(hands, effects.flier, lambda: hands.press("a"))
    assert fall[0][1] < fall[2][1] < fall[-1][1] and len(fall) < 9
    hands.press("b")
    rise = path_of(hands, effects.points, lambda: hands.press("a"))
    assert rise[0][1] > rise[-1][1] and rise[0][0] == fall[0][0] + 1 and 4 < len(rise) < 9
    row = hands.table.choices.index
    box = 5 - hands.table.game.castle.boxes_left(hands.table.choices.current() - MARK)
    flight = path_of(hands, hands.table.panel.resources[0], lambda: hands.press("a"))
    assert 3 < flight.index((pad.x + 8 * box, pad.y + 8 * row)) < 9


def test_a_press_cuts_a_drop_short_and_is_not_lost():
    hands, game = staged(FIVES, {})
    hands.press("a")
    hands.tap("a")
    hands.tap("down")
    assert game.played == 2 and not hands.table.effects.frames
    hands.settle()
    assert hands.table.effects.flier.hidden and hands.table.choices.index == 1


@pytest.mark.parametrize("column", [1, 3, 5, 7])
def test_the_wishes_make_way_for_a_tall_tower(column):
    hands, _ = staged(FIVES, {column: ". " * 11}, wishes=[4, 9, 1])
    wishes = hands.table.view.wishes
    tower = hands.table.view.castle_view.x_of(at(column))
    assert all(wish in words(hands) for wish in ("a roof", "bridges", "windows"))
    assert tower + 14 <= wishes.x or wishes.x + 54 <= tower


def test_the_face_makes_way_for_a_tall_tower_on_the_last_bridge():
    hands, _ = staged(FIVES, {5: ".", 7: ".", 6: "bridge1" + " ." * 11}, options=seats(*"pe"))
    view = hands.table.view
    assert view.faces._face.x + 16 <= view.castle_view.x_of(at(6))


def test_the_wishes_have_a_heading_and_strikes_a_label_that_stays_while_a_box_is_chosen():
    hands, game = staged(FIVES, {1: "$", 3: "$", 5: "$", 7: "$"}, wishes=[0, 0, 10])
    assert all(line in words(hands) for line in ("Royals want", "his own tower", "her own tower", "all 3 in"))
    assert "Strikes" not in words(hands)
    hands.press("a")
    assert game.castle.strikes == 1 and DONE in offered(hands) and "Strikes ~``" in words(hands)
    assert icons.END_TILE in hands.table.panel.pad.cells


def test_the_celebration_grows_with_the_title_and_no_cursor_is_over_the_castle():
    sizes = []
    for level in (EASY, HARD):
        hands = switch_on(proofread=True)
        begin(hands, TOWERS, 11, {"Length": "One round"})
        hands.finish(level)
        hands.frames(200)
        result = hands.app.screen._result
        sizes.append((result.rank, result._fireworks._count, len(result._crowd)))
        pictures = set()
        for _ in range(3):
            hands.press("down")
            pictures.add(pygame.image.tobytes(hands.machine.screenshot().subsurface(0, 0, 102, 103), "RGB"))
        assert len(pictures) == 1
    assert all(less < more for less, more in zip(*sizes, strict=True))


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"])
def test_the_highest_floor_its_roof_and_every_foundation_number_are_in_sight(board):
    hands, _ = staged(FIVES, {7: ". " * 12 + "roof"}, board=board)
    view = hands.table.view
    top = view.castle_view.world.y + view.castle_view.grid.y
    storey = hands.app.canvas.tile
    assert tile_at(hands, at(7, 13)) == masonry.SLATES_TILE and top + storey >= 0
    lowest = 1 if board == "pybadge" else 0
    assert tile_at(hands, at(1, lowest)) in (masonry.FOOTING6_TILE, masonry.SPOT_TILE)
    assert top + (15 - lowest) * storey - 1 <= view.caption.y
    assert all(name.decode() in words(hands) for name in hands.app.prompt.names[2:])


def test_the_first_towers_banner_and_beanstalk_are_both_on_the_screen():
    hands, _ = staged(FIVES, {1: "5. 4. banner stalk7"})
    assert tile_at(hands, at(1, 1)) == masonry.CLOTH5_TILE
    assert stalk_of(hands, 0) == [
        masonry.CLIMBED_HEDGE_TILE,
        *[masonry.STALK_TILE] * 5,
        masonry.STALK_TIP_TILE,
    ]
    picture = hands.machine.screenshot()
    assert picture.get_at((2, 60)) != picture.get_at((20, 60))


def test_the_pads_cursor_and_the_assisted_mark_stay_in_the_panel():
    hands, _ = staged((20, *FIVES[:2]), {})  # a 5 with beans, whose longest row fills the panel's width
    hands.press("a a")
    castle = set()
    for _ in range(5):
        hands.table.session.assist()
        hands.press("down")
        castle.add(pygame.image.tobytes(hands.machine.screenshot().subsurface(0, 0, 102, 103), "RGB"))
        hands.table.redraw_next_frame()
    assert len(castle) == 1 and not hands.table.badge.hidden
    assert hands.table.badge.x >= hands.table.panel.status.x + 5 * len("Round 1")


def test_a_commissions_hint_says_what_to_take_and_why():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "Commissions")
    while hands.screen != "TowersTable":
        hands.press("a")
    hands.go_on()
    hands.press("start down a a")
    assert "Take the " in words(hands) and "That leads to the goal." in words(hands)


def test_a_commissions_note_is_read_page_by_page_with_the_sheet_in_sight():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "Commissions")
    while hands.screen != "TowersTable":
        hands.press("a")
    assert "A bridge is coming." in words(hands) and "Royals want" in words(hands)
    hands.press("a")
    assert "even up your two towers." in words(hands) and "A Go on" in words(hands)
    hands.press("a")
    assert "A Take" in words(hands) and hands.table.view.caption.paper == INK


def test_our_commissions_notes_turn_the_page_between_sentences():
    for challenge in challenges.load("towers"):
        for note in challenge.notes.split(b"\0")[3:]:
            assert note[1:].partition(b"\f")[0].endswith((b".", b":", b"?")), note


def test_a_beanstalk_shows_its_height_at_every_free_foundation():
    hands, game = staged((20, *FIVES[:2]), {3: ". stalk3"})  # a 5 with beans
    game.castle.pad[17] = 3
    hands.make([TAKE, at(1), MARK + 17])
    outline = [masonry.SPROUT_TILE] * 3 + [masonry.SPROUT_TIP_TILE, 0, 0]
    assert [stalk_of(hands, tower)[1:] == outline for tower in range(4)] == [1, 0, 1, 1]
    hands.make([at(5)])
    assert [sum(map(bool, stalk_of(hands, tower)[1:])) for tower in range(4)] == [0, 2, 4, 0]


def test_a_beanstalk_is_seen_beside_a_bridge_and_hides_no_face():
    hands, _ = staged(FIVES, {1: ".", 3: ". stalk5", 2: "bridge1 K"})
    assert stalk_of(hands, 1)[:5] == [
        *(masonry.CLIMBED_SPAN_TILE, masonry.KING_ROOM_TILE, masonry.CLIMBED_MERLONS_TILE),
        *(masonry.STALK_TILE, masonry.STALK_TIP_TILE),
    ]


def test_a_royal_is_told_that_a_dragon_holds_the_empty_floor():
    hands, _ = staged((*FIVES[:2], KING_CARD), {1: ". dragon"})
    hands.press("left")
    assert "Nobody moves in under a dragon." in words(hands)


def test_the_cursor_opens_on_the_row_that_earns_what_the_card_showed():
    hands, game = staged(FIVES, {})
    game.castle.pad[5] = game.before[0].pad[5] = 1
    hands.make([TAKE, at(1)])
    assert "This box earns the gold bag." in words(hands)


def test_a_rivals_card_flies_to_its_castle_while_the_wishes_and_the_pad_stay_put():
    hands, game = staged(FIVES, {}, options=seats(*"ph"))
    table = hands.table
    game.castles[1].copy_from(sketch({1: ". " * 11}))
    hands.make([TAKE, at(1)])
    path, still = [], set()

    def watch(hands):
        if table.view.seat == 1:
            still.add((table.view.wishes.x, bytes(table.view._wants.cells), bytes(table.panel.pad.cells)))
            if not table.effects.flier.hidden:
                path.append(table.effects.flier.x)
                assert table.effects.flier.tile in [figure.tile for figure in table.panel.figures]

    hands.on_frame = watch
    hands.make([DONE])
    assert still == {(2, bytes(table.view._wants.cells), bytes(table.panel.pad.cells))}
    assert path == sorted(path, reverse=True) and 4 < len(set(path)) < 10 and table.effects.flier.hidden


def test_look_names_its_sum_as_this_rounds_and_shows_the_strikes():
    hands, game = staged(FIVES, {1: "$"})
    game.castle.strikes = 2
    look_round(hands)
    assert "Round 1 3" in words(hands) and "Strikes ~~`" in words(hands)


def test_a_step_sideways_says_when_it_would_spend_a_creature():
    hands, _ = staged(FIVES, {1: "2."}, (TROLL,))
    hands.make([TAKE])
    assert "Build here and keep the" in words(hands)
    hands.press("left")
    assert hands.table.choices.current() >> 4 == 0 and "Spend a troll to build here." in words(hands)


def test_a_banner_that_places_itself_says_what_it_does():
    hands, game = staged((FIVES[2], *FIVES[:2]), {})
    game.castle.pad[11] = 1
    hands.make([TAKE, at(1)])
    assert "A banner turns this tower pink. That scores 1 in each round." in said_during(
        hands, lambda: hands.press("a")
    )


def test_a_resource_whose_rows_are_all_used_shows_none():
    hands, game = staged(FIVES, {})
    game.castle.pad[:6] = bytes((1, 1, 2, 2, 2, 3))
    hands.table.redraw_next_frame()
    hands.settle()
    cells = hands.table.panel.pad.cells
    assert not any(cells[:7]) and any(cells[7:14])


@pytest.mark.parametrize(("who", "rule"), [("pe", "Having any windows"), ("pee", "The top two in windows")])
def test_the_rule_for_windows_suits_the_number_of_seats(who, rule):
    hands, game = staged(FIVES, {}, options=seats(*who))
    game.round = 1
    hands.make([TAKE + 1, at(1)])
    assert rule in words(hands)


def test_a_rivals_early_turns_say_whose_pad_is_shown():
    hands, game = staged(FIVES, {}, options=seats(*"pe"))
    game.turns_done = 1
    hands.make([TAKE, at(1)])
    assert "The boxes shown are your own." in " ".join(said_during(hands, lambda: hands.make([DONE])))


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_the_strikes_are_in_the_panel_and_the_dragon_waits_below_the_wishes(board):
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "$", 5: ". " * 10}, board=board)
    game.castle.strikes = 1
    hands.table.session.assist()
    hands.table.redraw_next_frame()
    hands.settle()
    view, status = hands.table.view, hands.table.panel.status
    assert "Rd1 1/18" in words(hands) and bytes(32 + n for n in status.cells[11:22]) == b"Strikes ~``"
    assert hands.table.effects.flier.y >= view.wishes.y + 4 * hands.app.canvas.tile


@pytest.mark.parametrize(("turns", "level"), [(1, 1), (2, 3)])
def test_in_the_last_turn_the_cursor_opens_on_the_place_that_scores_most(turns, level):
    hands, game = staged((BRIDGE_CARD, *FIVES[:2]), {1: "K . .", 3: ". . ."}, wishes=[9, 0, 1])
    game.last_turn = turns
    hands.make([TAKE])
    assert hands.table.choices.current() == at(2, level)


@pytest.mark.parametrize(("other_tower", "earns"), [(".", True), (". dragon", False)])
def test_a_royal_shows_a_gold_bag_only_if_a_floor_would_be_left_for_it(other_tower, earns):
    hands, _ = staged((KING_CARD, FIVES[0], ROOF_CARD), {1: ".", 3: other_tower})
    has_room = hands.machine.load("engine.games.towers.views.pad").has_room
    assert has_room(hands.table.game.castle, QUEEN_CARD) == earns
