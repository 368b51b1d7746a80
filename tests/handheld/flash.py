"""The flash behind `microcontroller.nvm` on each chip, with a record of every state that a write passes."""

ERASED = 0xFF


class Flash:
    """An RP2040 programs erased bytes in place. Anything else erases the block and programs all of it."""

    def __init__(self, size, appends, contents=b""):
        self.appends = appends
        self.cells = bytearray(contents.ljust(size, b"\xff"))
        self.writes = 0
        self.erases = 0
        self.longest_read = 0
        self._before = bytes(self.cells)
        self._erased = False

    def __len__(self):
        return len(self.cells)

    def __getitem__(self, index):
        found = self.cells[index]
        if isinstance(index, slice):
            self.longest_read = max(self.longest_read, len(found))
        return found

    def __setitem__(self, span, data):
        assert len(self.cells[span]) == len(data), "the firmware refuses a slice of another length"
        self._before = bytes(self.cells)
        self._erased = not self.appends or any(cell != ERASED for cell in self.cells[span])
        self.writes += 1
        self.erases += self._erased
        self.cells[span] = data

    def cuts(self):
        """What the flash holds if the power fails at each byte of the last write, and after its last."""
        cells = bytearray(self._before)
        yield bytes(cells)
        for target in (b"\xff" * len(cells), self.cells) if self._erased else (self.cells,):
            for at, value in enumerate(target):
                if cells[at] != value:
                    cells[at] = value
                    yield bytes(cells)


def rp2040(contents=b""):
    return Flash(4096, True, contents)


def samd51(contents=b""):
    return Flash(8192, False, contents)
