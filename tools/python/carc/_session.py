"""The way into the library: the catalog with its plug-ins, and sessions of the protocol."""

from __future__ import annotations

import ctypes
import json
import operator
import os
import threading
from collections.abc import Mapping
from typing import Any, Union

from . import _native
from ._errors import Diagnostic, InputError, checked, refusal
from ._native import Handle

Json = dict[str, Any]
FilePath = Union[str, "os.PathLike[str]"]


def _plain(value: object) -> object:
    """Other mappings, and NumPy's numbers and arrays, as JSON has them."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")


to_json = json.JSONEncoder(separators=(",", ":"), allow_nan=False, default=_plain).encode


def seed_or_random(seed: int | None) -> int:
    """Any whole number as the signed 64 bits that the protocol takes."""
    bits = int.from_bytes(os.urandom(8), "little") if seed is None else operator.index(seed)
    return (bits + 2**63) % 2**64 - 2**63


def c_path(path: FilePath) -> bytes:
    encoded = os.fsencode(path)
    if b"\0" in encoded:
        raise ValueError("a path cannot hold a null byte")
    return encoded


def decoded(data: bytes) -> str:
    """A file's bytes, as UTF-8 or as a byte-order mark says."""
    text = Handle(_native.text_new(None), _native.text_free)
    if not _native.text_append_decoded(text, data, len(data)):
        raise MemoryError
    try:
        return ctypes.string_at(_native.text_address(text), _native.text_length(text)).decode()
    except UnicodeDecodeError as error:
        lines = error.object[: error.start + 1].splitlines()
        line, column = len(lines), len(lines[-1][:-1].decode()) + 1
        fault = Diagnostic("error", "not-utf8", "this character is not in UTF-8", "save the file as UTF-8")
        message = f"the character at line {line}, column {column} is not in UTF-8; {fault.hint}"
        raise InputError(message, fault.code, None, [fault._replace(line=line, column=column)]) from None


def read_bytes(path: FilePath) -> bytes:
    text = Handle(_native.text_new(None), _native.text_free)
    checked(_native.text_load, text, c_path(path))
    return ctypes.string_at(_native.text_address(text), _native.text_length(text))


def _catalog_with(expansions: list[int]) -> Handle:
    catalog = Handle(_native.catalog_new(None), _native.catalog_free)
    for expansion in expansions:
        checked(_native.catalog_add, catalog, expansion)
    return catalog


# A catalog never changes once a session has it: a plug-in makes a new one.
_plugins: list[int] = []
_catalog = _catalog_with(_plugins)
_loading = threading.Lock()


def load_plugin(path: FilePath) -> None:
    """Runs a shared object's code, and adds its expansion for the games made from now on."""
    global _catalog
    with _loading:
        ctypes.CDLL(_native.PATH, ctypes.RTLD_GLOBAL)
        file = os.path.abspath(os.fsdecode(path))
        try:
            expansion = ctypes.addressof(ctypes.c_char.in_dll(ctypes.CDLL(file), "carc_plugin_2"))
        except (OSError, ValueError) as error:
            cause = str(error)
            if any(part in cause.replace(file, "") for part in ("carc_", "libcarc.")):
                cause = (
                    "it was built for another release, or does not define `carc_plugin`; "
                    "rebuild it with the headers in carc.get_include()"
                )
            raise InputError(f"cannot use the plug-in: {cause}", "bad-expansion") from None
        if expansion not in _plugins:
            _catalog = _catalog_with([*_plugins, expansion])
            _plugins.append(expansion)


class Session:
    """The protocol, as `carc engine` speaks it. Threads may share one, and take turns."""

    def __init__(self) -> None:
        self._catalog = _catalog
        self._session = Handle(_native.session_new(self._catalog, None), _native.session_free, self._catalog)
        self._reply = Handle(_native.text_new(None), _native.text_free)
        self._lock = threading.Lock()

    def request(self, cmd: str, /, **members: object) -> Json:
        """The reply to any request, without its `ok`. A refusal raises `Error`."""
        try:
            line = to_json({**members, "cmd": cmd}).encode()
        except (ValueError, RecursionError) as error:  # json.loads lets a client's NaN through
            raise InputError(f"the request cannot be written as JSON: {error}", "bad-request") from None
        with self._lock:
            _native.text_clear(self._reply)
            if not _native.session_answer(self._session, line, len(line), self._reply):
                raise MemoryError
            reply: Json = json.loads(_native.text_data(self._reply).decode())
        if not reply.pop("ok"):
            raise refusal(reply)
        return reply


def parse_record(session: Session, record: Json) -> Handle:
    """A record of the C API, for what the protocol does too slowly or not at all."""
    text = to_json(record).encode()
    return Handle(checked(_native.record_parse, session._catalog, None, text, len(text)), _native.record_free)


def read_tile_set(data: bytes) -> bytes:
    """A tile set's file as standard JSON."""
    tiles = Handle(checked(_native.tileset_parse, _catalog, None, data, len(data)), _native.tileset_free)
    text = Handle(_native.text_new(None), _native.text_free)
    if not _native.tileset_write(tiles, text):
        raise MemoryError
    return bytes(_native.text_data(text))


def catalog() -> Json:
    """The built-in sets, and every expansion with its options and figures."""
    return Session().request("catalog")
