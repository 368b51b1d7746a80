"""A position of Dungeon Flip as plain text."""

from engine.games.dungeon.assets.names import RELIC_NAMES, names_of
from engine.games.dungeon.rules.descent import Descent
from engine.games.dungeon.rules.game import DOORS, FATAL_MONSTERS, FIRST_MONSTER, NOWHERE, Dungeon, face
from engine.games.dungeon.rules.twists import Twisted
from flipkeep.wording import counted

_WIDTH = 13
_RULE = "   +" + ("-" * _WIDTH + "+") * 4


def column_and_row(place: int) -> tuple[int, int]:
    return place % 4 + 1, place // 4 + 1


def summary(game: Dungeon) -> str:
    title = "Dungeon Flip, heroic" if game.heroic else "Dungeon Flip"
    status = "won in" if game.won else "lost after" if game.over else "in play, with"
    heading = f"{title}: {status} {counted(game.turns, 'turn')}{'' if game.over else ' begun'}"
    tally = f"Face up: {game.treasures} of 8 keys and chests, {counted(game.monsters, 'monster')}"
    tally += f" ({FATAL_MONSTERS} lose)." if not game.won else "."
    lines = [heading, "", *_grid(game), "", tally]
    if isinstance(game, Descent):
        relics = ", ".join(RELIC_NAMES[relic] for relic in game.relics[: game.held]) or "none"
        lines.append(
            f"Depth {game.depth}, floor {game.floor + 1}. Torch: {game.torch_left()}. Relics: {relics}."
        )
    if isinstance(game, Twisted) and game.twists:
        lines.append(f"Twists: {', '.join(names_of(game.twists))}.")
    if game.heroic:
        lines.append(f"Keys beside their chests: {game.pairs()} of 4.")
    if not game.over:
        lines.append(_due(game))
    return "\n".join(line.rstrip() for line in lines)


def _grid(game: Dungeon) -> list[str]:
    lines = ["    " + " ".join(str(column).center(_WIDTH) for column in range(1, 5)), _RULE]
    for row in range(4):
        cards = [_card(game, place) for place in range(row * 4, row * 4 + 4)]
        for label, texts in zip((row + 1, ""), zip(*cards, strict=True), strict=True):
            lines.append(f"{label:>2} |" + "".join(f"{text:^{_WIDTH}}|" for text in texts))
        lines.append(_RULE)
    return lines


def _card(game: Dungeon, place: int) -> tuple[str, str]:
    """Two lines. A door gives its card away only if the player has seen it."""
    card = game.cards[place]
    name = f"{'monster' if card >= FIRST_MONSTER else 'chest' if card > 4 else 'key'} {face(card)}"
    shown = name.upper() if game.face_up[place] else f"door {DOORS[card]}"
    if game.is_named(place) and not game.over:
        shown = f">{shown}<"
    return shown, f"({name})" if game.seen[card] and not game.face_up[place] else ""


def _due(game: Dungeon) -> str:
    if isinstance(game, Descent) and game.on_stairs:
        return "Next: door 1 or 2."
    if game.must_swap():
        return f"Next: {counted(game.swaps_owed, 'swap')} of two face-down cards."
    places = sorted({game.named, game.also_named} - {NOWHERE})
    named = " or ".join("({}, {})".format(*column_and_row(place)) for place in places)
    if game.first_flip == NOWHERE:
        return f"Next: two flips, one of them at {named}." if named else "Next: any two flips."
    return f"Next: the turn's second flip, at {named if game.must_flip_named() else 'any other place'}."
