// An app of release 1.1's JavaScript package. Its argument is the folder of the frozen files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { CarcError, Game, IllegalMoveError, preload, request, Session, usage } from "carc";

const read = (name) => readFileSync(`${process.argv[2]}/${name}`, "utf8");
const opening = ["draw U", "place 1,0 0", "put meeple 1,0 road:E", "draw E", "place 0,-1 180"];

await preload();
const game = Game.create({ players: ["Ann", "Bo"], with: ["tower"], options: { farmers: false } }, { seed: 1 });
for (const move of opening) assert.equal(game.play(move).move, move);

assert.deepEqual([game.player, game.over, game.chance, Number(game.seed), game.warnings], [1, false, false, 1, []]);
assert.deepEqual(game.legal().sort(), ["pass", "put meeple 0,-1 city:S"]);
assert.deepEqual(game.choices({ points: true }).find(({ verb }) => verb === "put").points, [0, 4]);
assert.deepEqual(game.preview("put meeple city:S"), [0, 4]);
assert.deepEqual(game.feature("0,0 road:W").points, [2, 0]);
assert.equal(game.state({ details: true }).figures[0].spot, "1,0 road:E");
assert.deepEqual(game.history({ events: true }).map(({ text }) => text), opening);
assert.equal(game.request("fits", { cell: [2, 0] }).dead, false);
assert.match(game.svg(), /<svg/);
assert.ok(game.legal().includes(game.best("expert:2", { seed: 1n })));
assert.equal(game.request("best", { bot: "mcts:600000ms" }, { cancelled: () => true }).stopped, true);
assert.equal(game.playouts(3, { seed: 1 }).length, 2);

assert.throws(
  () => game.play("put meeple field:NNW"),
  (error) => error instanceof IllegalMoveError && error.code === "illegal-move" && error.rule === "no-farmers",
);
assert.throws(
  () => Game.fromRecord("{oops}"),
  (error) => error instanceof CarcError && error.diagnostics[0].code === "syntax",
);

assert.equal(game.play("put meeple city:S").events.find(({ type }) => type === "scored").points, 4);
assert.equal(game.undo().move, "put meeple 0,-1 city:S");
assert.equal(game.redo().move, "put meeple 0,-1 city:S");
const records = [game.record(), game.position(), JSON.stringify(game)];
for (const other of [game.copy(), ...records.map((record) => Game.fromRecord(record))]) {
  other.play("resign 1");
  assert.deepEqual([other.scores, other.state().ranking], [[2, 4], [[0], [1]]]);
  other.close();
}
assert.match(game.deal().move, /^draw /);
game.seek(1);
assert.equal(game.state().drawn, "U");
assert.ok(usage().games === 1 && usage().bytes > 0);
game.close();

for (const name of ["boxes-record.json", "minis-position.json", "town-record.json"])
  assert.deepEqual(Game.fromRecord(read(name)).scores, JSON.parse(read(name)).expected_scores);
assert.equal(request("validate", { text: read("tiles.json") }).tiles, 16);

const session = new Session();
session.request("new", { table: "lobby", rules: { players: 3 } });
assert.deepEqual(JSON.parse(session.answer('{"cmd": "scores", "table": "lobby"}')).scores, [0, 0, 0]);
session.close();
console.log("the JavaScript client of release 1.1 still works");
