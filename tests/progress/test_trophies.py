"""Trophies, and the keep that they rebuild."""

from pathlib import Path

import pytest

from engine.games import GAMES
from engine.games.towers.tournament.progress import PROGRESS_TAG
from engine.modules import chunk_name
from engine.play.declaration import setup_of
from flipkeep import build
from flipkeep.games import map_route
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine
from sim.script import play_keys
from tests.progress.board import RP2040
from tests.screens.play import DUNGEON, TOWERS, begin, follow_lesson, leave
from tests.screens.reader import switch_on

DECLARED = [trophy for game in range(len(GAMES)) for trophy in setup_of(game).TROPHIES]


def won(hands):
    hands.choose("Trophies")
    names = {trophy[0] for trophy, is_won, _ in hands.app.screen.trophies if is_won}
    hands.press("b")
    return names


def castle(hands):
    return bytes(hands.machine.screenshot().subsurface(96, 34, 64, 72).copy().get_buffer())


def test_a_win_is_announced_builds_a_piece_and_outlasts_the_statistics():
    hands = switch_on()
    ruin = castle(hands)
    assert "Learn to play Dungeon Flip." in hands.words() and won(hands) == set()
    begin(hands, DUNGEON, 7)
    hands.finish()
    hands.press("up a")
    keeps = {ruin}
    for name in ("First Steps", "First Loot", "Unaided", "Light Fingers"):
        assert f"You have won a trophy! * {name} *" in hands.words()
        keeps.add(castle(hands))
        hands.press("a")
    assert hands.screen == "Home" and len(keeps | {castle(hands)}) == 6
    hands.choose("Statistics")
    hands.press("select down a b")
    hands = Hands(hands.machine.power_cycle())
    hands.frames(20)
    hands.point_at(DUNGEON)
    assert "Solve a chapter of puzzles." in hands.words()
    for row in (TOWERS, "Trophies"):
        hands.point_at(row)
        assert "Learn Flip Pick Towers." in hands.words()
    assert won(hands) == {"First Steps", "First Loot", "Unaided", "Light Fingers"}


@pytest.mark.parametrize(("game", "name"), [(DUNGEON, "First Steps"), (TOWERS, "First Stone")])
def test_a_lesson_builds_the_first_piece_unless_it_is_skipped_and_waits_to_be_seen(game, name):
    hands = switch_on()
    ruin = castle(hands)
    hands.choose(game, "Lesson")
    hands.press("start")
    hands.go_on()
    leave(hands)
    assert won(hands) == set()
    hands.choose(game, "Lesson")
    follow_lesson(hands)
    for _ in range(2):
        hands = Hands(hands.machine.power_cycle())
        assert f"* {name} *" in hands.words()
    hands.press("a")
    assert hands.screen == "Home" and castle(hands) != ruin
    assert Hands(hands.machine.power_cycle()).screen == "Home"


@pytest.mark.parametrize("key", ["a", "b"])
def test_a_challenges_trophy_comes_after_its_result_and_leads_to_the_map(key):
    hands = switch_on(proofread=True)
    hands.choose(*map_route.COMMISSIONS)
    map_route.start(hands, 1)
    hands.make(challenges.load("towers")[0].solution)
    while hands.screen != "Result":
        hands.press("a")
    hands.press(key)
    assert "* Groundwork *" in hands.words()
    hands.press("a")
    assert hands.screen == "ChallengeMap" and hands.app.screen.number == 2
    hands.press("b b")
    assert hands.screen == "Home"


def test_a_rivals_trophy_is_presented_on_the_way_back_to_the_ladder():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "Tournament", "Gardener")
    ladder = hands.app.keep.sections.get("towers", PROGRESS_TAG, 6)
    ladder.data[0], ladder.length = 1, 6
    hands.press("b")
    assert "* Green Fingers *" in hands.words()
    hands.press("a")
    assert hands.screen == "Ladder" and "Line up windows" in hands.words()


def test_a_released_save_gets_what_it_has_earned():
    hands = switch_on(RP2040, nvm=Path(__file__).with_name("fixtures").joinpath("store-v1.bin").read_bytes())
    dungeon = {"First Steps", "First Loot", "Unaided", "Light Fingers", "Master Thief"}
    assert won(hands) == dungeon | {"First Stone", "Stonemason"}


@pytest.mark.parametrize("linked", [False, True])
def test_the_first_screen_keeps_no_games_setup_in_memory(linked):
    machine = Machine(files=build.linked_files() if linked else {})
    seen = set()
    play_keys(machine, ["down"], on_frame=lambda: seen.update(machine.modules))
    name = chunk_name if linked else str
    assert name("engine.title.scene") in seen
    assert not {name(f"engine.games.{game.id}.setup") for game in GAMES} & seen


def test_each_piece_changes_the_keep():
    hands = switch_on()
    seen = set()
    for pieces in range(33):
        hands.app.screen.scenery.keep.show(pieces)
        hands.frames(4)
        seen.add(castle(hands))
    assert len(seen) == len(DECLARED) + 1 == 33


def earn_everything(hands):
    keep, load = hands.app.keep, hands.machine.load
    for index, game in enumerate(GAMES):
        for mode in range(len(setup_of(index).MODES)):
            keep.statistics(index, mode).count(False, True)
            keep.statistics(index, mode).rank(False, 130 if index else 7, 1, not index)
        for number in range(1, len(challenges.load(game.id)) + 1):
            load("engine.save.stars").award(hands.app.saver, game.id, number, 3)
    escapes = load("engine.games.dungeon.progress").Escapes(keep.sections)
    escapes.deepest, escapes.twists, escapes.pairs = 6, 255, 1
    escapes.section.length = len(escapes.section.data)
    ladder = keep.sections.get("towers", PROGRESS_TAG, 6)
    ladder.data[:6], ladder.length = b"\3" * 6, 6


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_all_can_be_won_and_read_and_fit_the_store_beside_full_slots(board):
    hands = switch_on(board, proofread=True)
    earn_everything(hands)
    for index, game in enumerate(GAMES):
        for slot in range(6):
            shelf = hands.app.keep.shelf(index, slot)
            shelf.start(1)
            shelf.make_room(game.most_moves)
            shelf.length = game.most_moves if not index or slot in (1, 3) else game.most_moves * 5 // 9
    hands.choose("Settings")
    hands.press("b")  # the first screen awards them as it opens
    hands.press("a b")  # one is presented, and the rest are skipped
    hands.choose("Trophies")
    for _, _, how, _ in DECLARED:
        assert how.replace("\n", " ") in hands.words()
        hands.press("right")
    assert "32 of 32" in hands.words() and not hands.app.saver.notice
    sections = hands.app.keep.sections.all()
    kept = {(game, tag): bytes(each.data[: each.length]) for game, tag, each in sections if each.length}
    assert hands.machine.saved.sections == kept


def test_every_name_and_suggestion_fits_its_line():
    assert max(len(name) for name, *_ in DECLARED) <= 17
    assert max(len(how.split("\n")[0]) for _, _, how, _ in DECLARED) <= 31 - len("* ")


def test_each_trophy_has_a_picture_of_its_own():
    assert len({tile for _, tile, _, _ in DECLARED}) == len(DECLARED)
