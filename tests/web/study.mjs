import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { carc, devices, origin, reference, User } from "./harness.mjs";

const { game } = reference("base-1");
const record = { ...game, moves: game.moves.slice(0, 24) };

for (const device of Object.keys(devices))
  test(`${device}: a record is opened, analysed, saved, shared and played on`, () =>
    User.visit(
      device,
      async (user, page) => {
        await user.press("Study", "link");
        await user.upload("game.json", JSON.stringify(record));
        await user.press("First move");
        await user.press("Next move");
        await user.hit(".frame");
        await page.keyboard.press("ArrowRight");
        assert.equal(await user.movesPlayed(), 2);
        await user.openTab("Moves");
        await user.hit(page.locator(".log button", { hasText: /^8/ }));
        assert.equal(await user.movesPlayed(), 7);
        await user.openTab("Analysis");
        await page.locator("progress").waitFor({ state: "detached" });
        await user.hit(page.locator(".slips button", { hasText: "Place the tile" }).first());
        assert.match(await page.locator(".advice").textContent(), /^Better by \d.*; then /);
        await user.audit();
        const position = await user.movesPlayed();

        await user.openTab("Game");
        assert.deepEqual(JSON.parse(await user.download("Save the record")).moves, record.moves);
        await user.press("Share as a link");
        await user.press("Dismiss");
        const link = await page.evaluate(() => navigator.clipboard.readText());
        await page.reload();
        assert.equal(await user.movesPlayed(), position);
        assert.equal(await page.locator("progress").count(), 0);
        await user.press("Play on from here");
        assert.deepEqual((await user.storedGame()).moves, record.moves.slice(0, position));

        await page.evaluate(() => inLibrary((items) => items.clear()));
        await page.goto("about:blank");
        await page.goto(`${link}).`);
        assert.equal(await user.movesPlayed(), record.moves.length);
      },
      { permissions: ["clipboard-read", "clipboard-write"] },
    ));

test("a solved ending is marked as exact, and what comes before it is not", () =>
  User.visit("desktop", async (user, page) => {
    const before = game.moves.findLastIndex((move, i) => /^draw/.test(move) && i < game.moves.length - 28);
    const start = carc.Game.fromRecord({ ...game, moves: game.moves.slice(0, before) }).position();
    await user.press("Study", "link");
    await user.upload("ending.json", JSON.stringify({ ...start, moves: game.moves.slice(before) }));
    await user.press("Previous move");
    await page.locator(".legend", { hasText: "Exact chance" }).waitFor();
    assert.notEqual(await user.attribute(".graph .solved", "d"), "");
    await user.press("First move");
    await user.press("Next move");
    assert.match(await page.locator(".legend").textContent(), /^Chance of winning/);
  }));

test("a position opens; a bad file or link is explained and destroys nothing", () =>
  User.visit("desktop", async (user, page) => {
    const told = (text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
    const board = [0, 1].map((x) => ({ tile: "U", cell: [x, 0], rotation: 0 }));
    await user.press("Study", "link");
    await user.upload(
      "position.json",
      JSON.stringify({ ...game, version: 2, position: { board }, moves: [] }),
    );
    await user.openTab("Game");
    assert.deepEqual([await page.locator(".laid").count(), await page.locator(".graph").count()], [2, 0]);
    await user.upload("bad.json", JSON.stringify({ ...game, moves: ["draw U", "place 9,9 0"] }));
    await told(/bad.json cannot be opened.Move 2, "place 9,9 0", is illegal: [^;]* the board\.$/);
    await user.upload("comma.json", '{"format": "carc-game",\n,}');
    await told(/The file is damaged at line 2, column 1\. Look for/);
    await user.upload("photo.png", "\x89PNG\0\0");
    await told(/It is neither a game nor a tile set/);
    await user.upload("wrong.json", JSON.stringify({ ...record, expected_scores: [99, 1] }));
    await page.getByText("The file expects the scores 99, 1").waitFor();
    for (const cut of ["game=eJyrVkrLL8pN", "game"]) {
      await page.goto(`${origin}#${cut}`);
      await told(/link cannot be opened.*cut short/);
      await user.press("Dismiss");
    }
    assert.equal((await user.stored()).length, 2);
  }));

test("other programs' files are dropped on the page, and each opens where it belongs", () =>
  User.visit("desktop", async (user, page) => {
    async function drop(path) {
      await page.evaluate(
        (bytes) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(bytes)], "file"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        },
        [...readFileSync(path)],
      );
    }
    const { importFile } = await import("../../tools/web/node_modules/carc/import.js");
    for (const path of ["tests/import/dragon.zip", "tests/import/conceded.json"]) {
      const address = page.url();
      await drop(path);
      await page.waitForURL((url) => url.href !== address);
      assert.deepEqual((await user.storedGame()).moves, importFile(readFileSync(path)).record.moves);
    }
    await drop("tests/import/tiles.xml");
    await page.locator(".shelf img").first().waitFor();
  }));
