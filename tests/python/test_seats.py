"""Seats, hands and seeds."""

from pathlib import Path

import pytest

import carc


def test_a_seat_sees_and_does_only_its_own() -> None:
    game = carc.Game(options={"hand": 1})
    game.play("draw C")
    game.play("draw X")
    second = game.seat(1)
    assert [player["hand_tiles"] for player in second.state()["players"]] == [[None], ["X"]]
    assert second.request("state", seat=0)["players"][0]["hand_tiles"] == [None]
    assert second.record()["moves"] == ["draw unseen tile", "draw X"]
    with pytest.raises(carc.IllegalMoveError, match="not-your-move"):
        second.play("resign 0")
    with pytest.raises(carc.Error, match="forbidden"):
        second.request("undo")
    game.seat(0).play(game.seat(0).best("greedy"))
    assert game.drawn == "C"
    second.play("withdraw 1")
    assert game.ranking == [[0], [1]]


def test_whatever_json_a_client_sends_is_refused_as_an_error_of_ours() -> None:
    deep: list[object] = []
    for _ in range(50_000):
        deep = [deep]
    for odd in (float("nan"), deep):
        with pytest.raises(carc.InputError, match="bad-request"):
            carc.Game().seat(0).request("play", move=odd)


def test_a_saved_game_keeps_its_deal_and_a_shared_record_does_not(tmp_path: Path) -> None:
    game = carc.Game()
    game.deal()
    game.save(tmp_path / "game.json")
    loaded, shared = carc.Game.load(tmp_path / "game.json"), carc.Game.from_record(game.record())
    assert (loaded.seed, loaded.reshuffled) == (game.seed, False)
    assert shared.seed != game.seed
    assert shared.reshuffled
