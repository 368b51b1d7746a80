import os
import warnings

import pytest

from bench.drive import Drive
from bench.micropython import MicroPython, what_is_missing


@pytest.fixture(scope="session")
def drive():
    if missing := what_is_missing():
        notice = f"THE TESTS ON 32-BIT MICROPYTHON DID NOT RUN. {missing}."
        if os.environ.get("CI"):
            pytest.fail(notice)
        warnings.warn(notice, stacklevel=1)
        pytest.skip(notice)
    return Drive()


@pytest.fixture(scope="session")
def python(drive):
    with MicroPython(drive) as interpreter:
        yield interpreter


@pytest.fixture(scope="session")
def old_python(drive):
    """What CircuitPython 9.2 is built on."""
    with MicroPython(drive, "1.23") as interpreter:
        yield interpreter
