import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Session } from "carc";

test("a seat sees and does only its own, whatever a client sends", () => {
  const game = Game.create({ options: { hand: 1 } });
  game.play("draw C");
  game.play("draw X");
  const second = game.seat(1);
  const hands = (state) => state.players.map((player) => player.hand_tiles);
  assert.deepEqual(hands(second.state()), [[null], ["X"]]);
  assert.deepEqual(hands(second.answer({ cmd: "state", seat: 0 })), [[null], ["X"]]);
  assert.ok(!("dealer_seed" in second.record({ seed: true })));
  assert.equal(second.answer({ cmd: "play", move: "resign 0" }).rule, "not-your-move");
  for (const cmd of ["new", "close", "undo"])
    assert.equal(second.answer({ cmd }).code, "forbidden");
  for (const odd of [null, 7, [], { cmd: 1 }]) assert.equal(second.answer(odd).code, "bad-request");
  assert.equal(game.seat(0).answer({ cmd: "play", move: "choose C", id: 5 }).id, 5);
  assert.equal(game.state().drawn, "C");
});

test("no request makes a seat throw, search for ever, or give a reply that cannot be sent", () => {
  const game = Game.create();
  game.deal();
  const seat = game.seat(0);
  const nested = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
  for (const member of ["id", "cmd", "move"]) {
    const reply = JSON.stringify(seat.answer({ cmd: "cells", [member]: nested(50_000) }));
    assert.equal(JSON.parse(reply).code, "too-large");
  }
  assert.equal(seat.answer({ cmd: "cells", id: 3, more: nested(68) }).id, 3);
  assert.ok(seat.answer({ cmd: "cells", more: nested(67) }).ok);
  assert.equal(seat.answer({ cmd: "best", bot: "mcts:1000000000ms" }).stopped, true);
});

test("a seat that is undefined is not the host", () => {
  const session = new Session();
  session.request("new", { rules: {} });
  assert.throws(() => session.request("deal", { seat: undefined }), { code: "bad-request" });
  assert.throws(() => Game.create().seat(undefined).state(), { code: "bad-request" });
});

test("a game's secret owes nothing to Math.random, and only a stored record keeps it", (t) => {
  t.mock.method(Math, "random", () => 0.5);
  const game = Game.create();
  game.deal();
  assert.notEqual(game.seed, Game.create().seed);
  const stored = Game.fromRecord(JSON.stringify(game.record({ seed: true })));
  assert.deepEqual([stored.seed, stored.reshuffled], [game.seed, false]);
  assert.ok(Game.fromRecord(JSON.stringify(game)).reshuffled);
  const again = Game.create({}, JSON.parse(JSON.stringify({ seed: game.seed })));
  assert.equal(again.deal().move, game.record().moves[0]);
});
