"""A challenge's session, on a simulated board but without its screens."""

import pytest

from engine.save.shelf import ASSISTED, OVER
from flipkeep.hands import Hands
from packer import challenges
from sim.machine import Machine

NUMBER = 5
DRAGONS = challenges.load("towers")[NUMBER - 1]


class Board:
    def __init__(self):
        self.machine = Machine("pybadge")
        self.app = Hands(self.machine).app
        self.shelf = self.app.keep.challenges[1]
        self.shelf.make_room(400)
        self.shelf.challenge = challenges.key_of(DRAGONS.name)
        self.shelf.start(0)

    def open(self):
        game = self.machine.load("engine.games.towers.rules.game").Towers()
        commission = self.machine.load("engine.games.towers.modes.commission").Commission
        return commission(game, self.shelf, self.app.saver)

    def stars(self):
        return self.machine.load("engine.save.stars").stars_of(self.app.keep, "towers", NUMBER)

    def moves(self):
        return bytes(self.shelf.moves[: self.shelf.length])


@pytest.fixture
def board():
    return Board()


def catch_up(session):
    while not session.catch_up():
        pass


def restart(session):
    session.restart()
    catch_up(session)


def play(session, moves):
    for move in moves:
        assert not session.game.refusal(move)
        session.play(move)


def test_it_starts_after_the_opening_and_undo_stops_there(board):
    session = board.open()
    assert board.moves() == DRAGONS.opening and session.game.turns_done == 3 and not session.can_undo()
    play(session, DRAGONS.solution[:9])
    while session.can_undo():
        session.undo(session.undo_point())
        catch_up(session)
    assert session.game.played == len(DRAGONS.opening) and not board.shelf.flags & ASSISTED


def test_it_is_continued_unless_its_opening_has_been_edited(board):
    play(board.open(), DRAGONS.solution[:9])
    assert board.open().game.played == len(DRAGONS.opening) + 9
    board.shelf.moves[0] += 1
    board.open()
    assert board.moves() == DRAGONS.opening


def test_a_hint_follows_the_solution_and_costs_the_third_star_of_that_try(board):
    session = board.open()
    play(session, [DRAGONS.solution[0] - 1])
    assert session.hint_point() == session.opening
    restart(session)
    session.follow_solution()
    session.assist()
    while not session.game.over:
        assert session.hint_point() == session.game.played
        play(session, [session.advised()])
    assert board.shelf.stars == board.stars() == 2
    restart(session)
    play(session, DRAGONS.solution)
    assert board.stars() == 3 and board.shelf.flags & OVER


def test_the_best_stars_are_kept_and_the_standard_game_is_untouched(board):
    standard = board.app.keep.shelf(1, 0)
    standard.start(77)
    session = board.open()
    play(session, DRAGONS.solution)
    restart(session)
    while not session.game.over:
        play(session, [next(move for move in range(141) if not session.game.refusal(move))])
    assert board.shelf.stars < board.stars() == 3
    assert standard.deal == 77 and standard.in_progress()


def test_each_note_comes_once_at_its_turn_or_dragon(board):
    session, notes = board.open(), []

    class Table:
        def tell(self, *pages):
            notes.append((session.game.turns_done + 1, session.game.dragon_due, b"\f".join(pages)))

    for _ in range(2):
        for move in DRAGONS.solution:
            session.tell_if_due(Table())
            session.play(move)
        restart(session)
    assert [note[:2] for note in notes] == [(4, False), (5, True), (5, False), (6, False), (7, True)]
    assert all(note[2] in DRAGONS.notes for note in notes)
