"""A board with a keep and a very small game, and no screens."""

from engine.play.rules import Rules
from sim.machine import Machine

SAMD51, RP2040 = "pybadge", "pimoroni_picosystem"
WIN, LOSE = 250, 251  # the moves that end the game; any other just goes on


class Tally(Rules):
    """Rules whose score is the number of moves."""

    refused = -1

    def deal(self, chance):
        self.rewind(0)

    def rewind(self, played):
        self.played = self.revealed_at = self.total = 0
        self.over = self.won = False

    def refusal(self, move):
        return b"No" if self.over or move == self.refused else None

    def play(self, move):
        self.played += 1
        self.total = (3 * self.total + move) % 251
        self.over, self.won = move in (WIN, LOSE), move == WIN

    def score(self):
        return self.played if self.won else -1


class Board:
    def __init__(self, machine=None):
        self.machine = machine or Machine()
        app = self.machine.load("engine.start").power_on()
        self.saver, self.keep = app.saver, app.keep

    def again(self):
        """The same board, after it has stored all and been switched off."""
        self.saver.store()
        return Board(self.machine.power_cycle())

    def open(self, shelf=None, rules=None, room=64):
        shelf = shelf or self.keep.shelf(0, 0)
        shelf.make_room(room)
        return self.machine.load("engine.play.session").Session(rules or Tally(), shelf, self.saver, True)

    def play(self, deal, moves, flags=0, **how):
        session = self.open(**how)
        session.new_deal(deal, flags)
        for move in moves:
            session.play(move)
        return session

    def table(self, assisted=False, game=0, mode=0):
        return self.keep.statistics(game, mode).table(assisted)


def moves_on(shelf):
    return list(shelf.moves[: shelf.length - shelf.folded])


def contents(keep):
    """All that is kept. Zeros at a section's end are what a missing one reads as."""
    found = {(game, tag): (bytes(each.data[: each.length])) for game, tag, each in keep.sections.all()}
    return {key: body for key, body in found.items() if body.strip(b"\0") or body and 16 <= key[1] < 24}
