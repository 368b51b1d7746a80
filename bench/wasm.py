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

# With any of these on, V8 compiles part of the interpreter in the middle of a timed frame.
_COMPILES_LATE = ("liftoff", "wasm-lazy-compilation", "wasm-generic-wrapper")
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

    def said(self, topic: str) -> list[Any]:
        """The values that the task gave to `rig.say` on a topic."""
        start = f"@{topic} "
        return [json.loads(line.removeprefix(start)) for line in self.lines if line.startswith(start)]

    def listings(self, topic: str) -> list[list[str]]:
        """The lines between each `@begin topic` and its `@end`."""
        starts = [index + 1 for index, line in enumerate(self.lines) if line == f"@begin {topic}"]
        return [self.lines[start : self.lines.index("@end", start)] for start in starts]

    def checked(self, what: str) -> "Output":
        if self.error:
            raise RunFailed(f"{what} failed on MicroPython:\n{self.error}")
        return self


class MicroPython:
    def __init__(self, version: str = "1.29") -> None:
        known = subprocess.run(["node", "--v8-options"], capture_output=True, text=True).stdout.split()
        flags = [f"--no-{option}" for option in _COMPILES_LATE if f"--{option}" in known]
        self._node = subprocess.Popen(
            ["node", *flags, str(_WORKER), _PACKAGES[version]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self._drive: Drive | None = None

    def __enter__(self) -> "MicroPython":
        return self

    def __exit__(self, *exception: object) -> None:
        self._node.kill()
        self._node.communicate()

    def run(
        self,
        drive: Drive,
        module: str,
        job: Mapping[str, object],
        *,
        stack: int = 8192,
        heap: int = 4 << 20,
        program: str = "",
    ) -> Output:
        """On a fresh interpreter, run `main` of that module of bench/board/, and then `program`."""
        job = {**job, "short_names": drive.linked.short_names}
        request = {"module": module, "job": job, "stack": stack, "heap": heap, "program": program}
        if drive is not self._drive:
            request["drive"] = {
                path: base64.b64encode(data).decode() for path, data in drive.with_rig.items()
            }
            self._drive = drive
        assert self._node.stdin and self._node.stdout
        print(json.dumps(request), file=self._node.stdin, flush=True)
        answer = self._node.stdout.readline()
        if not answer:
            raise RunFailed(f"Node stopped with status {self._node.wait()}")
        reply = json.loads(answer)
        return Output([line.rstrip("\r") for line in reply["lines"]], reply["error"])
