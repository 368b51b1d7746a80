"""Opens the first screen. Before it come any word about the save, and any new trophies."""

from engine.phrases import phrase
from engine.save.layout import RESTART_TAG
from engine.title.first_screen.home import Home
from engine.tunes import TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.loader import Page
    from engine.ui.screen import Screen

SHEETS = ("keep",)


def open_scene(app: "App", page: "Page") -> "Screen":
    app.loader.wanted = None  # a lesson that is continued later leads nowhere else
    home = Home(app, page)
    first: Screen = home
    if any([game.new for game in home.games]):  # noqa: C419  (a generator is slower)
        from engine.title.first_screen.new_trophies import NewTrophies

        first = NewTrophies(home)
    if app.loader.loads:
        return first
    saver = app.saver
    note = saver.sections.get("", RESTART_TAG)
    if note.length:
        note.length = 0
        saver.note()
        if note.data[0] and home.go_on:
            home.go_on()
        else:
            app.notice = phrase(b"Restarted to free memory")
        return first
    app.music(TITLE)
    if saver.trouble or saver.file_trouble != app.keep.told_of_file:
        from engine.title.save_trouble import report

        return report(app, first)
    return first
