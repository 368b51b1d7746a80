"""Plays the challenges of a game from `--game` on a simulated board, since only a board can run its rules."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from packer import challenges
from packer.challenges.source import ChallengeError
from packer.declarations import declared


def check(files: Mapping[str, bytes], folders: Sequence[Path]) -> None:
    """`files` are those that add the `folders` to a drive. Raises ChallengeError."""
    for folder in folders:
        book = challenges.book_in(folder, folders)
        setup = folder / "setup.py"
        if not book:
            continue
        names = declared(setup.read_bytes(), str(setup), "CHALLENGES")
        if not (isinstance(names, tuple) and len(names) == 3):
            example = 'CHALLENGES = ("Trials", "Trial", "A line for the menu")'
            raise ChallengeError(str(setup), f"challenges.txt needs a line here like {example}")
        _play(files, book)


def _play(files: Mapping[str, bytes], book: challenges.Book) -> None:
    from flipkeep.hands import Hands  # a build of a game without challenges needs no simulator
    from sim.machine import Machine

    hands = Hands(Machine(files=dict(files)))
    game = [each.id for each in hands.machine.load("engine.games").GAMES].index(book.game)
    for number, challenge in enumerate(book.challenges, 1):
        hands.machine.load("engine.title.challenges.pages").begin(hands.app, game, number)
        hands.settle()
        session = hands.table.session
        if not hasattr(session, "earned"):
            raise ChallengeError(challenge.where, "the table must be a SimpleTable, or use a DealChallenge")
        rules = session.game
        rules.rewind(0)
        for index, move in enumerate(challenge.opening + challenge.solution):
            if why := b"The game is over" if rules.over else rules.refusal(move):
                part, at = (
                    ("opening", index) if index < session.opening else ("solution", index - session.opening)
                )
                problem = f"move {at + 1} of the {part}, which is {move}, is illegal. {why.decode()}."
                raise ChallengeError(challenge.where, problem)
            rules.play(move)
        if not rules.over:
            raise ChallengeError(challenge.where, "the solution stops before the game is over")
        if session.earned() < 3:
            raise ChallengeError(challenge.where, f"the solution earns {session.earned()} of 3 stars")
