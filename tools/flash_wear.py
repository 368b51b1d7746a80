"""Counts the flash erases in an hour of steady play, on each chip: python -m tools.flash_wear

A person's pace is modelled as a fixed wait before each press. The clock is the simulator's.
"""

import random

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.play.adviser import EASY
from flipkeep.hands import FRAME_MS, Hands
from sim.machine import Machine

HOUR_MS = 3_600_000
CHIPS = {"SAMD51": "pybadge", "RP2040": "hack_club_sprig"}
RIVALS = {f"Seat {seat}": "Easy computer" for seat in (2, 3, 4)}
#: What is played, its options, and the seconds from one press to the next.
PLAYS = {
    "Dungeon Flip": ("Dungeon Flip", {}, 1.0),
    "Towers alone": ("Flip Pick Towers", {}, 2.0),
    "Towers, four seats": ("Flip Pick Towers", RIVALS, 2.0),
}


class Person(Hands):
    frames_a_press = 0

    def tap(self, key: str) -> None:
        self.frames(self.frames_a_press)
        super().tap(key)


def play_an_hour(board: str, game: str, options: dict[str, str], seconds_a_press: float) -> tuple[int, float]:
    """Returns the games that were finished, and the erases an hour."""
    machine = Machine(board)
    type(machine.display)._draw = lambda _: None  # type: ignore[method-assign,assignment]  # nobody looks
    person = Person(machine)
    deals = random.Random(0)
    games = 0
    while machine.now < HOUR_MS:
        person.frames_a_press = 0
        person.start(game, deals.randint(1, 99999), options)
        person.frames_a_press = round(1000 * seconds_a_press / FRAME_MS)
        person.finish(EASY)
        games += 1
        person.app.open_title()
        person.settle()
    return games, machine.nvm_erases * HOUR_MS / machine.now


def main() -> None:
    for name, play in PLAYS.items():
        for chip, board in CHIPS.items():
            games, erases = play_an_hour(board, *play)
            print(f"{name}, {chip}: {games} games, {erases:.1f} erases an hour", flush=True)


if __name__ == "__main__":
    main()
