"""CPU time for `pack check` on the small pack that `pack new` writes, beside the same with no games played."""

import os
import statistics
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.serving import PROGRAM, verdict
from gm.catalog.games import all_kits
from gm.tools.packs import start_pack

TARGET = 1.0


def report(runs: int) -> None:
    print(f"`pack check` on a small pack, CPU-seconds (median of {runs}; target {TARGET:g})")
    for kit in all_kits():
        with TemporaryDirectory() as folder:
            start_pack(kit, Path(folder), "en", whole=False)
            whole, unplayed = (
                statistics.median(_seconds(folder, *flags) for _run in range(runs)) for flags in ((), ("--games", "0"))
            )
        print(f"  {kit.title():<24} {whole:.2f}: {verdict(whole <= TARGET)}; with no games, {unplayed:.2f}")


def _seconds(*arguments: str) -> float:
    before = os.times()
    subprocess.run([PROGRAM, "pack", "check", *arguments], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system
