"""The source of a Towers commission (docs/challenges.md)."""

import textwrap
from dataclasses import replace
from pathlib import Path

from engine.chance import Chance
from engine.games.towers.assets.measures import MEASURES, Measure
from engine.games.towers.assets.moves import play, turn_of
from engine.games.towers.assets.names import FEATURES, RESOURCES, WISHES
from engine.games.towers.modes import goals
from engine.games.towers.rules import pieces
from engine.games.towers.rules.castle import TOP_LEVEL
from engine.games.towers.rules.game import TURNS, Towers
from packer.challenges.source import Challenge, ChallengeError, Entry, is_number, wrapped

SOURCE = Path(__file__).with_name("commissions.txt")
KEYS = (
    *("deal", "wishes", "foundations", "cards", "opening"),
    *("turns", "ceiling", "star", "note", "dragon", "solution"),
)
_STAR_COLUMNS = 22
_NOTE_COLUMNS = 29
_NOTE_ROWS = 4  # on two pages


def challenge(entry: Entry) -> Challenge:
    commission = unsolved(entry)
    game = opened(commission)
    solution = play(game, entry.solution())
    advice = entry.solving()
    if not game.over:
        problem = f"the solution stops in turn {turn_of(game)}, before the end. {advice}"
        raise ChallengeError(entry.place_of("solution"), problem)
    if (stars := goals.stars_earned(commission.goal, game, game.castles[0])) < 3:
        raise ChallengeError(entry.place_of("solution"), f"the solution earns {stars} of 3 stars. {advice}")
    return replace(commission, solution=solution)


def unsolved(entry: Entry) -> Challenge:
    game = _set_up(entry)
    last_turn = entry.number("turns", (*range(1, TURNS + 1), 2 * TURNS), "1 to 18, or 36 for two rounds")
    game.last_turn = last_turn % (2 * TURNS)
    set_up = bytes(game.wishes + game.foundations + game.decks)
    opening = play(game, entry.words("opening"))
    if game.over or game.played != game.begun_at:
        raise ChallengeError(entry.place_of("opening"), "the opening must end with /, before the last turn")
    ceiling = entry.number("ceiling", range(1, TOP_LEVEL), "1 to 11") if entry.lines("ceiling") else TOP_LEVEL
    stars = entry.lines("star", required=True)
    if len(stars) != 3:
        raise ChallengeError(entry.place_of("star"), f"a commission has 3 stars, not {len(stars)}")
    goal, measures, sentences = zip(*(_star(*star) for star in stars), strict=True)
    left = f"{last_turn - turn_of(game) + 1} turn{'s' * (last_turn > turn_of(game))}"
    time = f"You have {left}."
    if 1 < turn_of(game) < last_turn <= TURNS:  # as the panel will number them
        time = f"Play turns {turn_of(game)} to {last_turn}."
    if ceiling < TOP_LEVEL:
        time = f"{left}, max level {ceiling}"
    return Challenge(
        task=time,
        options=bytes(4),
        set_up=set_up,
        opening=opening,
        solution=b"",
        goal=bytes((game.last_turn, ceiling)) + b"".join(goal),
        notes=b"\0".join((*(measure.label.encode() for measure in measures), *_notes(entry, game))),
        spare=pieces.DECK_SIZE if game.last_turn else 0,
        stars=sentences,
        picture=measures[0].picture,
    )


def opened(commission: Challenge) -> Towers:
    """Its game, after the opening."""
    game = Towers()
    game.last_turn = commission.goal[goals.LAST_TURN_AT]
    rest = commission.set_up
    for part in (game.wishes, game.foundations, game.decks):
        part[:], rest = rest[: len(part)], rest[len(part) :]
    game.rewind(0)
    for move in commission.opening:
        game.play(move)
    return game


def measure_of(goal: bytes, star: int) -> str:
    """Its name in the source. Stars count from 0."""
    counted = goals.where_to_count(goal, star), goals.what_to_count(goal, star)
    return next(name for name, measure in MEASURES.items() if (measure.where, measure.what) == counted)


def card_name(card: int) -> str:
    piece = pieces.feature(card)
    if piece >= pieces.DRAGON:
        return FEATURES[piece]
    return f"{FEATURES.get(piece, pieces.floor_number(card))}-{RESOURCES[pieces.resource(card)]}"


def _set_up(entry: Entry) -> Towers:
    """The numbered deal, with whatever the source fixes moved to the front."""
    game = Towers()
    game.deal(Chance(entry.number("deal", range(1, 100_000), "a number from 1 to 99999")))
    if entry.lines("foundations"):
        game.foundations[:4] = entry.shuffle_of("foundations", (6, 7, 8, 10))
    if wishes := entry.list_of("wishes"):
        if len(wishes) != 3 or len(set(wishes) & set(WISHES)) != 3:
            raise ChallengeError(
                entry.place_of("wishes"), f"name three different wishes: {', '.join(WISHES)}"
            )
        chosen = [WISHES.index(wish) for wish in wishes]
        game.wishes[:] = chosen + [wish for wish in game.wishes if wish not in chosen]
    top: list[int] = []
    rest = list(game.decks[: pieces.DECK_SIZE])
    for where, name in entry.words("cards"):
        card = next((card for card in rest if card_name(card) == name), None)
        if card is None:
            problem = "no more of" if name in map(card_name, top) else "no card called"
            raise ChallengeError(
                where, f"the deck has {problem} {name!r}. Write 9-gold, roof-beans or troll."
            )
        rest.remove(card)
        top.append(card)
    game.decks[: pieces.DECK_SIZE] = top + rest
    game.rewind(0)
    return game


def _star(where: str, words: list[str]) -> tuple[bytes, Measure, str]:
    """Its part of the goal, its measure and its sentence."""
    words = [word.lower() for word in words]
    at_most = words[:2] == ["at", "most"]
    count, *rest = words[2 * at_most :] or [""]
    measure = _BY_SINGULAR.get(_singular(" ".join(rest)))
    if not measure or not is_number(count) or not 1 - at_most <= int(count) < 100:
        raise ChallengeError(where, f"a star takes a number from 1 to 99 and one of: {', '.join(MEASURES)}")
    if at_most and not measure.limit:
        limited = ", ".join(name for name, measure in MEASURES.items() if measure.limit)
        raise ChallengeError(where, f"'at most' goes only with: {limited}")
    data = bytes((measure.where, measure.what & 255, measure.what >> 8, int(count) + goals.AT_MOST * at_most))
    sentence = measure.asking_for(int(count), at_most)
    return data, measure, wrapped(where, [sentence], _STAR_COLUMNS, 1)


def _singular(name: str) -> str:
    return " ".join(word.removesuffix("s") for word in name.split())


_BY_SINGULAR = {_singular(name): measure for name, measure in MEASURES.items()}


def _notes(entry: Entry, game: Towers) -> list[bytes]:
    """Each after its cue: how many cards have been flipped when its turn begins or its dragon comes."""
    deck = enumerate(game.decks[: pieces.DECK_SIZE], 1)
    dragons = [flipped for flipped, card in deck if pieces.feature(card) == pieces.DRAGON]
    turns = [flipped for flipped in range(1, pieces.DECK_SIZE + 1) if flipped not in dragons][2::3]
    last = turns[game.last_turn - 1] if 0 < game.last_turn < TURNS else pieces.DECK_SIZE
    notes: dict[int, tuple[str, list[str]]] = {}
    for key, cues in (("note", turns), ("dragon", dragons)):
        for where, words in entry.lines(key):
            if not (words and is_number(words[0]) and 0 < int(words[0]) <= len(cues)):
                raise ChallengeError(where, f"{key!r} takes a number from 1 to {len(cues)}, and then words")
            cue = cues[int(words[0]) - 1]
            if game.round or not game.flipped <= cue <= last:
                raise ChallengeError(
                    where, "this would never be shown: it is in the opening, or after the end"
                )
            notes[cue] = where, notes.get(cue, ("", []))[1] + words[1:]
    return [bytes((cue,)) + _pages(*note).encode() for cue, note in notes.items()]


def _pages(where: str, words: list[str]) -> str:
    """Two, with a form feed between them. If it can, the first ends with a sentence."""
    lines = wrapped(where, words, _NOTE_COLUMNS, _NOTE_ROWS).split("\n")
    pages = [lines[:2], lines[2:]]
    for end in range(1, len(words) + 1):
        parts = [textwrap.wrap(" ".join(part), _NOTE_COLUMNS) for part in (words[:end], words[end:])]
        if words[end - 1][-1] in ".!?:" and max(map(len, parts)) <= 2:
            pages = parts
    return "\f".join("\n".join(page) for page in pages)
