"""Positions of Flip Pick Towers written in a line or two. Columns count from 1, as in the rules."""

from engine.games.towers.ai.evaluation import Evaluation
from engine.games.towers.ai.player import Player
from engine.games.towers.ai.study import Study
from engine.games.towers.assets.players import open_packed
from engine.games.towers.rules import pieces
from engine.games.towers.rules.castle import WITH_TROLL, Castle
from engine.games.towers.rules.game import DONE, GO_ON, Towers
from engine.play.adviser import PERSON
from tests.random_play import play

# A card of each kind, by id.
BRIDGE_CARD, ROOF_CARD, KING_CARD, QUEEN_CARD = 37, 39, 42, 45
TROLL_CARD, WIZARD_CARD, PIXIE_CARD, GRIFFIN_CARD, DRAGON_CARD, OTHER_DRAGON = range(51, 57)

_IN_FLOOR = {"K": pieces.KING, "Q": pieces.QUEEN, "P": pieces.PRINCESS, "$": pieces.BAG, "#": pieces.WINDOW}
_ON_TOWER = {"roof": pieces.ROOF, "dragon": pieces.DRAGON, "banner": pieces.BANNER}


def at(column, level=0):
    return (column - 1) << 4 | level


def sketch(towers):
    """A castle on foundations 6, 7, 8 and 10, from {column: words}, each column from the ground up.

    A floor is "." if empty, K, Q or P, $ for a bag, x for a bag crossed off, or # for a window. Its number
    is 1 unless a digit comes first. The other words are roof, dragon, banner, bridgeLEVEL and stalkHEIGHT.
    """
    castle = Castle()
    for column, number in zip((0, 2, 4, 6), (6, 7, 8, 10), strict=True):
        castle.support[column] = castle.numbers[column << 4] = number
    for column, words in towers.items():
        for word in words.split():
            if word in _ON_TOWER:
                castle.draw(_ON_TOWER[word], at(column))
            elif word.startswith("bridge"):
                castle.draw(pieces.BRIDGE, at(column, int(word[6:])))
            elif word.startswith("stalk"):
                castle.draw(pieces.BEANSTALK, at(column), int(word[5:]))
            else:
                castle.draw(pieces.FLOOR, at(column), int(word[:-1] or 1))
                place = at(column, castle.top[column - 1])
                if word[-1] == "x":
                    castle.draw(pieces.BAG, place)
                    castle.draw(pieces.DRAGON, place)
                elif word[-1] != ".":
                    castle.draw(_IN_FLOOR[word[-1]], place)
    return castle


def table(cards, *castles, powers=(), last=()):
    """A game with a seat for each sketch, whose first deck begins with `cards` and ends with `last`."""
    game = Towers(max(len(castles), 1))
    game.decks[:56] = [*cards, *(card for card in range(1, 57) if card not in (*cards, *last)), *last]
    game.rewind(0)
    for castle, before, towers in zip(game.castles, game.before, castles or [{}], strict=True):
        castle.copy_from(sketch(towers))
        for creature in powers:
            castle.gain(creature, 1)
        if before is not castle:
            before.copy_from(castle)
    return game


def run_on(game):
    while not game.refusal(GO_ON):
        game.play(GO_ON)
    return game


def turn(game, *moves):
    """A seat's whole turn, after which the game runs on until a move is due."""
    return run_on(play(game, *moves, DONE))


def player_of(game):
    return Player(game, open_packed())


def studied(game, seat=0, level=PERSON):
    """The turn's weights before their adjustments, and an evaluation that uses them. PERSON has no style."""
    study = Study(game, open_packed())
    study.read(seat, level)
    return study, Evaluation(game, study)


def bytes_of(castle):
    return bytes(castle._bytes) + bytes((castle.strikes, castle.flags, castle.flag_column))


def trolled(column):
    return at(column, WITH_TROLL)
