// What the page of each release stored in a browser, and the links that it made, still open.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { origin, User } from "./harness.mjs";

const home = (user) => user.hit(".brand");

test("what release 1.1 stored moves into the library, and its link opens", async () => {
  const { storage, link } = JSON.parse(readFileSync("tests/frozen/1.1/page.json"));
  const localStorage = Object.entries({ ...storage, "carc.game.unreadable": "{spoilt" }).map(
    ([name, value]) => ({ name, value }),
  );
  const storageState = { cookies: [], origins: [{ origin: origin.slice(0, -1), localStorage }] };
  await User.visit(
    "desktop",
    async (user, page) => {
      await page.reload();
      await page.locator(".item").first().waitFor();
      const kept = localStorage.filter(({ name }) => !name.endsWith("position")).map(({ value }) => value);
      assert.deepEqual((await user.stored()).map(({ text }) => text).sort(), kept.sort());
      assert.equal(await page.evaluate(() => localStorage.length), 0);

      await user.press("Continue your game", "link");
      assert.equal(await user.movesPlayed(), JSON.parse(storage["carc.game"]).moves.length);
      assert.match(await page.locator(".players").textContent(), /Easy bot/);
      await user.press("Study", "link");
      await page.locator(`.game[data-moves-played="${storage["carc.study.position"]}"] .stepper`).waitFor();
      await user.press("Design", "link");
      assert.equal(await user.download("Download"), storage["carc.design"]);
      await home(user);
      await user.hit(page.getByRole("link", { name: "It cannot be read" }));
      assert.equal(await user.download("Download its file"), "{spoilt");
      await page.goto(origin + link);
      assert.deepEqual((await user.storedGame()).moves, JSON.parse(storage["carc.game"]).moves);
    },
    { storageState },
  );
});

const frozen = JSON.parse(readFileSync("tests/frozen/2.0/page.json"));
const [withHands, byHand, draft, study] = frozen.indexedDB.items;
const recordIn = ({ text }) => JSON.parse(text);

/** Fills a browser's storage as release 2.0 left it, before today's page first runs. */
async function restore(context) {
  const page = await context.newPage();
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await page.goto(`${origin}blank`);
  await page.evaluate(async ({ localStorage: entries, indexedDB: { version, items, revisions } }) => {
    Object.assign(localStorage, entries);
    const opening = indexedDB.open("carc", version);
    opening.onupgradeneeded = () => {
      const itemStore = opening.result.createObjectStore("items", { keyPath: "id" });
      const revisionStore = opening.result.createObjectStore("revisions");
      for (const item of items) itemStore.put(item);
      for (const key of revisions) revisionStore.put(true, key);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, frozen);
  await page.close();
}

test("what release 2.0 stored opens, with its Undo and Redo, its analysis and its set-up", () =>
  User.visit(
    "desktop",
    async (user, page) => {
      await page.locator(".item").nth(3).waitFor();
      await user.hit(page.getByText("Set up a game"));
      assert.equal(await page.getByLabel("Name of player 2").inputValue(), "Zoë");

      await page.goto(`${origin}#play/${withHands.id}`);
      await page.locator(".tile-choice").nth(1).waitFor();
      assert.match(await page.locator(".players").textContent(), /Beginner bot/);
      await user.openTab("Game");
      const { moves, dealer_seed: seed } = JSON.parse(await user.download("Save the record"));
      assert.deepEqual([moves, seed], [recordIn(withHands).moves, recordIn(withHands).dealer_seed]);

      await home(user);
      await page.goto(`${origin}#play/${byHand.id}`);
      await user.press("Redo");
      assert.deepEqual((await user.storedGame()).moves, byHand.future[0]);
      for (let times = 0; times < 2; times++) await user.press("Undo");
      assert.deepEqual((await user.storedGame()).moves, byHand.rewrites[0].before);

      await page.goto(`${origin}#study/${study.id}`);
      await page.locator(`.game[data-moves-played="${study.position}"] .stepper`).waitFor();
      await user.openTab("Analysis");
      const luck = await page.locator(".slips td:last-child").allTextContents();
      assert.deepEqual(
        luck,
        study.analysis.luck.map((points) => points.toFixed(1)),
      );

      await page.goto(`${origin}#design/${draft.id}`);
      assert.equal(await user.download("Download"), draft.text);
      await user.press("Redo");
      assert.match(await user.download("Download"), /"MY2"/);
      for (let times = 0; times < 2; times++) await user.press("Undo");
      assert.doesNotMatch(JSON.stringify(JSON.parse(await user.download("Download")).tiles), /apple-tree/);
    },
    { before: restore },
  ));

test("the links of release 2.0 open: a game, and an invitation with a pack", () =>
  User.visit("desktop", async (user, page) => {
    await page.goto(origin + frozen.links.game);
    assert.deepEqual((await user.storedGame()).moves, recordIn(withHands).moves);
    await page.goto(origin + frozen.links.invitation);
    await page.locator(".cell").first().waitFor();
    const { sets, expansions } = await user.storedGame();
    assert.deepEqual([sets[1].rules, expansions.includes(sets[1].id)], [recordIn(draft).rules, true]);
  }));
