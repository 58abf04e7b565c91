"""Whole processes, taken in turns."""

import statistics
import subprocess
import time

from tests.support.command import Command


def timed(command, folder):
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, env=Command(folder).env, capture_output=True, text=True, check=False)
    seconds = time.perf_counter() - began
    assert done.returncode == 0, done.stdout + done.stderr
    return seconds


def in_turns(contenders, rounds):
    """Prints each one's median and spread, and its ratio to the first. A contender returns its seconds."""
    samples = {name: [] for name in contenders}
    for _ in range(rounds):
        for name, contender in contenders.items():
            samples[name].append(contender())
    base = statistics.median(next(iter(samples.values())))
    for name, seconds in samples.items():
        median = statistics.median(seconds)
        print(
            f"  {name:24} {median:7.3f} s ({min(seconds):.3f} to {max(seconds):.3f})  {median / base:.2f}x", flush=True
        )
