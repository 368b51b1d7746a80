import shutil

import pytest

from flipkeep import SOURCES, cli


class Maker:
    """Works on a copy of Pairs, through the command."""

    def __init__(self, folder, capsys):
        self.folder = shutil.copytree(SOURCES / "examples/pairs", folder)
        self._capsys = capsys

    def change(self, file, old, new):
        """Returns how a message names the changed line."""
        path = self.folder / file
        before, found, after = path.read_text("utf-8").partition(old)
        assert found
        path.write_text(before + new + after, "utf-8")
        return f"{path}, line {(before + new.rstrip()).count(chr(10)) + 1}"

    def run(self, command, *options):
        status = cli.main([command, "--game", str(self.folder), *map(str, options)])
        return status, "".join(self._capsys.readouterr())


@pytest.fixture
def maker(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Maker(tmp_path / "my_first_game", capsys)
