"""Shares the measurements between the computer's cores. Each process has a MicroPython of its own."""

import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from bench.board_time import Figure
from bench.drive import Drive
from bench.measuring import Measurer
from bench.recording import BOARD
from bench.wasm import MicroPython

_MOST_PROCESSES = 4
_measurer: Measurer


@dataclass
class Job:
    kind: str  # a method of Measurer
    name: str = ""
    board: str = BOARD


def run(jobs: list[Job], drive: Drive, repeats: int) -> Iterator[tuple[Job, list[Figure]]]:
    drive.build()
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    with ProcessPoolExecutor(processes, initializer=_start, initargs=(drive, repeats)) as pool:
        try:
            yield from zip(jobs, pool.map(_do, jobs), strict=True)
        finally:
            pool.shutdown(cancel_futures=True)


def _start(drive: Drive, repeats: int) -> None:
    global _measurer
    _measurer = Measurer(MicroPython(), drive, repeats)  # Node ends when this process closes its input


def _do(job: Job) -> list[Figure]:
    return list(getattr(_measurer, job.kind)(*((job.name, job.board) if job.name else ())))
