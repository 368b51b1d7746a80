import functools
import os
import pickle
import warnings

import pytest

from bench.drive import Drive
from bench.probes import PROBES
from bench.recording import BOARD, record
from bench.scenarios import SCENARIOS
from bench.wasm import MicroPython, what_is_missing


def started(version):
    if missing := what_is_missing():
        notice = f"THE TESTS ON 32-BIT MICROPYTHON DID NOT RUN. {missing}."
        if os.environ.get("CI"):
            pytest.fail(notice)
        warnings.warn(notice, stacklevel=1)
        pytest.skip(notice)
    return MicroPython(version)


@pytest.fixture(scope="session")
def python():
    with started("1.29") as interpreter:
        yield interpreter


@pytest.fixture(scope="session")
def old_python():
    with started("1.23") as interpreter:
        yield interpreter


@pytest.fixture(scope="session")
def shared(tmp_path_factory):
    """Makes a thing once for all the processes of a run, unless two want it at the same moment."""
    folder = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        folder = folder.parent

    def made(name, make):
        file = folder / f"{name}.pickle"
        if not file.exists():
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_bytes(pickle.dumps(make()))
            draft.replace(file)
        return pickle.loads(file.read_bytes())

    return made


@pytest.fixture(scope="session")
def drive(shared):
    return shared("drive", lambda: Drive().build())


@pytest.fixture(scope="session")
def recorded(shared, drive):
    @functools.lru_cache(maxsize=4)
    def recording(name, board=BOARD):
        return shared(f"{name}-{board}", lambda: record(drive, name, (SCENARIOS | PROBES)[name], board))

    return recording
