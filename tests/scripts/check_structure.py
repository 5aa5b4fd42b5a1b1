#!/usr/bin/env python3
"""Checks that includes and calls run one way, the exported names, and that the libraries hold no mutable global.

usage: check_structure.py [BUILD-FOLDER], after `make`."""
import re
import subprocess
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Iterator

# The private folders that each folder may include, beside its own. Public headers are open to all.
MAY_INCLUDE: dict[str, list[str]] = {
    "lib/support": [],
    "lib/tiles": ["support"],
    "lib/engine": ["support", "tiles"],
    "lib/expansions": [],
    "lib/packs": ["tiles"],
    "lib/catalog": ["support", "tiles", "engine", "packs"],
    "lib/position": ["support", "tiles", "engine"],
    "lib/record": ["support", "tiles", "engine", "catalog", "position"],
    "lib/bots": ["support"],
    "lib/render": ["support", "tiles"],
    "lib/audit": ["support", "tiles", "engine", "catalog", "position"],
    "lib/protocol": ["support", "tiles", "engine", "catalog", "position", "record", "render"],
    "lib/import": ["support", "tiles", "catalog"],
    "lib/poachers": ["support"],
    "tools/common": [],
    "tools/make": ["catalog"],
    "tools/carc": ["common"],
    "tools/poachers": ["common"],
    "tools/train": ["common", "carc", "bots", "support"],
    "tools/import": ["carc"],
}
# The engine's rooms. Each may include those before it.
ROOMS = ["model", "hooks", "board", "pieces", "filter", "scoring", "moves", "turn", "setup"]
EXPANSION_WORDS = (
    r"robber|abbot|cathedral|\binns?\b|builder|\bpigs?\b|dragon|fairy|princess|portal|\bspring\b|tower|abbey|mayor|wagon"
    r"|\bbarn|castle|bazaar|\bhills?\b|sheep|circus|acrobat|phantom|festival|\bcrop|shrine|siege|witch\b(?<!switch)|ferry|tunnel"
)
BUILD = Path(sys.argv[1] if len(sys.argv) > 1 else "build")
LIBRARIES = [f"{BUILD}/libcarc.a", f"{BUILD}/libcarc-import.a", f"{BUILD}/libpoachers.a"]

# For each file or folder, the others that it uses, each with one symbol that shows it.
Uses = dict[Path, dict[Path, str]]


def output(*command: str) -> str:
    return subprocess.check_output(command, text=True)


def may_include(path: Path, header: str) -> bool:
    area = "/".join(path.parts[:2])
    top, *rest = header.split("/")
    if area == "lib/expansions":
        return header == "box.h"
    if top == "engine" and path.parts[1:3] == ("bots", "survey"):
        return True
    if header in ("support/clock.h", "support/shares.h") and area == "tools/common":
        return True
    if area == "lib/engine" and top == "engine":
        return ROOMS.index(rest[0]) <= ROOMS.index(path.parts[2])
    return not rest or top in [path.parts[1], *MAY_INCLUDE.get(area, ["common", "bots", "support", "carc"])]


def include_problems() -> Iterator[str]:
    for path in [*Path("lib").rglob("*.[ch]"), *Path("tools").glob("*/*.[ch]")]:
        text = path.read_text()
        for header in re.findall(r'#include "(.*)"', text):
            if not may_include(path, header):
                yield f"{path} includes {header}"
        if path.parts[1] == "engine" and (word := re.search(EXPANSION_WORDS, text, re.IGNORECASE)):
            yield f"{path} names an expansion: {word[0]}"


def uses_between_files() -> Uses:
    """Of the sources that have been compiled. Programs may share a name, so the nearest definition counts."""
    defined: dict[str, list[Path]] = defaultdict(list)
    wanted: list[tuple[Path, str]] = []
    for source in sorted([*Path("lib").rglob("*.c"), *Path("tools").glob("*/*.c")]):
        compiled = BUILD / "obj" / source.with_suffix(".o")
        for line in output("nm", "-gP", str(compiled)).splitlines() if compiled.exists() else []:
            name, kind = line.split()[:2]
            if kind == "U":
                wanted.append((source, name))
            else:
                defined[name].append(source)
    uses: Uses = defaultdict(dict)
    for source, name in wanted:
        for owner in [path for path in defined[name] if path.parent == source.parent] or defined[name]:
            uses[source].setdefault(owner, name)
    return uses


def uses_between_folders(files: Uses) -> Uses:
    """Each use counts between the two entries at which the paths part, so a folder includes those inside it."""
    uses: Uses = defaultdict(dict)
    for source, owners in files.items():
        for owner, name in owners.items():
            depth = next(i for i, (ours, theirs) in enumerate(zip(source.parts, owner.parts), 1) if ours != theirs)
            uses[Path(*source.parts[:depth])].setdefault(Path(*owner.parts[:depth]), name)
    return uses


def circle_problems() -> Iterator[str]:
    uses = uses_between_folders(uses_between_files())
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
        steps = (f"{user} uses {uses[user][used]} of {used}" for user, used in zip(circle, circle[1:]))
        yield f"a circle: {'; '.join(steps)}"
        del uses[circle[-2]][circle[-1]]


def symbol_problems() -> Iterator[str]:
    symbols = [line.split() for line in output("readelf", "-sW", *LIBRARIES).splitlines()]
    defined = [row for row in symbols if len(row) == 8 and row[4] == "GLOBAL" and row[6] != "UND"]
    yield from (f"{row[7]} lacks the prefix" for row in defined if not row[7].startswith(("carc_", "poachers_")))
    public = {row[7] for row in defined if row[5] == "DEFAULT"}
    listed = set(Path("tests/exports.txt").read_text().split())
    yield from (f"{name} is exported but not in tests/exports.txt" for name in sorted(public - listed))
    yield from (f"{name} is in tests/exports.txt but not exported" for name in sorted(listed - public))
    shared = set(output("nm", "-Dj", "--defined-only", f"{BUILD}/libcarc.so").split())
    yield from (f"the shared library differs in {name}" for name in shared ^ {name for name in listed if re.match("carc_(?!import)", name)})
    for line in output("size", "-A", *LIBRARIES).splitlines():
        if re.match(r"\.t?(data|bss)(?!\.rel\.ro)\S*\s+[1-9]", line):
            yield f"a library has writable data: {line}"


problems = [*include_problems(), *circle_problems(), *symbol_problems()]
print("\n".join(problems) or "the structure holds")
sys.exit(bool(problems))
