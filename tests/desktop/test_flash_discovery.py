"""Finding the board, on canned listings. No test looks at this computer's own drives."""

from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from flipkeep import build, cli
from flipkeep.errors import Refusal
from flipkeep.flash import checks, discovery, windows
from tests.desktop.drives import NEW, boot_out, fill, link, runs_whole

LINUX = [("/dev/nvme0n1p2", "/", "ext4"), ("proc", "/proc", "proc"), ("/dev/nvme0n1p1", "/boot/efi", "vfat")]
MACOS = [("/dev/disk3s1s1", "/", "apfs"), ("//me@nas/share", "/Volumes/share", "smbfs")]
WINDOWS = [("C:\\", "C:\\", "NTFS"), ("D:\\", "D:\\", ""), ("F:\\", "F:\\", "FAT32")]


@pytest.fixture
def mount(monkeypatch, tmp_path):
    """Cans the listing of mounts, and Windows' labels. Only this test's own folders can be looked into."""
    monkeypatch.setattr(discovery, "_LINUX_LABELS", tmp_path / "by-label")
    for name in ("read_boot_out", "is_bootloader"):
        look = getattr(checks, name)
        monkeypatch.setattr(
            checks, name, lambda root, look=look: root.is_relative_to(tmp_path) and look(root)
        )

    def mount(listing, platform="linux", labels=None):
        partitions = [SimpleNamespace(device=d, mountpoint=str(m), fstype=t) for d, m, t in listing]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: partitions)
        monkeypatch.setattr(discovery, "sys", SimpleNamespace(platform=platform))
        if labels:
            monkeypatch.setattr(windows, "volume_facts", lambda path: windows.VolumeFacts(labels[str(path)]))

    return mount


def found():
    return discovery.find_drive(discovery.volumes())


def why_not():
    with pytest.raises(Refusal) as refusal:
        found()
    return str(refusal.value)


def label_device(tmp_path, label):
    device = fill(tmp_path, {"sdb1": b""}) / "sdb1"
    (tmp_path / "by-label").mkdir()
    link(tmp_path / "by-label" / label, device)
    return str(device.resolve())


@pytest.mark.parametrize(
    ("platform", "others", "board"),
    [
        ("linux", LINUX, ("/dev/sdb1", "/media/ada/CIRCUITPY", "vfat")),
        ("linux", LINUX, ("/dev/sdb1", "/run/media/Ada L/CIRCUITPY1", "vfat")),
        ("linux", LINUX, ("9p", "/mnt/chromeos/removable/CIRCUITPY", "9p")),
        ("darwin", MACOS, ("/dev/disk4s1", "/Volumes/CIRCUITPY", "msdos")),
        ("darwin", MACOS, ("/dev/disk4s1", "/Volumes/CIRCUITPY 1", "msdos")),
    ],
)
def test_one_board_is_found(mount, platform, others, board):
    mount([*others, board], platform)
    assert found() == Path(board[1])


def test_windows_finds_the_board_by_its_label(mount):
    mount([*WINDOWS, ("G:\\", "G:\\", "FAT")], "win32", {"F:\\": "CAMERA", "G:\\": "CIRCUITPY"})
    assert found() == Path("G:\\")


def test_linux_finds_the_board_by_its_label_wherever_it_is_mounted(mount, tmp_path):
    mount([*LINUX, (label_device(tmp_path, "CIRCUITPY"), "/mnt/usb", "vfat")])
    assert found() == Path("/mnt/usb")


def test_one_board_mounted_twice_is_one_board(mount):
    mount([("/dev/sdb1", "/media/ada/CIRCUITPY", "vfat"), ("/dev/sdb1", "/srv/CIRCUITPY", "vfat")])
    assert found() == Path("/media/ada/CIRCUITPY")


@pytest.mark.parametrize(
    "path", ["/media/ada/OLDCIRCUITPY", "/media/ada/CIRCUITPY_BACKUP", "/CIRCUITPY/stick"]
)
def test_with_no_board_it_says_what_to_do(mount, path):
    mount([*LINUX, ("/dev/sdb1", path, "vfat")])
    assert "no CIRCUITPY drive found. Plug the board in" in why_not()


def test_two_boards_are_listed(mount, tmp_path):
    first = fill(tmp_path / "CIRCUITPY", {"boot_out.txt": boot_out()})
    second = fill(tmp_path / "CIRCUITPY 1", {"boot_out.txt": boot_out("9.2.9", "pygamer")})
    mount(
        [("/dev/disk4s1", first.as_posix(), "msdos"), ("/dev/disk5s1", second.as_posix(), "msdos")], "darwin"
    )
    heading, *choices = why_not().splitlines()
    assert "Choose one with --drive" in heading
    assert choices[0].endswith("(pybadge, CircuitPython 10.0.3)")
    assert choices[1] == f'  --drive "{second.as_posix()}"    (pygamer, CircuitPython 9.2.9)'


@pytest.mark.parametrize("label", ["RPI-RP2", "BADGEBOOT", "PYGAMERBOOT"])
def test_a_bootloader_is_known_by_its_label(mount, label):
    mount([*WINDOWS, ("G:\\", "G:\\", "FAT")], "win32", {"F:\\": "BOOT", "G:\\": label})
    assert why_not().startswith("G:\\ is a board in its bootloader. Press its reset button")


def test_a_bootloader_is_known_by_its_file(mount, tmp_path):
    mount([("/dev/sdb1", fill(tmp_path / "usb0", {"INFO_UF2.TXT": b"UF2 Bootloader"}), "vfat")])
    assert "usb0 is a board in its bootloader" in why_not()


def test_a_board_that_is_not_mounted_is_pointed_out(mount, tmp_path):
    label_device(tmp_path, "CIRCUITPY")
    mount(LINUX)
    assert "plugged in but not mounted" in why_not()


def test_a_renamed_drive_is_suggested_but_not_chosen(mount, tmp_path):
    mount([("/dev/sdb1", fill(tmp_path / "MYBADGE", {"boot_out.txt": boot_out()}), "vfat")])
    assert "choose it:\n  --drive " in why_not() and "MYBADGE" in why_not()


def test_flash_uses_the_drive_that_was_found(mount, tmp_path, monkeypatch):
    drive = fill(tmp_path / "My Media" / "CIRCUITPY1", {"boot_out.txt": boot_out()})
    mount([("/dev/sdb1", drive.as_posix(), "vfat")])
    monkeypatch.setattr(build, "drive_files", lambda **options: NEW)
    assert cli.main(["flash"]) == 0
    assert runs_whole(drive, NEW)


def test_chromeos_finds_a_shared_board_or_says_how_to_share_it(mount, tmp_path):
    shared = tmp_path / "mnt/chromeos"
    mount([*LINUX, ("9p", shared.as_posix(), "9p")])
    assert "Share with Linux" in why_not()
    fill(shared, {"removable/CIRCUITPY/boot_out.txt": boot_out(), "removable/CAMERA/a.jpg": b""})
    assert found() == shared / "removable/CIRCUITPY"


@pytest.mark.parametrize(("device", "kind"), [("D:\\", "9p"), ("drvfs", "9p"), ("D:", "drvfs")])
def test_wsl_offers_a_mounted_board_or_says_how_to_mount_it(mount, tmp_path, device, kind):
    letter = tmp_path / "mnt/d"
    mount([*LINUX, (device, letter.as_posix(), kind)])
    assert "mount -t drvfs" in why_not()
    fill(letter, {"boot_out.txt": boot_out()})
    assert f"--drive {letter.as_posix()}    (pybadge" in why_not()
