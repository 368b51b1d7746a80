"""The file that loads a house rule by itself. A match's table has a copy instead, to open one file fewer."""

from engine.games.towers.rules.houses import House


def load_house(number: int) -> House:
    return House(number)
