// No work is lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { origin, reference, User } from "./harness.mjs";

const { game } = reference("base-1");
const upTo = (count) => ({ ...game, players: ["Ann", "Bo"], moves: game.moves.slice(0, count) });
const home = (user) => user.hit(".brand");

async function playTurn(user, action = '[data-move="pass"]') {
  for (const target of [".cell", ".choices .primary", action]) await user.hit(target);
  await user.page.locator(".cell").first().waitFor();
}

test("every game stays until it is deleted, and is listed with a picture", () =>
  User.visit("desktop", async (user, page) => {
    await user.press("Play the bot");
    await playTurn(user);
    const [address, first] = [page.url(), await user.storedGame()];
    for (let times = 0; times < 2; times++) {
      await home(user);
      await user.press("Play the bot");
    }
    await user.openTab("Game");
    await user.press("Study this game");
    for (let times = 0; times < 2; times++) {
      await user.press("Play on from here");
      await user.press("Study", "link");
    }
    await user.press("Design", "link");
    for (let times = 0; times < 2; times++) {
      await user.press("Try it", "tab");
      await user.press("Play with it");
      await page.goBack();
    }
    await home(user);
    await page.reload();
    await page.locator(".cover img").nth(8).waitFor();
    await user.audit();
    await user.hit(page.getByRole("button", { name: /^Delete/ }).first());
    await user.answer("Delete");
    await page.locator(".item").nth(8).waitFor({ state: "detached" });
    assert.equal((await user.stored()).length, 8);
    await page.goto(address);
    assert.deepEqual(await user.storedGame(), first);
  }));

test("a second tab follows; one that has missed a change keeps both versions", () =>
  User.visit("desktop", async (user, page) => {
    await user.takeUp(upTo(0));
    const twin = await user.inAnotherTab();
    await user.playAll(game.moves.slice(0, 3));
    await twin.page.locator('[data-moves-played="3"]').waitFor();
    await twin.play(game.moves[3]);
    await page.locator('[data-moves-played="4"]').waitFor();

    await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
    await user.playAll(game.moves.slice(4, 6));
    await user.stored();
    await twin.press("Undo");
    await twin.page.getByText("Both versions are on Home").waitFor();
    const lengths = (await twin.stored()).map(({ text }) => JSON.parse(text).moves.length);
    assert.deepEqual(lengths.sort(), [3, 6]);
  }));

test("ending asks first, Undo returns to that position, and a finished game stays finished", () =>
  User.visit("desktop", async (user, page) => {
    async function end() {
      await user.openTab("Game");
      await user.pick("End and score now", "End the game");
      await page.locator(".result").waitFor();
    }
    await user.takeUp(upTo(0), { bots: ["", "expert:level1"] });
    await playTurn(user, '[data-move^="put"]');
    const { moves } = await user.storedGame();
    await user.openTab("Game");
    await user.pick("End and score now", "Cancel");
    await end();
    await page.reload();
    await user.press("Undo");
    assert.deepEqual((await user.storedGame()).moves, moves);

    await user.takeUp(upTo(6));
    await end();
    await home(user);
    await user.press("Continue your game", "link");
    await end();
    await home(user);
    assert.deepEqual(
      (await user.stored()).map(({ over }) => over),
      [true, true],
    );
    assert.equal(await page.getByText("Continue your game").count(), 0);
  }));

test("a game by hand goes on by hand from a file, a link and Study", () =>
  User.visit(
    "desktop",
    async (user, page) => {
      await user.takeUp(upTo(3));
      await user.openTab("Game");
      const file = await user.download("Save the record");
      await user.press("Share as a link");
      await page.getByText("The link is copied").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      for (const open of [
        () => user.press("Study this game"),
        () => page.goto(link),
        () => home(user).then(() => user.upload("game.json", file)),
      ]) {
        await open();
        await user.press("Play on from here");
        assert.match(await page.locator(".prompt").textContent(), /Bo drew which tile\?/);
      }
      const studies = (await user.stored()).filter(({ kind }) => kind === "study");
      assert.deepEqual(studies.map(({ text }) => text.includes('seed"')).sort(), [false, true]);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  ));

test("a wrong tile is swapped two turns later, and the later moves stay", () =>
  User.visit("phone", async (user, page) => {
    const later = ["put meeple 1,0 road:E", "draw U", "place 2,0 0", "pass", "draw B", "place 0,1 0", "pass"];
    const moves = ["draw U", "place 1,0 0", ...later];
    await user.takeUp({ ...upTo(0), moves });
    await user.openTab("Moves");
    await user.press("Swap the tile of move 1");
    await page.getByRole("dialog").waitFor();
    assert.equal(await page.getByAltText("Tile: road south and west", { exact: true }).count(), 0);
    await user.answer("Tile: city south, road west and east");
    assert.deepEqual((await user.storedGame()).moves, ["draw D", "place 1,0 180", ...later]);
    await user.press("Undo");
    assert.deepEqual((await user.storedGame()).moves, moves);
  }));

async function goesOnUnstored(user, message) {
  await user.press("Play the bot");
  assert.match(await user.page.getByRole("alert").textContent(), message);
  await playTurn(user);
  const { moves } = JSON.parse(await user.download("Download Red and Blue"));
  assert.equal(moves.length, await user.movesPlayed());
}

test("forbidden storage is said at once, and the game goes on and is offered as a file", () => {
  const forbid = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    });
  const before = (context) => context.addInitScript(forbid);
  return User.visit("desktop", (user) => goesOnUnstored(user, /store nothing/), { before });
});

test("so is full storage", () => {
  async function before(context) {
    const tools = await context.newCDPSession(await context.newPage());
    await tools.send("Storage.overrideQuotaForOrigin", { origin: origin.slice(0, -1), quotaSize: 1 });
  }
  return User.visit("desktop", (user) => goesOnUnstored(user, /storage is full|store nothing/), { before });
});
