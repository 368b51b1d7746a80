"""All that is saved is a set of byte strings, each named by a game and a tag."""

from micropython import const

UNCHANGED = const(0x10000)  # beyond the end of any section
_NO_ROOM = bytearray()


class Section:
    """The first `length` bytes of `data` are saved, and with none it is absent. Change both in place."""

    def __init__(self, game: bytes, tag: int) -> None:
        self.game = game
        self.tag = tag
        self.data = self.seen = _NO_ROOM
        self.length = 0
        # `seen` is the saver's copy, from a frame's end. It finds changes by comparing, and stores that.
        self.seen_length = 0
        # Where it first differs from the latest store, and from the latest whole record.
        self.unstored = self.unrecorded = UNCHANGED

    def make_room(self, size: int) -> None:
        """Resize `data`, but never to less than is in use. It allocates, and may replace `data`."""
        size = max(size, self.length, self.seen_length)
        if size != len(self.data) or size and self.data is self.seen:
            self.data, self.seen = _resized(self.data, size), _resized(self.seen, size)

    def look(self) -> None:
        """Bring the copy up to date, and note where it changed."""
        data = self.data
        seen = self.seen
        length = self.length
        same = min(length, self.seen_length)
        for at in range(same, length):  # most changes only add, and then need no search
            seen[at] = data[at]
        if data != seen:
            for at in range(len(data)):
                if seen[at] != data[at]:
                    seen[at] = data[at]
                    same = min(same, at)
                    if data == seen:
                        break
        if same < length or length != self.seen_length:
            self.unstored = min(self.unstored, same)
            self.unrecorded = min(self.unrecorded, same)
            self.seen_length = length


class Sections:
    def __init__(self) -> None:
        self.each: "list[Section]" = []

    def get(self, game: str, tag: int, size: int = 0) -> Section:
        """Find or make a section with room for `size` bytes. Game "" is the engine. It allocates."""
        name = game.encode()
        for section in self.each:
            if section.game == name:
                name = section.game  # so that a game's sections share one
                if section.tag == tag:
                    break
        else:
            section = Section(name, tag)
            self.each.append(section)
        section.make_room(max(size, len(section.data)))
        return section

    def gather(self, held: "list[Section]") -> None:
        """Make each afresh, but for those that outlive a scene, and drop those that were only looked at.

        One that was made in a full heap lies in the midst of the free room, and cuts that in pieces.
        """
        kept = []
        for old in self.each:
            if old in held:
                kept.append(old)
                continue
            if old.length or old.seen_length or old.unstored != UNCHANGED or old.unrecorded != UNCHANGED:
                new = Section(old.game, old.tag)
                if 0 < old.length == old.seen_length and old.data == old.seen:  # read-only until `make_room`
                    new.data = new.seen = bytes(old.data)  # type: ignore[assignment]
                else:
                    new.data, new.seen = bytearray(old.data), bytearray(old.seen)
                new.length, new.seen_length = old.length, old.seen_length
                new.unstored, new.unrecorded = old.unstored, old.unrecorded
                kept.append(new)
            del old.data, old.length  # so that using it is an error, and not a change that is never saved
        self.each[:] = kept

    def all(self) -> "list[tuple[str, int, Section]]":
        """Those of games that this build lacks too."""
        return [(section.game.decode(), section.tag, section) for section in self.each]


def _resized(data: bytearray, size: int) -> bytearray:
    resized = bytearray(size)
    kept = min(size, len(data))
    resized[:kept] = memoryview(data)[:kept]
    return resized
