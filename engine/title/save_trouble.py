"""Says at power-on what is wrong with the save, and how to mend it."""

import os

from engine.title.menu import Row, ask
from handheld.store import DAMAGED, FOREIGN, LOCKED, MISSING, NEWER, UNFIT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen

_TROUBLES = {
    FOREIGN: "Another program has left data\nwhere Flipkeep would save.",
    DAMAGED: "The save is damaged, and\ncannot be read.",
    NEWER: "The save is from a newer\nFlipkeep. Flash that to use it.",
}
_KB = 40 if os.uname().sysname.startswith("rp2") else 290  # what boot.py needs, rounded up
_FILE_TROUBLES = {
    MISSING: f"The save file is missing. Free\n{_KB} KB on the drive, eject it,\nand then switch off and on.",
    LOCKED: "The save file is not open yet.\nEject the drive, and then\nswitch off and on.",
    UNFIT: "The save file cannot be used.\nDelete flipkeep-save from the\ndrive, and switch off and on.",
}
_IN_A_FOLDER = "Started from a folder, Flipkeep\nhas no save file.\n\nPause a game before you\nswitch off."
_MEANWHILE = "\n\nUntil then, pause a game\nbefore you switch off."


def report(app: "App", home: "Screen") -> "Screen":
    saver = app.saver

    def erase() -> None:
        from engine.save.opening import claim

        claim(saver)
        app.show(home)

    def go_on() -> None:
        if saver.file_trouble != LOCKED:  # that lasts only until the next power-on
            app.keep.told_of_file = saver.file_trouble
            saver.due = True
            saver.note()
        app.show(home)

    if saver.trouble:
        keep = Row("Keep it; do not save", lambda: app.show(home))
        return ask(app, "Saved data", home, _TROUBLES[saver.trouble], keep, Row("Erase it and save", erase))
    if saver.file_trouble:
        # Under a launcher our boot.py never runs, so no remedy would work.
        words = _FILE_TROUBLES[saver.file_trouble] + _MEANWHILE if os.getcwd() == "/" else _IN_A_FOLDER
        return ask(app, "The save file", None, words, Row("Go on", go_on))
    go_on()  # it has been mended, so any later trouble is news
    return home
