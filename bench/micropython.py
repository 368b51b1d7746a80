"""The 32-bit MicroPython, which is built for WebAssembly and runs under Node."""

import base64
import json
import shutil
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bench.drive import Drive

_WORKER = Path(__file__).with_name("worker.mjs")
#: By version, as package.json names them. CircuitPython 9.2 is built on 1.23.
_PACKAGES = {"1.29": "@micropython/micropython-webassembly-pyscript", "1.23": "micropython-1.23"}


class RunFailed(Exception):
    """The program crashed on MicroPython, or did not do there what it did on CPython."""


def what_is_missing() -> str:
    if not shutil.which("node"):
        return "Node is not installed"
    if not all((_WORKER.parent.parent / "node_modules" / name).is_dir() for name in _PACKAGES.values()):
        return "MicroPython is not installed: run `npm ci`"
    return ""


@dataclass
class Output:
    lines: list[str]
    error: str
    work: list[dict[str, int]]  # of each frame, by the names in sim/cost_prices.py
    stack: int  # the most bytes of it that code.py wrote

    def said(self, topic: str) -> list[Any]:
        """The values that the task gave to `rig.say` on a topic."""
        start = f"@{topic} "
        return [json.loads(line.removeprefix(start)) for line in self.lines if line.startswith(start)]


class MicroPython:
    def __init__(self, drive: Drive, version: str = "1.29") -> None:
        self.drive = drive
        self._files = {path: base64.b64encode(data).decode() for path, data in drive.with_rig.items()}
        command = ["node", str(_WORKER), _PACKAGES[version]]
        self._node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def __enter__(self) -> "MicroPython":
        return self

    def __exit__(self, *exception: object) -> None:
        self._node.communicate()  # it ends with its input

    def run(
        self, module: str, job: Mapping[str, object], *, stack: int = 8192, heap: int = 4 << 20
    ) -> Output:
        """On a fresh interpreter, run `main` of that module of bench/board/."""
        request = {"module": module, "job": job, "stack": stack, "heap": heap, "drive": self._files or None}
        self._files = {}
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        if not (answer := self._node.stdout.readline()):
            raise RunFailed(f"Node stopped with status {self._node.wait()}")
        return Output(**json.loads(answer))
