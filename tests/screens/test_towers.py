"""Flip Pick Towers, by the buttons."""

import random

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
from engine.games.towers.rules.pieces import BAG, GRIFFIN, PIXIE, TROLL
from engine.games.towers.rules.scoring import score
from engine.games.towers.screens.choices import FEED, PERCH
from engine.games.towers.views.pad import are_alike
from engine.play.adviser import EASY, HARD, NORMAL, PERSON
from engine.save.shelf import ASSISTED
from engine.save.stats import PLAYED
from engine.tiles import icons, masonry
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
from tests.towers.sketch import DRAGON_CARD, KING_CARD, OTHER_DRAGON, ROOF_CARD, at, sketch

LESSON_DEAL = 52172  # a 9 with gold and two 5s; then a 6, a Queen and a floor
FIVES = (17, 18, 19)  # floor cards, with gold, glass and fabric
GOLD, WHITE = 13, 6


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
    game.before[0].copy_from(game.castles[0])
    hands.table.redraw_next_frame()
    hands.settle()


def offered(hands):
    choices = hands.table.turn.choices
    return list(choices.moves[: choices.count])


def said_during(hands, act):
    """Every caption that was shown while `act` ran."""
    seen = []
    watching = hands.on_frame

    def listen(hands):
        view = hands.table.view
        line = " ".join("".join(chr(32 + tile) for tile in text.cells).strip() for text in view.caption)
        if line not in seen[-1:]:
            seen.append(line)
        if watching:
            watching(hands)

    hands.on_frame = listen
    act()
    hands.on_frame = watching
    return seen


def tile_at(hands, place, half=0):
    return hands.table.view.castle_view._grid[(14 - (place & 15)) * 16 + 2 * (place >> 4) + 1 + half]


# Whole games


@pytest.mark.parametrize(("seed", "people"), [(0, 1), (1, 2), (2, 1)])
def test_every_prompt_of_a_random_game_has_two_answers_and_keeps_its_word(seed, people):
    chooser = random.Random(seed)
    hands = switch_on(proofread=seed == 0)
    game = begin(hands, TOWERS, 100 + seed, seats(*"p" * people))
    while not game.over:
        legal = legal_moves(game)
        listed = [move for move in offered(hands) if move in legal]
        assert len(legal) > 1 and (len(listed) > 1 or game.dragon_due or game.pixie_boxes)
        if game.stage <= PLACING and not game.dragon_due:
            assert sorted(listed) == legal
        hands.press(" ".join(chooser.choices(["up", "down", "left", "right"], k=chooser.randrange(3))))
        move, shown, turn = hands.table.turn.choices.current(), words(hands), game.begun_at
        before, dragon = score(game, game.seat, game.castle), game.dragon_due
        if move < TAKE and not dragon:
            trial = hands.table.turn.choices.try_out(move)
            gain = score(game, game.seat, trial) - before
            assert (f"Scores {gain}" if gain > 0 else f"lose {-gain}" if gain else "Scores nothing") in shown
        hands.press("a")
        if not dragon:
            ended = game.begun_at != turn or not game.awaits_person()
            assert ended == ("nds the turn" in shown or "End the turn" in shown), shown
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
    while not game.over:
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
    assert hands.screen == "Ending" and "more makes a" in words(hands)


# Choosing


def test_a_card_shows_what_its_resource_would_earn_and_stays_marked_once_taken():
    hands, _ = staged(FIVES, {})
    panel = hands.table.view.panel
    assert [icon[1] for icon in panel._resources] == [icons.BAG_TILE, icons.WINDOW_TILE, icons.BLANK_TILE]
    hands.press("left")
    assert "A banner takes 2 more fabric." in words(hands)
    for _ in range(2):
        hands.press("a")
        assert [face.colour == GOLD for face in panel._faces] == [False, False, True]
    hands.press("a")
    assert list(panel._pad.cells[17:21]) == [
        *(icons.FABRIC_TILE, icons.FABRIC_BOX_TILE, icons.EARNS_TILE, icons.BANNER_TILE)
    ]


def test_a_card_that_does_not_fit_says_why_and_is_refused():
    hands, game = staged((*FIVES[:2], KING_CARD), {})
    hands.press("left a")
    assert "It needs an empty floor." in words(hands) and game.played == 0
    assert hands.table.view.panel._resources[2][1] == icons.BARRED_TILE


def test_a_preview_leaves_the_score_alone_and_the_pad_opens_on_a_row_that_there_is_time_to_fill():
    hands, game = staged((20, *FIVES[:2]), {})  # a 5 with beans
    game.last_turn = 3
    hands.press("a")
    assert "Scores 1." in words(hands) and "Score 0" in words(hands)
    hands.press("a")
    assert game.castle.boxes_left(hands.table.turn.choices.current() - MARK) <= 3


def test_a_roof_says_how_many_flags_are_on_offer_and_glass_how_many_windows_are_needed():
    hands, _ = staged((FIVES[1], FIVES[0], ROOF_CARD), {1: "#"})
    hands.press("left")
    assert "A roof now earns 3 flags." in words(hands) and "Score 3 x2" in words(hands)
    hands.press("right a a")
    assert "A full row earns a window." in words(hands)


def test_equal_pad_columns_are_one_choice():
    hands, game = staged(FIVES, {})
    hands.press("a a")
    assert offered(hands) == [MARK, MARK + 2, MARK + 5, DONE]
    hands.make([MARK + 3])
    assert list(game.castle.pad[:6]) == [0, 0, 1, 0, 0, 0] and are_alike(game.castle, 2, 0)


def test_forced_moves_make_themselves_and_b_goes_back_over_them():
    hands = switch_on()
    game = begin(hands, TOWERS, LESSON_DEAL)
    empty = castles(game)
    assert "The floor fits only here." in " ".join(said_during(hands, lambda: hands.press("a")))
    assert stored_moves(hands) == [TAKE, 0x60]
    hands.press("b")
    assert (castles(game), hands.table.turn.choices.current()) == (empty, TAKE)
    assert not hands.table.session.shelf.flags & ASSISTED


def test_the_only_card_that_fits_is_taken_but_waits_after_going_back():
    hands, game = staged((KING_CARD, FIVES[0], ROOF_CARD), {})
    assert stored_moves(hands) == [TAKE + 1]
    hands.press("b")
    assert game.stage == CHOOSING and hands.table.turn.choices.current() == TAKE + 1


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
        hands.press("select")
        assert f"This Princess scores {points}" in words(hands)
        hands.press("b")
        restage(hands, FIVES, {1: "P P"}, (), [wish] * 3)
        hands.press("select")
        assert wish == 2 or "To score, this Princess needs" in words(hands)
        hands.press("b")


def test_looking_points_at_each_royal_in_turn_and_counts_the_cards_to_come():
    hands, _ = staged(FIVES, {1: "K roof", 3: "K"}, wishes=[4, 0, 1])
    hands.press("select")
    assert "This King scores 4, with a roof on his tower." in words(hands)
    hands.press("right")
    assert "To score, this King needs a roof on his tower." in words(hands)
    hands.press("up up up up up up")
    assert "To come 4 4 4 4 1 4 4 4 4" in words(hands)
    hands.press("down")
    assert "Dragons 2 Bridges 2 Roofs 3" in words(hands)


# Dragons


def test_a_dragon_offers_three_choices_with_their_real_costs():
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6.", 5: "7. 4."}, (GRIFFIN,))
    assert "Feed -4 points Perch blocks 4 floors Chase -1 griffin" in words(hands)
    assert hands.table.turn.choices.current() == CHASE
    for key in ("right", "down"):
        visited = []
        for _ in range(3):
            hands.press(key)
            visited.append(hands.table.turn.choices.current())
        assert visited == [FEED, PERCH, CHASE]
    hands.press("up a")
    assert offered(hands) == [at(1), at(3), at(5)]
    hands.press("right")
    assert "That blocks up to 6 floors." in words(hands)
    hands.press("b")
    assert hands.table.turn.choices.current() == PERCH and game.dragon_due


def test_b_takes_back_an_answer_while_the_dragon_is_still_flying_to_its_only_place():
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6."})
    hands.tap("a")
    hands.frames(20)
    assert "A Go on B Back" in words(hands).replace("AGo", "A Go").replace("BBack", "B Back")
    hands.press("b")
    assert game.castle.cells[at(1, 1)] == BAG and offered(hands) == [FEED, PERCH]


@pytest.mark.parametrize(
    ("move", "outcome"), [(at(1, 1), "It eats the gold"), (at(3), "settles in"), (CHASE, "The dragon flees!")]
)
def test_a_dragon_is_seen_to_eat_land_or_flee(move, outcome):
    hands, game = staged((DRAGON_CARD, *FIVES), {1: "5$", 3: "6."}, (GRIFFIN,))
    dragon = hands.table.view.castle_view._dragon
    path = set()
    hands.on_frame = lambda _: dragon.hidden or path.add((dragon.x, dragon.y))
    assert outcome in " ".join(said_during(hands, lambda: hands.make([move])))
    assert stored_moves(hands) == [GO_ON, move, DONE, GO_ON] and len(path) > 5 and dragon.hidden


# Undo and hints


def test_solo_undo_asks_first_and_goes_back_to_the_start():
    hands = switch_on()
    game = begin(hands, TOWERS, LESSON_DEAL)
    first = castles(game), bytes(game.cards)
    play_moves(hands, 22)  # past dragons and a scoring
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


def test_undo_and_hint_are_refused_at_a_scoring_and_never_fire_later():
    hands = switch_on()
    game = begin(hands, TOWERS, 3)
    while hands.screen != "Scoring":
        hands.make(hands.advice(EASY))
    assert "scores again in round 2" in words(hands)
    played = game.played
    hands.press("start down a")
    assert "no hint" in words(hands)
    hands.press("down a")
    assert "nothing to undo" in words(hands)
    hands.press("b a")
    hands.frames(60)
    assert game.played > played and game.round == 1 and not hands.table.session.shelf.flags & ASSISTED


def test_a_hint_starts_the_turn_again_and_leads_through_it():
    hands = switch_on(proofread=True)
    game = begin(hands, TOWERS, LESSON_DEAL)
    hands.press("right a start down a a")
    adviser = hands.table.hints.adviser
    assert game.played == 0 and adviser.why.decode().split("%")[0] in words(hands)
    plan = list(adviser.plan[: adviser.length])
    while not game.turns_done:
        hands.press("a")
    assert stored_moves(hands)[: len(plan)] == plan and not hands.table.badge.hidden


def test_the_lesson_is_played_to_its_end_and_the_game_goes_on():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "New game", "Teach me")
    hands.press("a right a")
    assert hands.table.game.played == 0 and hands.table.turn.choices.current() == TAKE
    notes = []
    hands.on_frame = lambda _: hands.screen == "Lesson" and notes.append(hands.app.screen._next)
    follow_lesson(hands)
    lesson = hands.machine.load("engine.games.towers.screens.lesson")
    assert stored_moves(hands)[: len(lesson.MOVES)] == list(lesson.MOVES)
    assert sorted(set(notes)) == list(range(1, len(lesson.NOTES)))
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
        assert "Player 2, it's your turn." in words(hands) and game.seat == 1
        own = bytes(hands.machine.screenshot().get_buffer())
        hands.press("b")
        assert "nothing to undo" in words(hands)
        hands.press("select a")
        assert words(hands).startswith("Player 1")
        return own, bytes(hands.machine.screenshot().get_buffer())

    assert after([TAKE, 0x60, MARK, 0x61, DONE]) == after([TAKE + 1, 0, DONE])


def test_computers_are_seen_to_build_by_one_name_and_any_press_skips_it():
    hands = switch_on(proofread=True)
    options = {"Seat 1": "Hard computer", "Seat 2": "Person", "Seat 3": "Glazier", "Seat 4": "Easy computer"}
    game = begin(hands, TOWERS, LESSON_DEAL, options)
    said = said_during(hands, lambda: hands.make([TAKE, 0x60, DONE]))
    assert [line.split(" takes")[0] for line in said if " takes the" in line] == [
        "Hard 2",
        "Glazier",
        "Easy 4",
    ]
    leads = [score(game, seat, game.castles[seat]) - score(game, 0, game.castles[0]) for seat in (1, 2, 3)]
    assert any(leads)
    for lead in filter(None, leads):
        assert f"That is {abs(lead)} {'ahead of' if lead > 0 else 'behind'} Player 1." in " ".join(said)
    for name in ("Hard 2", "Glazier", "Easy 4", "Player 1"):
        hands.press("a" if hands.screen == "Look" else "select a")
        assert words(hands).startswith(name)
    hands.press("b")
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
    assert f"{max(totals)} points Easy" in words(
        hands
    ) and f"Easy {totals.index(max(totals)) + 1} wins" in words(hands)
    hands.press("right")
    assert f"is {max(totals) - min(totals)} behind" in words(hands)
    assert hands.app.keep.statistics(1, 2).table(False)[PLAYED] == 0


# What can be seen


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"])
def test_the_highest_floor_its_roof_and_every_foundation_number_are_in_sight(board):
    hands, _ = staged(FIVES, {7: ". " * 12 + "roof"}, board=board)
    view = hands.table.view
    top = view.castle_view._world.y + view.castle_view._grid.y
    storey = hands.app.canvas.tile
    assert tile_at(hands, at(7, 13)) == masonry.SLATES_TILE and top + storey >= 0
    lowest = 1 if board == "pybadge" else 0
    assert tile_at(hands, at(1, lowest)) in (masonry.FOOTING6_TILE, masonry.SPOT_TILE)
    assert top + (15 - lowest) * storey - 1 <= view.caption[0].y
    assert all(name.decode() in words(hands) for name in hands.app.prompt.names[2:])


def test_the_first_towers_banner_and_beanstalk_are_both_on_the_screen():
    hands, _ = staged(FIVES, {1: "5. 4. banner stalk7"})
    stalk = hands.table.view.castle_view._stalks[0]
    assert tile_at(hands, at(1, 1)) == masonry.CLOTH5_TILE and not stalk.hidden and stalk.x >= 0
    assert list(stalk.cells) == [masonry.STALK_TIP_TILE] + [masonry.STALK_TILE] * 6
