"""Left to itself the heap doubles again and again, and the more parts it has, the slower each collection."""

from gc import mem_free  # type: ignore[attr-defined]


def grow() -> "list[None]":
    """Take all the memory as one part. Returns something in it, or the firmware would take it back."""
    for words in range(mem_free() // 4, 0, -256):
        try:
            block = [None] * words
        except MemoryError:
            continue
        block.clear()  # which shrinks it where it lies
        block += [None] * 8  # the firmware overlooks a part's first 16 bytes
        return block
    return []
