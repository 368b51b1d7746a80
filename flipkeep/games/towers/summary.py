"""A position of Flip Pick Towers as plain text: the castles, the pads and the score sheet."""

from itertools import zip_longest

from engine.games.towers.rules import pieces
from engine.games.towers.rules.castle import COLUMNS, Castle
from engine.games.towers.rules.game import LAST_STRIKE, TURNS, Towers
from engine.games.towers.rules.scorers import rule_of
from engine.games.towers.rules.scoring import HOUSE_LINE
from engine.games.towers.tournament.judging import STRIKE_OUT_COST, final_total
from flipkeep.games.towers.words import LINES, PIECES, RESOURCES, WISHES, card_name
from flipkeep.wording import counted

_CONTENTS = {
    pieces.FLOOR: " ",
    pieces.KING: "K",
    pieces.QUEEN: "Q",
    pieces.PRINCESS: "P",
    pieces.BAG: "$",
    pieces.SPENT_BAG: "x",
    pieces.WINDOW: "#",
}
_LEGEND = (
    "[7 ] floor   K Q P royals   $ gold bag   x fed to a dragon   # window",
    "==== bridge  /^^\\ roof      |>>> flags   ~DD~ dragon   ! banner   % beanstalk",
)
_CASTLE_WIDTH = 3 + 6 * COLUMNS
_ROYALS = (pieces.KING, pieces.QUEEN, pieces.PRINCESS)
_CREATURES = (pieces.TROLL, pieces.WIZARD, pieces.PIXIE, pieces.GRIFFIN)


def summary(game: Towers) -> str:
    wishes = (f"{PIECES[royal]} {WISHES[wish]}" for royal, wish in zip(_ROYALS, game.wishes, strict=False))
    lines = [f"Flip Pick Towers: {_status(game)}", f"Wishes: {', '.join(wishes)}"]
    if game.house:
        lines.append(f"House rule: {' '.join(rule_of(HOUSE_LINE, game).decode().split())}")
    if game.over and game.house and game.seats == 2 and not game.last_turn and _struck_out(game):
        first, second = final_total(game, 0), final_total(game, 1)
        lines += [  # a record does not say whether its game was a match
            f"If this was a tournament match, a third strike cost {STRIKE_OUT_COST} points.",
            f"The totals here leave that out: the match ended {first} to {second}.",
        ]
    for seat, castle in enumerate(game.castles, 1):
        beside = zip_longest(reversed(_castle(castle)), reversed(_pad(castle)), fillvalue="")
        rows = [f"{left:<{_CASTLE_WIDTH}}  {right}" for left, right in beside]
        lines += ["", f"Seat {seat}", *reversed(rows)]
    lines += ["", *_LEGEND]
    if game.rounds_scored:
        lines += ["", *_score_sheet(game)]
    if not game.over:
        lines += ["", _due(game)]
    return "\n".join(line.rstrip() for line in lines)


def _struck_out(game: Towers) -> bool:
    return any(castle.strikes == LAST_STRIKE for castle in game.castles)


def _status(game: Towers) -> str:
    if not game.over:
        return f"in play, round {game.round + 1}, {game.turns_done} of {game.last_turn or TURNS} turns done"
    winners = [str(seat + 1) for seat in range(game.seats) if game.is_winner(seat)]
    if game.seats == 1:
        outcome = "over"
    elif len(winners) == 1:
        outcome = f"seat {winners[0]} wins"
    else:
        outcome = f"seats {', '.join(winners[:-1])} and {winners[-1]} share the win"
    outcome += f" with {counted(max(game.totals), 'point')}"
    if _struck_out(game):
        outcome += f", after a third strike in round {game.round + 1}"
    return outcome


def _castle(castle: Castle) -> list[str]:
    towers = [_column(castle, column) for column in range(COLUMNS)]
    rows = ["".join(cells) for cells in zip_longest(*towers, fillvalue=" " * 6)]
    labelled = [f"{level if 0 < level <= max(castle.top) else '':>2} {row}" for level, row in enumerate(rows)]
    return [*reversed(labelled), "   " + "".join(f"{column + 1:^6}" for column in range(COLUMNS))]


def _column(castle: Castle, column: int) -> list[str]:
    """Its cells from the ground up, each with a beanstalk to the left and a banner to the right."""
    ground = column << 4
    cells = ["    " if column & 1 else f"/{castle.numbers[ground]:^2}\\"]
    for place in range(ground + 1, ground + castle.top[column] + 1):
        piece = castle.cells[place]
        if piece in _CONTENTS:
            cells.append(f"[{castle.numbers[place]}{_CONTENTS[piece]}]")
        else:
            cells.append("====" if piece == pieces.BRIDGE else "    ")
    if castle.crown[column]:
        cells.append("/^^\\" if castle.crown[column] == pieces.ROOF else "~DD~")
    if castle.flags_on(column):
        cells.append(f"|{'>' * castle.flags:<3}")
    stalk = castle.beanstalk[column]
    cells += ["    "] * (stalk + 1 - len(cells))
    hung = range(castle.base[column] + 1, castle.top[column] + 1) if castle.banner[column] else ()
    return [
        "=" * 6
        if cell == "===="
        else f"{'%' if 0 < level <= stalk else ' '}{cell}{'!' if level in hung else ' '}"
        for level, cell in enumerate(cells)
    ]


def _pad(castle: Castle) -> list[str]:
    lines = []
    for resource, name in enumerate(RESOURCES):
        columns = range(pieces.PAD_START[resource], pieces.PAD_START[resource + 1])
        boxes = (("x" * castle.pad[column]).ljust(pieces.PAD_BOXES[column], ".") for column in columns)
        lines.append(f"{name:<8}{' '.join(boxes)}")
    held = (counted(castle.holds(kind), PIECES[kind]) for kind in _CREATURES if castle.holds(kind))
    powers = [f"{'' if index else 'powers':<8}{power}" for index, power in enumerate(held)]
    return [*lines, *powers, f"strikes {castle.strikes} of {LAST_STRIKE}"]


def _score_sheet(game: Towers) -> list[str]:
    names = LINES[: game.lines]
    lines = [" " * 16 + "  ".join(name.capitalize() for name in names) + "  Sum"]
    for seat in range(game.seats):
        for index, sheet in enumerate(game.sheets[: game.rounds_scored]):
            label = f"{'' if index else f'Seat {seat + 1}':<7}round {index + 1}"
            cells = (f"{points:>{len(name) + 2}}" for name, points in zip(names, sheet[seat], strict=True))
            lines.append(f"{label}{''.join(cells)}{sum(sheet[seat]):>5}")
        if game.rounds_scored > 1:
            lines.append(f"{'':<7}total".ljust(len(lines[0]) - 5) + f"{game.totals[seat]:>5}")
    return lines


def _due(game: Towers) -> str:
    if game.dragon_due:
        return f"Next: seat {game.seat + 1} answers a dragon."
    cards = [f"{card_name(card)} ({RESOURCES[pieces.resource(card)]})" for card in game.cards]
    return f"Next: seat {game.seat + 1} picks from {cards[0]}, {cards[1]} and {cards[2]}."
