#!/usr/bin/env python3
"""usage: compare_replies.py FROZEN < NEW. New replies may add members, reword text and reorder sets."""
import json
import sys
from pathlib import Path
from typing import Any

WORDING = {"text", "error", "message", "hint"}
UNORDERED = {"legal", "spots", "tiles", "cities"}


def keeps(old: Any, new: Any, key: str = "") -> bool:
    if key in WORDING:
        return isinstance(new, str)
    if isinstance(old, dict):
        return isinstance(new, dict) and all(name in new and keeps(value, new[name], name) for name, value in old.items())
    if isinstance(old, list) and key in UNORDERED:
        return sorted(old) == sorted(new)
    if isinstance(old, list):
        return len(old) == len(new) and all(map(keeps, old, new))
    return bool(old == new)


frozen = [json.loads(line) for line in Path(sys.argv[1]).read_text().splitlines()]
sys.exit(0 if keeps(frozen, [json.loads(line) for line in sys.stdin]) else "the protocol's replies have changed")
