#!/usr/bin/env python3
"""The processor time and memory that `carc validate` takes, on generated files up to the limits.

usage: benchmark_loading.py [CARC]. It needs GNU time."""
import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROUNDS = 5
BASE = json.loads(Path("data/tiles/base.json").read_text("utf-8"))


def tile_set(count: int) -> dict[str, object]:
    usual = BASE["tiles"]
    tiles = [usual[i % len(usual)] | {"id": f"T{i}", "count": 1} for i in range(count)]
    return {"format": "carc-tiles", "version": 3, "id": "generated", "allow": ["same-tile"], "tiles": tiles}


def record(**members: object) -> dict[str, object]:
    return {"format": "carc-game", "version": 3, "players": ["Red", "Blue"], "sets": ["base"], "moves": []} | members


def files() -> dict[str, dict[str, object]]:
    return {
        "24 tiles": tile_set(24),
        "4,000 tiles": tile_set(4000),
        "a tile set with 195,000 unknown keys": tile_set(1) | {f"k{i}": 0 for i in range(195_000)},
        "a record whose moves are 283,000 empty objects": record(moves=[{}] * 283_000),
        "a tile set of 17 MB": tile_set(1) | {"description": "x" * 17_000_000},
        "a record with 1,590,000 empty objects in its meta": record(meta={"all": [{}] * 1_590_000}),
    }


def measure(carc: str, path: Path) -> tuple[float, int, int]:
    """Seconds, kilobytes and the exit status."""
    command = ["/usr/bin/time", "-f", "%U %S %M", carc, "validate", str(path)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    user, system, kilobytes = run.stderr.splitlines()[-1].split()
    return float(user) + float(system), int(kilobytes), run.returncode


def main() -> None:
    carc = sys.argv[1] if len(sys.argv) > 1 else "build/carc"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "file.json")
        for name, content in files().items():
            size = path.write_text(json.dumps(content), "utf-8")
            seconds, kilobytes, status = sorted(measure(carc, path) for _ in range(ROUNDS))[ROUNDS // 2]
            verdict = "refused" if status else "valid"
            print(f"{name:50} {size / 1e6:5.1f} MB, {verdict:7} {seconds:5.2f} s {kilobytes / 1e3:4.0f} MB of memory")


if __name__ == "__main__":
    main()
