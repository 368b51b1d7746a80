"""A challenge's session, on a simulated board but without its screens."""

import pytest

from engine.save.keep import ASSISTED, OVER
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine

NUMBER = 5
DRAGONS = challenges.load("towers")[NUMBER - 1]


class Line:
    """Stands for a Text."""

    size = 20
    words = b""

    def write(self, at, words, *values):
        self.words = self.words[:at] + words.replace(b"%", b"%s") % tuple(
            value if isinstance(value, bytes) else b"%d" % value for value in values
        )
        return len(self.words)

    def show(self, *words):
        self.write(0, *words)

    def blank(self, start, end):
        self.words = self.words[:start]


class Board:
    def __init__(self):
        self.machine = Machine("pybadge")
        self.app = Hands(self.machine).app
        self.shelf = self.app.keep.challenges[1]
        self.shelf.make_room(400)

    def open(self, number=0):
        """That commission afresh, or else the one on the shelf."""
        if number:
            self.shelf.challenge = number
            self.shelf.start(0)
        game = self.machine.load("engine.games.towers.rules.game").Towers()
        return self.machine.load("engine.games.towers.modes.commission").Commission(
            game, self.shelf, self.app.saver
        )

    def stars(self):
        return self.machine.load("engine.save.stars").stars_of(self.app.keep, "towers", NUMBER)

    def moves(self):
        return bytes(self.shelf.moves[: self.shelf.length])


@pytest.fixture
def board():
    return Board()


def restart(session, *deal):
    session.start(*deal)
    while not session.catch_up():
        pass


def play(session, moves):
    for move in moves:
        assert not session.game.refusal(move)
        session.play(move)


def test_it_starts_after_the_opening_and_undo_stops_there(board):
    session = board.open(NUMBER)
    assert board.moves() == DRAGONS.opening and session.game.turns_done == 3 and not session.can_undo()
    play(session, DRAGONS.solution[:9])
    assert session.can_undo() and not session.undo_assists(0)
    session.undo(0)
    while not session.catch_up():
        pass
    assert session.game.played == len(DRAGONS.opening) and not board.shelf.flags & ASSISTED


def test_it_is_continued_and_tried_again(board):
    play(board.open(NUMBER), DRAGONS.solution[:9])
    session = board.open()
    assert board.moves() == DRAGONS.opening + DRAGONS.solution[:9] and session.game.played == len(
        board.moves()
    )
    restart(session, 12345, ASSISTED)
    assert board.moves() == DRAGONS.opening
    play(session, DRAGONS.solution)
    assert session.stars == board.stars() == 3 and board.shelf.flags & OVER


def test_a_saved_try_at_another_opening_starts_again(board):
    play(board.open(NUMBER), DRAGONS.solution[:9])
    board.shelf.moves[0] += 1  # as if the source had been edited since
    board.open()
    assert board.moves() == DRAGONS.opening


def test_a_hint_follows_the_solution_and_costs_the_third_star_of_that_try(board):
    session = board.open(NUMBER)
    play(session, [DRAGONS.solution[0] - 1])
    assert session.on_course() == session.opening
    restart(session)
    session.advise()
    while not session.game.over:
        assert session.on_course() == session.game.played
        play(session, [session.advised()])
    assert session.stars == board.stars() == 2
    restart(session)
    play(session, DRAGONS.solution)
    assert board.stars() == 3


def test_the_best_stars_are_kept_and_the_standard_game_is_untouched(board):
    standard = board.app.keep.shelves[1]
    standard.start(77)
    session = board.open(NUMBER)
    play(session, DRAGONS.solution)
    restart(session)
    while not session.game.over:
        play(session, [next(move for move in range(141) if not session.game.refusal(move))])
    assert session.stars < board.stars() == 3
    assert standard.deal == 77 and standard.in_progress() and not any(standard.stats.table(0, False))


def test_the_goal_line_shows_the_next_star(board):
    session, line, shown = board.open(NUMBER), Line(), []
    for move in DRAGONS.solution:
        session.show_goal(line, session.game.castle)
        shown.append(line.words)
        session.play(move)
    assert (shown[0], shown[-1]) == (b"``` Gold bags 1/2", b"*** Height 4/4")


def test_each_note_comes_once_at_its_turn_or_dragon(board):
    session, notes = board.open(NUMBER), []
    for _ in range(2):
        for move in DRAGONS.solution:
            if note := session.note():
                notes.append((session.game.turns_done + 1, session.game.dragon_due, note))
            session.play(move)
        restart(session)
    assert [note[:2] for note in notes] == [(4, False), (5, True), (5, False), (6, False), (7, True)]
    assert all(note[2] in DRAGONS.notes for note in notes)
