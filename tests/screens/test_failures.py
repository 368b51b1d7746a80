"""The crash screen, and loads that run out of memory or leave pointers behind."""

import gc
import weakref

import pytest

from flipkeep import SOURCES
from flipkeep.hands import Hands
from sim.machine import BOARDS, Machine
from sim.script import play_keys
from tests.progress.board import Board
from tests.screens.play import DUNGEON, TOWERS, begin, leave, play_moves, stored_moves
from tests.screens.reader import switch_on, words

BROKEN = """def open_scene(app, page):
    app.keep.volume = 1
    app.saver.note()
    raise ValueError('no room é')
"""


def last_words(machine):
    """What the crash screen says, in our font or else on the firmware's console."""
    shown = []

    def read():
        root = machine.display.root_group
        if len(root):
            shown.append(" ".join(root[index].text for index in range(len(root))))
        else:
            shown.append("console: " + machine.console)

    _, error = play_keys(machine, ["a"], on_frame=lambda: shown or read())
    assert error is None  # it is still running, or the firmware would take the screen back
    return " ".join(shown[0].split())


def test_an_unknown_board_is_told_so():
    said = last_words(Machine(reported_id="acme_pocket"))
    assert "does not know this board: acme-pocket" in said


@pytest.mark.parametrize("board", BOARDS)
def test_a_crash_says_what_where_and_which_build_and_saves_nothing(board):
    machine = Machine(board, files={"engine/title/scene.py": BROKEN, "flipkeep/build.txt": "1a2b3c\n"})
    said = last_words(machine)
    assert "ValueError: no room é" in said and "scene.py:4 open-scene" in said and "Build 1a2b3c" in said
    assert "Switch off and on" in said and "reset" not in said  # a PicoSystem has no such button
    assert "Traceback" in machine.console and Board(machine.power_cycle()).keep.volume == 3


@pytest.mark.parametrize(
    "path", ["engine/app.py", "engine/ui/canvas.py", "engine/ui/text.py", "lib/handheld/device.py"]
)
def test_the_crash_screen_needs_none_of_the_engine(path):
    assert "ValueError: broken" in last_words(Machine(files={path: "raise ValueError('broken')"}))


def test_the_crash_screen_appears_when_unloading_is_what_broke():
    source = (SOURCES / "engine/modules.py").read_text()
    source += "\ndef forget_all_but(resident):\n    raise TypeError('broken')\n"
    assert "TypeError: broken" in last_words(Machine(files={"engine/modules.py": source}))


def test_a_crash_with_no_font_gives_the_same_advice_on_the_console():
    said = last_words(Machine(files={"engine/art/8.bin": b""}))
    assert said.startswith("console: Traceback") and "Switch off and on" in said


def run_out_of_memory(hands, times):
    """In the middle of the next loads of a game."""
    canvas = hands.app.canvas
    failures = [MemoryError()] * times

    def text(*arguments):
        if failures and hands.app.loader.shelf:
            raise failures.pop()
        return type(canvas).text(canvas, *arguments)

    canvas.text = text


@pytest.mark.parametrize("game", [DUNGEON, TOWERS])
@pytest.mark.parametrize("plugged_in", [False, True])
def test_a_game_that_runs_out_of_memory_is_tried_again_and_then_after_a_restart(game, plugged_in):
    hands = switch_on()
    hands.machine.chip.usb_connected = plugged_in
    begin(hands, game, 7)
    play_moves(hands, 3)
    moves = stored_moves(hands)
    leave(hands)
    run_out_of_memory(hands, 1)
    hands.choose(game, "Continue")
    assert hands.table.game.played == len(moves)
    leave(hands)
    run_out_of_memory(hands, 2)
    with pytest.raises(SystemExit) as stopped:
        hands.choose(game, "Continue")
    assert stopped.typename == ("_ReloadException" if plugged_in else "_Reset")
    hands = Hands(hands.machine.power_cycle())
    assert stored_moves(hands) == moves and hands.table.game.played == len(moves)
    assert Hands(hands.machine.power_cycle()).screen == "Home"


def test_a_load_that_fills_the_heap_to_its_last_byte_is_tried_again():
    class NeedsRoom(list):
        def append(self, name):
            if len(hands.app.stage):
                raise MemoryError
            super().append(name)

    hands = switch_on()
    hands.app.loader._too_large = NeedsRoom()
    run_out_of_memory(hands, 1)
    begin(hands, TOWERS, 7)
    assert hands.app.loader._too_large == ["engine.games.towers.scene0"] and hands.screen == "TowersTable"


def test_a_game_that_never_fits_restarts_once_and_then_says_so():
    hands = switch_on()
    run_out_of_memory(hands, 2)
    with pytest.raises(SystemExit):
        hands.start(DUNGEON, 7)
    machine = hands.machine.power_cycle()
    machine.drive.put("engine/games/dungeon/scene.py", b"raise MemoryError")
    hands = Hands(machine)
    assert hands.screen == "Home" and "lacks the memory" in words(hands)


def test_a_title_that_is_tried_again_still_reports_a_save_that_cannot_be_read():
    source = (SOURCES / "engine/loader.py").read_text()
    source = source.replace("collect()  # first", "failures or self.fail()  #")
    source += "\ndef fail(loader):\n    raise MemoryError\nLoader.fail = fail\n"
    machine = Machine("pimoroni_picosystem", nvm=b"\x55" * 4096, files={"engine/loader.py": source})
    hands = Hands(machine)
    assert hands.app.loader._too_large and "Erase it and save" in words(hands)


@pytest.mark.parametrize("board", ["pybadge", "pimoroni_picosystem"])
def test_a_scenes_large_sheets_are_read_before_it_is_built_and_only_once(board):
    hands = switch_on(board, firmware=11)
    canvas, read = hands.machine.modules["engine.ui.canvas"], []
    read_sheet = canvas.read_sheet
    canvas.read_sheet = lambda *place: read.append((place[1], len(hands.app.stage))) or read_sheet(*place)
    begin(hands, TOWERS, 7)
    assert [each for each in read if each[0] in ("masonry", "icons")] == [("masonry", 0), ("icons", 0)]


def test_a_typed_deal_outlasts_a_menu_that_picogame_has_no_room_for():
    hands = switch_on("pimoroni_picosystem", firmware=11)
    hands.choose(TOWERS, "Deal")
    hands.press("up a")
    picture = bytes(hands.machine.screenshot().get_buffer())
    assert hands.app.loader.make_room_in_page()
    hands.settle()
    assert not hands.app.canvas.native and bytes(hands.machine.screenshot().get_buffer()) == picture
    with pytest.raises(SystemExit):
        hands.app.loader.make_room_in_page()


def test_a_menu_that_has_no_room_even_for_the_other_renderer_is_loaded_again(monkeypatch):
    hands = switch_on("pimoroni_picosystem", firmware=11)
    hands.choose(TOWERS)
    canvas, failures = hands.app.canvas, [MemoryError()]

    def start_renderer(native):
        if failures:
            raise failures.pop()
        type(canvas)._start_renderer(canvas, native)

    monkeypatch.setattr(canvas, "_start_renderer", start_renderer, raising=False)
    assert hands.app.loader.make_room_in_page()
    hands.frames(3)
    hands.settle()
    assert not failures and hands.screen == "GameMenu" and not canvas.native and "Tournament" in words(hands)


@pytest.mark.parametrize(("board", "grows"), [("pybadge", False), ("pimoroni_picosystem", True)])
def test_the_heap_is_not_grown_where_the_flashs_cache_needs_room_outside_it(board, grows):
    assert (switch_on(board).app.device.heap is not None) == grows


def test_a_menu_that_runs_out_of_memory_restarts_at_the_title():
    hands = switch_on(files={"engine/title/settings.py": "raise MemoryError"})
    with pytest.raises(SystemExit):
        hands.choose("Settings")
    assert "Restarted to free memory" in words(Hands(hands.machine.power_cycle()))


@pytest.mark.parametrize("game", [DUNGEON, TOWERS])
def test_a_stale_pointer_into_a_scene_that_was_left_keeps_little_of_it(game):
    hands = switch_on()
    begin(hands, game, 1)
    table = hands.table
    stale = [table, table.pause, table.layer, type(table), hands.machine.modules[type(table).__module__]]
    rest = [weakref.ref(part) for part in (table.game, table.session, table.popup, type(table).draw)]
    del table
    leave(hands)
    gc.collect()
    assert len(stale[2]) == 0 and [part() for part in rest] == [None] * 4


def test_making_an_object_after_loading_says_why_that_fails():
    game = begin(switch_on(), DUNGEON, 1)
    with pytest.raises(RuntimeError, match="makes its objects while it loads"):
        type(game)()


def test_a_game_can_be_left_when_the_heap_is_too_full_to_take_it_apart():
    hands = switch_on()
    begin(hands, TOWERS, 1)

    def no_room(screens):
        raise MemoryError

    hands.machine.modules["engine.loader"]._take_apart = no_room
    leave(hands)
    assert hands.screen == "Home"
