"""The sources of the computer players, and the program that measures them."""

import subprocess
import sys

import pytest

from engine.games.towers.ai import weights
from engine.games.towers.assets import players
from engine.games.towers.rules.game import Towers
from packer import SOURCES
from packer.errors import Refusal
from tests.towers.sketch import run_on, studied
from tools.towers import strength as strength_towers

GLAZIER = players.LEVELS["glazier"]
ROWS = {row.name: row.values for row in players.read_weights()}


def edited(source, folder, old, new):
    text = source.read_text()
    assert old in text
    (folder / source.name).write_text(text.replace(old, new, 1))
    return folder / source.name


def test_a_player_reads_the_numbers_that_the_sources_give():
    game = run_on(Towers(2))
    game.wishes[2] = 11
    game.round, game.turns_done = 1, 10  # turn 29, which has a column of its own
    study = studied(game, 1, GLAZIER)[0]
    plain = studied(game)[0].weights
    assert study.wish_weights[2][weights.ON_TOP] == round(100 * ROWS["quiet.on_top"][9])
    assert plain[weights.BOX + weights.BOX_START[18] + 4] == round(100 * ROWS["box.beans7.4"][9])
    styles = players.read_styles(list(ROWS))
    style = [own + seat for own, seat in zip(styles[GLAZIER], styles[weights.SEAT_STYLES + 1], strict=True)]
    assert any(style)
    assert [(now - was) / 100 for was, now in zip(plain, study.weights, strict=True)] == pytest.approx(style)
    expected = list(study.weights)
    for fact, weight, amount in players.read_adjustments(players.read_weights())[4]:
        expected[weight] += study.facts[fact] * round(100 * amount)
    assert expected != list(study.weights)
    while not study.adjust():
        pass
    assert expected == list(study.weights)


def test_within_a_stage_a_weight_changes_evenly():
    game = run_on(Towers())
    first, last = ROWS["power.troll"][2:4]
    for step in range(6):
        game.turns_done = 6 + step
        assert studied(game)[0].weights[weights.POWER] == pytest.approx(
            100 * first + 20 * step * (last - first), abs=0.6
        )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\nhighest ", "\nhighest 1 ", r"line \d+: expected a name and 12 numbers"),
        ("\nhighest ", "\nhighest 1 2 3 4 5 6 7 8 9 10 11 nan ;", "'nan' is not a number"),
        ("\nhighest ", "\nhighest 1 2 3 4 5 6 7 8 9 10 11 999 ;", "'999' is not a number from -300"),
        ("\nhighest ", "\ntallest ", "tallest is not the row"),
        ("\nstrikes.2 ", "\n; ", "most_room.0 is not the row"),
        ("\nview.home ", "\n; ", "view.home_level is not the row"),
        ("\nquiet.royals_in_tower.granted", "\n; ", "has 365 rows of weights, and needs 366"),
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


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\nstage 1\n", "\n", r"line \d+: expected 'stage 1'"),
        ("\nstage 2\n", "\nstage 3\n", "expected 'stage 2'"),
        ("\nstage 2\n", "\nstage 2\nhight score 1\n", "or a fact and then weights"),
        ("\nstage 2\n", "\nstage 2\nheight score\n", "or a fact and then weights"),
        ("\nstage 2\n", "\nstage 2\nheight scor 1\n", "no general weight in weights.txt is called scor"),
        ("\nstage 2\n", "\nstage 2\nheight score x\n", "'x' is not a number"),
        ("\nstage 2\n", "\nstage 2\n" + "height score 1\n" * 400, "adjustments at most"),
    ],
)
def test_a_fault_in_the_adjustments_is_named(tmp_path, old, new, message):
    with pytest.raises(Refusal, match=message):
        players.read_adjustments(
            players.read_weights(), edited(players.ADJUSTMENTS_SOURCE, tmp_path, old, new)
        )


@pytest.mark.parametrize(
    ("stages", "last", "message"),
    [(5, "", "has 5 stages, and needs 6"), (6, "height gap -30", "stage 6 could take gap beyond 300")],
)
def test_adjustments_that_a_board_could_not_use_are_refused(tmp_path, stages, last, message):
    path = tmp_path / "adjustments.txt"
    path.write_text("".join(f"stage {stage + 1}\n" for stage in range(stages)) + last)
    with pytest.raises(Refusal, match=message):
        players.read_adjustments(players.read_weights(), path)


def test_the_table_of_strengths_has_the_games_mean(capsys):
    strength_towers.main(["--deals", "2", "--alone", "glazier", "--together"])
    total = sum(strength_towers.play_deal(deal, [GLAZIER]).totals[0] for deal in (83001, 83002))
    assert f"| Glazier | {total / 2:.1f} |" in capsys.readouterr().out


def test_the_castles_that_pypy_is_given_play_the_same_game():
    program = (
        "from tools.towers import pypy, strength as strength_towers; pypy.split_castles();"
        f"print(strength_towers.play_deal(1, {[GLAZIER, 2, 3]}).sheets)"
    )
    ran = subprocess.run(
        [sys.executable, "-c", program], cwd=SOURCES, capture_output=True, text=True, check=True
    )
    assert ran.stdout.strip() == str(strength_towers.play_deal(1, [GLAZIER, 2, 3]).sheets)
