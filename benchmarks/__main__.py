"""Run every benchmark, or those named, and print a Markdown table. Exits 1 if a target is missed."""

import sys
from importlib import import_module

NAMES = ("startup", "presses", "opponents", "duels", "playtest", "odds", "lighthouse", "building", "memory")

if unknown := set(sys.argv[1:]) - set(NAMES):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(NAMES)}.")

print("| Measure | Figure | Target |\n| --- | --- | --- |")
missed = False
for name in sys.argv[1:] or NAMES:
    for row in import_module(f"benchmarks.{name}").run():
        print(f"| {row.measure} | {row.figure} | {row.target}{'' if row.met else ' (missed)'} |", flush=True)
        missed |= not row.met
sys.exit(missed)
