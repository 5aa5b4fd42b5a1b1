#!/usr/bin/env python3
"""usage: check_jcz.py FOLDER..., which have real JCloisterZone tile files and test saves, at any depth.

They may also have random-saves.jsonl.gz: whole games, each with the scores that JCloisterZone's engine gave."""
import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator, Optional

# Saves that must be refused, with words of the reason.
REFUSED = {
    "magic-portal-to-acrobats-space.jcz": "in none of the save's sets",  # its tile has since been renamed
    "fishhuts-fairy.jcz": "tiles are drawn first",  # these two force a fork after the river's course has begun
    "fishhuts-little-buildings.jcz": "tiles are drawn first",
    "courier-move-to-castle-north-then-to-castle-south.jcz": "both tiles of a castle",
    "courier-move-to-castle-north-then-to-south-tile.jcz": "both tiles of a castle",
    "courier-move-to-castle-south-then-to-south-tile.jcz": "both tiles of a castle",
}
# Saves in which JCloisterZone's wider lane for the river leaves fewer placements than our rule.
FEWER_PLACEMENTS = {"river-II-curve-placement.jcz"}

# Saves whose scores are checked, but not the choices that are open at their end.
OTHER_CHOICES = {
    "donkey-blocking-ferry-move-to-donkey.jcz",  # it names a ferry by its two sides, and not as a move
    "donkey-blocking-tunnel-completion-action-phase.jcz",  # it lists tokens by letter, and leaves out the puts
    "fishermen-as-river-rotation-of-river-fork.jcz",  # JCloisterZone draws a tile here that is no fork
}
# Where a built-in set is meant to differ from the converted file.
OTHER_ESSENCE = {
    "gq11/river": "replaces ",  # JCloisterZone takes the other spring out by itself
    "fishhuts/river": "start ",  # the springs of these two start no game
    "fishermen": "start ",
    "river/2:1": "1 RI.2/III ",  # our fork is one river
    "river/2:2": "1 RI.2/III ",
}

TABLE = Path("lib/import/jcz/known.c").read_text()
OUR_SETS = dict(re.findall(r'\{"([^"]+)", "([^"]+)", \w+, ', TABLE))
TILE_IDS = re.findall(r'\{"([^"]+)", "([^"]+)", (?:NULL|"[^"]+")\}', TABLE)
JCZ_IDS = {ours: theirs for theirs, ours in TILE_IDS}
PORTS = dict(zip("NL N NR EL E ER SL S SR WL W WR".split(), "NNW N NNE ENE E ESE SSE S SSW WSW W WNW".split()))
KINDS = {"SmallFollower": "meeple", "BigFollower": "big-meeple"}
RETURNS = {"ROBBERS_SON": "remove", "SIEGE_ESCAPE": "escape"}


def run(*command: Any, text: Optional[str] = None) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)


def essence(tileset: Any) -> set[str]:
    """What a game depends on, under JCloisterZone's ids. Which of two crossing segments is on top is not in its files."""

    def named(tile: Optional[str]) -> Optional[str]:
        return tile and JCZ_IDS.get(tile, tile)

    def segment(item: Any, tile: Any) -> str:
        cities = [other["at"] for other in tile["segments"] if other["type"] == "city" and set(other["at"]) & set(item.get("borders", []))]
        return str([item["type"], sorted(map(sorted, cities)), *(sorted(item.get(key, [])) for key in ("at", "marks", "shares"))])

    return {
        f"start {named(tileset.get('start'))}",
        f"replaces {sorted(set(tileset.get('replaces', [])) & JCZ_IDS.keys())}",
        *(f"{named(entry['tile'])} at {entry['x']},{entry['y']}" for entry in tileset.get("start-block", [])),
        *(f"{tile.get('count', 1)} {named(tile['id'])} {tile.get('direction')} {[sorted(tile.get(key, [])) for key in ('marks', 'walled')]} "
          f"{sorted(segment(item, tile) for item in tile['segments'])}" for tile in tileset["tiles"] if tile.get("count", 1)),
    }


def set_in_saves(name: str) -> Any:
    """The set that a save gets for one of JCloisterZone's: ours as it is, or adjusted."""
    setup = {"sets": {"basic:1": int(not name.startswith(("basic", "winter"))), name: 1}, "elements": {}}
    result = run("build/carc-import", "-", text=json.dumps({"players": [{}], "setup": setup, "replay": []}))
    if result.returncode != 0:
        return {"id": result.stderr, "tiles": []}
    sets = [json.loads(Path(f"data/tiles/{each}.json").read_text()) if isinstance(each, str) else each for each in json.loads(result.stdout)["sets"]]
    if name == "winter":
        return {**sets[0], "id": sets[1]["id"], "tiles": sets[0]["tiles"] + sets[1]["tiles"]}
    return sets[0 if name.startswith("basic") else 1]


def check_tiles(path: Path, compared: set[str]) -> Iterator[str]:
    names = run("build/carc-import", "--list", path).stdout.split()
    if not names:
        yield "no set is listed"
    for name in names:
        result = run("build/carc-import", "--set", name, path, *["--skip-bad"] * (name == "fishermen"))
        verdict = run("build/carc", "validate", "-", text=result.stdout)
        if result.returncode != 0 or verdict.returncode != 0:
            yield f"{name}: {result.stderr}{verdict.stdout}"
        elif name.split(":")[0] in OUR_SETS:
            ours = set_in_saves(name)
            compared.add(ours["id"])
            yield from (f"{name} differs in {line}" for line in sorted(essence(json.loads(result.stdout)) ^ essence(ours)) if not line.startswith(OTHER_ESSENCE.get(name, "\n")))


class Table:
    """A record, and the moves that are played after it."""

    def __init__(self, record: Any) -> None:
        self.record = record
        self.moves: list[str] = []

    def ask(self, command: str, *more: str) -> Any:
        requests = [{"cmd": "new", "game": {**self.record, "moves": [*self.record["moves"], *self.moves, *more]}}, {"cmd": command}]
        replies = [json.loads(line) for line in run("build/carc", "engine", text="".join(json.dumps(each) + "\n" for each in requests)).stdout.splitlines()]
        return replies[1] if replies[0]["ok"] else None

    def legal(self) -> list[str]:
        return list(self.ask("legal")["legal"])

    def offers(self, *verbs: str) -> bool:
        return any(move.split()[0] in verbs for move in self.legal())


def spots(options: str) -> Iterator[tuple[str, str]]:
    for feature, location, cell in re.findall(r"(\w+),([\w.]+),\[(\S+?)\]\}", options):
        parts = location.split(".") if re.match("[NESW][LR]", location) else set("NESW") - set(location) if location[0] == "_" else set(location)
        ports = [ours for theirs, ours in PORTS.items() if theirs in parts]
        yield cell, ":".join([feature.lower(), *ports[:1]])


def asserted_moves(line: str, phase: str) -> Iterator[str]:
    """The moves that a line of options stands for."""
    head, _, options = line.partition(" options: ")
    action, name = head.split()[0], head.split()[-1]
    if action == "Tower":
        yield from (f"tower {cell}" for cell in re.findall(r"\[(\S+?)\]", options))
    for cell, spot in spots(options):
        if action == "Meeple" and name == "Barn":
            yield f"barn {cell}"
        elif action == "Meeple":
            yield f"wagon {cell} {spot}" if phase == "WagonPhase" else f"put {KINDS.get(name, name.lower())} {cell} {spot}"
        elif action == "Tunnel":
            yield f"tunnel {cell} {spot} 1"
        else:
            yield f"{'capture' if action == 'CaptureFollower' else RETURNS.get(name, name.lower())} {cell} {spot}"


def check_placements(path: Path, table: Table, line: str) -> Iterator[str]:
    head, _, options = line.partition(" options: ")
    tile = head.split()[1]
    table.moves += [move for move in table.legal() if move.startswith("draw") and JCZ_IDS.get(move[5:], move[5:]) == tile][:1]
    theirs = {f"place {cell} {rotation}" for cell, rotations in re.findall(r"\[(\S+?)\] - \[(\S+?)\]", options) for rotation in rotations.split(",")}
    ours = set(table.legal())
    # We list only the lowest of equal rotations.
    yield from (f"{move} is not legal" for move in sorted(theirs - ours) if not table.ask("legal", move))
    if bool(ours - theirs) != (path.name in FEWER_PLACEMENTS):
        yield f"we also offer {sorted(ours - theirs)}"


def check_choices(path: Path, table: Table, assertions: list[str]) -> Iterator[str]:
    phase = next((line.split()[-1] for line in assertions if line.lower().startswith("phase is")), "")
    options = [line for line in assertions if " options: " in line]
    while phase in ("ActionPhase", "CommitActionPhase") and table.offers("ransom", "bridge"):
        table.moves.append("pass")
    if phase and (phase == "GameOverPhase") != table.ask("state")["over"]:
        yield f"the phase is not {phase}"
    elif phase == "TilePhase" and options:
        yield from check_placements(path, table, options[0])
    elif options:
        theirs = {move for line in options for move in asserted_moves(line, phase)} | ({"pass"} if "Player can pass" in assertions else set())
        yield from (f"{move} is offered on one side only" for move in sorted(theirs ^ set(table.legal())))
    elif phase == "CommitActionPhase" and len(table.legal()) > 1 and not table.offers("draw"):
        yield f"we still offer a choice: {table.legal()}"
    elif phase in (verbs := {"TilePhase": "draw", "DragonMovePhase": "dragon", "BazaarPhase": "auction"}) and not table.offers(verbs[phase]):
        yield f"we offer no {verbs[phase]}"
    elif "Player can't pass" in assertions and phase != "CommitActionPhase" and table.offers("pass"):
        # A wagon's move waits to be confirmed there, and here the next wagon is asked.
        yield from ["we offer a pass"] * (phase != "WagonPhase")


def check_save(path: Path, tile_files: list[Path]) -> Iterator[str]:
    result = run("build/carc-import", path, *(f"--tiles={each}" for each in tile_files))
    if path.name in REFUSED:
        if result.returncode != 1 or REFUSED[path.name] not in result.stderr or result.stdout:
            yield "not refused as it should be"
        return
    if result.returncode != 0:
        yield result.stderr
        return
    table = Table(json.loads(result.stdout))
    scores = dict(zip(table.record["players"], table.ask("state")["scores"]))
    assertions = json.loads(path.read_text())["test"]["assertions"]
    wanted = {found[1]: int(found[2]) for line in assertions if (found := re.match(r"(.+) has (-?\d+) point", line))}
    if not wanted.items() <= scores.items():
        yield f"scores {scores}, expected {wanted}"
    if path.name not in OTHER_CHOICES:
        yield from check_choices(path, table, assertions)


def check_game(game: Any) -> Iterator[str]:
    result = run("build/carc-import", "-", text=json.dumps(game["save"]))
    if result.returncode != 0:
        yield result.stderr
        return
    state = Table(json.loads(result.stdout)).ask("state")
    if not state["over"] or state["scores"] != game["final"]:
        yield f"scores {state['scores']}{'' if state['over'] else ' before the end'}, expected {game['final']}"


def find(pattern: str) -> list[Path]:
    return sorted(path for folder in sys.argv[1:] for path in Path(folder).rglob(pattern))


def read_games() -> Iterator[Any]:
    for path in find("random-saves.jsonl.gz"):
        with gzip.open(path, "rt") as lines:
            yield from map(json.loads, lines)


def main() -> int:
    tile_files, saves = find("*.xml"), find("*.jcz")
    compared: set[str] = set()
    found = {path: list(check_tiles(path, compared)) for path in tile_files} | {path: list(check_save(path, tile_files)) for path in saves}
    games = list(read_games())
    found |= {Path(game["name"]): list(check_game(game)) for game in games}
    problems = [f"{path.name}: {problem}" for path, each in found.items() for problem in each]
    problems += [f"the built-in set {path.stem} was compared with no file" for path in Path("data/tiles").glob("*.json") if path.stem not in compared and json.loads(path.read_text()).get("tiles")]
    refused = sum(path.name in REFUSED for path in saves)
    print(*problems, f"{len(tile_files)} tile files, {len(games)} whole games and {len(saves)} saves, {refused} of them to be refused: {sum(map(bool, found.values()))} failed", sep="\n")
    return 1 if problems or not saves else 0


if __name__ == "__main__":
    sys.exit(main())
