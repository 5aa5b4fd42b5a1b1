#!/usr/bin/env python3
"""Speed as ratios within one run: medians of rounds that alternate with a reference.

The reference is a program that takes a number of games and prints its games per second first;
without one it is carc's own base game.
"""
import argparse
import json
import statistics
import subprocess
import time

EXTRA = "robbers-son,inns-cathedrals,river,traders-builders,princess-dragon"
WORK: dict[str, tuple[int, list[str]]] = {
    "base game": (30000, []),
    "with Robber's Son": (25000, ["--sets", "base,robbers-son", "--expansions", "robbers-son"]),
    "listing and checking every move": (15000, ["--checked"]),
    "all six expansions": (4000, ["--sets", f"base-gardens,{EXTRA}", "--expansions", f"abbot,{EXTRA}"]),
}


def bench(carc: str, games: int, arguments: list[str], figure: str = "games_per_second") -> float:
    output = subprocess.check_output([carc, "bench", "--json", "--games", str(games), *arguments])
    return float(json.loads(output)[figure])


def side_by_side(command: list[str], copies: int) -> float:
    start = time.monotonic()
    for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]:
        process.wait()
    return copies / (time.monotonic() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--carc", default="build/carc")
    parser.add_argument("--reference")
    parser.add_argument("--rounds", type=int, default=15)
    args = parser.parse_args()
    command = [args.reference, "30000"] if args.reference else [args.carc, "bench", "--games", "30000"]
    ratios: dict[str, list[float]] = {}

    def reference() -> float:
        return float(subprocess.check_output(command).split()[0]) if args.reference else bench(args.carc, 30000, [])

    for _ in range(args.rounds):
        for name, (games, arguments) in WORK.items():
            ratios.setdefault(name, []).append(bench(args.carc, games, arguments) / reference())
        alone = bench(args.carc, 30000, [])
        ratios.setdefault("base game, games per second", []).append(alone)
        ratios.setdefault("two threads / one", []).append(bench(args.carc, 60000, ["--threads", "2"]) / alone)
        ratios.setdefault("two references / one", []).append(side_by_side(command, 2) / side_by_side(command, 1))
        large = bench(args.carc, 3000, ["--sets", ",".join(["base"] * 10)], "nanoseconds_per_turn")
        usual = bench(args.carc, 30000, [], "nanoseconds_per_turn")
        ratios.setdefault("time per turn, ten decks / one", []).append(large / usual)
    for name, values in ratios.items():
        print(f"{name:34} {statistics.median(values):10.3f}  ({min(values):.3f} to {max(values):.3f})")


if __name__ == "__main__":
    main()
