"""Prints every figure, or those of the benchmarks named. `--quick` only shows that each still runs."""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

Sizes = dict[str, Any]


class Benchmark(NamedTuple):
    module: str
    full: Sizes
    # With none, the tests run the same code at a small size.
    quick: Sizes | None


BENCHMARKS = [
    Benchmark("turn_loop", {"rounds": 9, "games": 50}, {"rounds": 1, "games": 2}),
    Benchmark("playouts", {"rounds": 7, "seconds": 0.25}, {"rounds": 1, "seconds": 0.01}),
    Benchmark("http_move", {"moves": 1000}, {"moves": 5}),
    Benchmark("stored_tables", {"few": 100, "many": 10_000}, {"few": 2, "many": 12}),
    Benchmark(
        "live_tables",
        {
            "loads": [(500, 2), (500, 1), (500, 1, False), (300, 1), (100, 1, False), (100, 1, False, True)],
            "moves_each": 5,
        },
        {"loads": [(2, 2)], "moves_each": 3, "pace": 0.3, "model_seconds": 0},
    ),
    Benchmark("two_workers", {"seconds": 16}, {"seconds": 1, "may_start_one": False}),
    Benchmark("neighbours", {"seconds": 20, "games": 50}, {"seconds": 1, "games": 6}),
    Benchmark("long_games", {"pairs": 5}, {"pairs": 1, "levels": 1, "games": 1, "longer": 2}),
    Benchmark("scaling", {"longer": 10}, {"longer": 1}),
    Benchmark("first_sentence", {"turns": 12}, {"turns": 1, "encoder": "off"}),
    Benchmark("turn_costs", {"players": 10}, {"players": 1, "moves": 3}),
    *([Benchmark("faults", {"tables": 20}, None)] if sys.platform == "linux" else []),
    Benchmark("first_screen", {"runs": 7}, {"runs": 1}),
    Benchmark("pack_check", {"runs": 5}, {"runs": 1}),
    Benchmark("model_use", {"games": 10}, {"games": 1}),
    Benchmark("capable_prompts", {"games": 5}, {"games": 1}),
    Benchmark("levers", {"games": 1000, "battles": 200}, {"games": 1, "battles": 0}),
    Benchmark("seasons", {"campaigns": 40, "games": 10, "by_post": 100}, {"campaigns": 1, "games": 1, "by_post": 1}),
    Benchmark("house", {"cases": 200}, {"cases": 2, "encoder": "off"}),
    Benchmark("care", {"subjects": 20, "games": 2}, {"subjects": 1, "games": 0}),
    Benchmark("freshness", {"players": 40}, None),
    Benchmark("epilogues", {"games": 1000}, {"games": 5}),
    Benchmark("treasure_hunts", {"games": 1000}, {"games": 2, "encoder": "off"}),
    Benchmark("escapes", {"games": 1000}, {"games": 3}),
    Benchmark("dungeon_races", {"games": 1000}, {"games": 2}),
    Benchmark("skirmishes", {"games": 102}, {"games": 0}),
]


def main() -> None:
    names = [each.module for each in BENCHMARKS]
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(names))
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--record", type=Path, action="append", default=[], help="report on a record's model calls")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(names):
        parser.error(f"there is no benchmark {min(unknown)}; they are: {', '.join(names)}")
    wanted = arguments.names or ([] if arguments.record else names)
    if arguments.quick:
        print("At these sizes the figures, and whether they meet their targets, mean nothing.\n")
    for module, full, quick in BENCHMARKS:
        if module in wanted and (sizes := quick if arguments.quick else full):
            import_module(f"benchmarks.{module}").report(**sizes)
            print(flush=True)
    for path in arguments.record:
        import_module("benchmarks.model_use").report_record(path)


if __name__ == "__main__":
    main()
