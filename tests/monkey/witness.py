"""Tells the model what happens on a board, and checks the board against it after every frame."""

from engine.save.layout import CHALLENGE_SLOT
from engine.save.shelf import ASSISTED, LESSON
from tests.progress.board import moves_on


def _after(kind, name, listener):
    method = getattr(kind, name)

    def heard(self, *arguments):
        result = method(self, *arguments)
        listener(self, *arguments)
        return result

    setattr(kind, name, heard)


class Witness:
    def __init__(self, machine, app, counts):
        self.model = None
        self._app = app
        self._counts = counts
        self._chosen = 0  # the deal that the engine has just chosen
        self._restarting = False
        _after(type(app.keep.challenges[0]), "start", self._started)
        new_deal = app.new_deal

        def choose_deal():
            self._chosen = new_deal()
            return self._chosen

        app.new_deal = choose_deal
        execute = machine._importer._execute

        def execute_and_listen(module, path, source):  # each scene loads these afresh
            execute(module, path, source)
            if module.__name__ == "engine.play.session":
                self._listen_to(module.Session)
            elif module.__name__ == "engine.title.statistics":
                _after(module.Statistics, "_erase", self._erased)
            elif module.__name__ == "engine.title.settings":
                _after(module.Settings, "_erase", self._erased)

        machine._importer._execute = execute_and_listen

    def _listen_to(self, session):
        _after(session, "__init__", self._opened)
        _after(session, "new_deal", self._seat)
        _after(session, "play", self._played)
        _after(session, "follow", self._advised)
        undo, restart = session.undo, session.restart

        def heard_undo(each, played):
            self._tell(each.shelf, "undo", played, played < each.game.revealed_at)
            undo(each, played)

        def heard_restart(each):
            self._restarting = True
            restart(each)
            self._restarting = False

        session.undo, session.restart = heard_undo, heard_restart

    def _tell(self, shelf, event, *arguments):
        if shelf.kept and shelf.slot != CHALLENGE_SLOT:
            before = self.model
            self.model = before.tell((shelf.game, shelf.slot), event, *arguments)
            self._counts["results counted"] += len(self.model.results) - len(before.results)

    def _erased(self, page):
        self.model = self.model.erased(games_too=page.heading != "Statistics")

    def _started(self, shelf, deal, flags=0):
        how = "restart" if self._restarting else "chosen" if deal == self._chosen else "typed"
        self._chosen = 0
        self._tell(shelf, "start", deal, shelf.mode, "lesson" if flags & LESSON else how)

    def _opened(self, session, *arguments):
        assert not self._app.saver.notice, self._app.saver.notice
        assert session.game.played == session.shelf.length
        self._counts["games continued"] += session.shelf.kept and session.game.played > 0
        self._seat(session)

    def _seat(self, session, *arguments):
        self._tell(session.shelf, "seat", session.game.people, session._low_is_good)

    def _played(self, session, move):
        game = session.game
        self._tell(session.shelf, "play", move)
        self._counts["moves"] += session.shelf.kept
        if game.over and session.shelf.kept:
            self._tell(session.shelf, "end", game.won, game.score())
            self._counts["games finished"] += 1

    def _advised(self, session, moves, length, played=0):
        if length:
            self._tell(session.shelf, "hint")

    def check(self):
        keep = self._app.keep
        for (index, slot), game in self.model.games.items():
            shelf = keep.shelf(index, slot)
            assert (shelf.deal, moves_on(shelf)) == (game.deal, [*game.moves[shelf.folded :]]), "it differs"
            if game.counts:  # or it makes no difference
                assert bool(shelf.flags & ASSISTED) == game.assisted, f"assisted should be {game.assisted}"
        for index, mode in {(index, game.mode) for (index, _), game in self.model.games.items()}:
            for assisted in (False, True):
                found, table = (
                    keep.statistics(index, mode).table(assisted),
                    self.model.table(index, mode, assisted),
                )
                assert found == table, f"{found} should be {table}"
