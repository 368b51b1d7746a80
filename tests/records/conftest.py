import json
from types import SimpleNamespace

import pytest

from flipkeep.cli import main


@pytest.fixture
def run(tmp_path, capsys):
    """Run a command on a path, or on a file that holds these bytes or this JSON value."""

    def run(command, content, *options):
        path = content
        if not hasattr(content, "is_file"):
            path = tmp_path / "game.json"
            path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        status = main([command, str(path), *options])
        out, err = capsys.readouterr()
        assert (out + err).replace("\n", "").isprintable()
        assert (out == "") == (err != "") == (status == 2)
        return SimpleNamespace(status=status, out=out, err=err)

    return run
