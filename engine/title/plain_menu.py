"""The menu of a game that has no menu.py: a picture for each thing that its setup declares."""

from engine.play.declaration import setup_of
from engine.save.layout import CHALLENGE_SLOT
from engine.tiles.modes import BOOK_TILE, CARDS_TILE, CHEST_TILE, MAP_TILE, MOON_TILE
from engine.title.game_menu import GameMenu
from engine.title.set_up import set_option
from engine.ui.canvas import NIGHT, PALE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.ui.canvas import Canvas, Layer


_STARS = ((-18, 20), (8, 22), (31, 16), (52, 27), (97, 17), (118, 25), (12, 55), (149, 58), (176, 34))


def _draw_night(canvas: "Canvas", layer: "Layer") -> None:
    canvas.box(layer, 0, 12, 160, canvas.height - 12, NIGHT)
    for x, y in _STARS:
        canvas.box(layer, x, y, 1, 1, PALE)
    canvas.sprite(layer, canvas.reel("modes"), canvas.right - 34, 4, MOON_TILE)


def open_scene(app: "App", page: "Page") -> GameMenu:
    setup = setup_of(page.game)
    setup.draw_setting = setup.draw_setting or _draw_night  # type: ignore[attr-defined]
    menu = GameMenu(app, page, app.canvas.reel("modes"))
    menu.note = setup.BLURB
    # Each mode starts with the first change of one option that leads to it, and has that value's line.
    ways: dict[int, tuple[bytearray, str]] = {}
    for index, option in enumerate(setup.OPTIONS):
        for value in range(len(option[1])):
            options = bytearray(4)
            set_option(options, index, value)
            ways.setdefault(setup.mode(options), (options, option[2][value] if option[2:] else ""))
    ways.setdefault(setup.mode(bytearray(4)), (bytearray(4), ""))
    for mode in range(min(len(setup.MODES), CHALLENGE_SLOT)):
        preset, line = ways.get(mode, (None, ""))
        line = line if line and len(setup.MODES) > 1 else "Start a new game."
        menu.add_mode(mode, CARDS_TILE, "Go on with your game." if mode in menu.begun else line, preset)
    if setup.CHALLENGES:
        menu.add_challenges(MAP_TILE)
    for extra in setup.EXTRAS:
        menu.add_extra(CHEST_TILE, *extra)
    if setup.LESSON_DEAL:
        menu.add_lesson(BOOK_TILE)
    return menu
