"""The house rules: what they score, what the computer players make of them, and their records."""

import pytest

from engine.chance import Chance
from engine.games.towers.options import HOUSE_MODE, ONE_ROUND, house_of, levels, mode_of, set_house
from engine.games.towers.rules.castle import PLACES
from engine.games.towers.rules.game import Towers
from engine.games.towers.rules.houses import CHAPEL, CRAG, FAIR, GARDEN, GORGE, PALACE, House
from engine.games.towers.rules.scorers import counted_levels
from engine.games.towers.rules.scoring import HOUSE_LINE, score
from engine.games.towers.tournament.judging import earned, lead
from engine.play.adviser import HARD, PERSON
from flipkeep import records
from flipkeep.games.towers.summary import summary
from tests.towers.sketch import at, sketch
from tools.towers import ladder
from tools.towers.strength import play_deal


@pytest.mark.parametrize(
    ("house", "towers", "points", "lit"),
    [
        (
            GARDEN,
            {1: ". . stalk2", 3: ". . . . stalk3", 5: "K stalk7", 7: "stalk5"},
            12,
            {(1, 1), (1, 2), (5, 1)},
        ),
        (CHAPEL, {1: "# #", 2: "bridge1 #", 3: ". #", 5: "$ . #"}, 18, {(1, 2), (2, 2), (3, 2)}),
        (CRAG, {1: ". roof", 2: "bridge1 . dragon", 3: ". K dragon", 5: "x"}, 12, {(2, 2), (3, 1), (3, 2)}),
        (GORGE, {1: ". .", 2: "bridge2 . K", 3: ". .", 4: "bridge1", 5: "."}, 7, {(2, 3), (2, 4)}),
        (FAIR, {1: ". roof banner", 3: ". roof", 5: ". banner", 7: ". banner dragon"}, 8, {(1, 1)}),
        (PALACE, {1: "P . Q K", 3: "K Q P", 5: "Q Q"}, 9, {(1, 1), (1, 3), (1, 4)}),
    ],
)
def test_a_rule_adds_its_line_to_the_standard_score(house, towers, points, lit):
    game, castle, lines = Towers(1, House(house)), sketch(towers), [0] * 8
    assert score(game, 0, castle, lines) == sum(lines) == score(Towers(), 0, castle) + points
    assert lines[HOUSE_LINE] == points
    counted = {
        place
        for place in range(PLACES)
        if counted_levels(HOUSE_LINE, game, castle, place >> 4) >> (place & 15) & 1
    }
    assert counted == {at(*place) for place in lit}


@pytest.mark.parametrize("house", range(GARDEN, PALACE + 1))
def test_hints_build_for_the_rule(house, standard_castles):
    castles = [play_deal(deal, [HARD], house=house).castles[0] for deal in (1, 2, 3)]
    points = House(house).points
    assert sum(map(points, castles)) > 1.3 * sum(map(points, standard_castles))


@pytest.fixture(scope="module")
def standard_castles():
    return [play_deal(deal, [HARD]).castles[0] for deal in (1, 2, 3)]


def test_a_rule_changes_neither_the_seats_nor_the_deal():
    options = bytearray((ONE_ROUND, 10, 1, 4))
    seats = levels(options)
    for house in (*range(PALACE, 0, -1), 0):
        set_house(options, house)
        assert (house_of(options), levels(options), mode_of(options) == HOUSE_MODE) == (
            house,
            seats,
            house > 0,
        )
    standard, under_rule = Towers(2), Towers(2, House(CRAG))
    for game in (standard, under_rule):
        game.deal(Chance(7))
    assert (standard.decks, standard.wishes) == (under_rule.decks, under_rule.wishes)


@pytest.mark.parametrize(("margin", "stars"), [(-1, 0), (0, 1), (23, 1), (24, 2), (47, 2), (48, 3)])
def test_stars_go_by_the_margin(margin, stars):
    assert (earned(GARDEN, margin, False), earned(GARDEN, margin, True)) == (stars, min(stars, 2))


@pytest.mark.parametrize(("strikes", "margin"), [((2, 2), 20), ((3, 0), -30), ((0, 3), 70), ((3, 3), 20)])
def test_a_third_strike_costs_either_side_50_points_of_a_match(strikes, margin):
    game = Towers(2, House(GARDEN))
    game.totals = [120, 100]
    game.castles[0].strikes, game.castles[1].strikes = strikes
    assert lead(game) == margin


@pytest.mark.parametrize(("house", "strikes", "told"), [(GARDEN, 3, True), (GARDEN, 2, False), (0, 3, False)])
def test_a_summary_says_what_a_third_strike_makes_of_a_match(house, strikes, told):
    game = Towers(2, House(house) if house else None)
    game.totals, game.over = [120, 100], True
    game.castles[0].strikes = strikes
    assert ("the match ended 70 to 100." in summary(game)) == told


def test_a_record_names_the_rule_as_a_fourth_wish():
    game = Towers(2, House(GORGE))
    game.deal(Chance(3))
    document = records.to_record(game, b"")
    assert document["wishes"][3] == "engineer"
    with pytest.raises(records.NoRecord, match=r"wishes #4 must be gardener, .* not \"view\""):
        records.parse(document | {"wishes": [*document["wishes"][:3], "view"]})
    assert house_of(records.parse(document).options()) == GORGE


def test_the_ladders_table_counts_wins(capsys):
    ladder.main(["--deals", "1"])
    game = play_deal(ladder.FIRST_DEAL, [PERSON, HARD + GARDEN], house=GARDEN)
    assert f"| Gardener | {lead(game) >= 0:.0%} |" in capsys.readouterr().out
