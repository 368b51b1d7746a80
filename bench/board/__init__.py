"""The part of the benchmark that runs on MicroPython. Each `main` is a generator: see bench/worker.mjs."""
