"""Time and size."""

import gzip
import os
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / os.environ.get("CARGO_TARGET_DIR", "target")


class Stopwatch:
    """The seconds that a `with` block takes: `cpu`, child processes included, and `wall`."""

    def __enter__(self):
        self.start = sum(os.times()[:4]), time.perf_counter()
        return self

    def __exit__(self, *_):
        self.cpu, self.wall = sum(os.times()[:4]) - self.start[0], time.perf_counter() - self.start[1]


def gzipped_size(data):
    return len(gzip.compress(data, compresslevel=6))


def output_of(*command):
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout
