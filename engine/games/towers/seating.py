"""Makes the rules and the session that a shelf calls for."""

from micropython import const

from engine.chance import Chance
from engine.games.towers.modes.standard import StandardGame
from engine.games.towers.options import ONE_ROUND, SOLO, TOURNAMENT_MODE, house_of, levels, mode_of
from engine.games.towers.rules.game import TURNS, Towers
from engine.games.towers.rules.skimming import skim
from engine.phrases import phrase
from engine.play.adviser import PERSON

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from engine.app import App
    from engine.games.towers.modes.commission import Commission
    from engine.games.towers.rules.houses import House
    from engine.save.shelf import Shelf

# The most moves that a game can have. A seat has four a turn, two more for each pixie card and each dragon,
# and one for each item, of which 20 boxes can earn 11 and 40 can earn 17.
_ONE_ROUND = const(4 * 18 + 2 * 3 + 11)
_TWO_ROUNDS = const(4 * 36 + 2 * 6 + 17)
_GO_ONS = const(36 + 4 * 2 + 1)


def new_game(
    options: "bytes | memoryview", left: "Towers | None" = None, house: "House | None" = None
) -> Towers:
    seats = list(levels(options))
    if house_of(options) and not house:
        from engine.games.towers.modes.house_rule import load_house

        house = load_house(house_of(options))
    game = Towers(len(seats), house, len(seats) - seats.count(PERSON), left)
    game.last_turn = TURNS if options[0] & ONE_ROUND else 0
    return game


def open_session(app: "App", shelf: "Shelf", at_table: bool = False) -> "StandardGame | Commission":
    """The game on that shelf. A long one is slow to replay, so each of its scenes leaves it to the next.

    Only a table can end a game, so no other scene loads the code that keeps a castle or a match's stars.
    """
    kind: type[StandardGame | Commission] = StandardGame
    house = None
    if shelf.challenge:
        from engine.games.towers.modes.commission import Commission as kind
    elif at_table and shelf.mode == TOURNAMENT_MODE:
        from engine.games.towers.tournament.match import Match as kind
        from engine.games.towers.tournament.match import house_for

        house = house_for(shelf)
    elif at_table and mode_of(shelf.options) == SOLO and levels(shelf.options)[0] == PERSON:
        from engine.games.towers.modes.solo import SoloGame as kind
    left = shelf.rules
    resumes = left and left.played == shelf.length > 0 and not shelf.challenge
    game = shelf.rules = new_game(shelf.options, left if resumes else None, house)
    shelf.make_room(
        max(_GO_ONS + game.seats * (_ONE_ROUND if game.last_turn else _TWO_ROUNDS), len(shelf.moves))
    )
    if not (resumes or shelf.challenge):
        game.deal(Chance(shelf.deal))
        game.resumed = skim(game, bytes(shelf.moves[: shelf.length]))
    if shelf.mode == TOURNAMENT_MODE:
        game.pause_words = (phrase(b"match"), phrase(b"New match"), phrase(b"Paused in deal %"))
    return kind(game, shelf, app.saver)
