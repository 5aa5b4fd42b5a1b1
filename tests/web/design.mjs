import assert from "node:assert/strict";
import { test } from "node:test";
import { carc, devices, User } from "./harness.mjs";

for (const device of Object.keys(devices))
  test(`${device}: a tile is designed, kept, tested and played`, () =>
    User.visit(device, async (user, page) => {
      await user.press("Design", "link");
      await user.press("New tile");
      await user.press("Edit tile MY1");
      await user.press("Delete");
      for (const [side, terrain] of [
        ["North", "city"],
        ["East", "road"],
        ["South", "road"],
      ])
        await page.getByLabel(`${side} side`).selectOption(terrain);
      await user.press("Join road E to road S");
      await user.pick("Add a mark to road E–S", "robbers son");
      await page.getByLabel("Copies").fill("3");
      await page.keyboard.press("Enter");
      await page.reload();
      await page.locator(".easel").waitFor();
      assert.equal(await page.locator(".field-number").count(), 2);
      const { MY2 } = carc.request("tiles", { set: JSON.parse(await user.download("Download")) }).tiles;
      assert.deepEqual(
        [MY2.segments.map(({ type }) => type), MY2.count],
        [["city", "road", "field", "field"], 3],
      );

      await user.audit();
      await user.press("Try it", "tab");
      await user.press("Playtest");
      await page.locator(".report").getByRole("row", { name: /MY2/ }).waitFor();
      await user.audit();
      await user.press("Play with it");
      const record = await user.storedGame();
      assert.deepEqual([record.sets[1].id, record.expansions], ["my-tiles", ["robbers-son"]]);
      await user.takeUp({ ...record, moves: [] });
      for (const move of [
        "draw U",
        "place 1,0 0",
        "put meeple 1,0 road:E",
        "draw MY2",
        "place 2,0 90",
        "remove 1,0 road:E",
      ])
        await user.play(move);
      assert.equal(await user.movesPlayed(), 6);
    }));

const inDesign = (act) =>
  User.visit("desktop", async (user, page) => {
    await user.press("Design", "link");
    await page.locator(".easel").waitFor();
    await act(user, page);
  });

/** The text of the draft on the screen, as it is stored. */
async function draftText(user) {
  const id = await user.page.evaluate(() => location.hash.split("/")[1]);
  return (await user.stored()).find((item) => item.id === id).text;
}

async function write(user, text) {
  await user.hit(".cm-content");
  await user.page.keyboard.press("Control+a");
  await user.page.keyboard.insertText(text);
}

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("the text and the drawing board keep in step, and the board keeps comments and totals", () =>
  inDesign(async (user, page) => {
    const set = (type) =>
      `// mine\n{"format": "carc-tiles", "version": 1, "id": "<b>", "totals": {"tiles": 1}, "tiles": [\n// first, and best\n{"id": "X", "fields": "auto", "segments": [{"type": "${type}", "at": ["w"]}]} /* end */]}`;
    await write(user, set("cty"));
    assert.equal(await page.locator(".cm-lintRange-error").first().textContent(), '"cty"');
    assert.match(await page.locator(".diagnostics").textContent(), /Line 4: .*did you mean "city"/);
    assert.ok(await page.locator(".easel").isVisible());
    await write(user, set("city"));
    assert.equal(await page.getByLabel("West side").inputValue(), "city");
    assert.equal(await page.locator("h1").textContent(), "<b>");

    await enter(page, "Copies", "3");
    const edited = set("city").replace(": 1}", ": 3}").replace("]} /*", '], "count": 3} /*');
    assert.equal(await draftText(user), edited);
    await user.pick("Delete", "Cancel");
    assert.equal(await user.download("Download"), edited);
  }));

test("one history covers the board and the text, in two tabs and over a reload", () =>
  inDesign(async (user, page) => {
    await page.getByLabel("South side").selectOption("city");
    const drawn = await draftText(user);
    const more = [1, 2, 3, 4, 5].map((n) => `{"id": "T${n}", "fields": "auto", "segments": []},`);
    const typed = drawn.replace('"tiles": [', `$&${more.join("")}`);
    await write(user, typed);
    await page.keyboard.type(" xy");
    await page.reload();
    await user.press("Undo");
    assert.equal((await draftText(user)).trim(), typed);

    const twin = await user.inAnotherTab();
    await twin.press("Redo");
    await page.getByText("Not valid yet").waitFor();
    await user.hit(".cm-content");
    while (await page.getByRole("button", { name: "Undo" }).isEnabled())
      await page.keyboard.press("Control+z");
    assert.equal(await page.getByLabel("South side").inputValue(), "field");
  }));

test("starting from a built-in set leaves mine; renaming and a garden lose nothing", () =>
  inDesign(async (user, page) => {
    const current = async () => JSON.parse(await draftText(user));
    await page.getByLabel("South side").selectOption("city");
    const mine = await draftText(user);
    await page.getByRole("button", { name: "Start from…" }).focus();
    for (const key of ["ArrowDown", "r"]) await page.keyboard.press(key);
    await page.getByRole("button", { name: "Add a mark to the tile" }).focus();
    for (const key of ["ArrowDown", "g"]) await page.keyboard.press(key);
    assert.deepEqual(
      (await user.stored()).map(({ text }) => text),
      [mine],
    );

    await user.pick("Start from…", "base");
    const base = await current();
    assert.equal(base.id, "my-base");
    await user.press("Edit tile C");
    for (const id of ["D", "C2", "C"]) await enter(page, "Id", id);
    assert.deepEqual(await current(), base);

    await user.pick("Start from…", "count");
    await enter(page, "Id", "GATE");
    assert.ok(carc.request("validate", { file: await current() }).valid);
    assert.ok((await current())["start-block"].some(({ tile }) => tile === "GATE"));

    for (const [set, id, rules] of [
      ["inns cathedrals", "IC7", ["Inns & Cathedrals"]],
      ["river 2", "RII11", ["The Pig Herd", "The River"]],
    ]) {
      await user.pick("Start from…", set);
      const segments = async () => (await current()).tiles.find((tile) => tile.id === id).segments;
      const before = await segments();
      await user.press(`Edit tile ${id}`);
      await user.pick("Add a building", "garden");
      await page.getByLabel("North side").selectOption("river");
      await user.answer("Cancel");
      assert.deepEqual(await segments(), [...before, { type: "garden" }]);
      await user.press("Try it", "tab");
      const ticked = await page.locator(".trial label:has(:checked)").allTextContents();
      assert.deepEqual(
        ticked.map((text) => text.trim()),
        ["with the base tiles", ...rules.map((title) => `rules of ${title}`)],
      );
    }
    await page.reload();
    assert.ok((await user.stored()).some(({ text }) => text === mine));
  }));

test("a new author makes a pack without JSON, and a friend plays it from its link", async () => {
  let link;
  const author = async (user, page) => {
    await user.press("Design", "link");
    await user.press("Set", "tab");
    await enter(page, "Name", "Orchards");
    await enter(page, "Name a new mark", "Apple tree");
    await user.pick("apple tree: tile", "road");
    await user.pick("Symbol for apple tree", "red heart");

    await user.press("Rules", "tab");
    await user.press("New rule");
    await user.pick("when: choose…", /^scoring/);
    await user.press("do: choose…");
    assert.equal(await page.getByRole("button", { name: "Throw a die" }).count(), 0);
    await user.answer(/^Add to the score/);
    await user.pick("add: choose…", /^marks/);
    await user.pick("marks: choose…", "apple tree");
    await user.pick("More about add", /^times/);
    await enter(page, "Times", "5");
    assert.match(await page.locator(".rule [role=status]").textContent(), /5 .*apple.tree/);
    await user.audit();

    await user.press("Tiles", "tab");
    await user.pick("Add a mark to road E–W", "apple tree");
    const buffer = await page.locator(".canvas").screenshot();
    await page.locator("input[accept]").setInputFiles({ name: "art.png", mimeType: "image/png", buffer });
    await page.getByText("Remove the picture").waitFor();

    await user.press("Try it", "tab");
    await user.press("Playtest");
    await page.locator(".report").waitFor();
    const [sheet] = await Promise.all([page.waitForEvent("popup"), user.press("Print")]);
    await sheet.locator("svg, img").first().waitFor({ state: "attached" });
    await sheet.close();
    await user.press("Link for a friend");
    await page.getByText("The link is copied").waitFor();
    link = await page.evaluate(() => navigator.clipboard.readText());
  };
  await User.visit("desktop", author, { permissions: ["clipboard-read", "clipboard-write"] });

  await User.visit("phone", async (user, page) => {
    await page.goto(link);
    await page.locator(".cell").first().waitFor();
    await user.openTab("Rules");
    assert.match(await page.locator(".brief").textContent(), /^Orchards.*5 .*apple.tree/);
    const record = await user.storedGame();
    assert.match(record.sets[1].tiles[0].picture, /^data:image\/jpeg/);
    const moves = ["draw MY1", "place 1,0 0", "put meeple 1,0 road:E", "end"];
    assert.deepEqual(carc.Game.fromRecord({ ...record, moves }).scores, [2 + 5, 0]);
  });
});
