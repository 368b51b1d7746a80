"""What the engine gives to every game with no code of its own, checked by the buttons alone."""

import functools
import random
import zlib
from types import SimpleNamespace

import pytest

from engine.modules import chunk_name
from flipkeep import build
from flipkeep.hands import Hands
from packer.art.archive import names_in
from sim.machine import Machine
from tests.contract.games import IDS, extra_files
from tests.screens.reader import firmware, words

BOARD = "pybadge"
PLAYED = 0
every_game = pytest.mark.parametrize("game", IDS)


class Player(Hands):
    """Knows nothing of any one game, and keeps the buttons and pictures for a replay on the linked code."""

    def __init__(self, game, machine=None):
        self.index = IDS.index(game)
        self.film = []
        self.random = random.Random(game)
        machine = (
            machine.power_cycle(seed=1)
            if machine
            else Machine(BOARD, files=extra_files(), seed=1, firmware=firmware())
        )
        self.at_start = machine.saved.portable()
        super().__init__(machine, lambda _: self.film.append((self.held, picture(machine))))
        self.name = machine.load("engine.games").GAMES[self.index][1]

    @property
    def shelf(self):
        return self.app.keep.shelf(self.index, 0)

    def begin(self):
        self.choose(self.name, "New game")
        if self.screen == "Menu":
            self.choose("Just play")
        self.play_until(lambda: self.shelf.length >= 2 and self.app.screen is self.table)

    def play_until(self, done):
        for _ in range(2000):
            if done():
                return
            self.press(self.random.choice(["up", "down", "left", "right"]))
            self.press("" if done() else "a")
        pytest.fail(f"stuck on {self.screen}")

    def from_pause(self, item):
        super().from_pause(item)
        self.press("a" if self.screen == "Question" else "")

    def games_counted(self):
        return sum(self.shelf.statistics().table(assisted)[PLAYED] for assisted in (False, True))


def picture(machine):
    return machine.pixels_sent and zlib.crc32(machine._panel.pixels.get_buffer())


def pause_undo_and_leave(game):
    player = Player(game)
    player.begin()
    played = player.shelf.length
    player.from_pause("Undo")
    assert player.table.session.game.played == player.shelf.length < played
    player.play_until(lambda: player.shelf.length >= 2 and player.app.screen is player.table)
    player.from_pause("Save and leave")
    assert player.screen == "Home" and player.games_counted() == 0
    return player


def continue_and_finish(game):
    before = pause_undo_and_leave(game)
    player = Player(game, before.machine)
    assert player.app.screen.rows[0].name == "Continue " + game.capitalize()
    player.press("a")
    assert player.table.session.game.played == before.shelf.length
    player.play_until(lambda: not player.shelf.in_progress())
    assert player.games_counted() == 1 and Player(game, player.machine).games_counted() == 1
    player.play_until(lambda: player.screen == "Ending")
    assert "New deal" in words(player)
    player.press("up a")
    assert player.screen == "Home" and player.games_counted() == 1
    return player


def give_up_for_a_new_deal(game):
    player = Player(game)
    player.begin()
    deal = player.shelf.deal
    player.from_pause("New deal")
    assert player.shelf.deal != deal and player.table.session.game.played == 0
    assert player.games_counted() == 1
    return player


@every_game
def test_its_demo_plays_and_ends_and_saves_nothing(game):
    player = Player(game)
    player.app.loader.left = SimpleNamespace(game=player.index - 1, demo=True, kept=False)
    while not player.app.watched:
        player.frames(30)
    assert player.app.loader.shelf.game == player.index
    for _ in range(400):
        player.frames(30)
        if player.screen == "Home":
            assert not Player(game, player.machine).shelf.length and not player.games_counted()
            return
    pytest.fail("the demo never ends")


def take_the_lesson_if_there_is_one(game):
    player = Player(game)
    player.choose(player.name, "New game")
    if player.screen == "Menu":
        player.choose("Teach me")
    player.press("start" if player.screen == "Lesson" else "")
    player.play_until(lambda: player.shelf.length >= 2)
    return player


STORIES = [pause_undo_and_leave, continue_and_finish, give_up_for_a_new_deal, take_the_lesson_if_there_is_one]


@functools.cache
def linked_files():
    return build.linked_files(extra=extra_files())


@every_game
@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.__name__)
def test_from_source_and_then_linked(game, story):
    player = story(game)
    machine = Machine(BOARD, files=linked_files(), save=player.at_start, seed=1, firmware=firmware())
    film = iter(player.film)
    shown = [next(film)]

    def on_sleep(milliseconds):
        held, expected = shown[-1]
        assert picture(machine) == expected, f"frame {len(shown)} differs"
        machine.advance(33 - milliseconds)
        if held:
            machine.release(held)
        shown.append(next(film, None))
        if not shown[-1]:
            assert machine.saved.sections == player.machine.saved.sections
            raise KeyboardInterrupt
        if shown[-1][0]:
            machine.hold(shown[-1][0])

    assert machine.run(on_sleep) is None and machine.console == "" and shown[-1] is None


def test_all_of_them_build_for_a_board():
    files = build.drive_files(extra=extra_files())
    assert {"engine/lanterns.game", f"engine/{chunk_name('engine.games.lanterns.scene')}.mpy"} <= files.keys()
    assert "lanterns.bin" in names_in(files["engine/art/12.bin"])
