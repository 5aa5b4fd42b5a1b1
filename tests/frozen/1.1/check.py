#!/usr/bin/env python3
"""Runs the frozen files of release 1.1 against a build.

usage: check.py [BUILD-FOLDER], after `make`."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]
CARC = Path(sys.argv[1] if len(sys.argv) > 1 else TOP / "build").resolve() / "carc"
ANY_VALUE: dict[str, list[type]] = {"<string>": [str], "<number>": [int, float], "<list>": [list], "<object>": [dict]}


def require(holds: bool, problem: str) -> None:
    if not holds:
        sys.exit(f"a promise of release 1.1 is broken: {problem}")


def run(*command: str | Path, folder: Path = HERE, given: str = "") -> str:
    done = subprocess.run(command, cwd=folder, input=given, stdout=subprocess.PIPE, text=True, check=False, timeout=300)
    require(done.returncode == 0, f"{' '.join(map(str, command))} fails\n{done.stdout}")
    return done.stdout


def keeps(old: Any, new: Any) -> bool:
    if isinstance(old, dict):
        return isinstance(new, dict) and all(key in new and keeps(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and not isinstance(new, list):
        return False
    if isinstance(old, list) and old[:1] in (["<any order>"], ["<among others>"]):
        found = all(any(keeps(item, candidate) for candidate in new) for item in old[1:])
        return found and (old[0] == "<among others>" or len(new) == len(old) - 1)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    if isinstance(old, str) and old in ANY_VALUE:
        return type(new) in ANY_VALUE[old]
    return bool(old == new)


def check_files(plugin: Path) -> None:
    tiles = json.loads(run(CARC, "validate", "--json", "tiles.json"))
    require(keeps({"files": [{"valid": True, "tiles": 16}]}, tiles), f"tiles.json gives {tiles}")
    for path in [*HERE.glob("*-record.json"), *HERE.glob("*-position.json")]:
        result = json.loads(run(CARC, "--plugin", plugin, "replay", "--json", path))
        expected = {"over": True, "scores": json.loads(path.read_text())["expected_scores"]}
        require(keeps(expected, result), f"{path.name} gives {result}")


def check_choices(plugin: Path) -> None:
    """A record shows only what was played. The number of legal moves also shows what was offered and vetoed."""
    trace = map(json.loads, run(CARC, "--plugin", plugin, "replay", "--trace", "plugin-record.json").splitlines())
    expected = json.loads((HERE / "plugin-record.json").read_text())["meta"]["choices"]
    require([len(line["legal"]) for line in trace if "legal" in line] == expected, "the plug-in's legal moves differ")


def check_weights() -> None:
    """Later releases may play better, so any legal move will do. A game with an illegal one would not end."""
    bots = "expert:level3@weights.bin,expert:2@weights.bin"
    result = json.loads(run(CARC, "match", "--json", "--games", "2", "--bots", bots))
    require(result["games"] == 2, f"a match with weights.bin gives {result}")


def check_exchange(plugin: Path, work: Path) -> None:
    requests = (HERE / "requests.jsonl").read_text()
    replies = run(CARC, "--plugin", plugin, "engine", folder=work, given=requests).splitlines()
    frozen = (HERE / "replies.jsonl").read_text().splitlines()
    for line, (old, new) in enumerate(zip(frozen, replies), 1):
        require(keeps(json.loads(old), json.loads(new)), f"line {line} of replies.jsonl is now {new[:2000]}")
    require(len(replies) == len(frozen), f"there are {len(replies)} replies to {len(frozen)} requests")
    saved = json.loads(run(CARC, "replay", "--json", work / "saved.json"))
    require(saved["scores"] == [0, 4], f"the saved game gives {saved}")


def main() -> None:
    run("sha256sum", "--quiet", "-c", "SHA256SUMS")
    with tempfile.TemporaryDirectory() as work:
        source, plugin = TOP / "tests/tools/plugins/market_day.c", Path(work, "plugin.so")
        run("cc", "-std=c11", "-Wall", "-Werror", "-I", TOP / "include", "-shared", "-fPIC", source, "-o", plugin)
        check_files(plugin)
        check_choices(plugin)
        check_weights()
        check_exchange(plugin, Path(work))
    print("the frozen files of release 1.1 still work")


main()
