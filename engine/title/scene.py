"""Opens the title menus, after any word that is due about the save."""

from engine.title.game_menu import GameMenu
from engine.title.home import Home
from engine.title.menu import Row, ask
from engine.tunes import TITLE
from handheld.store import DAMAGED, FOREIGN, NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_TROUBLES = {
    FOREIGN: "Another program has left data\nwhere Flipkeep would save.",
    DAMAGED: "The save is damaged, and\ncannot be read.",
    NEWER: "The save is from a newer\nFlipkeep. Flash that to use it.",
}


def open_scene(app: "App", shelf: None) -> "Screen":
    home = Home(app)
    saver = app.saver
    if app.left and app.left.challenge:
        from engine.title.challenge_map import after_challenge

        return after_challenge(app, app.game, GameMenu(app, home, app.game))
    if saver.reported:
        return home
    app.sound(TITLE)
    saver.reported = True

    def erase() -> None:
        saver.claim()
        app.show(home)

    if saver.trouble:
        keep = Row("Keep it; do not save", lambda: app.show(home))
        return ask(app, "Saved data", home, _TROUBLES[saver.trouble], keep, Row("Erase it and save", erase))
    if app.device.store.recovered:
        note = "The last save was cut short.\nThe one before it is loaded."
        return ask(app, "Saved data", home, note, Row("Go on", lambda: app.show(home)))
    return home
