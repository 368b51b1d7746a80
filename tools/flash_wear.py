"""Counts the flash erases in an hour of steady play, and the hours that the flash would last.

A person's pace is modelled as a fixed wait before each press. The clock is the simulator's. A computer is
attached, which is the harder case. Run it with: python -m tools.flash_wear
"""

import random

import flipkeep  # noqa: F401  (makes `engine` importable)
from engine.play.adviser import EASY
from flipkeep.hands import FRAME_MS, Hands
from sim.machine import Machine
from sim.saves import SAVE_PATH

HOUR_MS = 3_600_000
CHIPS = {"SAMD51": "pybadge", "RP2040": "hack_club_sprig"}
#: The erases that a sector is rated for.
DRIVE_RATING = 100_000
NVM_RATINGS = {"SAMD51": 10_000, "RP2040": DRIVE_RATING}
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


def play_an_hour(board: str, game: str, options: dict[str, str], seconds_a_press: float) -> Machine:
    machine = Machine(board)
    machine.chip.usb_connected = True
    type(machine.display)._draw = lambda _: None  # type: ignore[method-assign,assignment]  # nobody looks
    person = Person(machine)
    deals = random.Random(0)
    while machine.now < HOUR_MS:
        person.frames_a_press = 0
        person.start(game, deals.randint(1, 99999), options)
        person.frames_a_press = round(1000 * seconds_a_press / FRAME_MS)
        person.finish(EASY)
        person.app.open_title()
        person.settle()
    return machine


def main() -> None:
    for name, play in PLAYS.items():
        for chip, board in CHIPS.items():
            machine = play_an_hour(board, *play)
            hours = machine.now / HOUR_MS
            stores, nvm = machine.saved.serial / hours, machine.nvm_erases / hours
            drive = max(machine.drive.flashes[SAVE_PATH].wear.values()) / hours
            life = 1 / max(nvm / NVM_RATINGS[chip], drive / DRIVE_RATING)
            print(
                f"{name}, {chip}: in an hour {stores:.0f} stores, {nvm:.1f} erases of the nvm and "
                f"{drive:.1f} of the drive's busiest sector; it lasts {life:,.0f} hours",
                flush=True,
            )


if __name__ == "__main__":
    main()
