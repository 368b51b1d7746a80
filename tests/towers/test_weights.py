"""The table of weights, the players' styles, and the program that fits the table."""

import random
import shutil
import subprocess
import sys

import pytest

from engine.chance import Chance
from engine.games.towers import weights
from engine.games.towers.outlook import Outlook
from engine.games.towers.pieces import PAD_BOXES
from engine.games.towers.rules import Towers
from engine.games.towers.seats import SEAT_TITLES
from engine.play.adviser import GLAZIER
from packer import SOURCES, players
from packer.errors import Refusal
from tests.towers.sketch import run_on
from tools import fit_towers, strength_towers
from tools.least_squares import LeastSquares

ROWS = {row.name: row.values for row in players.read_weights()}


def edited(source, folder, old, new):
    text = source.read_text()
    assert old in text
    (folder / source.name).write_text(text.replace(old, new, 1))
    return folder / source.name


def test_a_player_reads_the_numbers_that_the_sources_give():
    game = run_on(Towers(2))
    game.wishes[2] = 11
    game.round, game.turns_done = 1, 10  # 29 turns after this one, so halfway between the last two columns
    outlook = Outlook(game)
    outlook.level, outlook.seat = GLAZIER, 1
    outlook.study()
    assert outlook.wish_weights[2][weights.ON_TOP] == pytest.approx(50 * sum(ROWS["quiet.on_top"][4:]), abs=1)
    assert outlook.box(18, 4) == pytest.approx(50 * sum(ROWS["box.beans7.4"][4:]), abs=1)
    plain = list(outlook.weights)
    for index in range(weights.WEIGHTS):
        outlook.lean(index)
    style = players.read_styles(list(ROWS))[weights.STYLES_A_LEVEL * GLAZIER + 2]
    assert any(style)
    assert [(now - was) / 100 for was, now in zip(plain, outlook.weights, strict=True)] == pytest.approx(
        style
    )


def test_the_screens_and_the_command_use_the_same_names():
    assert [SEAT_TITLES.split()[level].lower() for level in players.LEVELS.values()] == list(players.LEVELS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\nhighest ", "\nhighest 1 ", r"line \d+: expected a name and 6 numbers"),
        ("\nhighest ", "\nhighest 1 2 3 4 5 nan ;", "'nan' is not a number"),
        ("\nhighest ", "\nhighest 1 2 3 4 5 999 ;", "'999' is not a number from -300"),
        ("\nhighest ", "\ntallest ", "tallest is not the row"),
        ("\nstrikes.2 ", "\n; ", "most_room.0 is not the row"),
        ("\nview.home ", "\n; ", "view.home_points is not the row"),
        ("\nquiet.royals_in_tower.granted", "\n; ", "has 303 rows of weights, and needs 304"),
    ],
)
def test_a_fault_in_the_weights_is_named(tmp_path, old, new, message):
    with pytest.raises(Refusal, match=message):
        players.read_weights(edited(players.WEIGHTS_SOURCE, tmp_path, old, new))


@pytest.mark.parametrize(
    ("new", "message"),
    [
        ("player hard\nwhim", r"line \d+: expected"),
        ("player hard\nwim 1", "no general weight in weights.txt is called wim"),
        ("player hard\nwhim 13", "'13' is not a number from -12.7"),
        ("player hard\nwhim 12.7", "a player and a seat together"),
        ("player hardy", "there is no player hardy"),
        ("player easy", "described already"),
        ("", "none for hard"),
    ],
)
def test_a_fault_in_the_styles_is_named(tmp_path, new, message):
    with pytest.raises(Refusal, match=message):
        players.read_styles(list(ROWS), edited(players.STYLES_SOURCE, tmp_path, "\nplayer hard", "\n" + new))


def test_least_squares_finds_a_known_answer_and_has_nothing_left_to_explain():
    chooser = random.Random(0)
    answer = [chooser.uniform(-3, 3) for _ in range(12)]
    fit = LeastSquares(12)
    for _ in range(80):
        first = chooser.randrange(10)
        terms = [(at, chooser.uniform(-1, 1)) for at in range(first, first + 3)]
        fit.add(terms, sum(answer[at] * factor for at, factor in terms))
    fit.fade(0.5)
    assert fit.solve() == pytest.approx(answer)
    fit.shift(answer)
    assert fit.solve() == pytest.approx([0] * 12, abs=1e-9)


def test_the_fitter_sees_the_features_that_a_player_weighs():
    game = Towers()
    game.deal(Chance(3))
    learner = fit_towers.Learner(run_on(game), list(ROWS.values()), random.Random(0))
    step = learner.make(learner.decide())
    while step.turn < 26:  # a column of the table, so that packing rounds nothing
        step = learner.make(learner.decide())
    learner.castle.copy_from(game.castle)
    worth = learner.weigh()
    for column, boxes in enumerate(PAD_BOXES):
        worth += sum(learner.box(column, left) for left in range(game.castle.boxes_left(column), boxes))
    assert step.value == pytest.approx(game.totals[0] + worth / weights.POINT)


def test_the_fitter_is_seeded_and_points_a_wrong_weight_back():
    def pull_on_room(seed):
        table = [values[:] for values in ROWS.values()]
        table[weights.FITS] = [value + 0.5 for value in table[weights.FITS]]
        pulls = []

        class Samples:
            def add(self, terms, target):
                pulls.extend(target * factor for at, factor in terms if at % players.ROWS == weights.FITS)

        chooser = random.Random(seed)
        learner = fit_towers.Learner(Towers(), table, chooser)
        for deal in range(3):
            fit_towers.study_deal(fit_towers.FIRST_DEAL + deal, learner, chooser, Samples())
        return sum(pulls)

    assert pull_on_room(0) == pull_on_room(0) < 0


def test_rewriting_the_table_changes_only_its_numbers(tmp_path):
    path = tmp_path / "weights.txt"
    shutil.copy(players.WEIGHTS_SOURCE, path)
    fit_towers.write_table([[-value for value in values] for values in ROWS.values()], path)
    assert players.read_weights(path)[1].values == [-value for value in ROWS["highest"]]
    fit_towers.write_table(list(ROWS.values()), path)
    assert path.read_text() == players.WEIGHTS_SOURCE.read_text()


def test_strength_is_measured_on_other_deals(capsys):
    assert strength_towers.FIRST_DEAL + 100_000 < fit_towers.FIRST_DEAL
    strength_towers.main(["--deals", "2", "--alone", "glazier", "--together"])
    total = sum(strength_towers.play_deal(deal, [GLAZIER]).totals[0] for deal in (83001, 83002))
    assert f"| Glazier | {total / 2:.1f} |" in capsys.readouterr().out


def test_the_castles_that_pypy_is_given_play_the_same_game():
    program = (
        "from tools import pypy, strength_towers; pypy.split_castles();"
        f"print(strength_towers.play_deal(1, {[GLAZIER, 2, 3]}).sheets)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=SOURCES, capture_output=True, text=True, check=True
    )
    assert ran.stdout.strip() == str(strength_towers.play_deal(1, [GLAZIER, 2, 3]).sheets)
