"""Where a save goes, how much it wears, and what becomes of it when others touch the nvm or the drive."""

import struct
import zlib
from pathlib import Path

import pytest

from engine.save.blocks import FIRST_RING, MARK, is_whole
from flipkeep.hands import Hands
from handheld.store import DAMAGED, FOREIGN, LOCKED, MISSING, NEWER, UNFIT
from sim.machine import Machine
from sim.saves import RESTORE_PATH, SAVE_PATH, Save, blank_file, file_holding, is_blank
from tests.saves.rig import RP2040, SAMD51, Rig, both_chips, noise

HOURS = 3000
STORES_AN_HOUR = 1400


def framed(version, payload=b""):
    record = b"FLPK" + struct.pack("<BH", version, len(payload)) + payload
    return record + struct.pack("<IB", zlib.crc32(record), 0)


def with_nvm(board_id, start, **options):
    return Rig(Machine(board_id, nvm=start.ljust(len(Machine(board_id).nvm), b"\xff"), **options))


def in_file(rig):
    return Save(file=rig.machine.drive.read(SAVE_PATH)).sections


@both_chips
def test_every_step_is_stored_and_an_unchanged_save_is_not_written(board_id):
    rig = Rig(board_id)
    stored = {}
    for _ in rig.play(150):
        assert rig.machine.saved.sections == stored
        stored = rig.sections
    rig = rig.again()
    assert rig.sections == stored
    operations = rig.machine.chip.flash_operations
    rig.store(16, stored["towers", 16])
    assert rig.machine.chip.flash_operations == operations


def test_a_section_that_shrinks_and_grows_back_between_two_stores_is_stored():
    rig = Rig(RP2040)
    rig.store(1, b"abcd")
    section = rig.saver.sections.get("towers", 1)
    section.length = 1
    section.make_room(0)
    rig.store(1, b"a\0\0\0")
    assert rig.again().sections == {("towers", 1): b"a\0\0\0"}


@both_chips
def test_sections_that_are_made_afresh_between_any_two_steps_lose_nothing(board_id):
    rig = Rig(board_id)
    stored = {}
    for step, _ in enumerate(rig.play(150)):
        assert rig.machine.saved.sections == stored
        stored = rig.sections
        if step % 3:
            rig.saver.sections.gather([])
    assert rig.again().sections == stored


def test_a_section_that_was_made_afresh_or_dropped_cannot_be_used_by_mistake():
    rig = Rig(SAMD51)
    rig.store(16, b"moves")
    sections = rig.saver.sections
    used, looked_at, held = (sections.get("towers", tag, 2) for tag in (16, 17, 18))
    sections.gather([held])
    assert [section.tag for section in sections.each] == [16, 18] and sections.each[1] is held
    assert not hasattr(used, "data") and not hasattr(looked_at, "data")


@pytest.mark.parametrize("body", [b"", b"moves"])
@pytest.mark.parametrize("new_body", [b"", b"other"])
def test_a_section_that_no_scene_uses_is_held_once_and_can_still_be_replaced(body, new_body):
    rig = Rig(SAMD51)
    rig.store(16, b"first")
    rig.store(16, body)
    sections = rig.saver.sections
    sections.get("towers", 16).make_room(0)
    sections.gather([])
    (section,) = sections.each
    assert (section.data is section.seen) == bool(body)
    rig.machine.load("engine.save.layout").replace(section, new_body)
    rig.saver.store()
    assert rig.again().sections.get(("towers", 16), b"") == new_body


def test_a_save_of_format_3_stays_readable():
    content = Path(__file__).with_name("format-3.save").read_bytes()
    assert content.startswith(framed(3)) and framed(3) == MARK  # so an earlier release says "newer"
    keep = Machine(save=content).load("engine.start").power_on().keep
    shelves = [keep.shelf(game, 0) for game in (0, 1)]
    assert [(shelf.deal, shelf.length) for shelf in shelves] == [(7, 23), (7, 199)]
    assert [keep.statistics(game, 0).table(True)[0] for game in (0, 1)] == [1, 1]


def test_no_flipped_bit_leaves_a_block_whole():
    block = bytearray(Save().portable())
    assert is_whole(block)
    for bit in range(8 * len(block)):
        block[bit // 8] ^= 1 << bit % 8
        assert not is_whole(block)
        block[bit // 8] ^= 1 << bit % 8


@both_chips
@pytest.mark.parametrize("size", [1000, 6000])
def test_the_flash_lasts_even_with_a_large_save_and_a_computer_attached(board_id, size):
    rig = Rig(board_id)
    rig.machine.chip.usb_connected = True
    rig.store(99, noise(size))
    for step in range(STORES_AN_HOUR):
        if step % 30 == 0:
            rig.put(32, noise(88, step))
        rig.move(step % 200)
        for _ in range(7):
            rig.saver.rest()
        if step % 200 == 0:
            rig.saver.tidy()
    assert 0 < max(rig.flash.wear.values()) * HOURS < 100_000
    assert 0 < rig.machine.nvm_erases * HOURS < (10_000 if board_id == SAMD51 else 100_000)
    assert rig.again().sections == rig.sections


def test_a_move_erases_one_sector_on_a_samd51_and_none_on_an_rp2040():
    for board_id, erases in ((SAMD51, 5), (RP2040, 0)):
        rig = Rig(board_id)
        before = rig.machine.chip.drive_erases, rig.machine.nvm_erases
        for _ in range(5):
            rig.move()
        assert (rig.machine.chip.drive_erases - erases, rig.machine.nvm_erases) == before


@both_chips
def test_a_save_too_large_for_any_place_is_reported_and_the_last_one_stays(board_id):
    rig = Rig(board_id)
    rig.store(1, b"small")
    rig.store(2, noise(9000))
    assert rig.saver.notice and rig.machine.saved.sections == {("towers", 1): b"small"}
    rig.store(2, b"fits")
    assert rig.again().sections == rig.sections


@both_chips
@pytest.mark.parametrize("written", [44, 4096])
def test_an_owners_program_may_write_the_nvm(board_id, written):
    rig = Rig(board_id)
    rig.store(1, noise(700))
    rig.saver.tidy()
    rig.move()
    with pytest.raises(SystemExit):
        rig.leave()
    rig.machine.load("microcontroller").nvm[:written] = noise(written)
    after = rig.again()
    assert (after.sections, after.saver.trouble) == (rig.sections, 0)


def test_an_rp2040_brings_its_file_up_to_date_at_start_and_for_a_computer():
    rig = Rig(RP2040)
    rig.move()
    assert in_file(rig) == {} and in_file(rig.again()) == rig.sections
    rig.machine.chip.usb_connected = True
    for _ in range(6):
        rig.saver.rest()
    assert in_file(rig) == rig.sections


@both_chips
@pytest.mark.parametrize("whole_frame", [True, False])
@pytest.mark.parametrize("change", [None, b"the owner's"], ids=["deleted", "replaced"])
def test_after_a_computer_changes_the_file_the_program_stays_and_the_nvm_has_the_save(
    board_id, whole_frame, change
):
    rig = Rig(board_id)
    rig.store(1, noise(3000))
    rig.saver.tidy()
    stored, flash, erases = rig.sections, rig.flash, rig.machine.chip.drive_erases
    rig.put(2, b"in hand")
    rig.machine.drive.put(SAVE_PATH, change)
    assert not rig.saver.close(whole_frame)
    flash.flush()
    assert rig.machine.chip.drive_erases == erases
    assert rig.again().sections == (rig.sections if whole_frame else stored)


@both_chips
def test_when_a_computer_writes_other_files_the_program_ends_without_touching_the_drive(board_id):
    rig = Rig(board_id)
    rig.put(1, b"in hand")
    rig.machine.chip.usb_connected = True
    erases = rig.machine.chip.drive_erases
    assert rig.saver.close(True) and rig.machine.chip.drive_erases == erases
    assert rig.again().sections == rig.sections


def spoilt_block(board_id):
    file = bytearray(blank_file(board_id))
    file[FIRST_RING * 512 : FIRST_RING * 512 + 5] = b"notes"
    return bytes(file)


@both_chips
@pytest.mark.parametrize("cause", ["missing", "short", "foreign", "split", "locked", "reused"])
def test_a_file_that_is_not_safe_is_left_alone_and_the_nvm_is_used(board_id, cause):
    blank = blank_file(board_id)
    files = {
        "missing": None,
        "short": blank[:9000],
        "foreign": bytes(len(blank)),
        "reused": spoilt_block(board_id),
    }
    file = files.get(cause, blank)
    machine = Machine(board_id, files={SAVE_PATH: file})
    machine.drive.split = {SAVE_PATH} if cause == "split" else set()
    machine.chip.drive_writable = cause != "locked"
    machine.chip.has_reloaded = True
    rig = Rig(machine)
    assert rig.saver.file_trouble == {"missing": MISSING, "locked": LOCKED, "reused": LOCKED}.get(
        cause, UNFIT
    )
    rig.move()
    assert machine.nvm_writes == (board_id == RP2040)  # a SAMD51 waits for a good moment
    rig.saver.due = True
    rig.saver.store()
    assert machine.drive.read(SAVE_PATH) == file and rig.again().sections == rig.sections != {}


def test_a_torn_block_is_mended_at_power_on():
    rig = Rig(Machine(files={SAVE_PATH: spoilt_block(SAMD51)}))
    assert not rig.saver.file_trouble and b"notes" not in rig.flash.content


@both_chips
@pytest.mark.parametrize(
    ("nvm", "file", "trouble"),
    [
        (b"theirs", b"", FOREIGN),
        (framed(2, b"\2\0")[:-3], b"", DAMAGED),
        (framed(1, b"old") + framed(4, b"new"), b"", NEWER),
        (b"", framed(4).ljust(512), NEWER),
    ],
    ids=["foreign", "damaged", "newer nvm", "newer file"],
)
def test_what_cannot_be_read_is_kept_until_its_owner_agrees(board_id, nvm, file, trouble):
    rig = with_nvm(board_id, nvm, files={SAVE_PATH: file_holding(file, board_id)})
    rig.move()
    rig.saver.tidy()
    rig.saver.close(True)
    assert (rig.saver.trouble, rig.machine.chip.flash_operations) == (trouble, 0)
    rig.machine.load("engine.save.opening").claim(rig.saver)
    after = rig.again()
    assert (after.saver.trouble, after.sections) == (0, rig.sections)


@both_chips
def test_with_no_file_an_old_save_is_not_erased_merely_to_migrate_it(board_id):
    rig = with_nvm(board_id, framed(1, b"old"), files={SAVE_PATH: None})
    assert rig.saver.old_payload == b"old"
    rig.put(1, b"migrated")
    rig.saver.tidy()
    assert rig.saver.close(True) and rig.machine.nvm_writes == 0
    rig.put(2, b"new")
    rig.saver.tidy()
    assert rig.again().sections == rig.sections


@both_chips
@pytest.mark.parametrize(
    "stale", [bytes(4096), b"\x06\x09\x00\x01\x00\x00\x01\x00\x01" * 455], ids=["zeros", "steps"]
)
def test_what_an_old_save_leaves_in_the_nvm_is_no_journal(board_id, stale):
    rig = with_nvm(board_id, framed(1, b"old").ljust(512, b"\0") + stale[:3584])
    rig.put(1, b"migrated")
    rig.saver.tidy()
    rig.store(1, b"later")
    assert rig.again().sections == {("towers", 1): b"later"}


def test_a_full_journal_is_renewed_after_a_load_with_one_erase_a_frame():
    rig = Rig(RP2040)
    saver, erases = rig.saver, []
    while len(saver.nvm) - saver.journal.end > 700:
        rig.move()
    rig.put(1, b"a new game")
    before = rig.machine.chip.flash_operations
    saver.before_load()
    assert rig.machine.chip.flash_operations == before
    saver.due = saver.pending = True
    while saver.pending:
        rig.machine.meter.take()
        saver.work()
        work = rig.machine.meter.take().work
        erases.append(work["nvm_erases"] + work["drive_erases"])
    assert erases == [0, 1, 1] and saver.journal.end == 512
    assert rig.again().sections == rig.sections


@both_chips
def test_a_result_is_stored_before_a_load(board_id):
    rig = Rig(board_id)
    rig.put(32, b"a win")
    rig.saver.due = True
    rig.saver.before_load()
    assert rig.again().sections == {("towers", 32): b"a win"}


def test_a_file_is_blank_until_somebody_plays_or_changes_a_setting():
    hands = Hands(Machine())
    for page in ("Dungeon Flip", "Flip Pick Towers", "Trophies", "Statistics", "Settings"):
        hands.choose(page)
        hands.press("b")
    hands.app.saver.tidy()
    assert hands.machine.saved.sections and is_blank(hands.machine.drive.read(SAVE_PATH))
    hands.app.keep.sound = 0
    hands.app.saver.tidy()
    assert not is_blank(hands.machine.drive.read(SAVE_PATH))


@both_chips
def test_a_restore_is_taken_up_once(board_id):
    rig = Rig(board_id)
    rig.store(1, b"restored")
    restore = rig.machine.saved.portable(1000)
    rig = Rig(board_id)
    rig.store(2, b"replaced")
    rig.machine.drive.put(RESTORE_PATH, restore)
    rig = rig.again()
    assert rig.sections == {("towers", 1): b"restored"}
    rig.store(1, b"")
    assert rig.again().sections == {}


@both_chips
def test_a_board_with_no_nvm_saves_in_the_file(board_id):
    rig = Rig(Machine(board_id, missing=["nvm"]))
    assert is_blank(rig.flash.content)
    rig.move()
    assert rig.again().sections == rig.sections and not is_blank(rig.flash.content)
