"""Flip Pick Towers, by the buttons."""

import pytest

from engine.games.towers.choices import SKIP
from engine.games.towers.pieces import GRIFFIN, TROLL
from engine.games.towers.rules import CHASE, DONE, GO_ON, MARK, PLACING, STRIKE, TAKE
from engine.games.towers.scoring import score
from engine.games.towers.setup import levels
from engine.play.adviser import EASY, HARD, NORMAL, PERSON
from engine.save.keep import ASSISTED
from engine.save.stats import BEST, PLAYED
from sim.machine import Machine
from tests.random_play import legal_moves
from tests.screens.play import (
    TOWERS,
    begin,
    follow_lesson,
    play_moves,
    play_randomly,
    seats,
    stored_moves,
    towers_after,
)
from tests.screens.reader import switch_on, words


def solo_title(total):
    finale = Machine().load("engine.games.towers.finale")
    return finale.TITLES[finale.solo_rank(total)]


def castles(game):
    return [bytes(castle.cells) + bytes(castle.numbers) + bytes(castle.pad) for castle in game.castles]


def test_random_legal_games_agree_with_the_rules_and_use_every_kind_of_move():
    made = set()
    for seed in range(14):
        people = 1 + seed % 2
        hands = switch_on(proofread=seed < 4)
        game = begin(hands, TOWERS, 100 + seed, seats(*"p" * people))
        moves = play_randomly(hands, seed)
        expected = towers_after(100 + seed, people, moves)
        assert [move for move in stored_moves(hands) if move != GO_ON] == moves
        assert (castles(game), game.sheets, game.totals) == (
            castles(expected),
            expected.sheets,
            expected.totals,
        )
        assert expected.over and hands.screen == "Finale"
        made |= set(moves)
    assert made >= {*range(TAKE, CHASE + 1), DONE}


@pytest.mark.parametrize("seed", range(3))
def test_the_cursor_offers_exactly_the_legal_moves_and_previews_their_points(seed):
    hands = switch_on()
    game = begin(hands, TOWERS, 200 + seed)
    for creature in range(TROLL, GRIFFIN + 1):
        game.castle.gain(creature, 2)
    step = 0
    while not game.over:
        step += 1
        choices = hands.table.choices
        offered = set(choices.moves[: choices.count]) - {SKIP}
        assert offered <= set(legal_moves(game))
        if game.stage <= PLACING and step > 1:
            assert offered == set(legal_moves(game))
        if game.stage == PLACING:
            shown, before = words(hands), score(game, 0, game.castle)
            hands.press("a")
            assert f"{score(game, 0, game.castle) - before:+}" in shown
        else:
            play_randomly(hands, step, turns=1)


def test_an_ordinary_turn_takes_about_six_presses():
    presses = turns = 0
    for deal in range(1, 5):
        hands = switch_on()
        game = begin(hands, TOWERS, deal)
        while not game.over:
            before, ordinary = hands.presses, not game.dragon_due
            hands.make(hands.advice(NORMAL))
            presses += (hands.presses - before) * ordinary
            turns += ordinary
            hands.go_on()
    print(f"{presses / turns:.2f} presses a turn over {turns} turns")
    assert presses / turns < 7


def test_people_take_the_first_seats_and_computers_keep_their_order():
    menu = bytearray((HARD, 0, EASY + 1, PERSON + 1))  # after the first seat, 0 is Empty
    assert levels(menu) == bytes((PERSON, HARD, EASY))


def test_a_solo_game_ends_on_its_castle_and_title():
    hands = switch_on()
    game = begin(hands, TOWERS, 11)
    hands.finish(NORMAL)
    total = game.totals[0]
    assert f"{total} points: {solo_title(total).decode()}" in words(hands)
    assert hands.app.keep.shelves[1].stats.table(0, False)[BEST : BEST + 2] == [total, 11]
    hands.press("b a")
    for name, points in zip(["Tower", "Beans", "Gold", "Banner"], game.sheets[game.round][0], strict=False):
        assert f"{name} {points} " in words(hands)
    hands.go_on()
    hands.press("a")
    assert hands.screen == "Info" and game.played == 0


@pytest.mark.parametrize(
    ("totals", "title"),
    [
        ((0, 74), b"Mud Mixer"),
        ((75, 99), b"Bricklayer"),
        ((100, 114), b"Stonemason"),
        ((115, 129), b"Master Builder"),
        ((130, 300), b"Royal Architect"),
    ],
)
def test_solo_titles(totals, title):
    assert [solo_title(total) for total in totals] == [title, title]


def test_b_steps_back_through_every_stage_to_the_choice_that_was_made():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172)
    empty = castles(game)
    turn = [TAKE, 0x60, MARK + 1, 0x61]
    hands.make(turn)
    for move in reversed(turn):
        hands.press("b")
        assert hands.table.choices.current() == move
    assert castles(game) == empty and not hands.table.session.shelf.flags & ASSISTED


def test_solo_undo_goes_back_to_the_start_and_counts_as_assisted():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172)
    positions = []
    for _ in range(22):  # past dragons and a scoring
        positions.append((castles(game), bytes(game.cards), list(game.totals)))
        play_moves(hands, 1)
    hands.press("b")
    assert "assisted" in words(hands)
    for position in reversed(positions):
        hands.press("b")
        assert (castles(game), bytes(game.cards), game.totals) == position
    assert game.played == 0 and hands.table.session.shelf.flags & ASSISTED


def test_in_company_undo_stops_at_the_start_of_ones_own_turn():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172, seats(*"pp"))
    hands.make([TAKE, 0x60, DONE])
    assert "Player 2, it's your turn" in words(hands)
    hands.press("a a b b")
    assert (game.seat, game.played) == (1, 3) and "Nothing can be undone" in words(hands)


def test_other_castles_are_shown_as_they_stood_when_the_turn_began():
    def first_castle_after(moves):
        hands = switch_on()
        begin(hands, TOWERS, 52172, seats(*"pp"))
        hands.make(moves)
        hands.press("a select down")
        assert "Player 1's castle" in words(hands)
        return bytes(hands.machine.screenshot().get_buffer())

    assert first_castle_after([TAKE, 0x60, MARK, 0x61, DONE]) == first_castle_after([TAKE + 1, 0, DONE])


def test_computers_think_while_the_person_chooses_and_then_show_what_they_took():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172, seats(*"hpen"))
    hands.frames(300)
    hands.make([TAKE, 0x60])
    start = hands.machine.now
    hands.make([DONE])
    assert hands.machine.now - start < 500
    assert hands.screen == "Tally" and words(hands).count("took floor") == 4
    assert all(TAKE <= took < STRIKE for took in game.took)
    assert all(name in words(hands) for name in ("Player 1", "Hard 2", "Easy 3", "Normal 4"))


def test_a_game_of_computers_alone_runs_to_its_end_and_is_not_counted():
    hands = switch_on(proofread=True)
    game = begin(hands, TOWERS, 4, seats(*"ee"))
    assert game.over and ("wins!" in words(hands) or "shares the win" in words(hands))
    assert hands.app.keep.shelves[1].stats.table(1, False)[PLAYED] == 0


def test_a_card_that_cannot_be_drawn_says_why_and_is_skipped():
    hands = switch_on()
    begin(hands, TOWERS, 52172)
    hands.make([TAKE, 0x60, MARK, 0x61, DONE])  # the only floor is full, and a Queen comes next
    assert "no room" in words(hands)
    hands.press("down")
    assert hands.table.choices.current() == TAKE + 2


def test_a_hint_leads_through_a_whole_turn():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172)
    hands.press("down a select a")
    assert game.played == 0 and hands.table.why.decode() in words(hands)
    plan = list(hands.table.adviser.plan[: hands.table.adviser.length])
    while not game.turns_done:
        hands.press("a")
    assert stored_moves(hands) == [*plan, GO_ON] and hands.table.session.shelf.flags & ASSISTED


def test_the_cards_to_come_leave_out_those_shown():
    hands = switch_on()
    begin(hands, TOWERS, 52172)  # a 9 and two 5s
    hands.press("select left")
    assert "53 cards" in words(hands) and "Left 4 4 4 4 2 4 4 4 3" in words(hands)


def test_the_lesson_runs_to_its_end_and_the_game_goes_on():
    hands = switch_on()
    hands.choose(TOWERS, "New game", "Teach me")
    hands.press("a down a")
    assert hands.table.game.played == 0 and "For the lesson" in words(hands)
    follow_lesson(hands)
    assert stored_moves(hands) == list(hands.machine.load("engine.games.towers.lesson").MOVES)
    play_moves(hands, 1)
    assert hands.table.game.turns_done == 4


def test_a_dragon_opens_on_the_griffin_if_one_is_held():
    hands = switch_on()
    game = begin(hands, TOWERS, 52172)
    game.castle.gain(GRIFFIN, 1)
    while not game.dragon_due:
        play_moves(hands, 1)
    assert hands.table.choices.current() == CHASE and "griffin" in words(hands)
