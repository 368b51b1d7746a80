"""A seeded monkey. It knows no screen: it presses buttons, waits, and cuts the power."""

import random
from collections import Counter

from sim.machine import Machine
from tests.monkey.model import Model
from tests.monkey.witness import Witness
from tests.progress.board import contents

FRAME_MS = 33
MOST_LOST_MS = 1000
_MOST_DEAF_FRAMES = 1500
_MOST_PRESSES_ON_A_SCREEN = 3000
_KEYS = ("a", "b", "start", "select", "up", "down", "left", "right")
# How often each key is pressed, and for how many presses. Only the first mood gets far into a game.
_MOODS = (
    ((50, 0.5, 0.2, 0.2, 8, 8, 10, 14), 250),
    ((10, 4, 3, 3, 4, 6, 3, 3), 50),
    ((6, 1, 0, 5, 0, 0, 0, 0), 30),
    ((2, 5, 1, 0, 2, 2, 0, 0), 25),
)


class Monkey:
    def __init__(self, board, seed, presses_a_cut=300, files=None):
        """`files` replace some of the game's, as in `Machine`."""
        self.counts = Counter()
        self.screens = set()
        self._chooser = random.Random(f"{board} {seed}")
        self._presses_a_cut = presses_a_cut
        self._power_on(Machine(board, files=files, firmware=self._chooser.choice([9, 11])))
        self._go_on_from(contents(self.app.keep), Model())

    def run(self, presses):
        chooser = self._chooser
        goal = self.counts["presses"] + presses
        while self.counts["presses"] < goal:
            weights, length = chooser.choice(_MOODS)
            for key in chooser.choices(_KEYS, weights, k=min(length, goal - self.counts["presses"])):
                try:
                    self._press(key)
                    self._wait()
                except self.machine.PowerCut:
                    self._cut_power(in_a_write=True)
                if chooser.randrange(self._presses_a_cut) == 0:
                    if chooser.random() < 0.6:
                        self._cut_power(in_a_write=False)
                    else:
                        self.machine.cut_power_in(chooser.randint(1, 40))

    def _press(self, key):
        self.counts["presses"] += 1
        self._presses_here += 1
        assert self._presses_here < _MOST_PRESSES_ON_A_SCREEN, f"stuck on {self.app.screen}"
        self.machine.hold(key)
        self._frames(1 if self._chooser.random() < 0.995 else 30)  # held, so that it repeats
        self.machine.release(key)

    def _wait(self):
        """Mostly too briefly for an animation to end, and now and then for long enough to dim the screen."""
        luck = self._chooser.random()
        self._frames(self._chooser.randrange(2200) if luck < 0.001 else 25 if luck < 0.03 else 1)
        while self.app.screen.is_busy() or self.app.keys.held_over:
            if self._chooser.random() < 0.1:
                break
            self._frames(1)

    def _frames(self, count):
        app = self.app
        for _ in range(count):
            screen = app.screen
            self.machine.advance(FRAME_MS)
            app.frame()
            self.counts["frames"] += 1
            self._deaf_frames = self._deaf_frames + 1 if app.screen.is_busy() or app.keys.held_over else 0
            assert self._deaf_frames < _MOST_DEAF_FRAMES, f"{app.screen} takes no press"
            assert b"Could not save" not in (app.saver.notice, app.notice)
            if app.screen is not screen:
                self._presses_here = 0
                self.screens.add(type(app.screen).__name__)
            self._witness.check()
            self._note_state()

    def _note_state(self):
        past = self._past
        state = contents(self.app.keep)
        if state != past[-1][1]:
            past.append((self.machine.now, state, self._witness.model))
        while len(past) > 1 and self.machine.now - past[1][0] > MOST_LOST_MS:
            del past[0]

    def _cut_power(self, in_a_write):
        self.counts["cuts in a write" if in_a_write else "cuts between frames"] += 1
        self._note_state()
        self._power_on(self.machine.power_cycle(self._chooser.randrange(20)))  # so that deals come again
        found = contents(self.app.keep)
        model = next((model for _, state, model in reversed(self._past) if state == found), None)
        assert model is not None, f"after a cut the board has\n{found}\nand not\n{self._past[-1][1]}"
        self._go_on_from(found, model)

    def _power_on(self, machine):
        self.machine = machine
        type(machine.display)._draw = lambda _: None  # nobody looks, and drawing is half of the work
        self.app = machine.load("engine.start").power_on()
        assert not (self.app.saver.trouble or self.app.saver.file_trouble)
        self._witness = Witness(machine, self.app, self.counts)
        self._deaf_frames = self._presses_here = 0

    def _go_on_from(self, state, model):
        self._witness.model = model
        self._past = [(0, state, model)]  # each state that a power-on may find, with the time that it began
