"""An app of release 1.1's Python package. It needs NumPy, and a C compiler for the plug-in."""

import json
import pickle
import subprocess
import tempfile
from pathlib import Path

import carc
from carc.learn import Batch, encode

HERE = Path(__file__).parent
OPENING = ["draw U", "place 1,0 0", "put meeple 1,0 road:E", "draw E", "place 0,-1 180"]


def opened() -> carc.Game:
    game = carc.Game(["Ann", "Bo"], with_="tower", options={"farmers": False}, seed=1)
    for move in OPENING:
        game.play(move)
    return game


def look() -> None:
    game = opened()
    assert (game.players, game.player, game.step, game.moves) == (["Ann", "Bo"], 1, "action", OPENING)
    assert (game.over, game.chance, game.drawn, game.seed, len(game.warnings)) == (False, False, None, 1, 0)
    assert sorted(game.legal()) == ["pass", "put meeple 0,-1 city:S"]
    assert game.preview("put meeple city:S") == [0, 4]
    assert game.feature("0,0 road:W")["points"] == [2, 0]
    assert game.state(details=True)["figures"][0]["spot"] == "1,0 road:E"
    assert [event["tile"] for event in game.events() if event["type"] == "tile-placed"] == ["U", "E"]
    assert game.request("fits", cell=[2, 0])["dead"] is False
    assert "<svg" in game.svg() and "<html" in game.html()
    assert game.best("greedy") in game.legal()
    assert len(game.analyse("expert:1")["moves"]) == len(OPENING)
    assert [len(scores) for scores in game.playouts(3, seed=1, threads=2)] == [2, 2, 2]


def move_and_keep(folder: Path) -> None:
    game = opened()
    assert [event["points"] for event in game.play("put meeple city:S") if event["type"] == "scored"] == [4]
    assert (game.scores, game.scores_if_ended) == ([0, 4], [2, 4])
    assert game.undo() == game.redo() == "put meeple 0,-1 city:S"
    assert abs(game.odds()["draw U"] - 7 / 87) < 1e-4
    game.save(folder / "game.json")
    copies = [game.copy(), pickle.loads(pickle.dumps(game)), carc.Game.load(folder / "game.json")]
    for other in [*copies, carc.Game.from_record(game.record()), carc.Game.from_record(game.position())]:
        other.play("resign 1")
        assert (other.scores, other.ranking) == ([2, 4], [[0], [1]])
    assert game.deal().startswith("draw ")
    game.seek(1)
    assert game.drawn == "U"


def fail(folder: Path) -> None:
    errors = []
    for move in ["put meeple field:NNW", "dance"]:
        try:
            opened().play(move)
        except carc.InputError as error:
            errors.append(error)
    assert [type(error) for error in errors] == [carc.IllegalMoveError, carc.BadMoveError]
    assert (errors[0].code, errors[0].rule) == ("illegal-move", "no-farmers")
    try:
        carc.Game.load(folder / "missing.json")
    except carc.FileError as missing:
        assert isinstance(missing, carc.Error)
    else:
        raise AssertionError("a missing file was loaded")


def use_files(folder: Path) -> None:
    tiles = carc.TileSet.load(HERE / "tiles.json")
    assert (tiles.id, len(tiles), tiles["WA4"]["direction"]) == ("walled-town", 7, "SE")
    assert "<svg" in tiles.svg("WA3", 90) and carc.validate(tiles.to_dict())
    assert [(problem.severity, problem.code) for problem in carc.validate("{oops}").diagnostics] == [("error", "syntax")]
    assert len(carc.Game(3, sets=[carc.TileSet("base"), tiles], expansions=["count"]).state()["board"]) == 2
    assert "tower" in carc.catalog()["sets"]
    assert carc.Session().request("set", set="tower")["set"]["id"] == "tower"
    plugin = folder / "plugin.so"
    subprocess.run(["cc", "-I", carc.get_include(), "-shared", "-fPIC", HERE / "plugin.c", "-o", plugin], check=True)
    carc.load_plugin(plugin)
    for name in ["boxes-record.json", "minis-position.json", "plugin-record.json"]:
        assert carc.Game.load(HERE / name).scores == json.loads((HERE / name).read_text())["expected_scores"]


def learn() -> None:
    """The encoding may change with a minor release, so this takes every number from it."""
    batch = Batch(4, opened(), bots={0: "random"}, seed=1, threads=2, window=9)
    code = batch.encoding
    assert (len(batch), batch.masks.shape, batch.boards.shape) == (4, (4, code.actions), (4, 9, 9, len(code.planes)))
    assert batch.facts.shape == (4, len(code.facts)) and batch.players.tolist() == [1] * 4
    assert batch.observe(0).moves[code.blocks["pass"].first] == "pass"
    assert sorted(encode(opened()).moves.values()) == sorted(opened().legal())
    while not batch.over[0]:
        batch.step(batch.samples)
    assert batch.game(0).scores == batch.scores[0].tolist() and batch.rewards[0].sum() == 0
    batch.reset(2)
    assert not batch.over.any()


with tempfile.TemporaryDirectory() as work:
    look()
    move_and_keep(Path(work))
    fail(Path(work))
    use_files(Path(work))
    learn()
print("the Python client of release 1.1 still works")
