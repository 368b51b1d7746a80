"""What a person is offered and told, over many random positions and without a screen."""

import random
import re
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from engine.chance import Chance
from engine.games.towers.rules.game import DONE, GO_ON, MARK, MARKING, PIXIE_DUST, TAKE, Towers
from engine.games.towers.rules.pieces import GRIFFIN, PIXIE, TROLL
from engine.games.towers.rules.scoring import score
from engine.games.towers.rules.wishes import QUIET
from engine.games.towers.screens.choices import Choices
from engine.games.towers.views.pad import are_alike
from engine.play.session import NO_MOVE
from sim.machine import Machine
from tests.random_play import legal_moves, play
from tests.towers.sketch import GRIFFIN_CARD, table


def positions(seed):
    """Each position of a random game in which a seat is to move. It starts with every power."""
    chooser = random.Random(seed)
    game = Towers(1 + seed % 2)
    game.deal(Chance(seed))
    for creature in range(TROLL, GRIFFIN + 1):
        for castle in [*game.castles, game.before[0]]:
            castle.gain(creature, 2)
    while not game.over:
        if game.refusal(GO_ON):
            yield game
        game.play(chooser.choice(legal_moves(game)))


def reachable(game):
    """Every move that the cursor can be put on, through a pixie's resources."""
    choices = Choices(game)
    choices.list_all(-1)
    found = set(choices.moves[: choices.count])
    for kind in range(4 * (game.stage == MARKING and game.pixie_boxes > 0)):
        choices.list_marks(kind, -1)
        found |= set(choices.moves[: choices.count])
    return {move for move in found if not game.refusal(move)}


@pytest.mark.parametrize("seed", range(6))
def test_every_legal_move_is_offered_but_only_one_of_the_pad_columns_that_are_alike(seed):
    for game in positions(seed):
        offered = reachable(game)
        for move in legal_moves(game):
            if MARK <= move < PIXIE_DUST:
                marks = [other - MARK for other in offered if MARK <= other < PIXIE_DUST]
                assert sum(are_alike(game.castle, move - MARK, other) for other in marks) == 1
                choices = Choices(game)
                choices.list_all(move)
                choices.find(move)
                assert choices.current() == move, "a hint must be able to point at any of them"
            else:
                assert move in offered


@pytest.mark.parametrize("seed", range(6))
def test_a_choice_says_that_it_ends_the_turn_exactly_when_nothing_is_left_to_choose(seed):
    for game in positions(seed):
        if game.dragon_due:
            continue
        choices = Choices(game)
        for move in sorted(reachable(game) - {DONE})[:4]:
            trial = Towers(game.seats)
            vars(trial).update(vars(game), castle=type(game.castle)(), took=bytearray(game.seats))
            trial.castle.copy_from(game.castle)
            following = [move]
            while len(following) == 1 and following != [DONE]:
                trial.play(following[0])
                following = legal_moves(trial)
            assert choices.ends_turn(move) == (following == [DONE])


def test_every_caption_fits_its_line():
    machine = Machine()
    cursor = machine.load("engine.games.towers.screens.cursor")
    said, parts = set(), Mock()

    def say(words, *values):
        values = [value if isinstance(value, bytes) else b"%d" % value for value in values]
        said.update(re.sub(b"%", lambda _: values.pop(0), words).split(b"\n"))

    for seed in range(10):
        for game in positions(seed):
            view = SimpleNamespace(game=game, castle=game.castle, seat=game.seat, castle_view=parts, tint=int)
            view.points, view.goal_bar = [0] * game.lines, None
            view.score = score(game, game.seat, game.castle, view.points)
            view.say = lambda _, *words: say(*words)
            choices = Choices(game)
            choices.list_all(-1)
            screen = SimpleNamespace(
                view=view, game=game, choices=choices, say=say, panel=parts, effects=parts
            )
            for _ in range(min(choices.count, 8)):
                choices.step(1)
                cursor.explain(screen)
    assert len(said) > 150 and [line for line in said if len(line) > 31] == []


def with_a_pixie(turns_done):
    """A creature has been taken and its box filled, so only the pixie and ending the turn are left."""
    game = table((GRIFFIN_CARD, 1, 2), {1: "5."}, powers=[PIXIE])
    game.round, game.turns_done = 1, turns_done
    choices = Choices(play(game, TAKE, MARK + 9))
    choices.list_all(NO_MOVE)
    return game, choices


def test_the_cursor_opens_on_the_pixie_only_when_there_is_no_later_turn():
    assert [with_a_pixie(turns_done)[1].current() for turns_done in (16, 17)] == [DONE, PIXIE_DUST]


def test_a_pixies_second_box_opens_on_the_row_that_its_first_began():
    game, choices = with_a_pixie(5)
    play(game, PIXIE_DUST)
    choices.list_marks(2, NO_MOVE)
    first = choices.current()
    play(game, first)
    choices.list_all(NO_MOVE)
    assert choices.current() == first == MARK + 11


def test_the_cursor_keeps_a_window_away_from_a_royal_who_wants_quiet():
    game = table((GRIFFIN_CARD, 1, 2), {1: ". K . ."})
    game.wishes[0] = QUIET
    choices = Choices(play(game, TAKE, MARK + 6))
    choices.list_all(NO_MOVE)
    gain = choices.score_with(choices.current()) - score(game, 0, game.castle)
    assert (choices.count, choices.current(), gain) == (3, 4, 2)
