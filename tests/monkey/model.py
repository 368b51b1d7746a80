"""What the manual promises of statistics, written again with none of the engine's code.

Each event gives a new model, so any can be gone back to.
"""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Game:
    deal: int = 0
    mode: int = 0
    moves: bytes = b""
    low_is_good: bool = False
    assisted: bool = False
    practice: bool = False
    counts: bool = False  # a person is playing it, it is no lesson, and it has not been counted yet
    begun: bool = False
    won: bool = False
    score: int = -1

    def start(self, deal, mode, how):
        if how == "restart" and not self.begun:
            return Game(deal, mode, assisted=self.assisted, practice=self.practice, counts=True)
        practice = how in ("restart", "typed", "lesson")
        return Game(deal, mode, assisted=how != "chosen", practice=practice, counts=how != "lesson")

    def seat(self, people, low_is_good):
        return replace(self, counts=self.counts and people > 0, low_is_good=low_is_good)

    def play(self, move):
        return replace(self, moves=self.moves + bytes([move]), begun=True)

    def undo(self, played, saw_more):
        return replace(self, moves=self.moves[:played], assisted=self.assisted or saw_more)

    def hint(self):
        return replace(self, assisted=True)

    def end(self, won, score):
        return replace(self, counts=False, won=won, score=score)


@dataclass(frozen=True)
class Model:
    games: dict = field(default_factory=dict)  # by title and slot
    results: tuple = ()  # each a title, and a game as it ended or was given up

    def tell(self, slot, event, *arguments):
        before = self.games.get(slot, Game())
        after = getattr(before, event)(*arguments)
        results = self.results
        if before.counts and (event == "end" or event == "start" and before.begun):
            results += ((slot[0], after if event == "end" else before),)
        return Model(self.games | {slot: after}, results)

    def erased(self, games_too):
        return Model(dict.fromkeys(self.games, Game()) if games_too else self.games)

    def table(self, title, mode, assisted):
        of_mode = [game for owner, game in self.results if (owner, game.mode) == (title, mode)]
        games = [game for game in of_mode if game.assisted == assisted]
        streak = 0
        for game in (
            games if assisted else of_mode
        ):  # an assisted game ends a clean streak, but practice does not
            if assisted or not game.practice:
                streak = streak + 1 if game.won and game.assisted == assisted else 0
        scored = [game for game in games if game.score >= 0]
        scored.sort(key=lambda game: game.score if game.low_is_good else -game.score)
        bests = [number for game in scored[:3] for number in (game.score, game.deal)]
        counts = [
            len(games),
            sum(game.won for game in games),
            streak,
            len(scored),
            sum(s.score for s in scored),
        ]
        return counts + bests + [0] * (6 - len(bests))
