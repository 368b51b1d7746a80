import functools
import os
import warnings

import pytest

from bench.drive import Drive
from bench.recording import record
from bench.scenarios import SCENARIOS
from bench.wasm import MicroPython, what_is_missing


@pytest.fixture(scope="session")
def python():
    if missing := what_is_missing():
        notice = f"THE TESTS ON 32-BIT MICROPYTHON DID NOT RUN. {missing}."
        if os.environ.get("CI"):
            pytest.fail(notice)
        warnings.warn(notice, stacklevel=1)
        pytest.skip(notice)
    with MicroPython() as interpreter:
        yield interpreter


@pytest.fixture(scope="session")
def drive():
    return Drive()


@pytest.fixture(scope="session")
def recorded(drive):
    return functools.cache(lambda name: record(drive, name, SCENARIOS[name]))
