"""Prints every figure. `--quick` only shows that each benchmark still runs."""

import argparse
from pathlib import Path

from benchmarks import dungeon_races, epilogues, escapes, first_screen, model_use, skirmishes, treasure_hunts

parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
parser.add_argument("--quick", action="store_true")
parser.add_argument("--record", type=Path, action="append", default=[], help="also report on this record's model calls")
arguments = parser.parse_args()

first_screen.report(runs=1 if arguments.quick else 7)
epilogues.report(games=5 if arguments.quick else 1000)
treasure_hunts.report(games=2 if arguments.quick else 1000)
escapes.report(games=3 if arguments.quick else 1000)
dungeon_races.report(games=2 if arguments.quick else 1000)
dungeon_races.report_endless(levels=2 if arguments.quick else 50)
skirmishes.report(games=0 if arguments.quick else 102)
model_use.report_worst_case(games=1 if arguments.quick else 10)
for path in arguments.record:
    model_use.report_record(path)
