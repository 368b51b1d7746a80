"""All that is saved is a set of byte strings, each named by a game and a tag."""


class Section:
    """The first `length` bytes of `data` are saved, and with none it is absent. Change both in place."""

    def __init__(self, game: str, tag: int) -> None:
        self.game = game
        self.tag = tag
        self.data = bytearray()
        self.length = 0
        # The saver's copy of what is stored. It finds changes by comparing, so nothing has to report them.
        self.stored = bytearray()
        self.stored_length = 0

    def make_room(self, size: int) -> None:
        """Resize `data`, but never below `length`. It allocates, and `data` may be a new object after it."""
        self.data = _resized(self.data, max(size, self.length))
        self.stored = _resized(self.stored, max(len(self.data), self.stored_length))


class Sections:
    def __init__(self) -> None:
        self.each: "list[Section]" = []

    def get(self, game: str, tag: int, size: int = 0) -> Section:
        """Find or make a section with room for `size` bytes. Game "" is the engine. It allocates."""
        for section in self.each:
            if section.tag == tag and section.game == game:
                break
        else:
            section = Section(game, tag)
            self.each.append(section)
        if size > len(section.data):
            section.make_room(size)
        return section

    def all(self) -> "list[tuple[str, int, Section]]":
        """Those of games that this build lacks too."""
        return [(section.game, section.tag, section) for section in self.each]


def _resized(data: bytearray, size: int) -> bytearray:
    if size == len(data):
        return data
    resized = bytearray(size)
    kept = min(size, len(data))
    resized[:kept] = memoryview(data)[:kept]
    return resized
