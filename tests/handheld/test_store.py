"""The store gives the new save, the old one or a plain state, whatever happened to the flash."""

import random

import pytest

from handheld.store import BLANK, DAMAGED, FOREIGN, GOOD, NEWER, Store, frame
from tests.handheld.flash import Flash, rp2040, samd51

both_chips = pytest.mark.parametrize("chip", [rp2040, samd51])


def payload(number, size=300):
    return random.Random(number).randbytes(size)


def power_on(flash):
    store = Store(flash, flash.appends)
    return store, store.load()


def saved(flash, *payloads):
    store, _ = power_on(flash)
    for each in payloads:
        assert store.save(each)
    return store


def test_the_record_format_never_changes():
    assert frame(b"hi").hex(" ") == "46 4c 50 4b 01 02 00 68 69 f1 73 da 7d 00"


@both_chips
@pytest.mark.parametrize("filler", [b"\xff", b"\0"])
def test_a_never_written_store_is_blank_and_takes_a_save_unasked(chip, filler):
    flash = chip(filler * len(chip()))
    store, found = power_on(flash)
    assert (found, store.state, store.recovered) == (None, BLANK, False)
    assert store.save(b"first")
    store, found = power_on(flash)
    assert (found, store.state, store.recovered) == (b"first", GOOD, False)


@both_chips
def test_the_latest_of_many_saves_comes_back(chip):
    chance = random.Random(1)
    flash = chip()
    store = saved(flash)
    for number in range(200):
        latest = payload(number, chance.choice([1, 200, 900, 3300]) + number % 7)
        assert store.save(bytearray(latest))
        assert flash.writes == number + 1
        again, found = power_on(flash)
        assert (found, type(found), again.recovered) == (latest, bytes, False)
        store = chance.choice([store, again])


@both_chips
@pytest.mark.parametrize("awkward", [b"", b"\xff" * 600, b"\0" * 600, b"FLPK", frame(b"inner", 2)])
def test_a_payload_may_look_like_flash_or_like_a_record(chip, awkward):
    flash = chip()
    saved(flash, b"before", awkward)
    store, found = power_on(flash)
    assert found == awkward
    assert store.save(b"after")
    assert power_on(flash)[1] == b"after"


@both_chips
def test_an_unchanged_payload_is_not_written(chip):
    flash = chip()
    saved(flash, b"one", b"two", b"two")
    saved(flash, bytearray(b"two"))
    assert flash.writes == 2
    saved(flash, b"one")
    assert power_on(flash)[1] == b"one"


@both_chips
def test_the_largest_payload_fits_and_a_larger_one_costs_nothing(chip):
    flash = chip()
    largest = payload(1, len(flash) - len(frame(b"")))
    store = saved(flash, b"small", largest)
    assert not store.save(largest + b"!")
    assert power_on(flash)[1] == largest


def test_an_rp2040_erases_only_when_full():
    flash = rp2040()
    payloads = [payload(number, 512 - len(frame(b""))) for number in range(17)]
    store = saved(flash, *payloads[:8])
    assert flash.erases == 0
    assert store.save(payloads[8])
    assert flash.cells == frame(payloads[8]).ljust(4096, b"\xff")
    saved(flash, *payloads[9:16])
    assert flash.erases == 1


def test_a_cut_at_any_byte_of_an_append_keeps_the_old_save_and_needs_no_erase():
    older, old, new, later = (payload(number) for number in range(4))
    flash = rp2040()
    saved(flash, older, old, new)
    before, *torn, after = flash.cuts()
    assert len(torn) > len(new) - 10
    for cells in (before, *torn, after):
        cut = rp2040(cells)
        store, found = power_on(cut)
        assert found == (new if cells is after else old)
        assert store.recovered == (cells is not before and cells is not after)
        assert store.save(later)
        store, found = power_on(cut)
        assert (found, store.recovered, cut.erases) == (later, False, 0)


@pytest.mark.parametrize(("chip", "earlier"), [(rp2040, 0), (rp2040, 4), (samd51, 0), (samd51, 2)])
def test_a_cut_at_any_byte_of_a_first_save_or_a_rewrite_never_gives_a_wrong_save(chip, earlier):
    payloads = [payload(number, 900 - number) for number in range(earlier + 1)]
    flash = chip()
    saved(flash, *payloads)
    assert flash.erases or not earlier
    states = set()
    for cells in flash.cuts():
        cut = chip(cells)
        store, found = power_on(cut)
        states.add(store.state)
        assert found in payloads[-2:] if store.state == GOOD else found is None
        store.claim()
        assert store.save(b"later")
        assert power_on(cut)[1] == b"later"
    assert {BLANK, DAMAGED, GOOD} <= states <= {BLANK, DAMAGED, FOREIGN, GOOD}
    assert earlier or FOREIGN not in states


def test_cut_after_cut_never_brings_back_a_save_that_was_replaced():
    chance = random.Random(2)
    flash = Flash(512, True)
    current = None
    for number in range(600):
        new = payload(number, chance.randrange(4, 120))
        store, _ = power_on(flash)
        store.claim()
        assert store.save(new)
        if chance.random() < 0.5:
            flash = Flash(512, True, chance.choice(list(flash.cuts())))
        found = power_on(flash)[1]
        assert found in (current, new, None)
        current = found


@both_chips
def test_any_flipped_bit_in_the_only_record_is_noticed(chip):
    record = frame(payload(1, 40))
    for bit in range(8 * len(record)):
        flash = chip(record)
        flash.cells[bit // 8] ^= 1 << bit % 8
        store, found = power_on(flash)
        assert (found, store.state) == (None, FOREIGN if bit < 32 else DAMAGED)


def test_a_flipped_bit_among_several_records_costs_only_its_own():
    payloads = [payload(number, 20) for number in range(3)]
    records = b"".join(frame(each) for each in payloads)
    for bit in range(8 * len(records)):
        flash = rp2040(records)
        flash.cells[bit // 8] ^= 1 << bit % 8
        store, found = power_on(flash)
        hit_newest = bit // 8 >= 2 * len(records) // 3
        assert (found, store.recovered) == (payloads[1 if hit_newest else 2], hit_newest)


UNREADABLE = {
    "text": (b"high score 4200", FOREIGN),
    "one flag": (b"\0", FOREIGN),
    "last byte": (b"\xff" * 4095 + b"F", FOREIGN),
    "noise": (payload(9, 4096), FOREIGN),
    "torn": (frame(payload(1))[:100], DAMAGED),
    "length past the end": (b"\xff" * 4080 + b"FLPK\x01\xff\xff", DAMAGED),
    "header at the very end": (b"\xff" * 4091 + b"FLPK\x01", DAMAGED),
    "newer": (frame(b"future", 2), NEWER),
    "newer after ours": (frame(b"ours") + frame(b"future", 2), NEWER),
    "newer before ours": (frame(b"future", 200) + frame(b"ours"), NEWER),
}


@both_chips
@pytest.mark.parametrize("kind", UNREADABLE)
@pytest.mark.parametrize("loads_first", [True, False])
def test_an_unreadable_store_is_kept_until_it_is_claimed(chip, kind, loads_first):
    contents, state = UNREADABLE[kind]
    flash = chip(contents)
    store = Store(flash, flash.appends)
    if loads_first:
        assert store.load() is None
    assert not store.save(b"x")
    assert (store.state, store.recovered) == (state, False)
    store.claim()
    assert flash.writes == 0
    assert store.save(b"x")
    assert (store.state, flash.writes) == (GOOD, 1)
    assert flash.cells == frame(b"x").ljust(len(flash), b"\xff")


class Worn(Flash):
    """Writes only half of the next record, and then raises `fault` or says nothing."""

    fault = None
    fails = False

    def __setitem__(self, span, data):
        if not self.fails:
            return super().__setitem__(span, data)
        self.fails = False
        super().__setitem__(span, data[: len(data) // 2].ljust(len(data), b"\xff"))
        if self.fault:
            raise self.fault
        return None


@pytest.mark.parametrize("appends", [True, False])
@pytest.mark.parametrize("fault", [RuntimeError("Unable to write to nvm."), MemoryError(), None])
def test_a_failed_write_says_so_and_can_be_tried_again(appends, fault):
    flash = Worn(4096, appends)
    store = saved(flash, payload(1))
    flash.fails, flash.fault = True, fault
    assert not store.save(payload(2))
    assert power_on(flash)[1] == (payload(1) if appends else None)
    assert store.save(payload(2))
    assert power_on(flash)[1] == payload(2)
    assert not (appends and flash.erases)


@both_chips
def test_nothing_longer_than_a_payload_is_read_at_once(chip):
    flash = chip()
    saved(flash, *(payload(number) for number in range(20)))
    power_on(flash)
    assert flash.longest_read == len(payload(0))


def test_a_plain_bytearray_serves_as_the_memory():
    memory = bytearray(b"\xff" * 64)
    assert Store(memory, True).save(b"kept")
    assert (Store(memory, True).load(), len(memory)) == (b"kept", 64)
