#!/usr/bin/env python3
"""Runs the frozen files of release 2.0 against a build."""
import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
SUMS = HERE / "SHA256SUMS"


def output(*command: str | Path, given: str = "") -> str:
    return subprocess.check_output(command, cwd=HERE, input=given, text=True, encoding="utf-8", timeout=60)


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def is_game(path: Path) -> bool:
    return path.name.endswith(("-record.json", "-position.json"))


def result_of(carc: Path, game: Path) -> Any:
    """A record shows only what was played. The number of legal moves also shows what was offered and vetoed."""
    trace = map(json.loads, output(carc, "replay", "--trace", game).splitlines())
    choices = [len(line["legal"]) for line in trace if "legal" in line]
    return {**json.loads(output(carc, "replay", "--json", game)), "choices": choices}


def written_again(carc: Path, game: Path) -> Any:
    requests = [{"cmd": "new", "game": load(game)}, {"cmd": "record", "seed": True}]
    replies = output(carc, "engine", given="".join(json.dumps(request) + "\n" for request in requests))
    return json.loads(replies.splitlines()[-1])["game"]


def differences(carc: Path, path: Path) -> list[str]:
    """The members of the file, or of its result, that have not held."""
    if is_game(path):
        kept = {key: value for key, value in load(path).items() if key in ("players", "meta", "dealer_seed")}
        pairs = [(load(path.with_suffix(".result")), result_of(carc, path)), (kept, written_again(carc, path))]
    elif path.name.endswith(("-set.json", "-pack.json")):
        pairs = [(load(path), json.loads(output(carc, "bundle", path)))]
    else:
        pairs = []
    return [key for old, new in pairs for key in old if key != "version" and old[key] != new.get(key)]


def weights_play_well(carc: Path) -> bool:
    """Later releases may choose other moves, but a net that is misread would not win."""
    match = ["match", "--json", "--games", "10", "--seed", "1", "--bots", "expert:level4@weights.bin,greedy"]
    return bool(json.loads(output(carc, *match))["mean_margin"] > 35)


def add(carc: Path, name: str) -> None:
    path = HERE / Path(name).name
    names = [path.name]
    if path.name in SUMS.read_text().split():
        sys.exit(f"{path.name} is frozen already")
    if is_game(path):
        path.with_suffix(".result").write_text(json.dumps(result_of(carc, path)) + "\n")
        names.append(path.with_suffix(".result").name)
    SUMS.write_text(SUMS.read_text() + output("sha256sum", *names))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", nargs="?", type=Path, default=HERE.parents[2] / "build", help="the folder with carc")
    parser.add_argument("--add", nargs="+", default=[], metavar="FILE", help="freeze these files of this folder first")
    args = parser.parse_args()
    carc = args.build.resolve() / "carc"
    for name in args.add:
        add(carc, name)
    output("sha256sum", "--quiet", "-c", SUMS)
    frozen = SUMS.read_text().split()[1::2]
    problems = [f"{name}: {key} differs" for name in frozen for key in differences(carc, HERE / name)]
    problems += [f"{path.name} is not in SHA256SUMS" for path in HERE.glob("*.json") if path.name not in frozen]
    if not weights_play_well(carc):
        problems.append("weights.bin plays badly")
    if problems:
        sys.exit("\n".join(["a promise of release 2.0 is broken:", *problems]))
    print("the frozen files of release 2.0 still work")


main()
