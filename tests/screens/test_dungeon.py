"""Dungeon Flip, by the buttons."""

import random

import pytest

from engine.chance import Chance
from engine.games.dungeon.rules import NOWHERE, Dungeon
from engine.save.keep import ASSISTED
from engine.save.stats import BEST, PLAYED, WON
from sim.machine import BOARDS
from tests.random_play import play
from tests.screens.play import DUNGEON, begin, follow_lesson, play_moves, play_randomly, stored_moves
from tests.screens.reader import switch_on, words


def dealt(deal, heroic=False):
    game = Dungeon(heroic)
    game.deal(Chance(deal))
    return game


def is_assisted(hands):
    return bool(hands.table.session.shelf.flags & ASSISTED)


@pytest.mark.parametrize("mode", ["Classic", "Heroic"])
def test_a_win_is_shown_and_counted_and_leads_to_the_next_game(mode):
    hands = switch_on()
    game = begin(hands, DUNGEON, 42, {"Mode": mode})
    hands.finish()
    assert game.won and game.heroic == (mode == "Heroic")
    assert "VICTORY" in words(hands) and f"in {game.turns} turns" in words(hands)
    table = hands.app.keep.shelves[0].stats.table(game.heroic, False)
    assert (table[PLAYED], table[WON], table[BEST : BEST + 2]) == (1, 1, [game.turns, 42])
    hands.press("a")
    assert hands.screen == "DungeonTable" and game.played == 0
    assert game.layout == dealt(hands.table.session.shelf.deal).layout != dealt(42).layout


@pytest.mark.parametrize("seed", range(10))
def test_random_legal_games_agree_with_the_rules(seed):
    hands = switch_on()
    game = begin(hands, DUNGEON, seed + 1)
    moves = play_randomly(hands, seed)
    expected = play(dealt(seed + 1), *moves)
    assert (game.cards, game.face_up, game.turns) == (expected.cards, expected.face_up, expected.turns)
    assert stored_moves(hands) == moves
    assert "DEFEAT" in words(hands)


@pytest.mark.parametrize("board", BOARDS)
def test_a_typed_number_gives_the_same_deal_on_every_board(board):
    assert begin(switch_on(board, seed=len(board)), DUNGEON, 31872).layout == dealt(31872).layout


def test_new_deals_differ_from_one_power_on_to_the_next():
    deals = set()
    for seed in range(5):
        hands = switch_on(seed=seed)
        hands.choose(DUNGEON, "New game", "Just play")
        deals.add(hands.table.session.shelf.deal)
    assert len(deals) == 5


def test_the_cursor_reaches_every_legal_card_and_no_other():
    hands = switch_on()
    game = begin(hands, DUNGEON, 1)
    game.swaps_owed = 1
    chooser = random.Random(0)
    for _ in range(300):
        doors = set(chooser.sample(range(16), chooser.randint(2, 16)))
        game.face_up[:] = bytes(place not in doors for place in range(16))
        reached = {chooser.choice(sorted(doors))}
        for _ in range(8):
            steps = ((1, 0), (-1, 0), (0, 1), (0, -1))
            reached |= {hands.table.nearest(place, *step) for place in reached for step in steps}
        assert reached == doors


def test_the_panel_shows_the_named_places_the_turn_and_the_swap_owed():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    hands.make([0, 1])
    assert "Turn 2" in words(hands) and "(2,3)(3,2)" in words(hands)
    hands.make([6, 2])
    assert "Swaps: 1" in words(hands) and "A Pick" in words(hands)
    assert sum(led != (0, 0, 0) for led in hands.machine.leds) == 1


def test_a_flip_is_seen_within_300_ms_and_a_press_cuts_it_short():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    pictures = set()
    hands.on_frame = lambda _: pictures.add(bytes(hands.machine.screenshot().get_buffer()))
    start = hands.machine.now
    hands.press("a")
    assert len(pictures) >= 4 and hands.machine.now - start < 300
    hands.tap("a")
    hands.tap("down")
    assert game.played == 2 and not hands.table.frames and hands.table.cursor == 5


def test_undo_asks_before_it_makes_a_game_assisted_and_goes_back_to_the_start():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 2, 0x87])
    hands.press("b")  # a swap showed nothing new
    assert game.played == 4 and not is_assisted(hands)
    hands.press("b")
    assert game.played == 4 and "assisted" in words(hands)
    hands.press("b b b b")
    assert game.played == 0 and is_assisted(hands)
    assert game.cards == game.layout and game.first_flip == NOWHERE
    hands.press("b")
    assert "Nothing can be undone" in words(hands)


def test_hints_alone_win_an_assisted_game():
    hands = switch_on()
    game = begin(hands, DUNGEON, 5)
    while not game.over:
        hands.press("select")
        assert hands.table.why.decode() in words(hands)
        hands.press("a a" if game.must_swap() else "a")
    stats = hands.app.keep.shelves[0].stats
    assert game.won and (stats.table(0, False)[PLAYED], stats.table(0, True)[WON]) == (0, 1)


def test_undo_after_a_loss_plays_on_but_the_loss_stands():
    hands = switch_on()
    game = begin(hands, DUNGEON, 3)
    play_randomly(hands, 3)
    hands.press("b")
    assert hands.screen == "DungeonTable" and game.monsters == 3 and is_assisted(hands)
    play_randomly(hands, 4)
    stats = hands.app.keep.shelves[0].stats
    assert (stats.table(0, False)[PLAYED], stats.table(0, True)[PLAYED]) == (1, 0)


def test_the_coach_plays_the_same_deal_and_both_counts_are_shown():
    hands = switch_on()
    game = begin(hands, DUNGEON, 9)
    moves = play_randomly(hands, 0)
    yours = game.turns
    hands.press("down down a")
    while not game.over:
        hands.frames(1)
    hands.frames(10)
    coach = game.turns
    assert game.won and game.layout == dealt(9).layout
    assert f"Coach {coach}" in words(hands) and f"You {yours}" in words(hands)
    hands.press("a")
    assert "DEFEAT" in words(hands) and f"Coach {coach}" in words(hands)
    assert stored_moves(hands) == moves
    assert hands.app.keep.shelves[0].stats.table(0, False)[PLAYED] == 1


def test_the_lesson_keeps_to_its_moves_then_lets_go():
    hands = switch_on()
    hands.choose(DUNGEON, "New game", "Teach me")
    hands.go_on()
    hands.press("down a")
    assert hands.table.game.played == 0 and "For the lesson" in words(hands)
    follow_lesson(hands)
    assert stored_moves(hands) == list(hands.machine.load("engine.games.dungeon.lesson").MOVES)
    hands.finish()
    assert hands.table.game.won


def test_the_lesson_can_be_skipped():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    hands.press("start down a")
    assert hands.screen == "DungeonTable" and hands.table.game.played == 1


def test_a_game_too_long_to_store_plays_on():
    hands = switch_on()
    game = begin(hands, DUNGEON, 7)
    hands.table.session.shelf.make_room(4)
    play_moves(hands, 6)
    hands.press("b")
    assert game.played == 6 and "Nothing can be undone" in words(hands)
    hands.finish()
    assert game.won


def test_the_lesson_refuses_the_wrong_first_door_of_a_swap():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    for move in (0, 1, 6, 2):
        hands.go_on()
        hands.make([move])
    hands.go_on()
    assert hands.table.cursor not in (7, 8)
    hands.press("a")
    assert "For the lesson" in words(hands) and "A Pick" in words(hands)
    hands.press("a a")
    assert stored_moves(hands)[-1] == 0x87


def test_after_a_flip_the_cursor_avoids_loot_that_is_face_up():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 2, 0x87, 6])  # a key and a door are now in gold, and the key is nearer
    assert game.shows_loot(2) and hands.table.cursor == 8


def test_the_panel_and_cards_after_animations_equal_a_fresh_drawing():
    hands = switch_on()
    game = begin(hands, DUNGEON, 5, {"Mode": "Heroic"})
    while not game.over:
        animated, cursor = bytes(hands.machine.screenshot().get_buffer()), hands.table.cursor
        hands.press("start")
        fresh = switch_on(nvm=hands.machine.nvm)
        fresh.choose("Continue Dungeon")
        fresh.table.cursor = cursor
        fresh.press("start b")
        assert bytes(fresh.machine.screenshot().get_buffer()) == animated
        hands.press("b")
        play_moves(hands, 1)


def test_the_coachs_arrow_is_gone_once_it_is_stopped():
    hands = switch_on()
    begin(hands, DUNGEON, 9)
    play_randomly(hands, 0)
    hands.frames(30)
    before = bytes(hands.machine.screenshot().subsurface(0, 0, 106, 110).copy().get_buffer())
    hands.press("down down a")
    hands.frames(6)
    hands.press("a")
    assert bytes(hands.machine.screenshot().subsurface(0, 0, 106, 110).copy().get_buffer()) == before
