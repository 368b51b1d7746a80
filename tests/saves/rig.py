"""A saver on a simulated board, with no game: its sections are changed directly."""

import random

import pytest

from sim.machine import Machine
from sim.saves import SAVE_PATH

SAMD51, RP2040 = "pybadge", "hack_club_sprig"
both_chips = pytest.mark.parametrize("board_id", [SAMD51, RP2040])


class Rig:
    def __init__(self, machine):
        self.machine = Machine(machine) if isinstance(machine, str) else machine
        store = self.machine.load("handheld").connect().store
        self.saver = self.machine.load("engine.save.saver").Saver(store)

    @property
    def sections(self):
        return {
            (game, tag): bytes(s.data[: s.length]) for game, tag, s in self.saver.sections.all() if s.length
        }

    @property
    def flash(self):
        return self.machine.drive.flashes[SAVE_PATH]

    def put(self, tag, body, game="towers"):
        section = self.saver.sections.get(game, tag, len(body))
        section.data[: len(body)] = body
        section.length = len(body)

    def store(self, tag, body):
        self.put(tag, body)
        self.saver.store()

    def move(self, move=7):
        moves = self.sections.get(("towers", 16), b"")
        self.store(16, (moves if len(moves) < 100 else b"") + bytes((move,)))

    def play(self, steps, seed=0):
        """Moves, undos, results and chores. Yields after each change, and stores it when resumed."""
        luck = random.Random(seed)
        for _ in range(steps):
            moves = self.sections.get(("towers", 16), b"")
            roll = luck.random()
            if roll < 0.6:
                self.put(16, moves + luck.randbytes(luck.choice((1, 1, 4))))
            elif roll < 0.7:
                self.put(16, moves[: luck.randrange(len(moves) + 1)])
            else:
                self.put(16, moves + b"\xff")
                self.put(
                    luck.randrange(3), luck.randbytes(luck.choice((0, 15, 88, 300))), luck.choice(("", "x"))
                )
            yield
            self.saver.due = luck.random() < 0.5
            self.saver.work()
            for _ in range(luck.choice((0, 1, 2))):
                self.saver.work()  # a journal may be half renewed when the next change comes
            for _ in range(luck.choice((0, 1, 130))):
                self.saver.rest()
            if luck.random() < 0.1:
                self.saver.tidy()

    def leave(self):
        self.machine.load("engine.save.leaving").leave(self.saver, "/theirs.py")

    def again(self):
        return Rig(self.machine.power_cycle())


def noise(size, seed=0):
    return random.Random(seed).randbytes(size)
