"""Run every benchmark, or those named, and print a Markdown table. Exits 1 if a target is missed."""

import sys
from importlib import import_module
from pkgutil import walk_packages

import benchmarks

found = walk_packages(benchmarks.__path__, "benchmarks.")
modules = [import_module(each.name) for each in found if not each.name.endswith("__main__")]
runs = {module.__name__.rpartition(".")[2]: module.run for module in modules if hasattr(module, "run")}

if unknown := set(sys.argv[1:]) - runs.keys():
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(runs)}.")

print("| Measure | Figure | Target |\n| --- | --- | --- |")
missed = False
for name in sys.argv[1:] or runs:
    for row in runs[name]():
        print(f"| {row.measure} | {row.figure} | {row.target}{'' if row.met else ' (missed)'} |", flush=True)
        missed |= not row.met
sys.exit(missed)
