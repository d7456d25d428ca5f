"""Starts `kavics go` and Tatham's Loopy in turn, and compares the time to a mapped window and
the resident memory a second later."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 15


def cpu_nanoseconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads)


def measure(command, environment):
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as watcher:
        time.sleep(0.2)
        start = time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            next(line for line in watcher.stdout if line.startswith("MapNotify"))
            milliseconds = (time.perf_counter() - start) * 1000
            time.sleep(0.6)
            before = cpu_nanoseconds(process)
            time.sleep(0.4)
            at_rest = cpu_nanoseconds(process) - before
            status = Path(f"/proc/{process.pid}/status").read_text()
            process.terminate()
        watcher.terminate()
    return milliseconds, int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024, at_rest


def main(kavics):
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home, "WINIT_X11_SCALE_FACTOR": "1", "NO_AT_BRIDGE": "1"}
        environment |= {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY", "PATH")}
        commands = [kavics, "go"], ["/usr/games/sgt-loopy"]
        rounds = [[measure(command, environment) for command in commands] for _ in range(ROUNDS)]
    ours, loopy = ([statistics.median(figures) for figures in zip(*runs)] for runs in zip(*rounds))
    for index, (work, unit, target) in enumerate([("Time to a window", "ms", 0.5), ("Resident memory", "MiB", 0.6)]):
        ratio = ours[index] / loopy[index]
        print(f"| {work} | {ours[index]:.1f} {unit} | Loopy {loopy[index]:.1f} {unit} | {ratio:.2f}x | at most {target}x |")
    print(f"| CPU at rest | {ours[2]:.0f} ns | | | none |")
    print(f"| Stripped default binary | {os.path.getsize(kavics) / 1e6:.1f} MB | | | at most 6 MB |")


main(sys.argv[1])
