#!/usr/bin/env python3
"""usage: check_protocol.py [CARC]. Real requests and replies fit the schema, and have no member that it lacks."""
import json
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

SCHEMA = json.loads(Path("data/schema/protocol.schema.json").read_text(encoding="utf-8"))


def closed(schema: Any) -> Any:
    """The same schema, but refusing the members that it does not name."""
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(value) for key, value in schema.items()}
    return {"additionalProperties": False} | copy if "properties" in schema else copy


def shape(value: Any) -> Any:
    """Equal for values with the same members and types, of which one is enough to check."""
    if isinstance(value, dict):
        return frozenset((key, shape(item)) for key, item in value.items() if key != "tiles_left")
    return ("list", frozenset(map(shape, value))) if isinstance(value, list) else type(value)


class Client:
    def __init__(self, program: str) -> None:
        self.engine = subprocess.Popen([program, "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        definitions = closed(SCHEMA["$defs"])
        self.validators = {name: Draft202012Validator({"$defs": definitions, "$ref": f"#/$defs/{name}"})
                           for name in definitions}
        self.seen: set[tuple[str, Any]] = set()

    def check(self, name: str, value: Any) -> None:
        if (key := (name, shape(value))) not in self.seen:
            self.seen.add(key)
            for error in self.validators[name].iter_errors(value):
                sys.exit(f"{name}, at {list(error.absolute_path)}: {error.message[:300]}")

    def ask(self, cmd: str, ok: bool = True, **members: Any) -> Any:
        assert self.engine.stdin and self.engine.stdout
        request = {"cmd": cmd} | members
        self.check(f"{cmd}-request", request)
        print(json.dumps(request), file=self.engine.stdin, flush=True)
        while "ok" not in (reply := json.loads(self.engine.stdout.readline())):
            self.check("progress", reply)
        self.check(f"{cmd}-reply" if ok else "refusal", reply)
        return reply


def play_game(client: Client, expansion: str) -> None:
    client.ask("new", rules={"players": 3, "with": [expansion]}, seed=1)
    chooser = random.Random(1)
    while not (state := client.ask("state", details=True))["over"]:
        move = chooser.choice(client.ask("legal", points=True)["moves"])
        if "spot" in move and state["step"] == "action":
            client.ask("feature", spot=move["spot"])
        client.ask("play", move=move["text"])
    for cmd in "scores", "cells", "rules", "symbols", "record":
        client.ask(cmd)
    client.ask("history", events=True, **{"from": state["moves"] - 10})


def ask_the_rest(client: Client, folder: str) -> None:
    client.ask("new", rules={"with": ["abbey-mayor"]})
    client.ask("new", game=client.ask("position")["game"], events=True, id=[1])
    client.ask("play", ok=False, move="pass")
    client.ask("play", move="draw E")
    client.ask("preview", move=client.ask("best", bot="mcts:50ms", progress=1, background=True)["move"])
    for cmd in "stop", "undo", "redo", "render", "pieces":
        client.ask(cmd)
    client.ask("analyse", bot="expert:10", progress=1, html=True)
    client.ask("seek", to=0)
    client.ask("deal")
    client.ask("fits", cell=[1, 0])
    client.ask("meta", meta={"clock": 0.1})
    client.ask("save", path=f"{folder}/game.json")
    client.ask("tiles", outlines=True)
    client.ask("render", html=True)
    client.ask("playtest", games=2)
    client.ask("play", move="resign 0")
    client.ask("state")
    client.ask("close")
    tiles = client.ask("set", set="river")["set"]
    client.ask("validate", file=tiles)
    client.ask("validate", text="{")


def main() -> None:
    Draft202012Validator.check_schema(SCHEMA)
    client = Client(sys.argv[1] if len(sys.argv) > 1 else "build/carc")
    with client.engine, tempfile.TemporaryDirectory() as folder:
        for expansion in client.ask("catalog")["expansions"]:
            play_game(client, expansion["name"])
        ask_the_rest(client, folder)
        commands = json.loads(client.engine.communicate("{}")[0])["error"].split(": ")[1].split(", ")
    offered = {choice["$ref"].split("/")[-1].removesuffix("-request") for choice in SCHEMA["oneOf"]}
    answered = {name.removesuffix("-reply") for name, _ in client.seen if name.endswith("-reply")}
    if not set(commands) == offered == answered:
        sys.exit(f"missing from the schema or from this check: {set(commands) ^ offered | offered ^ answered}")
    print(f"the schema fits {len(client.seen)} shapes of request and reply, for all {len(commands)} commands")


if __name__ == "__main__":
    main()
