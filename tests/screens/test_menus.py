"""The menus, the settings, and what every screen shares."""

import contextlib
import re
from pathlib import Path

import pytest

from engine.games.towers.options import HOUSE_MODE, ONE_ROUND_MODE
from flipkeep import reading
from flipkeep.game_folders import game_files
from flipkeep.hands import Hands
from tests.screens.play import DUNGEON, TOWERS, begin, leave, play_moves
from tests.screens.reader import switch_on, words

MINUTE_MS = 60_000
PAIRS = Path(__file__).parents[2] / "examples/pairs"


def chosen(hands):
    return hands.app.screen.rows[hands.app.screen.row].name


def wait(hands, minutes):
    for _ in range(minutes):
        hands.machine.advance(MINUTE_MS)
        hands.frames(16)


@pytest.mark.parametrize("game", [DUNGEON, TOWERS])
def test_the_third_press_starts_a_first_game(game):
    hands = switch_on()
    hands.point_at(game)
    hands.press("a a a")
    assert hands.table.session.in_lesson()


@pytest.mark.parametrize(
    ("game", "picture", "keys"),
    [
        (DUNGEON, "Heroic", "a"),
        (DUNGEON, "Puzzles", "a"),
        (DUNGEON, "The Descent", "a"),
        (DUNGEON, "Classic", "select up a up a a"),  # a typed deal
        (TOWERS, "In company", "a a"),
        (TOWERS, "Commissions", "a"),
        (TOWERS, "Solo", "a"),
        (TOWERS, "Tournament", "a"),
        (TOWERS, "Solo", "select up a up a a"),  # a typed deal
    ],
)
def test_a_first_game_of_any_kind_offers_the_lesson_once(game, picture, keys):
    hands = switch_on()
    hands.choose(game)
    hands.point_at(picture)
    hands.press(keys)
    assert "Teach me" in words(hands)
    hands.choose("Just play")
    hands = Hands(hands.machine.power_cycle())
    hands.choose(game, "New game")
    assert "Teach me" not in words(hands)


def test_each_picture_shows_its_progress():
    hands = switch_on(proofread=True)
    begin(hands, DUNGEON, 7)
    hands.finish()
    leave(hands)
    begin(hands, DUNGEON, 8, {"Mode": "Heroic"})
    leave(hands)
    hands.choose(DUNGEON)
    assert "Go on Puzzles Lesson Each key" in words(hands)
    hands.press("b")
    hands.machine.load("engine.save.stars").award(hands.app.saver, "dungeon", 1, 2)
    hands.choose(DUNGEON)
    assert re.search(r"Classic Heroic Descent 1 win Go on Puzzles Lesson \*2/\d+", words(hands))
    assert chosen(hands) == "Heroic"


def test_a_menu_keeps_no_statistics_for_modes_that_have_not_been_played():
    hands = switch_on()
    hands.choose(DUNGEON)
    size = hands.machine.load("engine.save.stats").STATS_SIZE
    assert not [section for section in hands.app.saver.sections.each if len(section.data) == size]


def test_the_set_up_screen_shows_who_plays_and_no_empty_seat():
    hands = switch_on(proofread=True)
    hands.choose(TOWERS, "In company")
    assert "Seat 2 Easy computer Add a player Length" in words(hands)
    hands.set("Seat 4", "Hard computer")
    assert "Add a player Seat 4 Hard computer" in words(hands) and "Empty" not in words(hands)
    assert [face.tile for face in hands.app.screen._faces.sprites if face.shown] == [0, 1, 3]


def test_a_mode_remembers_its_own_seats():
    hands = switch_on()
    begin(hands, TOWERS, 3, {"Seat 2": "Hard computer"})
    leave(hands)
    hands.choose(TOWERS, "Solo")
    assert hands.table.game.people == hands.table.game.seats == 1
    leave(hands)
    hands.choose(TOWERS)
    hands.point_at("In company")
    hands.press("select")
    assert "Seat 2 Hard computer" in words(hands)


def test_a_game_with_no_menu_of_its_own_gets_a_picture_for_each_mode():
    hands = switch_on(proofread=True, files=game_files([PAIRS]))
    hands.choose("Pairs")
    assert "Find the matching gems. Small Large Lesson" in words(hands)
    hands.choose("Large")
    assert hands.table.session.shelf.options[0] == 1


@pytest.mark.parametrize(
    "way",
    [
        ("Statistics",),
        ("Settings", "Credits"),
        (DUNGEON, "Puzzles"),
        (DUNGEON, "The Descent"),
        (TOWERS, "Best castle"),
    ],
)
def test_leaving_a_page_returns_to_its_row(way):
    hands = switch_on()
    hands.choose(*way)
    for row in reversed(way):
        hands.press("b")
        assert chosen(hands) == row
    assert hands.screen == "Home"


@pytest.mark.parametrize(("game", "keys"), [(DUNGEON, "right right down"), (TOWERS, "right")])
def test_the_rules_give_the_cursor_back(game, keys):
    hands = switch_on()
    begin(hands, game, 5)
    first = hands.table.bookmark()
    hands.press(keys)
    moved = hands.table.bookmark()
    hands.from_pause("Rules")
    assert hands.screen == "RulesPages"
    hands.press("b")
    assert hands.table.bookmark() == moved != first


def test_the_libraries_are_in_memory_only_on_their_pages():
    hands = switch_on()
    for way in (("Statistics",), ("Settings", "Credits"), ("Diagnostics",)):
        assert not [name for name in hands.machine.modules if name.startswith("adafruit")]
        hands.choose(*way)
        assert {"adafruit_display_text", "adafruit_displayio_layout"} <= set(hands.machine.modules)
        hands.press("b")


@pytest.mark.parametrize(("board", "letter"), [("pybadge", 5), ("pimoroni_picosystem", 7)])
def test_a_placed_label_has_the_boards_size_of_letter(board, letter):
    hands = switch_on(board)
    load, canvas = hands.machine.load, hands.app.canvas
    labels = load("engine.ui.labels")
    label = labels.Label(load("terminalio").FONT, text="Hello")
    labels.place(canvas, hands.app.stage, label, 8, 2)
    hands.frames(1)
    assert words(hands).startswith("Hello") and label.width == 5 * letter and label.x == canvas.pixels(8)


def test_the_chart_shows_the_latest_games_after_a_power_cut():
    hands = switch_on()
    begin(hands, DUNGEON, 7)
    play_moves(hands, 2)
    leave(hands)
    begin(hands, DUNGEON, 7)  # which gives the first up
    hands.finish()
    turns = hands.table.game.score()
    hands = Hands(hands.machine.power_cycle())
    hands.choose("Statistics")
    won, lost, none = hands.app.screen._chart.bars[:3]
    assert f"up to {turns} turns" in words(hands) and won.height > lost.height > none.height
    assert f"Best: {turns} turns on deal 7" in words(hands)
    assert len({won.color_index, lost.color_index, none.color_index}) == 3


def test_the_chart_of_stars_has_a_bar_for_each_chapter():
    hands = switch_on(proofread=True)
    hands.choose("Statistics")
    while "Puzzles" not in words(hands):
        hands.press("a")
    chapters = hands.machine.load("engine.challenge_file").Challenges("dungeon").chapters
    assert "Each chapter," in words(hands)
    assert sum(not bar.hidden for bar in hands.app.screen._chart.bars) == chapters


def test_a_menu_collects_its_garbage_once_when_it_is_at_rest():
    hands = switch_on()
    hands.choose(DUNGEON)
    collections = []
    hands.machine.load("engine.title.menu").collect = lambda: collections.append(hands.app.canvas.behind)
    hands.press("select")
    hands.frames(20)
    assert collections == [False]


def test_the_statistics_open_on_the_latest_mode_and_their_figures_are_labels():
    hands = switch_on(proofread=True)
    for mode in ("Classic", "Heroic"):
        begin(hands, DUNGEON, 7, {"Mode": mode})
        hands.finish()
        leave(hands)
    hands.app.keep.statistics(1, 2).count(False, False)
    hands.choose("Statistics")
    in_labels = "".join(letter.char for letter in reading.letters(hands.app) if letter.colour < 0)
    assert re.search(r"Played.*Clean111[\d.]+#7--Assisted000", in_labels)
    for mode in ("Heroic", "Classic", "One round"):
        assert f": {mode} Clean Assisted Played 1 0" in words(hands)
        hands.press("a")


def test_the_statistics_have_a_sheet_for_every_mode():
    hands = switch_on()
    hands.choose("Statistics")
    seen = ""
    while "What counts" not in seen:
        seen += words(hands)
        hands.press("a")
    for game in range(2):
        setup = hands.machine.load("engine.play.declaration").setup_of(game)
        assert all(name in seen for name in (*setup.MODES, setup.CHALLENGES[0]))


@pytest.mark.parametrize(
    ("row", "field", "ends"), [("Volume", "volume", (1, 3)), ("Brightness", "brightness", (2, 10))]
)
def test_a_value_stops_at_its_ends(row, field, ends):
    hands = switch_on()
    hands.choose("Settings")
    hands.point_at(row)
    for key, end in zip(("left", "right"), ends, strict=True):
        hands.press(f"{key} " * 11 + "a")
        assert getattr(hands.app.keep, field) == end


def test_a_and_b_can_change_jobs():
    hands = switch_on()
    hands.choose("Settings", "Swap A, B")
    assert "B Change A Back" in words(hands)
    hands.press("a")
    hands = Hands(hands.machine.power_cycle())
    assert "B Choose" in words(hands)
    hands.press("b")
    assert hands.screen == "GameMenu"


def test_the_music_has_a_setting_of_its_own():
    def is_heard(hands):
        hands.frames(2)
        return hands.machine.tone > 0

    hands = switch_on()
    assert is_heard(hands)
    hands.choose("Settings", "Music")
    hands.press("b")
    hands = Hands(hands.machine.power_cycle())
    assert not is_heard(hands)
    hands.app.sound(b"A9")
    assert is_heard(hands)


def test_a_board_left_alone_goes_dark_and_a_press_brings_all_back():
    hands = switch_on()
    game = begin(hands, DUNGEON, 7)
    hands.finish()
    hands.frames(60)
    leds, screen, played = list(hands.machine.leds), hands.screen, game.played
    wait(hands, 10)
    assert (
        hands.machine.display.brightness == 0
        and not any(map(any, hands.machine.leds))
        and any(map(any, leds))
    )
    hands.press("a")
    assert (list(hands.machine.leds), hands.screen, game.played) == (leds, screen, played)
    assert hands.machine.display.brightness == 1


def test_a_board_with_a_fixed_backlight_goes_black():
    hands = switch_on("ugame22")
    begin(hands, DUNGEON, 7)
    before = hands.machine.screenshot().get_buffer().raw
    wait(hands, 10)
    assert not words(hands) and hands.machine.screenshot().get_at((50, 50))[:3] == (0, 0, 0)
    hands.press("a")
    assert hands.machine.screenshot().get_buffer().raw == before


def test_the_demos_stop_in_the_dark():
    hands = switch_on()
    hands.frames(700)
    wait(hands, 10)
    played, picture = hands.table.game.played, hands.machine.screenshot().get_buffer().raw
    hands.frames(300)
    assert (hands.table.game.played, hands.machine.screenshot().get_buffer().raw) == (played, picture)


@pytest.mark.parametrize(
    ("after", "minutes", "dim"), [("5 minutes", 4, False), ("5 minutes", 6, True), ("Never", 30, False)]
)
def test_the_screen_dims_when_the_setting_says(after, minutes, dim):
    hands = switch_on()
    hands.choose("Settings")
    hands.set("Dim after", after)
    hands.press("b")
    begin(hands, DUNGEON, 7)
    wait(hands, minutes)
    assert (hands.machine.display.brightness < 1) == dim


def test_the_window_never_dims():
    machine = switch_on().machine.power_cycle()
    machine.chip.environment["FLIPKEEP_WINDOW"] = "1"
    hands = Hands(machine)
    wait(hands, 10)
    assert machine.display.brightness == 1


@pytest.mark.parametrize(
    ("verbs", "shown"),
    [
        ((b"Shut", b"Undo", b"Hint", b"Menu"), "A Shut B Undo Sel Hint St Menu"),
        ((b"Go on", b"", b"Hint", b"Menu"), "A Go on Sel Hint Start Menu"),
        ((b"Choose", b"Cancel", b"Hint", b"Menu"), "A Choose B Cancel Sel Hint"),
    ],
)
def test_the_prompts_labels_never_run_together(verbs, shown):
    hands = switch_on(proofread=True)
    hands.app.offer(*verbs)
    hands.settle()
    assert words(hands).endswith(shown)


@pytest.mark.parametrize("game", [DUNGEON, TOWERS])
@pytest.mark.parametrize("keys", ["select", "select b"])
def test_a_menu_goes_on_after_running_out_of_memory_while_it_draws(game, keys):
    hands = switch_on("pimoroni_picosystem", firmware=11)
    hands.choose(game)
    *before, last = keys.split()
    hands.press(" ".join(before))

    def run_out(*arguments):
        raise MemoryError

    canvas = hands.app.canvas
    canvas.sprite = run_out
    with contextlib.suppress(MemoryError):  # unless its pictures have stayed
        hands.press(last)
    del canvas.sprite
    hands.machine.release(last)
    assert hands.app.loader.make_room_in_page()
    hands.settle()
    assert ("Lesson" if last == "b" else "New game") in words(hands)


def test_reading_the_statistics_leaves_nothing_in_memory_for_modes_never_played():
    hands = switch_on()
    hands.choose("Statistics")
    hands.press("a a a")
    assert not [section for section in hands.app.keep.sections.each if 32 <= section.tag < 64]


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
@pytest.mark.parametrize("modes", [[ONE_ROUND_MODE], [ONE_ROUND_MODE, HOUSE_MODE]])
def test_no_name_is_cut_with_four_pictures_across(board, modes):
    hands = switch_on(board, proofread=True)
    for mode in modes:
        shelf = hands.app.keep.shelf(1, mode)
        shelf.mode = mode
        shelf.start(5)
    hands.choose(TOWERS)
    assert len(hands.app.screen.rows) == 6 + len(modes)
    assert all(name in words(hands) for name in ("Company", "Tournament", "1 round", "Commissions"))
