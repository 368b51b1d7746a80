"""Saves a payload that comes without its padding. The game pads its own, so it never loads this."""

from handheld.store import HEAD, TAIL
from handheld.store_entries import place_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.store import Store


def save_payload(store: "Store", payload: "bytes | bytearray") -> bool:
    return save_record(store, bytearray(HEAD) + payload + bytes(TAIL))


def save_record(store: "Store", record: bytearray) -> bool:
    if store.used < 0:
        store.load()
    size = len(record)
    at = place_for(store, size)
    try:
        if not at:
            record += bytes(max(0, store.used - size))
    except MemoryError:
        return False
    return store.write(record, size, at)
