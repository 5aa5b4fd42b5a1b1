#!/usr/bin/env python3
"""The schemas accept every shipped file, and refuse files with a wrong shape."""
import json
import sys
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

REFUSED = ["bad-id", "bad-value", "mid-turn", "missing-key", "newer-version", "port-kind", "unknown-set", "wrong-type"]


def load(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def main() -> int:
    validators = {}
    for path in Path("data/schema").glob("*.json"):
        schema = load(path)
        Draft202012Validator.check_schema(schema)
        if "format" in schema.get("properties", {}):
            validators[schema["properties"]["format"]["const"]] = Draft202012Validator(schema)

    def errors(document: Any) -> list[str]:
        found = [error.message for error in validators[document["format"]].iter_errors(document)]
        inline = [entry for entry in document.get("sets", []) if isinstance(entry, dict)]
        return found + [message for entry in inline for message in errors(entry)]

    shipped = [path for top in ("data/tiles", "data/games", "data/poachers", "docs/examples") for path in Path(top).glob("*.json")]
    problems = [f"{path}: {message}" for path in shipped for message in errors(load(path))]
    problems += [f"{name}: accepted" for name in REFUSED if not errors(load(Path(f"tests/diagnostics/{name}.json")))]
    others = [Path("tests/fuzz/seeds/pictures.json"), Path("tests/fuzz/seeds/positions/mixed.json"), Path("tests/diagnostics/wrong-scores.json")]
    others += [path for path in Path("tests/frozen/2.0").glob("*.json") if path.name != "page.json"]
    problems += [f"{path}: {message}" for path in others for message in errors(load(path))]
    sets = sorted(path.stem for path in Path("data/tiles").glob("*.json"))
    problems += errors({"format": "carc-game", "version": 1, "players": ["A"], "sets": sets, "moves": []})
    print("\n".join(problems) or f"the schemas accept {len(shipped)} files and refuse {len(REFUSED)}")
    return 1 if problems or not shipped else 0


if __name__ == "__main__":
    sys.exit(main())
