"""Opens the title menus where the person left them, or after power-on with any word about the save."""

from engine.title.game_menu import GameMenu
from engine.title.help_pages import RulesPages
from engine.title.home import Home
from engine.tunes import TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen


def open_scene(app: "App", shelf: None) -> "Screen":
    loader = app.loader
    left = loader.left
    if left and loader.wants_rules:
        return RulesPages(app, left)
    home = Home(app)
    if left and loader.opened_by:
        menu = GameMenu(app, home, left.game)
        menu.point_at(loader.opened_by)
        return menu
    if left and left.challenge:
        from engine.title.challenge_map import after_challenge

        return after_challenge(app, left, GameMenu(app, home, left.game))
    if loader.has_greeted:
        return home
    loader.has_greeted = True
    app.sound(TITLE)
    saver = app.saver
    if saver.trouble or saver.file_trouble != app.keep.told_of_file:
        from engine.title.save_trouble import report

        return report(app, home)
    return home
