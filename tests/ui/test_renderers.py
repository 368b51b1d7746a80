"""The canvas by itself: both renderers draw what it holds, and displayio keeps a frame short."""

import random

import pygame
import pytest

from flipkeep.hands import Hands
from sim.machine import Machine
from sim.script import play_keys
from tests.screens.play import leave
from tests.screens.reader import switch_on

LARGE = "pimoroni_picosystem"
NIGHT, WHITE, GOLD = 2, 6, 13
LINE = b"A caption that fills its line.."


class Board:
    def __init__(self, firmware, board=LARGE, heap=None):
        self.machine = machine = Machine(board, firmware=firmware)
        machine.display.auto_refresh = False
        if heap:
            machine.load("gc").mem_free = lambda: heap
        self.canvas = machine.load("engine.ui.canvas").Canvas(machine.display)
        self.stage = self.canvas.layer(self.canvas.root)

    def frame(self, steered=False):
        """The pixels that it sends."""
        self.machine.meter.take()
        self.canvas.will_be_slow(steered)
        self.canvas.refresh()
        return sum(area.width * area.height for area in self.machine.meter.take().areas)

    def picture(self):
        self.canvas.refresh(finish=True)
        return pygame.image.tobytes(self.machine.screenshot(), "RGB")

    def guest(self):
        palette = self.machine.load("displayio").Palette(1)
        palette[0] = 0xFF00FF
        return self.machine.load("vectorio").Rectangle(pixel_shader=palette, width=9, height=9, x=50, y=50)

    def renderers(self):
        return [name for name in self.machine.modules if name.endswith("_renderer")]


def scribble(board, seed, steps, guests, frame):
    """Makes and changes things at random, and calls `frame` now and then."""
    canvas, pick = board.canvas, random.Random(seed)
    layers, boxes, grids, texts, sprites = [board.stage], [], [], [], []
    stamp = canvas.sprite(None, canvas.icons, 0, 0, 3)
    reel, guest, host = canvas.reel("cards"), board.guest(), None
    for step in range(steps):
        layer, x, y = pick.choice(layers), pick.randrange(-9, 150), pick.randrange(-9, 120)
        colour, size = pick.randrange(1, 16), pick.randrange(1, 6)
        thing = pick.choice(layers[1:] + boxes + grids + texts + sprites or [stamp])
        action = step % 5 if step < 20 else pick.randrange(5) if step % 16 == 0 else pick.randrange(5, 17)
        if action == 0:
            layers.append(canvas.layer(layer, size == 1))
            layers[-1].in_one_piece = size == 2
        elif action == 1:
            boxes.append(canvas.box(layer, x, y, 9 * size, colour, colour))
        elif action == 2:
            grids.append(canvas.tiles(layer, canvas.icons, x, y, size, colour, size))
        elif action == 3:
            texts.append(canvas.text(layer, x, y, 2 * colour - 1, colour, size, pick.choice((0, NIGHT))))
        elif action == 4:
            sprites.append(canvas.sprite(layer, pick.choice((reel, canvas.icons)), x, y, colour))
        elif action == 5:
            canvas.move(thing, x // 4, y // 2)
        elif action == 6:
            thing.hidden = size < 3
        elif action == 7:
            canvas.colour(pick.choice(boxes + texts), colour)
        elif action == 8:
            grid = pick.choice(grids)
            for _ in range(size):
                grid[pick.randrange(len(grid.cells))] = pick.randrange(16)
        elif action in (9, 10):
            pick.choice(texts).show(LINE[colour:] + b"\n% and &", x, y)
        elif action == 11:
            sprite = pick.choice(sprites)
            sprite.show(colour)
            if size < 3 and sprite.sheet is not canvas.icons:
                sprite.stamp(stamp, size, colour)
        elif action == 12 and size == 1 and thing not in layers:
            layer.append(thing)
        elif action == 13 and size == 1 and guests:
            host = host.remove(guest) if host is not None else layer.append(guest) or layer
        elif action > 13:
            frame()


@pytest.mark.parametrize("seed", range(12))
def test_any_changes_leave_the_picture_that_drawing_it_all_at_once_would(seed):
    name = (LARGE, "pybadge", "pajenicko_picopad")[seed % 3]
    for steps in (90, 300):
        at_once = Board(9, name)
        scribble(at_once, seed, steps, seed & 1, lambda: None)
        for firmware in (9, 11):
            board = Board(firmware, name)
            scribble(board, seed, steps, seed & 1, board.canvas.refresh)
            board.canvas.refresh()
            for _ in range(50):
                if board.canvas.behind:
                    board.canvas.refresh()
            assert not board.canvas.behind
            assert board.picture() == at_once.picture()


@pytest.mark.parametrize(
    ("firmware", "board", "heap", "name"),
    [
        (11, LARGE, None, "picogame"),
        (11, "pybadge", None, "picogame"),
        (11, LARGE, 130_000, "displayio"),
        (11, "hack_club_sprig", None, "displayio"),
        (10, LARGE, None, "displayio"),
    ],
)
def test_only_the_renderer_that_suits_a_board_is_loaded(firmware, board, heap, name):
    made = Board(firmware, board, heap)
    assert (made.canvas.renderer_name, made.renderers()) == (name, [f"engine.ui.{name}_renderer"])


def test_a_grid_that_knows_its_paper_looks_the_same_and_is_quicker_to_draw():
    pictures, times = set(), {}
    for firmware, paper in ((10, 0), (10, NIGHT), (11, NIGHT)):
        board = Board(firmware)
        board.canvas.box(board.stage, 0, 0, 160, 64, NIGHT)
        board.canvas.tiles(board.stage, board.canvas.icons, 0, 0, 1, 20, 8).paper = paper
        board.machine.meter.take()
        pictures.add(board.picture())
        times[firmware, paper] = board.machine.meter.take().ms
    assert len(pictures) == 1 and times[10, NIGHT] < 0.95 * times[10, 0]


def test_displayio_draws_for_as_long_as_a_screen_has_an_object_of_its_own():
    board = Board(11)
    board.canvas.text(board.stage, 0, 0, 31, WHITE).show(LINE)
    plain, guest = board.picture(), board.guest()
    for _ in range(2):
        board.stage.append(guest)
        board.frame()
        assert board.machine.screenshot().get_at((52, 52))[:3] == (255, 0, 255)
        guest.x += 1
        assert board.frame()
        board.stage.remove(guest)
        assert board.picture() == plain and board.machine.display.root_group is None


def test_saving_memory_keeps_the_picture_and_drops_all_that_picogame_needs():
    board = Board(11)
    board.canvas.text(board.stage, 0, 0, 31, WHITE).show(LINE)
    before = board.picture()
    for saving, bits, name in ((True, 1, "displayio"), (False, 8, "picogame")):
        board.canvas.begin_scene(saving)
        assert board.picture() == before and board.canvas.font.bitmap.bits_per_value == bits
        assert board.renderers() == [f"engine.ui.{name}_renderer"]
    assert board.canvas.renderer_name == "both"


def test_a_sheet_is_kept_only_for_a_scene_that_wants_it_at_the_same_depth():
    canvas = Board(11).canvas
    sheets = []
    for saving, names in ((0, ["masonry"]), (0, ["masonry"]), (1, ["masonry"]), (0, ["masonry"]), (0, [])):
        canvas.begin_scene(bool(saving))
        canvas.read_ahead(names)
        sheets.append(canvas.sheet("masonry"))
    assert list(map(sheets.index, sheets)) == [0, 0, 2, 3, 4]
    assert [sheet.bitmap.bits_per_value for sheet in sheets] == [8, 8, 4, 8, 8]


def test_displayio_draws_where_picogame_lacks_the_released_calls():
    machine = Machine(LARGE, firmware=11)
    del machine._stand_ins["picogame"].Tilemap.set_tile
    assert Hands(machine).app.canvas.renderer_name == "displayio"


def test_a_game_that_is_too_large_for_picogame_is_drawn_by_displayio_and_is_not_tried_twice(monkeypatch):
    hands = switch_on(LARGE, firmware=11)
    sheet, refused = hands.app.canvas.sheet, []

    def short_of_memory(name):
        made = sheet(name)
        if name == "clues" and made.bitmap.bits_per_value == 8:
            refused.append(name)
            raise MemoryError
        return made

    monkeypatch.setattr(hands.app.canvas, "sheet", short_of_memory)
    hands.start("Dungeon Flip", 5)
    for _ in range(2):
        assert hands.table and hands.machine.display.root_group is not None
        hands.press("right a")
        leave(hands)
        assert hands.machine.display.root_group is None
        hands.press("a")
    assert refused == ["clues"]


@pytest.mark.parametrize(("keys", "name"), [(["down"], "picogame"), (["down", "a", "down"], "displayio")])
def test_a_menu_that_is_too_large_for_picogame_goes_on_with_displayio(keys, name):
    machine = Machine(LARGE, firmware=11)
    scene = machine._stand_ins["picogame"].Scene
    add = scene.add

    def add_to_a_full_heap(self, item):
        if len(self._items) == 32:
            raise MemoryError
        return add(self, item)

    scene.add = add_to_a_full_heap
    _, error = play_keys(machine, keys)
    assert error is None and "Traceback" not in machine.console
    assert [each for each in machine.modules if each.endswith("_renderer")] == [f"engine.ui.{name}_renderer"]


@pytest.mark.parametrize("board", ["pybadge", LARGE, "pajenicko_picopad"])
@pytest.mark.parametrize("game", ["Dungeon Flip", "Flip Pick Towers"])
def test_a_walk_through_a_game_looks_the_same_on_both_renderers(board, game):
    both, pick = [switch_on(board, firmware=firmware) for firmware in (9, 11)], random.Random(board + game)
    assert [hands.app.canvas.renderer_name for hands in both] == ["displayio", "picogame"]
    for hands in both:
        hands.start(game, 7)
    for step in range(80):
        key = pick.choice(
            ["up", "down", "left", "right", "a", "a", "a", "b", "select"] + ["start"] * (step % 9 == 8)
        )
        for hands in both:
            hands.press(key)
            hands.frames(12)
            while hands.screen == "DungeonTable" and not hands.table.par.turns:  # it takes idle frames
                hands.frames(1)
        slow, native = (pygame.image.tobytes(hands.machine.screenshot(), "RGB") for hands in both)
        assert slow == native, f"press {step}, {key}, on {both[0].screen}"


@pytest.mark.parametrize("firmware", [9, 11])
def test_saying_the_same_again_draws_nothing(firmware):
    board = Board(firmware)
    text = board.canvas.text(board.stage, 0, 0, 31, WHITE)
    text.show(LINE)
    board.frame()
    board.stage.hidden = True
    text.show(b"")
    text.show(LINE)
    board.stage.hidden = False
    assert board.frame() == 0


def test_on_picogame_a_thing_hides_and_shows_without_redrawing_more():
    board = Board(11)
    box = board.canvas.box(board.stage, 70, 70, 20, 8, GOLD)
    board.frame()
    for hidden in (True, False):
        box.hidden = hidden
        assert board.frame() == box.width * box.height


def test_on_picogame_a_large_change_is_sent_whole_in_the_next_frame():
    board = Board(11)
    page = board.canvas.text(board.stage, 0, 20, 31, WHITE, 4)
    board.frame()
    page.line(0, LINE)
    assert board.frame() == 31 * 7 * 12
    for words in (LINE.upper(), LINE.lower()):
        page.show(b"\n".join([words] * 4))
        assert (board.frame() == 0) == board.canvas.behind == words.isupper()
    assert board.frame() == 0


def test_on_picogame_a_cursor_never_waits_and_no_frame_sends_more_than_it_has_time_for():
    board = Board(11)
    pages = [board.canvas.text(board.stage, 0, 40 * row, 31, WHITE, 4) for row in range(3)]
    cursor = board.canvas.box(board.stage, 0, 130, 20, 8, GOLD)
    board.frame()
    for page in pages:
        page.show(b"\n".join([LINE] * 4))
    cursor.x += 90
    assert board.frame(True) == (90 + cursor.width) * cursor.height
    assert [board.frame() for _ in range(4)] == [4 * 31 * 7 * 12] * 3 + [0]


def test_on_displayio_a_cursor_moves_at_once_and_its_captions_follow():
    board = Board(9)
    captions = [board.canvas.text(board.stage, 0, 8 * row, 31, WHITE, 1, NIGHT) for row in range(2)]
    cursor = board.canvas.sprite(board.stage, board.canvas.reel("cards"), 0, 50)
    board.frame()
    for caption in captions:
        caption.show(LINE)
    board.canvas.colour(captions[1], GOLD)
    cursor.x += 40
    assert not board.canvas.will_be_slow()
    assert board.frame() == 2 * 36 * 36
    assert [board.frame(), board.frame(), board.canvas.behind] == [31 * 7 * 12, 31 * 7 * 12, False]


def test_on_displayio_a_change_of_many_rows_takes_one_slow_frame_but_not_a_cursors():
    board = Board(9)
    page = board.canvas.text(board.stage, 0, 20, 31, WHITE, 10)
    board.frame()
    page.show(b"\n".join([LINE] * 10))
    assert [board.frame(True), board.frame(), board.canvas.behind] == [31 * 7 * 12, 9 * 31 * 7 * 12, False]


def test_on_displayio_a_recoloured_caption_waits_for_a_cursor_but_not_for_an_animation():
    board = Board(9)
    caption = board.canvas.text(board.stage, 0, 0, 31, WHITE, 2, NIGHT)
    flier = board.canvas.box(board.stage, 0, 50, 8, 8, GOLD)
    board.frame()
    board.canvas.colour(caption, GOLD)
    for steered in (True, True, False):
        flier.x ^= 64
        board.frame(steered)
        assert board.canvas.behind == steered


def test_on_displayio_an_animation_cannot_keep_a_caption_waiting():
    board = Board(9)
    caption = board.canvas.text(board.stage, 0, 0, 31, WHITE, 1, NIGHT)
    flier = board.canvas.sprite(board.stage, board.canvas.reel("cards"), 0, 50)
    board.frame()
    caption.show(LINE)
    for _ in range(15):
        flier.x ^= 64
        board.frame()
    assert not board.canvas.behind


def test_on_displayio_far_corners_of_a_grid_are_drawn_without_all_between():
    board = Board(9)
    grid = board.canvas.tiles(board.stage, board.canvas.icons, 0, 0, 0, 16, 16)
    board.frame()
    grid[0] = grid[15, 15] = 1
    assert board.frame() + board.frame() == 2 * 12 * 12


def test_on_displayio_a_change_of_screen_draws_each_pixel_once():
    board = Board(9)
    screens = [board.canvas.layer(board.stage, hidden) for hidden in (False, True)]
    for screen in screens:
        board.canvas.box(screen, 0, 0, 160, 160, NIGHT)
        board.canvas.text(screen, 0, 0, 31, WHITE, 12).show(LINE)
    board.frame()
    screens[0].hidden, screens[1].hidden = True, False
    assert board.canvas.will_be_slow()
    assert [board.frame(), board.frame()] == [240 * 240, 0]


@pytest.mark.parametrize(
    ("mistake", "error"),
    [
        (lambda canvas, layer: canvas.tiles(layer, canvas.icons, 0, 0).put(0, 250), ValueError),
        (lambda canvas, layer: canvas.tiles(layer, canvas.icons, 0, 0, 250), ValueError),
        (lambda canvas, layer: canvas.tiles(layer, canvas.icons, 0, 0).put(-1, 1), ValueError),
        (lambda canvas, layer: canvas.tiles(layer, canvas.icons, 0, 0, 0, 2, 2)[0, 2], IndexError),
        (lambda canvas, layer: canvas.text(layer, 0, 0, 5, WHITE).show("é".encode()), ValueError),
        (lambda canvas, layer: canvas.box(layer, 0, 0, 0, 5, WHITE), ValueError),
        (lambda canvas, layer: layer.remove(canvas.layer(canvas.root)), ValueError),
    ],
)
def test_a_mistake_is_refused_where_it_is_made_although_picogame_would_not_mind(mistake, error):
    board = Board(11)
    with pytest.raises(error):
        mistake(board.canvas, board.stage)
