"""A maker's own profile: what the simulator learns from it, its mistakes, and the commands that take it."""

import re

import pytest

from flipkeep import SOURCES, cli
from flipkeep.hands import Hands
from sim.boards import BOARDS, NotSimulated, Profile, ProfileError
from sim.machine import BUTTONS, Machine
from sim.saves import SAVE_PATH, blank_file
from sim.script import play_keys
from tests.desktop.drives import boot_out, files_on, fill
from tests.handheld.rig import PICO
from tests.screens.test_failures import last_words

#: As the manual of the first release had it, in a file named after the board.
RELEASED = """import board
from handheld.pin_buttons import pin_buttons
NVM_APPENDS = True
def buttons() -> object:
    return pin_buttons("BUTTON_", "UP DOWN LEFT RIGHT A B START SELECT")
def lights() -> object:
    from handheld.pwm_lights import PwmLights
    return PwmLights((board.WHITE_LED, board.BLUE_LED))
"""
SIX = 'pin_buttons("GP", "2 3 4 5 6 7", names="A B")'


@pytest.fixture
def edited(tmp_path):
    def write(old, new):
        text = PICO.read_text()
        assert old in text
        (tmp_path / "mine.py").write_text(text.replace(old, new))
        return tmp_path / "mine.py"

    return write


@pytest.mark.parametrize(
    ("board_id", "contacts", "divider"),
    [
        ("pybadge", "6 5 7 4 1 0 2 3", 2),
        ("pygamer", "PB06-1 PB061 PB07-1 PB071 1 0 2 3", 2),
        ("pimoroni_picosystem", "23 20 22 21 18 19 17 16", 3),
        ("pajenicko_picopad", "4 5 3 2 7 6 9 8", 1),
        ("hack_club_sprig", "5 7 6 8 15 14 12 13", 1),
        ("ugame22", "10 7 11 9 8 6 0 6 10", 1),
    ],
)
def test_our_profiles_agree_with_the_makers_schematics(board_id, contacts, divider):
    board = BOARDS[board_id]
    found = [pad[4:] if "GPIO" in pad else f"{pad}{way}" for each in board.contacts for pad, way in each]
    assert (" ".join(found), board.divider) == (contacts, divider)
    assert Profile(SOURCES / f"lib/handheld/boards/{board_id}.py").warnings == []


def test_the_manuals_profile_takes_the_place_of_ours(tmp_path):
    (tmp_path / "a.py").write_text(
        re.search(r"(?s)```python(.*?)```", (SOURCES / "docs/boards.md").read_text())[1]
    )
    machine = Machine(profile=tmp_path / "a.py")
    machine.load("handheld").connect().speaker.tone(440)
    assert (machine.board_id, machine.tone) == ("hack_club_sprig", 0)


def test_a_profile_of_the_first_release_runs_on_a_board_that_the_stubs_lack(tmp_path):
    (tmp_path / "9-lives_1.2.py").write_text(RELEASED)
    profile = Profile(tmp_path / "9-lives_1.2.py")
    hands = Hands(Machine(profile=profile))
    assert hands.app.prompt.names == (b"A", b"B", b"Start", b"Sel") and len(hands.machine.leds) == 2
    assert "pins are not checked" in profile.warnings[0] and "SCREEN" in profile.warnings[1]


def test_a_matrix_with_a_spare_key_and_only_select_is_learnt(edited):
    matrix = "keypad.KeyMatrix((board.GP0, board.GP1), (board.GP2, board.GP3, board.GP4, board.GP5))"
    made = f'Buttons({matrix}, (8, 0, 6, 5, 4, 3, 2, 1), (b"1", b"2", b"Sel"))'
    machine = Machine(
        profile=edited("return " + SIX, f"import keypad; from handheld.buttons import Buttons; return {made}")
    )
    buttons = machine.load("handheld").connect().buttons
    assert buttons.names == (b"1", b"2", b"2+_", b"Sel")
    for name in BUTTONS:
        machine.hold(name)
        machine.release(name)
    assert [key for _ in range(20) if (key := buttons.poll(0))] == list(range(1, 9))


@pytest.mark.parametrize(
    ("old", "new", "at", "said"),
    [
        ("def buttons() -> object:", "def buttons()", "def buttons", "expected ':'"),
        ("def speaker", "def speakers", "def speakers", "Did you mean speaker?"),
        ("def buttons", "def keys", None, "no function buttons()"),
        ("def display", "def screen", "BOARD_ID", "no display of its own, so add display()"),
        ('"raspberry_pi_pico"', "pico", "BOARD_ID", "BOARD_ID cannot be pico"),
        ('"raspberry_pi_pico"', '"trinket_m0"', "BOARD_ID", "lacks bitmaptools, displayio"),
        ('"raspberry_pi_pico"', '"pybadge"; NVM_APPENDS = True', "BOARD_ID", "erases its whole nvm"),
        ('pico"', 'pico"; SCREEN = 240', "BOARD_ID", "like SCREEN = (160, 128)"),
        ("import board", "import board, enum", "import board", "has no module enum"),
        ("board.GP14", "board.GP41", "GP41", "no pin GP41. Its pins are GP0, GP1"),
        ("board.GP14", "board.GP2", "return PwmSpeaker", "the pin GP2 is used twice"),
        ("board.GP14", "GP14", "return PwmSpeaker", "NameError"),
        ("MOSI=board.GP19", "MOSI=board.GP11", "MOSI", "Invalid pins"),
        ("\\x3a\\x01", "\\x3a\\x7f", "return BusDisplay", "middle of a command"),
        ("width=240", "width=128", "def display", "the screen is 128x240"),
        ("return BusDisplay", "BusDisplay", "def display", "display() returns nothing"),
        ("6 7", "6", "def buttons", "no button for b"),
        ("6 7", "6 7 8 9 10", "def buttons", "8 buttons at most"),
        ("6 7", "6 7 8", "def buttons", "need a name each, as bytes: A, B, Start"),
        ('"A B"', '"Fire B"', "def buttons", "cannot call A 'Fire'"),
    ],
)
def test_a_mistake_is_refused_with_its_line(edited, old, new, at, said):
    file = edited(old, new)
    with pytest.raises(ProfileError) as refusal:
        Profile(file).wired()
    lines = [number for number, line in enumerate(file.read_text().splitlines(), 1) if at and at in line]
    assert str(refusal.value).startswith(f"{file}, line {lines[0]}: " if at else f"{file}: ")
    assert said in str(refusal.value) and not isinstance(refusal.value, NotSimulated)


def test_what_is_not_simulated_stops_play_only_where_it_is_needed(edited, capsys):
    quiet = Profile(edited("from handheld.pwm_speaker import PwmSpeaker", "import audiopwmio"))
    assert Hands(Machine(profile=quiet)).machine.tone == 0 and "no audiopwmio" in quiet.warnings[0]
    assert cli.main(["play", "--headless", "--profile", str(edited("import SPI", "import I2C"))]) == 1
    assert "line 16: the simulator has no busio.I2C" in capsys.readouterr().err


@pytest.mark.parametrize(("firmware", "renderer"), [(10, "displayio"), (11, "picogame")])
def test_a_display_of_its_own_is_made_again_after_a_reload_and_the_profile_is_unloaded(firmware, renderer):
    machine = Machine(profile=PICO, firmware=firmware)
    for _ in range(2):
        screen, error = play_keys(machine, [])
        assert error is None and machine.console == ""
        assert screen.size == (240, 240) and len(set(screen.get_buffer().raw)) > 8
        assert f"engine.ui.{renderer}_renderer" in machine.modules
        assert not [name for name in machine.modules if name.startswith("handheld.boards")]


@pytest.mark.parametrize("path", ["engine/title/scene.py", "lib/handheld/device.py"])
def test_a_crash_is_shown_on_a_display_of_its_own(path):
    assert "ValueError: broken" in last_words(
        Machine(profile=PICO, files={path: "raise ValueError('broken')"})
    )


def test_a_board_without_alarm_has_its_save_file(edited):
    machine = Machine(profile=edited("raspberry_pi_pico", "raspberry_pi_pico2"), files={SAVE_PATH: None})
    assert "alarm" in machine.chip.missing and machine.run(entry=lambda: None) is None
    assert machine.boot_out == "" and machine.drive.read(SAVE_PATH) == blank_file("ugame22")
    assert machine.load("engine.save.leaving").leave


def test_flash_installs_the_profile_on_its_own_board_alone(tmp_path, capsys):
    def flash(board, *options):
        fill(tmp_path, {"boot_out.txt": boot_out(board=board)})
        return cli.main(["flash", "--drive", str(tmp_path), *options]), capsys.readouterr().err

    status, said = flash("raspberry_pi_pico")
    assert status == 1 and "--profile" in said
    status, said = flash("raspberry_pi_pico_w", "--profile", str(PICO))
    assert status == 1 and 'BOARD_ID = "raspberry_pi_pico_w"' in said
    assert list(files_on(tmp_path)) == ["boot_out.txt"]
    assert flash("raspberry_pi_pico", "--profile", str(PICO)) == (0, "")
    files = files_on(tmp_path)
    assert "lib/handheld/boards/own_raspberry_pi_pico.mpy" in files and files[SAVE_PATH] == blank_file(
        "ugame22"
    )
    assert "engine/art/12.bin" in files and "engine/art/8.bin" not in files
    assert cli.main(["play", "--linked", "--profile", str(PICO), "--keys", "a"]) == 0
