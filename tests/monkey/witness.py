"""Tells the model what happens on a board, and checks the board against it after every frame."""

from engine.save.keep import ASSISTED, LESSON

_SETTINGS = ("sound", "lights", "brightness", "volume", "door_marks", "mark_explained", "latest")


def kept(keep):
    """All that should outlive a power-off."""
    shelves = [
        (each.flags, each.deal, each.challenge, each.choices + each.options + each.moves[: each.length])
        for each in keep.shelves + keep.challenges
    ]
    records = [(bytes(each.history), [list(table) for table in each.stats._tables]) for each in keep.shelves]
    return [getattr(keep, name) for name in _SETTINGS], keep.sections, shelves, records


def _after(kind, name, listener):
    method = getattr(kind, name)

    def heard(self, *arguments):
        result = method(self, *arguments)
        listener(self, *arguments)
        return result

    setattr(kind, name, heard)


class Witness:
    def __init__(self, machine, app, counts):
        self.titles = []  # the model
        self.must_save = False  # has this frame had an event at which every chip saves?
        self._app = app
        self._counts = counts
        self._stats = [shelf.stats for shelf in app.keep.shelves]
        _after(type(app.keep.shelves[0]), "start", self._started)

        execute = machine._importer._execute

        def execute_and_listen(module, path, source):
            execute(module, path, source)
            if module.__name__ == "engine.play.session":  # each scene loads it afresh
                self._listen_to(module.Session)

        machine._importer._execute = execute_and_listen

    def _listen_to(self, session):
        _after(session, "__init__", self._opened)
        _after(session, "start", self._seat)
        _after(session, "play", self._played)
        _after(session, "follow", self._advised)
        undo = session.undo

        def heard_undo(each, played):
            self._tell(each.shelf, "undo", played, played < each.game.revealed_at)
            undo(each, played)

        session.undo = heard_undo

    def _tell(self, shelf, event, *arguments):
        if shelf in self._app.keep.shelves:
            game = self._app.keep.shelves.index(shelf)
            before = self.titles[game]
            after = self.titles[game] = getattr(before, event)(*arguments)
            self.must_save |= event != "start" and after.assisted > before.assisted
            self._counts["results counted"] += len(after.results) - len(before.results)

    def _started(self, shelf, deal, flags=0):
        self._tell(shelf, "start", deal, bool(flags & LESSON))

    def _opened(self, session, *arguments):
        assert not self._app.saver.notice, self._app.saver.notice
        assert session.game.played == session.shelf.length
        self._counts["games continued"] += session.shelf.kept and session.game.played > 0
        self._seat(session)

    def _seat(self, session, *arguments):
        self._tell(session.shelf, "seat", session.game.people, session.mode, session._low_is_good)

    def _played(self, session, move):
        game = session.game
        if game.played == session.shelf.length:
            self._tell(session.shelf, "play", move)
        self._counts["moves"] += session.shelf.kept
        if game.over and session.shelf.kept:
            self._tell(session.shelf, "end", game.won, game.score())
            self._counts["games finished"] += 1
            self.must_save = True

    def _advised(self, session, moves, length, played=0):
        if length:
            self._tell(session.shelf, "hint")

    def check(self):
        for game, shelf in enumerate(self._app.keep.shelves):
            if shelf.stats is not self._stats[game]:  # the Statistics screen has erased them
                self._stats[game] = shelf.stats
                self.titles[game] = self.titles[game].erase()
            title = self.titles[game]
            assert (shelf.deal, shelf.moves[: shelf.length]) == (title.deal, title.moves), "the game differs"
            if title.counts:  # or it makes no difference
                assert bool(shelf.flags & ASSISTED) == title.assisted, f"assisted should be {title.assisted}"
            for key, table in title.tables.items():
                assert shelf.stats.table(*key) == table, f"{shelf.stats.table(*key)} should be {table}"
