#!/usr/bin/env python3
"""usage: check_jcz.py FOLDER, which has real JCloisterZone files in tiles/ and saves/."""
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional

REFUSED = {"count.xml": "City of Carcassonne", "hills_and_sheep.xml": "multi-edge", "abbey-merge.jcz": '"abbey"', "fairy-on-tile.jcz": '"fairy-placement"'}
OURS = {"basic.xml": "base", "inns_and_cathedrals.xml": "inns-cathedrals", "princess_and_dragon.xml": "princess-dragon",
        "river.xml": "river", "robbers-son.xml": "robbers-son", "traders_and_builders.xml": "traders-builders"}
UNREAD_MARKS = {"no-castle-base", "tunnel", "garden"}


def run(*command: Any, text: Optional[str] = None) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)


def essence(tileset: Any) -> list[str]:
    """The tiles and which one starts, without ids or order."""

    def part(item: Any) -> str:
        kept = {key: value for key, value in item.items() if key not in ("id", "edges", "allow", "segments", "marks")}
        return json.dumps([kept, sorted(set(item.get("marks", [])) - UNREAD_MARKS)], sort_keys=True)

    return sorted(f"{tile['id'] == tileset.get('start')} {part(tile)} {sorted(map(part, tile['segments']))}" for tile in tileset["tiles"])


def check_tiles(path: Path, converted: str) -> Optional[str]:
    for name in run("build/carc-import", "--list", path).stdout.split():
        verdict = run("build/carc", "validate", "-", text=run("build/carc-import", "--set", name, path).stdout)
        if verdict.returncode != 0:
            return f"{name}: {verdict.stdout}"
    if path.name not in OURS:
        return None
    theirs, ours = essence(json.loads(converted)), essence(json.loads(Path(f"data/tiles/{OURS[path.name]}.json").read_text()))
    return None if theirs == ours else f"differs in {set(theirs) ^ set(ours)}"


def check_save(path: Path, converted: str) -> Optional[str]:
    result = json.loads(run("build/carc", "replay", "--json", "-", text=converted).stdout)
    scores = dict(zip(result["players"], result["scores"]))
    assertions = json.loads(path.read_text())["test"]["assertions"]
    wanted = {found[1]: int(found[2]) for line in assertions if (found := re.match(r"(.+) has (-?\d+) point", line))}
    return None if wanted and wanted.items() <= scores.items() else f"scores {scores}, expected {wanted}"


def check(path: Path) -> Optional[str]:
    result = run("build/carc-import", path)
    if path.name in REFUSED:
        return None if result.returncode == 1 and REFUSED[path.name] in result.stderr and not result.stdout else "not refused as it should be"
    if result.returncode != 0:
        return result.stderr
    return (check_tiles if path.suffix == ".xml" else check_save)(path, result.stdout)


def main() -> int:
    paths = sorted([*Path(sys.argv[1]).glob("tiles/*.xml"), *Path(sys.argv[1]).glob("saves/*.jcz")])
    problems = [f"{path.name}: {problem}" for path in paths if (problem := check(path))]
    print(*problems, f"{len(paths) - len(problems)} passed, {len(problems)} failed", sep="\n")
    return 1 if problems or not paths else 0


if __name__ == "__main__":
    sys.exit(main())
