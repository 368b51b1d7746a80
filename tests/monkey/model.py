"""What the manual promises of statistics, written again with none of the engine's code."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Result:
    mode: int
    assisted: bool
    won: bool
    score: int  # negative if there is none
    deal: int
    low_is_good: bool


@dataclass(frozen=True)
class Title:
    """One title's standard game and its past. Each event gives a new one, so any can be gone back to."""

    deal: int = 0
    moves: bytes = b""
    mode: int = 0
    low_is_good: bool = False
    assisted: bool = False
    counts: bool = False  # a person is playing it, it is no lesson, and it has not been counted yet
    begun: bool = False
    deals: tuple = ()
    results: tuple = ()
    tables: dict = field(default_factory=lambda: tables_of(()))

    def start(self, deal, lesson):
        title = self.end(False, -1) if self.begun else self
        bests = [table[line] for table in title.tables.values() for line in (6, 8, 10)]
        known = deal in title.deals or deal in bests
        deals = (*title.deals, deal)[-32:]
        return replace(
            title, deal=deal, moves=b"", assisted=known or lesson, counts=not lesson, begun=False, deals=deals
        )

    def seat(self, people, mode, low_is_good):
        return replace(
            self, counts=self.counts and people > 0 and mode < 2, mode=mode, low_is_good=low_is_good
        )

    def play(self, move):
        return replace(self, moves=self.moves + bytes([move]), begun=True)

    def undo(self, played, saw_more):
        return replace(self, moves=self.moves[:played], assisted=self.assisted or saw_more)

    def hint(self):
        return replace(self, assisted=True)

    def end(self, won, score):
        if not self.counts:
            return self
        results = (*self.results, Result(self.mode, self.assisted, won, score, self.deal, self.low_is_good))
        return replace(self, counts=False, results=results, tables=tables_of(results))

    def erase(self):
        return replace(self, results=(), tables=tables_of(()))


def tables_of(results):
    return {
        (mode, assisted): _table(results, mode, assisted) for mode in (0, 1) for assisted in (False, True)
    }


def _table(results, mode, assisted):
    of_mode = [result for result in results if result.mode == mode]
    games = [result for result in of_mode if result.assisted == assisted]
    streak = 0
    for result in games if assisted else of_mode:  # an assisted game ends a clean streak
        streak = streak + 1 if result.won and result.assisted == assisted else 0
    scored = [result for result in games if result.score >= 0]
    scored.sort(key=lambda result: result.score if result.low_is_good else -result.score)
    bests = [number for result in scored[:3] for number in (result.score, result.deal)]
    counts = [len(games), sum(game.won for game in games), streak, len(scored), sum(s.score for s in scored)]
    return counts + bests + [0] * (6 - len(bests))
