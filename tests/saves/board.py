"""A board with a saver and a very small game, and no screens."""

from sim.machine import Machine

SAMD51, RP2040 = "pybadge", "pimoroni_picosystem"
WIN, LOSE = 250, 251  # the moves that end the game; any other just goes on


class Tally:
    """Rules whose score is the number of moves."""

    people = 1
    refused = -1

    def deal(self, chance):
        self.rewind(0)

    def rewind(self, played):
        self.played = self.revealed_at = 0
        self.over = self.won = False

    def refusal(self, move):
        return b"No" if self.over or move == self.refused else None

    def play(self, move):
        self.played += 1
        self.over, self.won = move in (WIN, LOSE), move == WIN

    def score(self):
        return self.played if self.won else -1


class Board:
    def __init__(self, board=RP2040, nvm=None, games=("dungeon", "towers"), **options):
        self.games = games
        listed = f"GAMES = {tuple((game, game, 64) for game in games)}"
        self.machine = Machine(board, nvm=nvm, files={"engine/games/__init__.py": listed}, **options)
        load = self.machine.load
        self.store = load("handheld.store").Store(load("microcontroller").nvm or bytearray(), board == RP2040)
        self.saver = load("engine.save.saver").Saver(self.store)
        self.keep = self.saver.keep
        self.stars = load("engine.save.stars")
        self.sections = load("engine.save.sections")

    def again(self, games=None):
        """The same board after a power cut."""
        return Board(self.machine.board_id, self.machine.nvm, games or self.games)

    def open(self, shelf=None, rules=None, room=64):
        shelf = shelf or self.keep.shelves[0]
        shelf.make_room(room)
        return self.machine.load("engine.play.session").Session(rules or Tally(), shelf, self.saver, 0, True)

    def play(self, deal, moves, **how):
        session = self.open(**how)
        session.start(deal)
        self.end_frame()
        for move in moves:
            session.play(move)
            self.end_frame()
        return session

    def end_frame(self):
        if self.saver.pending:
            self.saver.journal()
        if self.saver.due:
            self.saver.save()

    def save(self):
        self.saver.note()
        assert self.saver.save()

    def table(self, assisted=False):
        return self.keep.shelves[0].stats.table(0, assisted)

    def contents(self):
        """All that is kept, read from the objects and not by the code that packs them."""
        keep = self.keep
        settings = {name: value for name, value in vars(keep).items() if not isinstance(value, list)}
        shelves = [
            (
                each.flags,
                each.deal,
                each.challenge,
                bytes(each.choices + each.options + each.moves[: each.length]),
            )
            for each in keep.shelves + keep.challenges
        ]
        records = [
            (
                bytes(each.history),
                [list(each.stats.table(mode, helped)) for mode in (0, 1) for helped in (0, 1)],
            )
            for each in keep.shelves
        ]
        return settings, shelves, records
