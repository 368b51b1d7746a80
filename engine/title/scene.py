"""Opens the title menus, after any word that is due about the save."""

from engine.title.game_menu import GameMenu
from engine.title.help_pages import RulesPages
from engine.title.home import Home
from engine.title.menu import Row, ask
from engine.tunes import TITLE
from handheld.store import DAMAGED, FOREIGN, NEWER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_LAST_ON_A_MAP = 64  # a game may use higher numbers for long runs of its own
_TROUBLES = {
    FOREIGN: "Another program has left data\nwhere Flipkeep would save.",
    DAMAGED: "The save is damaged, and\ncannot be read.",
    NEWER: "The save is from a newer\nFlipkeep. Flash that to use it.",
}


def open_scene(app: "App", shelf: None) -> "Screen":
    if app.wants_rules and app.left:
        app.wants_rules = False
        return RulesPages(app, app.left)
    home = Home(app)
    saver = app.saver
    if app.left and 0 < app.left.challenge <= _LAST_ON_A_MAP:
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
