"""Moves as numbers, positions as NumPy arrays, and batches of games."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Mapping
from typing import Any, NamedTuple

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ImportError as error:
    raise ImportError("carc.learn needs NumPy: pip install numpy") from error

from . import _native
from ._errors import IllegalMoveError, InputError, checked
from ._game import Game
from ._native import Handle, whole
from ._session import parse_record, seed_or_random

__all__ = ["Batch", "Block", "Encoding", "Observation", "encode"]


class Block(NamedTuple):
    """A run of actions: an array by figure kind, row, column, slot and choice."""

    first: int
    shape: tuple[int, ...]

    @property
    def span(self) -> slice:
        return slice(self.first, self.first + int(np.prod(self.shape)))


class Observation(NamedTuple):
    """A position as one player sees it. The mask is empty unless that player decides."""

    board: NDArray[np.int8]
    facts: NDArray[np.int32]
    mask: NDArray[np.bool_]
    moves: dict[int, str]  # by action


class Encoding:
    """The numbers and names for the rules of `game`. Without one, for the two-player base game."""

    def __init__(self, game: Game | None = None, *, window: int | None = None, spares: int | None = None) -> None:
        game = game or Game()
        self._start = game.record()
        self._record = parse_record(game._session, self._start)
        self._rules = _native.game_rules(_native.record_game(self._record))
        wanted = _native.EncodingDef(
            ctypes.sizeof(_native.EncodingDef),
            0 if window is None else whole(window, "window", 1),
            0 if spares is None else whole(spares, "spares", 1),
        )
        self._handle = Handle(checked(_native.encoding_new, self._rules, wanted), _native.encoding_free, self._record)
        made = _native.Encoding.from_address(self._handle.address)
        self.players = len(self._start["players"])
        self.window: int = made.window
        self.actions: int = made.action_count
        blocks = [_native.encoding_block(self._handle.address, index).contents for index in range(made.block_count)]
        self.blocks = {block.name.decode(): Block(block.first, tuple(block.shape)) for block in blocks}
        self.planes: tuple[str, ...] = tuple(name.decode() for name in made.planes[: made.plane_count])
        self.facts: tuple[str, ...] = tuple(name.decode() for name in made.facts[: made.fact_count])

    @property
    def board_shape(self) -> tuple[int, int, int]:
        return self.window, self.window, len(self.planes)

    def _legal(self, game: int) -> dict[int, str]:
        count = _native.encoding_legal(self._handle, game, None, None, 0)
        moves, actions = (ctypes.c_uint64 * count)(), (ctypes.c_int32 * count)()
        _native.encoding_legal(self._handle, game, moves, actions, count)
        if min(actions, default=0) < 0:
            raise InputError("there are more legal moves than the spare actions can number", "too-large")
        return {action: _native.move_text(self._rules, move) for action, move in zip(actions, moves)}

    def _observe(self, game: int, player: int, decides: bool) -> Observation:
        board, facts = np.empty(self.board_shape, np.int8), np.empty(len(self.facts), np.int32)
        whole(player, "player", 0, self.players - 1)
        _native.encoding_observe(self._handle, game, int(player), board.ctypes.data, facts.ctypes.data)
        moves = self._legal(game) if decides else {}
        mask = np.zeros(self.actions, np.bool_)
        mask[list(moves)] = True
        return Observation(board, facts, mask, moves)


def encode(game: Game, *, window: int | None = None, spares: int | None = None) -> Observation:
    """One game as a batch would show it to whoever decides."""
    encoding = Encoding(game, window=window, spares=spares)
    return encoding._observe(_native.record_game(encoding._record), game.player, True)


class _Memory:
    """Shows NumPy an array of the library's, read-only, and keeps its owner alive."""

    def __init__(self, owner: Handle, address: int, dtype: str, shape: tuple[int, ...]) -> None:
        self.owner = owner
        typestr = np.dtype(dtype).str
        self.__array_interface__ = {"version": 3, "data": (address, True), "typestr": typestr, "shape": shape}


class Batch:
    """Games that start as `start` stands and step together, without the GIL. Chance moves by itself.

    `bots` names a bot for any player whose moves you do not make. The arrays go by game first. They
    are read-only and each step overwrites them, so copy what you keep.
    """

    def __init__(
        self,
        size: int,
        start: Game | None = None,
        *,
        bots: Mapping[int, str] | None = None,
        seed: int | None = None,
        threads: int = 1,
        observations: bool = True,
        window: int | None = None,
        spares: int | None = None,
    ) -> None:
        self.encoding = encoding = Encoding(start, window=window, spares=spares)
        names = (ctypes.c_char_p * encoding.players)()
        for player, bot in (bots or {}).items():
            names[whole(player, "a bot's player", 0, encoding.players - 1)] = bot.encode()
        wanted = _native.BatchDef(
            ctypes.sizeof(_native.BatchDef),
            _native.record_game(encoding._record),
            names,
            whole(size, "size", 1),
            whole(threads, "threads", 1),
            not observations,
        )
        address = checked(_native.batch_new, encoding._handle, wanted)
        self._handle = Handle(address, _native.batch_free, encoding._handle)
        self._lock = threading.Lock()
        made = _native.Batch.from_address(address)

        def shown(address: int | None, dtype: str, *shape: int) -> NDArray[Any]:
            if not address:
                return np.empty((size, 0), dtype)
            return np.asarray(_Memory(self._handle, address, dtype, (int(size), *shape)))

        self.players: NDArray[np.int32] = shown(made.players, "int32")
        self.masks: NDArray[np.bool_] = shown(made.masks, "bool", encoding.actions)
        self.boards: NDArray[np.int8] = shown(made.boards, "int8", *encoding.board_shape)
        self.facts: NDArray[np.int32] = shown(made.facts, "int32", len(encoding.facts))
        self.scores: NDArray[np.int32] = shown(made.scores, "int32", encoding.players)
        self.rewards: NDArray[np.float32] = shown(made.rewards, "float32", encoding.players)
        self.over: NDArray[np.bool_] = shown(made.over, "bool")
        self.samples: NDArray[np.int32] = shown(made.samples, "int32")
        self._seeds: NDArray[np.int64] = shown(made.seeds, "int64")
        self.reset(seed)

    def __len__(self) -> int:
        return len(self.over)

    def reset(self, seed: int | None = None) -> None:
        """Begins every game again."""
        with self._lock:
            checked(_native.batch_reset, self._handle, seed_or_random(seed))

    def step(self, actions: ArrayLike) -> None:
        """Plays one action in each game; one that is over begins anew. An illegal action changes no game."""
        given = np.asarray(actions)
        if given.shape != self.over.shape or given.dtype.kind not in "iu":
            raise InputError(f"a step takes {len(self)} whole numbers, not {given.dtype} {given.shape}", "bad-value")
        numbers = np.array(given, np.int32, order="C")
        if given.dtype != np.int32 and (numbers != given).any():
            raise IllegalMoveError(f"there is no action {given[numbers != given][0]}", "illegal-move")
        with self._lock:
            checked(_native.batch_step, self._handle, numbers.ctypes.data)

    def observe(self, index: int, player: int | None = None) -> Observation:
        """A copy of one game's arrays, as any player sees it, with its legal moves as text."""
        index = range(len(self))[index]
        with self._lock:
            decider = int(self.players[index])
            player = decider if player is None else player
            return self.encoding._observe(_native.batch_game(self._handle, index), player, player == decider)

    def game(self, index: int) -> Game:
        """A copy of one game with its history, which goes on to deal the same tiles."""
        index = range(len(self))[index]
        with self._lock:
            played = (ctypes.c_uint64 * _native.batch_history(self._handle, index, None, 0))()
            _native.batch_history(self._handle, index, played, len(played))
            seed = int(self._seeds[index])
        start = self.encoding._start
        moves = start["moves"] + [_native.move_text(self.encoding._rules, move) for move in played]
        record = {key: value for key, value in start.items() if key != "expected_scores"}
        return Game.from_record({**record, "moves": moves}, seed=seed)
