"""Erases the statistics, or all progress, after asking."""

from engine.games import GAMES
from engine.play.declaration import setup_of
from engine.save.layout import FIRST_OWN_TAG, STATS_TAG, SWITCHES_TAG, replace
from engine.title.menu import Row, ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.app import App
    from engine.ui.screen import Screen


def ask_to_erase_statistics(app: "App", parent: "Screen") -> None:
    def erase() -> None:
        records = [(game.id, tag) for index, game in enumerate(GAMES) for tag in setup_of(index).RECORDS]
        for game, tag, section in app.keep.sections.all():
            if _is_here(game) and STATS_TAG <= tag < FIRST_OWN_TAG or (game, tag) in records:
                replace(section, b"")
        _store(app)
        app.show(parent)

    note = "Erase the statistics of\nevery game and mode?"
    keep = Row("Keep them", lambda: app.show(parent))
    everything = Row("Erase all progress", lambda: ask_to_erase_progress(app, parent))
    app.show(ask(app, "Statistics", parent, note, keep, Row("Erase them", erase), everything))


def ask_to_erase_progress(app: "App", parent: "Screen") -> None:
    def erase() -> None:
        for game, tag, section in app.keep.sections.all():
            if _is_here(game) and tag != SWITCHES_TAG:
                replace(section, b"")
        _store(app)
        app.close_page()

    note = "This erases every saved game,\nstar, trophy and statistic for\ngood. Your settings stay."
    keep = Row("Keep my progress", lambda: app.show(parent))
    app.show(ask(app, "Erase all progress?", parent, note, keep, Row("Erase everything", erase)))


def _is_here(game: str) -> bool:
    """A game that is alone on the board leaves the saves of the others as they are."""
    return bool(game) and (len(GAMES) > 1 or game == GAMES[0].id)


def _store(app: "App") -> None:
    app.saver.due = True
    app.saver.note()
