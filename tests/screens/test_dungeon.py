"""Dungeon Flip, by the buttons."""

import copy
import random
import re

import pytest

from engine.chance import Chance
from engine.games.dungeon.ai.coach import Coach
from engine.games.dungeon.modes.standard_ending import stars_for
from engine.games.dungeon.rules.game import (
    FIRST_MONSTER,
    NOWHERE,
    Dungeon,
    distance,
    mirror,
    swap,
)
from engine.play.adviser import HARD
from engine.save.shelf import ASSISTED
from engine.save.stats import BEST, PLAYED, WON
from engine.tiles import cards, clues, tokens
from flipkeep.advice import finished_plan
from flipkeep.hands import Hands
from tests.dungeon.test_coach import coached
from tests.random_play import legal_moves, play
from tests.screens.play import DUNGEON, begin, follow_lesson, play_moves, play_randomly, stored_moves
from tests.screens.reader import switch_on, words


def dealt(deal, heroic=False):
    game = Dungeon(heroic)
    game.deal(Chance(deal))
    return game


def is_assisted(hands):
    return bool(hands.table.session.shelf.flags & ASSISTED)


def statistics(hands, mode=0, assisted=False):
    return hands.app.keep.statistics(0, mode).table(assisted)


def power_cycle(hands):
    return Hands(hands.machine.power_cycle())


def pixels_of(hands, place):
    return hands.table.view.board.cards[place].sheet.bitmap


def tile_of(hands, place):
    """The tile under a card's marks."""
    return hands.table.view.board.looks[place] >> 18


def gold_numbers(hands):
    return {place: look >> 7 & 7 for place, look in enumerate(hands.table.view.board.looks) if look >> 7 & 7}


def tray(hands):
    return [slot.tile - tokens.UNPLAYED_TILE for slot in hands.table.tray.boxes]


def actors(hands):
    """The tiles of the cards' sprites that are in view."""
    return [tile_of(hands, place) for place, card in enumerate(hands.table.view.board.cards) if card.shown]


def win(hands, deal):
    hands.make([move for _, move, _ in coached(False, deal)])


def marked(hands):
    """The places of the doors that wear a picture."""
    hidden = range(cards.HIDDEN_KEY1_TILE, cards.HIDDEN_MONSTER_TILE + 1)
    return {place for place in range(16) if tile_of(hands, place) in hidden}


def framed(hands):
    """The places that have a solid gold frame, and those that have dashes."""
    gold = hands.machine.load("engine.ui.canvas").GOLD
    edges = [{pixels_of(hands, place)[x] for x in range(9, 15)} for place in range(16)]
    solid = {place for place, edge in enumerate(edges) if edge == {gold}}
    return solid, {place for place, edge in enumerate(edges) if gold in edge} - solid


def odds(hands):
    return list(hands.table.notes.pictures.cells)


def notes(hands):
    cells = hands.table.notes._words.cells
    return " ".join(
        " ".join(bytes(c + 32 for c in cells[at : at + 10]).decode() for at in range(0, 40, 10)).split()
    )


def picture(hands, area=None):
    shot = hands.machine.screenshot()
    return bytes((shot.subsurface(area).copy() if area else shot).get_buffer())


def point_at(hands, place):
    cursor = hands.table.cursor
    hands.press("right " * (place - cursor & 3) + "down " * (place // 4 - cursor // 4 & 3))


def three_monsters_up(hands):
    """Deal 2057. Place 3 is known to hide a fourth monster."""
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 5, swap(14, 15), swap(14, 15), 12, 2, swap(14, 15)])
    assert game.monsters == 3
    return game


@pytest.mark.parametrize("mode", ["Classic", "Heroic"])
def test_a_win_is_shown_and_counted_and_leads_to_the_next_game(mode):
    hands = switch_on()
    game = begin(hands, DUNGEON, 42, {"Mode": mode})
    hands.finish()
    assert game.won and game.heroic == (mode == "Heroic")
    assert "You win!" in words(hands) and f"in {game.turns} turns" in words(hands)
    table = statistics(hands, game.heroic)
    assert (table[PLAYED], table[WON], table[BEST : BEST + 2]) == (1, 1, [game.turns, 42])
    hands.press("a")
    game = hands.table.game
    assert hands.screen == "DungeonTable" and game.played == 0
    assert game.layout == dealt(hands.table.session.shelf.deal).layout != dealt(42).layout


@pytest.mark.parametrize("seed", range(4))
def test_random_legal_games_agree_with_the_rules(seed):
    hands = switch_on()
    game = begin(hands, DUNGEON, seed + 1)
    moves = play_randomly(hands, seed)
    expected = play(dealt(seed + 1), *moves)
    assert (game.cards, game.face_up, game.turns) == (expected.cards, expected.face_up, expected.turns)
    assert stored_moves(hands) == moves
    assert "Four monsters have caught you." in words(hands)


def test_new_deals_differ_from_one_power_on_to_the_next():
    deals = set()
    for seed in range(5):
        hands = switch_on(seed=seed)
        hands.choose(DUNGEON, "New game", "Just play")
        deals.add(hands.table.session.shelf.deal)
    assert len(deals) == 5


def test_the_cursor_steps_to_the_next_card_and_round_the_edges_even_while_a_hint_shows():
    hands = switch_on()
    begin(hands, DUNGEON, 1)
    hands.press("select")
    assert "Take a hint?" in words(hands) and not is_assisted(hands)
    hands.press("a")
    for key, across, down in (("right", 1, 0), ("left", -1, 0), ("down", 0, 1), ("up", 0, -1)):
        for _ in range(4):
            row, column = divmod(hands.table.cursor, 4)
            hands.press(key)
            assert divmod(hands.table.cursor, 4) == ((row + down) % 4, (column + across) % 4)


def test_every_door_can_be_reached_when_a_swap_is_due():
    hands = switch_on()
    game = begin(hands, DUNGEON, 26)
    hands.make([1, 3, 32, 2, 1, 8, 6, 16, 1, 11, 4, 7, 80, 80, 7, 9, 14, 4])
    assert game.must_swap()
    for place in range(16):
        point_at(hands, place)
        hands.press("a")
        assert hands.table.cursor == place
        assert ("Only doors can be swapped." if game.face_up[place] else "Swap") in words(hands)
        hands.press("" if game.face_up[place] else "b")


def test_the_cursor_never_moves_by_itself():
    hands = switch_on(seed=1)
    hands.press("a a down a right right right a left a")
    assert stored_moves(hands) == [3, 2]
    chooser = random.Random(0)
    while not hands.table.game.over:
        point_at(hands, place := chooser.randrange(16))
        hands.press(chooser.choice(["a", "a", "a", "b", "start b"]))
        hands.go_on()
        assert hands.table.game.over or hands.table.cursor == place


def test_a_flip_that_is_known_to_be_fatal_asks_first():
    hands = switch_on(proofread=True)
    game = three_monsters_up(hands)
    point_at(hands, 3)
    hands.press("a")
    assert "Wake a fourth monster?" in words(hands)
    hands.press("b")
    assert not game.over and hands.screen == "DungeonTable"
    hands.press("a a")
    assert game.over and not game.won


def test_the_warning_of_three_monsters_stays_through_a_turn():
    hands = switch_on(proofread=True)
    game = three_monsters_up(hands)
    assert "One more monster and you lose!" in words(hands)
    hands.make([0])
    for keys in ("", "a", "right"):  # a refusal does not take it away either
        hands.press(keys)
        assert game.first_flip == 0 and "One more monster and you lose!" in words(hands)


def test_the_screen_shows_the_gold_frames_the_turn_and_the_swap_owed():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    hands.make([0, 1])
    assert "Turn 2" in words(hands) and "Loot 2/8" in words(hands) and framed(hands) == ({6, 9}, set())
    hands.make([6, 2])
    assert "Swap two doors." in words(hands) and "A Pick" not in words(hands)  # on the monster
    hands.press("right")
    assert "A Pick" in words(hands)
    assert sum(led != (0, 0, 0) for led in hands.machine.leds) == 1


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_the_panel_says_what_the_card_under_the_cursor_may_hide_and_play(board):
    hands = switch_on(board, proofread=True)
    begin(hands, DUNGEON, 2057)
    key, chest, monster = clues.KEY_CLUE_TILE, clues.CHEST_CLUE_TILE, clues.MONSTER_CLUE_TILE
    assert notes(hands) == "May hide plays 2 plays 3 1 or 4"
    assert odds(hands) == [key, 0, chest, 0, monster, monster]
    hands.press("a")
    assert notes(hands) == "This card played 2." and hands.table.notes.pictures.hidden
    hands.press("right")
    assert notes(hands) == "May hide plays 3 plays 4 plays 1"
    assert odds(hands) == [chest, 0, monster, 0, monster, 0]
    hands.press("a")
    assert notes(hands) == "Shut it to play 2. Reopen it to play 3."
    hands.make([6, 2, 0x87, 6, 8])
    point_at(hands, 6)
    assert notes(hands) == "Flip it to play 1. Shut again to play 2."
    point_at(hands, 3)
    assert notes(hands) == "It hides plays 4" and odds(hands) == [monster, 0, 0, 0, 0, 0]


def test_nothing_speaks_of_frames_before_the_first_are_placed():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    for keys in ("", "a", "right"):
        hands.press(keys)
        assert "frame" not in words(hands)
    for deal in range(1, 13):
        coach = Coach(game := dealt(deal))
        for _ in range(2):
            coach.begin(0, HARD, 0)
            move = finished_plan(coach)[0]
            assert not re.search(b"frame|steer", coach.why + coach.purpose)
            game.play(move)


def test_the_cursor_starts_on_a_card_that_can_be_chosen():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    for moves, verb in (([0], "Flip"), ([1], "Flip"), ([6, 2], "Pick"), ([0x87, 6], "Flip")):
        hands.make(moves)
        again = power_cycle(hands)
        again.choose("Continue Dungeon")
        assert f"A {verb}" in words(again) and not again.table.game.face_up[again.table.cursor]
        again.tap("a")
        assert again.table.game.played > hands.table.game.played or again.table.picked != NOWHERE


def test_a_first_hint_loads_nothing():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    table = hands.table
    hands.press("select a")
    assert hands.table is table and table.session.advised() >= 0


@pytest.mark.parametrize("marks", [True, False])
def test_a_seen_door_is_marked_and_followed_through_a_swap_unless_that_is_switched_off(marks):
    hands = switch_on()
    hands.choose("Settings", *([] if marks else ["Door marks"]))
    hands.press("b")
    begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 0, swap(0, 15)])
    assert marked(hands) == ({15} if marks else set()) and not is_assisted(hands)


def test_dashes_show_where_the_gold_would_land_when_that_is_known():
    hands = switch_on(proofread=True)
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6])
    point_at(hands, 2)
    assert framed(hands) == (set(), set())
    point_at(hands, 1)
    dashes = framed(hands)[1]
    assert "Dashes show the next frames." in words(hands)
    hands.press("a")
    assert framed(hands) == (dashes, set()) and dashes == {game.named, mirror(game.named)}
    before = picture(hands)  # the frames were stamped over the dashes
    for place in dashes:
        hands.table.view.board.looks[place] = -1
        hands.table.view.board.show_card(place)
    hands.frames(2)
    assert picture(hands) == before


def test_heroic_ticks_the_pairs_that_are_made():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057, {"Mode": "Heroic"})
    green = hands.machine.load("engine.ui.canvas").GREEN
    hands.make([1, 2])  # chest 3 and key 3
    hands.press("down")
    ticked = [place for place in range(16) if pixels_of(hands, place)[21, 2] == green]
    assert ticked == [1, 2] and game.pairs() == 1 and "Pairs 1/4" in words(hands)


def test_presses_while_the_coach_thinks_neither_flip_a_card_nor_lose_the_hint():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1])
    hands.press("select")
    for key in ("a", "select", "a"):
        hands.tap(key)
    assert "Thinking" in words(hands) and "B Stop" in words(hands)
    hands.settle()
    assert game.played == 2 and hands.table.session.advised() >= 0


def test_the_screen_says_when_loot_must_be_shut():
    hands = switch_on(proofread=True)
    begin(hands, DUNGEON, 2057)
    hands.make([1, 0, 9, 13, swap(14, 15)])
    point_at(hands, 0)
    assert "A Shut" in words(hands) and "must shut some" not in words(hands)
    hands.table.game.named = hands.table.game.also_named = 0
    hands.press("start b")
    assert "One flip must shut some of it." in words(hands)


@pytest.mark.parametrize("picked", [3, 7, 8, 15])
def test_after_a_hint_in_the_middle_of_a_swap_a_does_what_the_prompt_says(picked):
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 2])
    point_at(hands, picked)
    hands.press("a select a")
    if "A Pick" in words(hands):
        hands.press("a")
        assert game.played == 4
    assert "A Swap" in words(hands) and "The cursor has moved for you." in words(hands)
    advised = hands.table.session.advised()
    hands.press("a")
    assert stored_moves(hands)[4:] == [advised]


def test_a_hints_arrow_goes_when_another_card_is_flipped():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    plain = list(hands.table.view.board.looks)
    hands.press("select a")
    advised = hands.table.cursor
    assert hands.table.view.board.looks[advised] != plain[advised]
    hands.press("down a")
    assert hands.table.view.board.looks[advised] == plain[advised]


def test_a_flip_is_seen_within_300_ms_and_a_press_cuts_it_short():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    tiles = []
    hands.on_frame = lambda _: tiles.append(tile_of(hands, 0))
    hands.press("a")
    assert tiles[:4] == [cards.DOOR_TURNING_TILE, cards.EDGE_TILE, cards.FACE_TURNING_TILE, cards.KEY2_TILE]
    hands.press("right")
    hands.tap("a")
    hands.press("down")
    assert game.played == 2 and hands.table.cursor == 5
    assert tile_of(hands, 1) == cards.CHEST3_TILE


def test_a_cards_one_digit_is_the_number_that_flipping_it_plays():
    hands = switch_on()
    game = begin(hands, DUNGEON, 5, {"Mode": "Heroic"})
    checked = set()
    for _, move, _ in coached(True, 5):
        numbers = gold_numbers(hands)
        assert set(numbers) == {place for place in range(16) if game.seen[game.cards[place]]} - {
            game.first_flip
        }
        hands.make([move])
        if move in numbers and not game.over:
            assert tray(hands)[game.first_flip == NOWHERE] == numbers[move] == game.showing(move)
            checked.add(game.face_up[move])
    assert checked == {0, 1}


def test_frames_fly_from_the_two_numbers_to_their_places_within_300_ms():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.press("a right")
    boxes = hands.table.tray.boxes
    home = [box.x for box in boxes]
    seen = []
    hands.on_frame = lambda _: seen.append([box.x for box in boxes])
    hands.tap("a")
    while framed(hands)[0] != {6, 9}:
        hands.frames(1)
    assert len(seen) <= 9 and tray(hands) == [2, 3] and seen[-1] == home
    for which, place in enumerate((game.named, game.also_named)):
        way = [*(both[which] for both in seen[seen.index(home) : -1]), hands.table.view.board.cards[place].x]
        assert len(way) >= 5 and way == sorted(set(way), reverse=True)


def test_a_monster_wakes_and_an_undo_turns_it_back():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    point_at(hands, 6)
    tiles = []
    hands.on_frame = lambda _: tiles.append(tile_of(hands, 6))
    hands.press("a")
    assert tiles[3:6] == [cards.ASLEEP_TILE, cards.WAKING_TILE, cards.MONSTER1_TILE]
    tiles.clear()
    hands.press("b a")
    turning = [cards.FACE_TURNING_TILE, cards.EDGE_TILE, cards.DOOR_TURNING_TILE]
    assert list(dict.fromkeys(tiles)) == [cards.MONSTER1_TILE, *turning, cards.DOOR2_TILE]


def test_a_chest_opens_when_its_key_is_up():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    hands.make([1])
    assert tile_of(hands, 1) == cards.CHEST3_TILE
    hands.make([2])
    assert tile_of(hands, 1) == cards.OPEN3_TILE


def test_a_new_best_has_a_crown_fireworks_and_a_longer_theme_than_another_win():
    hands = switch_on(proofread=True)
    slow, quick = sorted((7, 42, 9), key=lambda deal: -list(coached(False, deal))[-1][0].turns)[::2]
    themes = []
    hands.app.new_deal = lambda: slow
    hands.start(DUNGEON, 0)
    hands.app.music = themes.append
    win(hands, slow)
    assert cards.CHEERING_TILE in actors(hands) and cards.FIREWORK_TILE not in actors(hands)
    hands.app.new_deal = lambda: quick
    hands.press("a")
    win(hands, quick)
    assert "New best!" in words(hands) and {cards.CROWNED_TILE, cards.FIREWORK_TILE} <= set(actors(hands))
    assert len(themes[1]) > len(themes[0]) > 0


def test_the_rules_pages_give_the_cursor_back_where_it_was():
    hands = switch_on()
    begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 2])
    point_at(hands, 7)
    hands.press("a down left")
    hands.from_pause("Rules")
    hands.press("b")
    assert (hands.screen, hands.table.cursor, hands.table.picked) == ("DungeonTable", 10, 7)


def test_an_ending_ignores_presses_until_it_has_been_seen():
    hands = switch_on()
    game = begin(hands, DUNGEON, 7)
    *moves, last = [move for _, move, _ in coached(False, 7)]
    hands.make(moves)
    point_at(hands, last)
    for _ in range(12):  # 0.8 s of hammering
        hands.tap("a")
    hands.settle()
    assert game.won and hands.screen == "Ending" and hands.table.session.shelf.deal == 7
    assert set(actors(hands)) >= {cards.CHEERING_TILE, *range(cards.SPOILS1_TILE, cards.SPOILS4_TILE + 1)}


@pytest.mark.parametrize("heroic", [False, True])
def test_par_is_the_coachs_turns_and_is_there_for_a_player_who_never_stops_to_think(heroic):
    hands = switch_on(proofread=True)
    game = begin(hands, DUNGEON, 7, {"Mode": "Heroic" if heroic else "Classic"})
    tap = hands.tap
    hands.tap = lambda key: (hands.frames(3), tap(key))  # five presses a second
    hands.on_frame = lambda _: game.over and par_at_the_end.append(par.turns)
    par, par_at_the_end = hands.table.par, []
    hands.finish()
    assert par_at_the_end[0] == list(coached(heroic, 7))[-1][0].turns == game.turns
    assert f"Par is {game.turns}" in words(hands)
    assert actors(hands).count(cards.STAR_TILE) == 3
    hands.press("a")
    assert not hands.table.par.turns


def test_par_and_a_hint_share_the_coach_and_par_outlasts_switching_off():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    hands.frames(20)  # par is in the middle of a move
    hands.make([0])
    expected = hands.advice()
    hands.press("select a")
    hint = words(hands)
    assert [hands.table.session.advised()] == expected
    hands.frames(200)
    hands.press("right left")
    assert words(hands) == hint.replace("Par ...", f"Par {hands.table.par.turns}") != hint
    again = power_cycle(hands)
    again.choose("Continue Dungeon")
    assert again.table.par.turns == list(coached(False, 7))[-1][0].turns


def test_a_game_that_is_won_before_par_is_known_waits_for_it():
    hands = switch_on()
    game = begin(hands, DUNGEON, 7)
    hands.table.idle = lambda: None
    win(hands, 7)
    assert f"Par is {game.turns}" in words(hands) and actors(hands).count(cards.STAR_TILE) == 3


@pytest.mark.parametrize("mode", ["Classic", "Heroic"])
def test_par_is_shown_during_the_game_and_goes_with_its_deal(mode):
    hands = switch_on(proofread=True)
    begin(hands, DUNGEON, 7, {"Mode": mode})
    hands.frames(400)
    assert f"Par {list(coached(mode == 'Heroic', 7))[-1][0].turns}" in words(hands)
    hands.from_pause("New deal")
    hands.press("a")
    assert (
        hands.table.session.shelf.deal != 7
        and not re.search(r"Par \d", words(hands))
        and mode in words(hands)
    )
    assert ("Par ..." in words(hands)) == (mode == "Classic")


def test_the_caption_says_when_two_flips_would_win():
    hands = switch_on(proofread=True)
    game = begin(hands, DUNGEON, 7)
    while "lip both" not in words(hands):
        assert not game.over
        hands.make(hands.advice())
    assert sum((game.cards[at] < FIRST_MONSTER) != game.face_up[at] for at in range(16)) == 2


def test_the_caption_promises_a_win_in_one_turn_only_if_a_frame_allows_it():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    while len(stored_moves(hands)) < 12:
        hands.go_on()
        hands.make(hands.advice())
    hands.go_on()
    assert "1 loot and 1 monster are left. For now, follow the arrow." in words(hands)
    hands.table.session.end_lesson()
    hands.press("start b")
    assert "1 loot and 1 monster are left. Steer a frame onto one first." in words(hands)


def test_the_lesson_shows_par_only_once_it_has_said_what_that_is():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    hands.go_on()
    hands.frames(400)
    while f"computer coach needs {hands.table.par.turns} for this deal" not in words(hands):
        assert "Par" not in words(hands)
        hands.make(hands.advice()) if hands.app.screen is hands.table else hands.press("a")
    hands.go_on()
    assert "Par 10" in words(hands)


def test_the_prompt_offers_a_flip_only_where_it_is_allowed():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 2])
    for place in range(16):
        point_at(hands, place)
        assert bool(re.search("A (Flip|Shut)", words(hands))) == game.is_named(place)


def test_stars_go_by_par():
    assert [stars_for(turns, 9) for turns in range(8, 14)] == [3, 3, 2, 2, 1, 1]


def test_a_loss_shows_what_was_behind_the_doors_and_does_not_seem_to_beat_the_coach():
    hands = switch_on(proofread=True)
    game = begin(hands, DUNGEON, 9)
    hands.frames(200)
    play_randomly(hands, 0)
    assert "Four monsters have caught you." in words(hands)
    assert f"The coach wins it in {hands.table.par} turns." in words(hands)
    monsters = [tile for tile in actors(hands) if cards.MONSTER1_TILE <= tile <= cards.MONSTER4_TILE]
    assert len(monsters) == 4 and cards.FRIGHTENED_TILE in actors(hands)
    assert hands.table.view.board.cursor.hidden
    hands.press("select")
    assert marked(hands) == {place for place in range(16) if not game.face_up[place]}


def test_undo_asks_before_it_makes_a_game_assisted_and_goes_back_to_the_start():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    hands.make([0, 1, 6, 2, 0x87])
    hands.press("b")  # a swap showed nothing new
    assert game.played == 4 and not is_assisted(hands)
    hands.press("b")
    assert game.played == 4 and "assisted" in words(hands)
    hands.press("a b b b")
    assert game.played == 0 and is_assisted(hands)
    assert game.cards == game.layout and game.first_flip == NOWHERE
    hands.press("b")
    assert "There is nothing to undo" in words(hands)


def test_hints_alone_win_an_assisted_game():
    hands = switch_on(proofread=True)
    game = begin(hands, DUNGEON, 5)
    while not game.over:
        hands.press("select")
        hands.go_on()
        coach = hands.table.hints.adviser
        assert (
            f"{coach.why.decode()} {coach.purpose.decode()}" in words(hands) and not hands.table.badge.hidden
        )
        hands.press("a a" if game.must_swap() else "a")
    assert game.won and (statistics(hands)[PLAYED], statistics(hands, 0, True)[WON]) == (0, 1)


def test_undo_after_a_loss_plays_on_but_the_loss_stands():
    hands = switch_on()
    begin(hands, DUNGEON, 3)
    play_randomly(hands, 3)
    hands.press("b")
    assert hands.screen == "DungeonTable" and hands.table.game.monsters == 3 and is_assisted(hands)
    play_randomly(hands, 4)
    assert (statistics(hands)[PLAYED], statistics(hands, 0, True)[PLAYED]) == (1, 0)


def test_the_coach_can_be_stepped_and_sped_up_and_leaves_the_game_as_it_was():
    hands = switch_on(proofread=True)
    begin(hands, DUNGEON, 9)
    moves = play_randomly(hands, 0)
    hands.press("down down a a")
    game = hands.table.game
    hands.frames(150)
    assert game.played == 0 and "A Step" in words(hands)
    hands.press("a")
    hands.frames(150)
    assert game.played == 1
    hands.press("select")
    hands.frames(200)
    slow = game.played - 1
    hands.press("select")
    hands.frames(200)
    assert game.played - 1 - slow > slow > 0
    while not game.over:
        hands.frames(1)
    hands.frames(50)
    assert game.won and game.layout == dealt(9).layout and f"in {game.turns} turns" in words(hands)
    hands.press("a")
    assert "Four monsters have caught you." in words(hands) and stored_moves(hands) == moves
    assert statistics(hands)[PLAYED] == 1


def test_the_lesson_keeps_to_its_moves_then_lets_go_one_turn_from_the_win():
    hands = switch_on(proofread=True)
    hands.choose(DUNGEON, "New game", "Teach me")
    hands.go_on()
    hands.press("down a")
    assert hands.table.game.played == 0 and "Try this move" in words(hands)
    follow_lesson(hands)
    assert stored_moves(hands) == list(hands.machine.load("engine.games.dungeon.screens.lesson").MOVES)
    assert "A Flip" in words(hands) and hands.table.game.is_named(hands.table.cursor)
    assert "One is in a frame. Flip both!" in words(hands)
    hands.make([hands.table.cursor, 5])
    assert "You win!" in words(hands)


def test_the_lesson_lists_what_a_door_may_hide_only_once_it_says_what_that_is():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    while "The list on the right" not in words(hands):
        assert not notes(hands) and not any(odds(hands))
        hands.make(hands.advice()) if hands.app.screen is hands.table else hands.press("a")
    assert "May hide" in notes(hands)


def test_the_lesson_can_be_skipped():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    hands.press("start down a")
    assert hands.screen == "DungeonTable" and hands.table.game.played == 1


def dawdle(game, cursor):
    """A move near the cursor that neither wins nor loses."""

    def cost(move):
        if move >= 16:
            return move
        wakes = (game.cards[move] >= FIRST_MONSTER) * (-1 if game.face_up[move] else 1)
        return 100 * wakes + 50 * (game.treasures > 5 and not game.face_up[move]) + distance(move, cursor)

    return min(legal_moves(game), key=cost)


def test_a_game_of_any_length_is_left_continued_and_undone():
    hands = switch_on()
    game = begin(hands, DUNGEON, 2057)
    expected = dealt(2057)
    while game.played < 1600:
        before = copy.deepcopy(expected)
        move = dawdle(game, hands.table.cursor)
        if game.played < 1590:  # the buttons would take minutes
            hands.table.session.play(move)
        else:
            hands.press("start b")
            hands.make([move])
        play(expected, move)
    hands.press("start up a")
    again = power_cycle(hands)
    again.choose("Continue Dungeon")
    assert vars(again.table.game) == vars(expected)
    again.press("b")
    assert vars(again.table.game) == vars(before)


def test_the_lesson_refuses_the_wrong_first_door_of_a_swap():
    hands = switch_on()
    hands.choose(DUNGEON, "Lesson")
    for move in (0, 1, 6, 2):
        hands.go_on()
        hands.make([move])
    hands.go_on()
    assert hands.table.cursor == 7
    hands.press("up a")
    assert "Try this move" in words(hands)
    hands.press("a a")
    assert stored_moves(hands)[-1] == 0x87


@pytest.mark.parametrize("board", ["pybadge", "pajenicko_picopad"])
def test_the_screen_after_animations_equals_a_fresh_drawing(board):
    hands = switch_on(board)
    game = begin(hands, DUNGEON, 5, {"Mode": "Heroic"})
    while not game.over:
        fresh = power_cycle(hands)
        fresh.choose("Continue Dungeon")
        point_at(fresh, hands.table.cursor)
        area = (0, 0, fresh.machine.display.width, fresh.machine.display.height * 9 // 10)
        assert picture(fresh, area) == picture(hands, area)
        for _ in range(7):
            play_moves(hands, not game.over)


@pytest.mark.parametrize("frames", [6, 56])
def test_stopping_the_coach_brings_the_ending_back_as_it_was(frames):
    hands = switch_on()
    begin(hands, DUNGEON, 9)
    play_randomly(hands, 0)
    before = picture(hands, (0, 0, 106, 103))
    hands.press("down down a")
    hands.frames(frames)
    themes = []
    hands.app.music = themes.append
    hands.tap("b")
    while hands.screen != "Ending":
        hands.frames(1)
    assert picture(hands, (0, 0, 106, 103)) == before and not themes and "> Coach" in words(hands)
