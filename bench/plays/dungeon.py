"""Scenarios of Dungeon Flip."""

from bench.plays.steps import (
    DUNGEON,
    finish_by_hints,
    follow_advice,
    from_pause,
    hint,
    leave,
    play_at_random,
    read_pause_menu,
    scenario,
    undo_all,
)
from bench.recording import Recorder
from engine.games.dungeon.rules.descent import FIRST_RELICS, FLOORS, TAKE, USE
from engine.games.dungeon.rules.twists import HALLS, LOCKS
from packer.challenges import load


@scenario
def classic(hands: Recorder) -> None:
    hands.start(DUNGEON, 7)
    hands.wait_for(lambda: bool(hands.table.par.turns))  # until then the coach thinks in spare frames
    hands.idle()
    follow_advice(hands, 8)
    read_pause_menu(hands)
    from_pause(hands, 2)
    undo_all(hands)
    hint(hands)
    finish_by_hints(hands)
    hands.idle(20)
    hands.press("down down a")  # watch the coach: a step at a time, and then fast
    for key in ("a", "a", "select", "select"):
        hands.frames(40)
        hands.tap(key)
    hands.wait_for(lambda: bool(hands.table.game.over))
    hands.frames(20)
    hands.press("b select select up up a")  # back to the ending, a look at the board, and a new deal
    leave(hands)
    hands.choose("Continue Dungeon")
    hands.hold("right", 30)  # last, since it repeats by the clock, and so not in the same frames on a board


@scenario
def heroic(hands: Recorder) -> None:
    hands.start(DUNGEON, 21, {"Mode": "Heroic"})
    follow_advice(hands, 9)  # so that the first hint, which asks, is a hard one
    finish_by_hints(hands)
    hands.press("down a")  # the same deal again
    follow_advice(hands, 6)
    leave(hands)


@scenario
def dungeon_losses(hands: Recorder) -> None:
    hands.start(DUNGEON, 3, {"Mode": "Heroic"})
    for _ in range(2):
        play_at_random(hands)
        hands.press("b b")
        play_at_random(hands)
        hands.press("a")
    leave(hands)


@scenario
def dungeon_puzzles(hands: Recorder) -> None:
    first, second = load("dungeon")[:2]
    hands.choose(DUNGEON, "Puzzles")
    hands.press("a a")
    play_at_random_to_the_end(hands)
    hands.press("a")  # again
    hands.make(first.solution)
    hands.press("a a")  # on to its result, and the next
    while not hands.table:
        hands.press("a")
    hands.make(second.solution[:1])
    hands.press("b select a a")
    while not hands.table.game.over:
        hands.press("select a")
    hands.press("a")


def play_at_random_to_the_end(hands: Recorder) -> None:
    game = hands.table.game
    while not game.over:
        hands.make([hands.random.choice([move for move in range(256) if not game.refusal(move)])])


@scenario
def descent(hands: Recorder) -> None:
    """A whole run, with each relic that can be used, and then a deep one, with its doors and guardian."""
    hands.choose(DUNGEON, "The Descent", "Run number")
    hands.press("up up b")  # a typed run, or an undo, would not open the next depth
    hands.choose("New run")
    while not hands.table.game.won:
        if hands.table.game.over:
            hands.press("a")
        hands.make(_relics_ready(hands)[:1] or hands.advice())
    hands.press("a right select left a")  # deeper, and through a door
    assert hands.table.game.depth == 2
    hands.press("right " * 6)
    hands.press("select right right b")
    follow_advice(hands, 3)
    hands.press("b a")  # undo
    has_left = False
    while not (game := hands.table.game).over:
        if game.floor == FLOORS - 1 and game.played >= game.entered_at + 8 and not has_left:
            has_left = True  # in the middle of the last floor, with most of a run to replay
            leave(hands)
            hands.choose("Continue Descent")
        elif game.on_stairs:  # to the twists that repaint the most cards
            hands.make([TAKE + bool(game.twists_behind(1) & (HALLS | LOCKS))])
        hands.make(hands.advice())
    assert has_left


def _relics_ready(hands: Recorder) -> list[int]:
    game = hands.table.game
    moves = range(16) if game.aiming else range(USE, USE + FIRST_RELICS)
    return [move for move in moves if not game.refusal(move)]
