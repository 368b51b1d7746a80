"""Dungeon Flip's puzzles and the Descent, by the buttons."""

import re
from itertools import count

import pytest
from pygame.image import tobytes

from engine.games.dungeon.assets.names import RELIC_NAMES, names_of
from engine.games.dungeon.progress import DESCENT_SLOT
from engine.games.dungeon.rules.descent import (
    CHARM,
    FEATHER,
    FIRST_RELICS,
    FLOORS,
    FLUTE,
    GLOVE,
    SPYGLASS,
    TAKE,
    TORCHES,
    USE,
)
from engine.games.dungeon.rules.game import FIRST_MONSTER, NOWHERE, place_at
from engine.games.dungeon.rules.rewards import carried, stars_of
from engine.games.dungeon.rules.twists import HALLS, LOCKS, NARROW, RIVER, SPRINGS, THIEVES
from engine.save.shelf import ASSISTED
from engine.save.stats import BEST, PLAYED, WON
from engine.tiles import cards
from flipkeep.games.dungeon.delver import Delver
from packer.challenges import load
from tests.dungeon.test_depths import dealt
from tests.random_play import legal_moves
from tests.screens.play import DUNGEON, play_moves, play_randomly, stored_moves
from tests.screens.reader import switch_on, words
from tests.screens.test_dungeon import marked, power_cycle, statistics

PUZZLES = load("dungeon")
LAYOUTS = ["pybadge", "pimoroni_picosystem", "pajenicko_picopad"]


def open_puzzle(hands, number):
    hands.machine.load("engine.title.challenges.pages").begin(hands.app, 0, number)
    hands.settle()
    return hands.table.game


def stars(hands, number):
    again = power_cycle(hands)
    return again.machine.load("engine.save.stars").stars_of(again.app.keep, "dungeon", number)


def begin_run(hands, torch=0):
    """Run 2, as if the engine had chosen it."""
    hands.choose(DUNGEON, "The Descent")
    hands.point_at("Torch")
    hands.press("right " * torch)
    assert f"{TORCHES[torch]} turns" in words(hands)
    hands.app.new_deal = lambda: 2
    hands.choose("New run")
    del hands.app.new_deal
    return hands.table.game


def about(hands, row):
    """What the Descent's menu says of that row, after switching off and on."""
    again = power_cycle(hands)
    again.choose(DUNGEON, "The Descent")
    again.point_at(row)
    return words(again)


def clear_floor(hands):
    while not (hands.table.game.on_stairs or hands.table.game.over):
        play_moves(hands, 1)


def begin_deep(board, depth, run):
    hands = switch_on(board, proofread=True)
    hands.machine.load("engine.games.dungeon.progress").Escapes(hands.app.keep.sections).enter(depth - 1, 1)
    hands.app.new_deal = lambda: run
    hands.choose(DUNGEON, "The Descent", f"Depth {depth}", "New run")
    return hands


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_puzzle_shows_every_face_and_its_solution_wins_three_stars(board):
    hands = switch_on(board, proofread=True)
    hands.choose(DUNGEON, "Puzzles")
    hands.press("a a")
    game = hands.table.game
    assert "Win in 2 turns." in words(hands) and "Turn 1/2" in words(hands)
    assert len(marked(hands)) == 16 - sum(game.face_up)
    hands.make(PUZZLES[0].solution)
    assert "Solved!" in words(hands) and stars(hands, 1) == 3
    hands.press("a")
    assert (hands.screen, hands.app.screen.number) == ("Briefing", 2)
    hands.press("b b a")
    assert hands.screen == "ChallengeMap"  # the menu's pointer has stayed on Puzzles


def test_a_puzzles_cursor_starts_on_a_card_that_needs_a_flip_on_each_try():
    hands = switch_on()
    game = open_puzzle(hands, 1)
    start = hands.table.cursor
    assert game.is_named(start) and not game.face_up[start]
    play_randomly(hands, 1)
    hands.press("a")
    assert hands.table.cursor == start


def test_a_puzzle_ends_with_its_turns_and_one_press_tries_again():
    hands = switch_on(proofread=True)
    game = open_puzzle(hands, 1)
    start = bytes(game.face_up)
    play_randomly(hands, 1)
    assert "You have run out of turns." in words(hands) and not stars(hands, 1)
    hands.press("a")
    assert hands.screen == "PuzzleTable" and game.face_up == start and "Turn 1/2" in words(hands)
    hands.press("b")
    assert game.face_up == start
    hands.make(PUZZLES[0].solution)
    assert stars(hands, 1) == 3


@pytest.mark.parametrize("number", [1, 5, 7, 9, len(PUZZLES)])
def test_hints_take_back_a_wrong_move_and_solve_a_puzzle_for_two_stars(number):
    hands = switch_on(proofread=True)
    game = open_puzzle(hands, number)
    solution = PUZZLES[number - 1].solution
    hands.make([next(move for move in range(16) if game.face_up[move] and move not in solution[:2])])
    hands.press("select")
    assert "two stars" in words(hands)
    hands.press("b")
    while not game.over:
        hands.press("select")
        hands.go_on()
        assert hands.table.hints.why.decode() in words(hands)
        hands.press("a a" if game.must_swap() else "a")
    assert bytes(stored_moves(hands)).endswith(solution) and stars(hands, number) == 2


def test_a_hint_keeps_a_right_turn_that_was_flipped_in_the_other_order():
    hands = switch_on()
    game = open_puzzle(hands, 1)
    one, other, third, _ = PUZZLES[0].solution
    hands.make([other, one])
    played = game.played
    hands.press("select a")
    assert game.played == played and hands.table.cursor == third


def test_a_puzzle_and_a_run_are_both_kept_and_each_can_read_the_rules():
    hands = switch_on()
    puzzle = open_puzzle(hands, 1)
    hands.make(PUZZLES[0].solution[:1])
    hands = power_cycle(hands)
    run = begin_run(hands)
    play_moves(hands, 4)
    hands = power_cycle(hands)
    hands.choose(DUNGEON, "Puzzles")
    hands.press("a a")
    assert vars(hands.table.game) == vars(puzzle)
    hands.make(PUZZLES[0].solution[1:2])
    puzzle = hands.table.game
    hands.from_pause("Rules")
    assert hands.screen == "RulesPages"
    hands.press("b start up a")
    hands = power_cycle(hands)
    hands.choose("Continue Puzzle")
    assert vars(hands.table.game) == vars(puzzle)
    hands = power_cycle(hands)
    hands.choose(DUNGEON, "The Descent", "Continue")
    assert vars(hands.table.game) == vars(run)


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_run_goes_on_after_a_power_off(board):
    hands = switch_on(board, proofread=True)
    game = begin_run(hands, torch=1)
    clear_floor(hands)
    assert "Floor 1" in words(hands) and f"Torch {TORCHES[1] - game.turns}" in words(hands)
    hands.make([TAKE + 1])
    play_moves(hands, 3)
    game = hands.table.game
    again = power_cycle(hands)
    again.choose(DUNGEON, "The Descent", "Continue")
    assert vars(again.table.game) == vars(game) and "Floor 2/5" in words(again)


def test_one_escape_and_two_runs_given_up_are_one_of_three_until_the_statistics_are_erased():
    hands = switch_on(proofread=True)
    begin_run(hands)
    hands.finish()
    game = hands.table.game
    assert game.won and "Daylight!" in words(hands) and "New best!" in words(hands)
    turns = game.turns
    hands.press("down a a start up up")  # a new run, a flip, and New deal in the pause menu
    hands.press("a")
    assert "counts as lost" in words(hands)
    hands.press("a a start up a")
    hands.choose(DUNGEON, "The Descent", "New run")
    assert "counts as a loss" in words(hands)
    hands.choose("Give it up")
    assert "Got out of 1 of 3 runs" in about(hands, "Torch")
    assert f"Best: {turns} turns, in run 2" in about(hands, "New run")
    hands.press("start up a")
    hands.choose("Statistics")
    assert "Descent, long torch" in words(hands) and f"{turns} #2" in words(hands)
    hands.press("select")
    hands.choose("Erase them")
    assert "No best yet" in about(hands, "New run") and "Got out" not in about(hands, "Torch")


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_run_and_its_deepest_floor_count_once_whenever_the_power_is_cut_after_its_last_move(board):
    hands = switch_on(board)
    begin_run(hands, torch=1)
    clear_floor(hands)
    hands.make([TAKE])
    game = hands.table.game
    cuts = {}
    hands.on_frame = lambda _: (
        game.over
        and hands.app.saver.serial not in cuts
        and cuts.update({hands.app.saver.serial: power_cycle(hands)})
    )
    play_randomly(hands, 0)
    found = set()
    for again in cuts.values():
        shelf = again.app.keep.shelf(0, DESCENT_SLOT)
        if shelf.length < game.played:
            assert shelf.in_progress() and not statistics(again, 3)[PLAYED]
            continue
        was_counted = not shelf.in_progress()
        if not was_counted:
            again.choose("Continue Descent")
        deepest = again.machine.load("engine.games.dungeon.progress").Deepest(again.app.keep.sections, 1)
        assert (shelf.in_progress(), statistics(again, 3)[PLAYED], deepest.floors) == (False, 1, 1)
        found.add(was_counted)
    assert found == {False, True}
    assert "Best: floor 2, in run 2" in about(hands, "New run")


def test_a_typed_run_is_practice_and_says_so():
    hands = switch_on(proofread=True)
    hands.choose(DUNGEON, "The Descent", "Run number")
    hands.press("up up a")
    assert "Practice earns no stars" in words(hands)
    hands.choose("New run")
    hands.finish()
    assert hands.table.game.won and "New best!" not in words(hands)
    assert (statistics(hands, 2)[BEST], statistics(hands, 2, True)[WON]) == (0, 1)
    assert "No best yet" in about(hands, "New run")


def test_an_undo_of_what_was_seen_says_that_it_costs_the_stars_and_the_next_depth_and_does():
    hands = switch_on(proofread=True)
    begin_run(hands)
    play_moves(hands, 1)
    hands.press("b")
    assert "no stars" in words(hands) and "no new depth" in words(hands)
    hands.press("a")
    hands.finish()
    assert hands.table.game.won and not hands.table.stars and "Deeper" not in words(hands)
    again = power_cycle(hands)
    again.choose(DUNGEON, "The Descent", "Depth 2")
    assert "Get out of depth 1" in words(again)


def test_a_run_is_lost_for_good_when_the_torch_is_out():
    hands = switch_on(proofread=True)
    begin_run(hands, torch=2)
    while not hands.table.game.over:
        game = hands.table.game
        safe = [
            move for move in legal_moves(game) if move >= 16 or game.face_up[move] or game.cards[move] < 9
        ]
        hands.make((safe or legal_moves(game))[:1])
    assert "Your torch has gone out." in words(hands)
    hands.press("b")
    assert hands.table.game.over and hands.screen == "Ending"


def test_a_run_has_no_hints_and_an_undo_asks_before_it_costs_the_record():
    hands = switch_on(proofread=True)
    begin_run(hands)
    play_moves(hands, 1)
    hands.press("select")
    assert "Clear a floor to find a relic." in words(hands)
    hands.press("start")
    assert "Undo" in words(hands) and "Hint" not in words(hands)
    hands.press("b b")
    assert "no stars" in words(hands)
    hands.press("b")
    assert not hands.table.session.shelf.flags & ASSISTED and hands.table.badge.hidden
    hands.press("b a")
    assert not hands.table.badge.hidden


def test_each_floor_has_its_own_look_and_the_last_doors_tell_of_both_the_relic_and_heroic():
    hands = switch_on(proofread=True)
    begin_run(hands)
    grounds = set()
    for floor in range(FLOORS - 1):
        assert f"Floor {floor + 1}/5" in words(hands) and "The way out is" in words(hands)
        grounds.add(hands.table.view._floor.colour)
        clear_floor(hands)
        hands.press("a")
        assert ("is Heroic" in words(hands)) == (floor == FLOORS - 2)
        assert f"The {RELIC_NAMES[hands.table.game.offered(0)]} " in words(hands)
        hands.make([TAKE])
    hands.press("a b a")
    assert "Vault" in words(hands) and len(grounds | {hands.table.view._floor.colour}) == FLOORS


def test_a_relic_can_be_read_about_at_any_time_but_used_only_between_turns():
    hands = switch_on()
    begin_run(hands)
    clear_floor(hands)
    hands.make([TAKE])
    hands.press("a select")
    assert "You use relics between turns." in words(hands)
    hands.press("select")
    assert RELIC_NAMES[hands.table.game.relics[0]] in words(hands) and "A Use" not in words(hands)
    hands.press("a")
    assert "Finish this turn first." in words(hands) and hands.table.game.held == 1


def test_getting_out_opens_the_next_depth_and_no_other():
    hands = switch_on(proofread=True)
    hands.choose(DUNGEON, "The Descent", "Depth 2")
    assert "Get out of depth 1" in words(hands)
    hands = switch_on(proofread=True)
    begin_run(hands)
    hands.finish()
    hands.press("a")
    assert hands.screen == "Doors" and hands.table.game.depth == 2
    again = power_cycle(hands)
    again.choose(DUNGEON, "The Descent")
    assert [bool(picture.act) for picture in again.app.screen.rows] == [True] * 2 + [False] * 4


@pytest.mark.parametrize("board", LAYOUTS)
def test_a_deep_floor_is_undone_through_its_door_and_goes_on_after_a_power_off(board):
    hands = begin_deep(board, 6, 3)
    assert all(name.title() in words(hands) for name in names_of(hands.table.game.twists_behind(0)))
    hands.make([TAKE + 1])
    hands.press("b a")
    assert hands.screen == "Doors" and not hands.table.game.held
    play_moves(hands, 8)
    again = power_cycle(hands)
    again.choose("Continue Descent")
    assert vars(again.table.game) == vars(hands.table.game)


def test_a_door_tells_of_the_pair_that_it_makes_and_select_tells_of_the_guardian():
    hands = begin_deep("pybadge", 6, 492)
    hands.press("right")
    assert "Use it once on each floor." in words(hands) and "Pair" not in words(hands)
    hands.press("select")
    assert "The Spyglass has an extra use if you have the Charm too." in words(hands)
    assert "Land 5 frames on the Dragon." in words(hands)
    hands.make([TAKE + 1])
    clear_floor(hands)
    hands.press("a right")
    assert "Your spyglass will work twice." in words(hands) and "Pair" in words(hands)


@pytest.mark.parametrize("board", LAYOUTS[:2])
def test_a_guardian_is_met_before_the_last_doors_and_the_numbers_that_hit_it_are_always_told(board):
    hands = begin_deep(board, 3, 3)
    game, session = hands.table.game, hands.table.session
    while game.held < FLOORS - 1 or not game.on_stairs:  # the buttons would take long
        session.play(TAKE if game.on_stairs else Delver(3).move(game))
    hands.app.open_game(0, session.shelf, "modes.doors")
    hands.settle()
    assert "The Spider bars the way out! Land 4 frames on the Spider." in words(hands)
    hands.make([TAKE])
    game = hands.table.game
    while game.blows:
        assert f"Hits {4 - game.blows}/4" in words(hands)
        if game.is_idle() and game.monsters < 3:
            column, row = map(
                int, re.search(r"Hit the Spider: play (.) (?:and|then) (.)", words(hands)).groups()
            )
            assert place_at(column, row) == game.lair
        play_moves(hands, 1)
    assert "The guardian has fled!" in words(hands)


def test_the_monsters_that_catch_you_are_those_of_the_floor():
    hands = switch_on()
    begin_run(hands)
    clear_floor(hands)
    hands.make([TAKE])
    play_randomly(hands, 0)
    ending = hands.app.screen
    place = next(at for at in range(16) if ending.game.face_up[at] and ending.game.cards[at] >= FIRST_MONSTER)
    card = ending.view.board.cards[place]
    assert card.tile == cards.TOAD_TILE


def test_the_last_depth_ends_in_the_dawn_and_keeps_what_was_carried_out():
    hands = begin_deep("pybadge", 6, 492)
    hands.make([TAKE + 1])
    clear_floor(hands)
    hands.make([TAKE + 1])
    hands.finish()
    game = hands.table.game
    earned = 6, stars_of(game), carried(game)
    assert game.won and statistics(hands, 9)[WON] == 1
    hands.press("a a a a")
    assert "The End" in words(hands)
    hands.press("a")
    again = power_cycle(hands)
    escapes = again.machine.load("engine.games.dungeon.progress").Escapes(again.app.keep.sections)
    assert (escapes.deepest, escapes.stars(6), escapes.relics) == earned


@pytest.mark.parametrize("relic", range(FIRST_RELICS))
def test_each_relic_is_explained_and_can_be_used(relic):
    hands = switch_on(proofread=True)
    hands.choose("Settings", "Door marks")
    hands.press("b")
    game = begin_run(hands)
    game.relics[:2], game.held = bytes(((relic + 1) % FIRST_RELICS, relic)), 2
    game.uses[relic] = game.uses[game.relics[0]] = 1
    while game.refusal(USE + relic) or not game.turns:
        play_moves(hands, 1)
    loot = game.treasures
    hands.press("select")
    hands.press("right" * (hands.app.screen.at != 1))
    assert ("spyglass", "glove", "feather", "flute", "charm")[relic] in words(hands)
    hands.press("a")
    assert game.held == 1 and stored_moves(hands)[-1] == USE + relic
    if relic == SPYGLASS:
        hands.make(legal_moves(game)[:1])
    assert {
        SPYGLASS: bool(marked(hands)),
        GLOVE: "Swap any two cards." in words(hands),
        FEATHER: game.named == NOWHERE and "added 1 torch" in words(hands),
        FLUTE: not game.monsters,
        CHARM: game.treasures > loot,
    }[relic]


@pytest.mark.parametrize("twists", [RIVER | THIEVES, LOCKS | SPRINGS, HALLS])
def test_twists_leave_the_board_as_a_fresh_load_would_draw_it(twists):
    hands = begin_deep("pybadge", 6, next(run for run in count(1) if dealt(6, run).doors[0] == twists))
    play_moves(hands, 14)
    hands.press("b a")
    play_moves(hands, 3)
    again = power_cycle(hands)
    again.choose("Continue Descent")
    while again.table.cursor != hands.table.cursor:
        again.press("down" if again.table.cursor // 4 != hands.table.cursor // 4 else "right")
    assert tobytes(again.machine.screenshot(), "RGB") == tobytes(hands.machine.screenshot(), "RGB")


def behind_door(board, twist):
    hands = begin_deep(board, 2, next(run for run in count(1) if dealt(2, run).doors[0] == twist))
    hands.make([TAKE])
    return hands


def test_a_locked_door_offers_no_flip_and_the_caption_does_not_say_any_card():
    hands = behind_door("pybadge", LOCKS)
    game = hands.table.game
    hands.make([5])
    assert "Now flip a card with no lock." in words(hands)
    for _ in range(4):
        hands.press("right")
        assert ("A Flip" in words(hands)) == (not game.refusal(hands.table.cursor))
    hands.press("b a")
    game.entered_at = 0  # as after a relic, when the floor's rule has gone from the caption
    hands.press("right")
    assert "Flip two cards with no lock." in words(hands)


def test_on_a_narrow_floor_the_guardian_is_hit_in_the_order_that_the_caption_gives():
    hands = behind_door("pybadge", NARROW)
    game = hands.table.game
    game.blows, game.lair = 3, 6
    hands.press("right")
    assert "play 3 then 2." in words(hands)
    plays = {game.cards[place]: place for place in range(16) if game.cards[place] < FIRST_MONSTER}
    hands.make([plays[3], plays[2]])  # the keys
    assert game.struck
