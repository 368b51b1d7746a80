"""Opens the first screen, and after power-on any word about the save."""

from engine.title.home import Home
from engine.tunes import TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.ui.screen import Screen


def open_scene(app: "App", page: "Page") -> "Screen":
    home = Home(app, page)
    if app.loader.has_greeted:
        return home
    app.loader.has_greeted = True
    app.music(TITLE)
    saver = app.saver
    if saver.trouble or saver.file_trouble != app.keep.told_of_file:
        from engine.title.save_trouble import report

        return report(app, home)
    return home
