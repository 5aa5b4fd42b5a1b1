#!/usr/bin/env python3
"""Speed as ratios within one run: medians of rounds, in each of which the two sides alternate."""
import argparse
import json
import resource
import statistics
import subprocess
import tempfile
import time
from typing import Callable

# These have a set of their own name.
FIVE = "robbers-son,inns-cathedrals,river,traders-builders,princess-dragon"
MORE = (
    "abbey-mayor,big-top,bridges-castles,count,crop-circles,cult,ferries,festival,flying-machines,gold-mines,"
    "hills-sheep,king-robber,mage-witch,tower,tunnel,watchtowers,wind-roses"
)
SETS = f"base-gardens,besiegers,cathars,crop-circles-2,river-2,{FIVE},{MORE}"
EXPANSIONS = f"abbot,phantom,pig-herd,siege,{FIVE},{MORE}"

BASE, ROBBERS_SON, EVERYTHING = "base game", "with Robber's Son", "26 expansions"
# How many games make a round, and of what.
WORK: dict[str, tuple[int, list[str]]] = {
    BASE: (30000, []),
    ROBBERS_SON: (25000, ["--with", "robbers-son"]),
    "listing and checking every move": (15000, ["--checked"]),
    "six expansions": (3000, ["--sets", f"base-gardens,{FIVE}", "--expansions", f"abbot,{FIVE}"]),
    EVERYTHING: (400, ["--sets", ",".join(sorted(SETS.split(","))), "--expansions", EXPANSIONS]),
}
Measures = dict[str, Callable[[], float]]


def bench(carc: str, games: int, arguments: list[str]) -> dict[str, float]:
    result: dict[str, float] = json.loads(
        subprocess.check_output([carc, "bench", "--json", "--games", str(games), *arguments])
    )
    return result


def speed(carc: str, games: int, arguments: list[str]) -> float:
    return bench(carc, games, arguments)["games_per_second"]


def processor_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def cost(carc: str, games: int, arguments: list[str]) -> float:
    """The processor's seconds for a game, without those of starting."""
    command = [carc, "bench", *arguments, "--games"]
    return (processor_seconds([*command, str(games + 1)]) - processor_seconds([*command, "1"])) / games


def seconds_per_move(carc: str, games: int, arguments: list[str]) -> float:
    return cost(carc, games, arguments) * games / bench(carc, games, arguments)["moves"]


def side_by_side(command: list[str], copies: int) -> float:
    start = time.monotonic()
    for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(copies)]:
        process.wait()
    return copies / (time.monotonic() - start)


def against(carc: str, other: str) -> Measures:
    def measure(games: int, arguments: list[str]) -> Callable[[], float]:
        return lambda: cost(other, games, arguments) / cost(carc, games, arguments)

    return {f"{name} / released": measure(*work) for name, work in WORK.items()}


def rates(carc: str) -> Measures:
    def measure(games: int, arguments: list[str]) -> Callable[[], float]:
        return lambda: 1 / cost(carc, games, arguments)

    return {f"{name}, games a second": measure(*work) for name, work in WORK.items()}


def forms_of_a_rule(carc: str, folder: str) -> Measures:
    """Robber's Son from a plug-in's file and from a pack. Each takes the place of the built-in one."""
    plugin = f"{folder}/robbers_son.so"
    compiler = ["cc", "-O3", "-shared", "-fPIC", "-Iinclude", "-Dcarc_robbers_son=carc_plugin"]
    subprocess.run([*compiler, "lib/expansions/robbers_son.c", "-o", plugin], check=True)
    games, built_in = WORK[ROBBERS_SON]

    def measure(arguments: list[str]) -> Callable[[], float]:
        return lambda: cost(carc, games, built_in) / cost(carc, games, arguments)

    return {
        "as a plug-in / built in": measure(["--plugin", plugin, *built_in]),
        "as a pack / built in": measure(["--with", "docs/examples/robbers_son.json"]),
    }


def scaling(carc: str) -> Measures:
    turn = "nanoseconds_per_turn"
    ten_decks = ["--sets", ",".join(["base"] * 10)]
    alone = [carc, "bench", "--games", "30000"]
    return {
        "two threads / one": lambda: speed(carc, 60000, ["--threads", "2"]) / speed(carc, 30000, []),
        "two processes / one": lambda: side_by_side(alone, 2) / side_by_side(alone, 1),
        "time per turn, ten decks / one": lambda: bench(carc, 3000, ten_decks)[turn] / bench(carc, 30000, [])[turn],
        "time per move, 26 expansions / base game": lambda: (
            seconds_per_move(carc, *WORK[EVERYTHING]) / seconds_per_move(carc, *WORK[BASE])
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--carc", default="build/carc")
    parser.add_argument("--released", metavar="CARC", help="another build of carc, which does the same work")
    parser.add_argument("--rounds", type=int, default=11)
    args = parser.parse_args()
    folder = tempfile.TemporaryDirectory()
    measures = rates(args.carc) | scaling(args.carc) | forms_of_a_rule(args.carc, folder.name)
    if args.released:
        measures |= against(args.carc, args.released)
    rounds = [{name: measure() for name, measure in measures.items()} for _ in range(args.rounds)]
    folder.cleanup()
    for name in measures:
        values = [figures[name] for figures in rounds]
        print(f"{name:50} {statistics.median(values):10.3f}  ({min(values):.3f} to {max(values):.3f})")
    for name, (_, arguments) in WORK.items():
        print(f"{name + ', bytes a game':50} {bench(args.carc, 1, arguments)['game_bytes']:10.0f}")


if __name__ == "__main__":
    main()
