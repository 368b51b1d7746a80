"""The menu of a game that has no menu.py: a picture for each thing that its setup declares."""

from engine.play.declaration import setup_of
from engine.save.layout import CHALLENGE_SLOT
from engine.tiles.modes import BOOK_TILE, CARDS_TILE, CHEST_TILE, MAP_TILE
from engine.title.game_menu import GameMenu
from engine.title.set_up import set_option

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page


def open_scene(app: "App", page: "Page") -> GameMenu:
    menu = GameMenu(app, page, app.canvas.reel("modes"))
    setup = setup_of(page.game)
    menu.note = setup.BLURB
    presets = {setup.mode(bytearray(4)): bytearray(4)}
    for index, option in enumerate(setup.OPTIONS):
        for value in range(len(option[1])):
            options = bytearray(4)
            set_option(options, index, value)
            presets.setdefault(setup.mode(options), options)
    for mode in range(min(len(setup.MODES), CHALLENGE_SLOT)):
        menu.add_mode(mode, CARDS_TILE, setup.BLURB if "\n" not in setup.BLURB else "", presets.get(mode))
    if setup.CHALLENGES:
        menu.add_challenges(MAP_TILE)
    for extra in setup.EXTRAS:
        menu.add_extra(CHEST_TILE, *extra)
    if setup.LESSON_DEAL:
        menu.add_lesson(BOOK_TILE)
    if len(menu.rows) <= 3:  # the note has said it
        for picture in menu.rows:
            picture.about = "" if picture.about == setup.BLURB else picture.about
    return menu
