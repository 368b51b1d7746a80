"""The fitter has its own copy of the rules and the features, in C. These tests hold it to the engine's."""

import ctypes
import random

import pytest

from engine.games.towers.ai import weights
from engine.games.towers.ai.draft import NOWHERE, place_before
from engine.games.towers.ai.facts import FACTS
from engine.games.towers.assets import players
from engine.games.towers.rules.game import DONE, GO_ON, MARKING, TURNS, Towers
from engine.games.towers.rules.pieces import BAG, BANNER, BEANSTALK, BRIDGE, DRAGON, FLOOR, PAD_BOXES, ROOF
from engine.games.towers.rules.scoring import score
from engine.play.adviser import EASY
from flipkeep.advice import finished_plan
from packer.errors import Refusal
from tests.random_play import play, random_game
from tests.towers.sketch import bytes_of, player_of, studied
from tools.towers import fit as fit_towers
from tools.towers.fitting import library

pytestmark = pytest.mark.skipif(not library.compiler(), reason="the fitter needs a C compiler")

FEATURES = weights.WEIGHTS + 3 * weights.WISH_WEIGHTS
COUNTS = ("one_round", "round", "turns_done", "flipped", "dragon_due", "banked", "over")
Castle = ctypes.c_uint8 * 292


class Game(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int) for name in COUNTS),
        ("decks", ctypes.c_uint8 * 112),
        ("wishes", ctypes.c_uint8 * 3),
        ("cards", ctypes.c_uint8 * 3),
        ("castle", Castle),
    )


class Study(ctypes.Structure):
    _fields_ = (
        ("game", ctypes.c_void_p),
        ("page", ctypes.c_int),
        ("facts", ctypes.c_uint8 * FACTS),
        ("weights", ctypes.c_float * FEATURES),
    )


@pytest.fixture(scope="module")
def fitter():
    return library.load()


def in_c(castle):
    """The C counts what is housed as it goes."""
    return bytes_of(castle)[: -3 - len(castle.housed)] + bytes_of(castle)[-3:]


def copy_of(game):
    counts = (
        game.last_turn > 0,
        game.round,
        game.turns_done,
        game.flipped,
        game.dragon_due,
        game.banked(0),
        0,
    )
    return Game(*counts, (*game.decks,), (*game.wishes[:3],), (*game.cards,), (*in_c(game.before[0]),))


def turns(seeds):
    """A careless player's games, stopped as each turn is made but for its last move."""
    for seed in seeds:
        game = Towers()
        game.last_turn = TURNS * (seed % 4 == 0)
        next(random_game(game, seed))
        player = player_of(game)
        while not game.over:
            if game.stage > MARKING:
                game.play(GO_ON)
                continue
            player.begin(0, EASY, seed)
            yield play(game, *finished_plan(player)[:-1])
            game.play(DONE)


def test_its_rules_are_the_engines(fitter):
    copy = None
    places = (ctypes.c_int * 96)()
    for game in turns(range(8)):
        if copy and not copy.over:  # it has run on from the turn before
            assert bytes(copy) == bytes(copy_of(game))
        copy, castle = copy_of(game), Castle(*in_c(game.castle))
        at = ctypes.byref(copy)
        assert fitter.score(at, castle) == score(game, 0, game.castle)
        assert fitter.flags_on_offer(at) == game.flags_on_offer(0)
        assert game.dragon_due or fitter.may_strike(at) & 1 == game.may_strike(game.before[0])
        number = game.played % 9 + 1
        for piece in (FLOOR, BAG, BANNER, BEANSTALK, BRIDGE, ROOF, DRAGON):
            place = NOWHERE
            for index in range(fitter.list_places(castle, piece, number, places)):
                place = place_before(place, game.castle, piece, number)
                drawn, expected = Castle(*castle), type(game.castle)()
                expected.copy_from(game.castle)
                expected.draw(piece, place, number)
                fitter.draw(drawn, piece, places[index], number)
                assert (places[index], bytes(drawn)) == (place, in_c(expected))
            assert place_before(place, game.castle, piece, number) < 0
        fitter.go_on(at, castle)


def test_its_facts_and_features_are_those_that_a_player_weighs(fitter):
    chooser = random.Random(0)
    features = (ctypes.c_short * FEATURES)()
    seen = set()
    for game in turns(range(8, 24)):
        (ours, evaluation), copy, study = studied(game), copy_of(game), Study()
        fitter.study(ctypes.byref(copy), ctypes.byref(study))
        assert bytes(study.facts) == ours.facts
        assert all(ours.facts[at] <= fact.most for at, fact in players.FACTS.items())
        of_its_page = ours.weights[:]
        ours._read_page(study.page, 0, of_its_page)
        assert ours.weights == of_its_page

        numbers = []
        for array in (ours.weights, *ours.wish_weights):
            for index in range(len(array)):
                array[index] = chooser.randrange(1, 30000)
            numbers += array
        worth = evaluation.weigh(0, game.castle)
        for column, boxes in enumerate(PAD_BOXES):
            for filled in range(game.before[0].pad[column], game.castle.pad[column]):
                worth += ours.weights[weights.BOX + weights.BOX_START[column] + boxes - filled - 1]
        fitter.count_features(ctypes.byref(study), Castle(*in_c(game.castle)), features)
        numbers[weights.SCORE] += weights.POINT * game.scorings_left()
        assert worth == sum(number * count for number, count in zip(numbers, features, strict=True))
        seen |= {at for at, count in enumerate(features) if count}
    assert len(seen) > 0.95 * FEATURES


def test_a_short_fit_learns_and_writes_sources_that_can_be_packed(tmp_path, capsys):
    fit_towers.main(["--games", "2000", "--into", str(tmp_path)])
    means = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert means[-1] > means[0] + 10
    rows = players.read_weights(tmp_path / "weights.txt")
    stages = players.read_adjustments(rows, tmp_path / "adjustments.txt")
    assert [row.name for row in rows] == [row.name for row in players.read_weights()]
    assert all(stages) and rows[weights.POWER].values[0] > 0  # a troll is worth having


def test_rewriting_the_table_changes_only_its_numbers():
    table = fit_towers.Table()
    for at, row in enumerate(players.read_weights()):
        table.weights[at][:] = row.values
    source = players.WEIGHTS_SOURCE
    assert fit_towers.weights_text(table, source) == source.read_text()
    table.weights[weights.HIGHEST][0] += 1
    lines = zip(
        fit_towers.weights_text(table, source).splitlines(), source.read_text().splitlines(), strict=True
    )
    assert [new.split()[0] for new, old in lines if new != old] == ["highest"]


def test_the_same_seed_gives_the_same_table(fitter):
    def fitted(seed):
        table = fit_towers.Table()
        fitter.start(seed, 100)
        fitter.play_lessons(100)
        fitter.write_table(ctypes.byref(table))
        return bytes(table)

    assert fitted(1) == fitted(1) != fitted(2)


def test_without_a_compiler_it_says_what_to_install(monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with pytest.raises(Refusal, match="needs a C compiler"):
        library.load()
