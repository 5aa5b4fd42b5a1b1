// The page's checks share one process, and so one browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { origin, shutDown, site, User } from "./harness.mjs";
import "./board.mjs";
import "./play.mjs";
import "./library.mjs";
import "./frozen.mjs";
import "./touch.mjs";
import "./verbs.mjs";
import "./study.mjs";
import "./design.mjs";
import "./hosting.mjs";

after(shutDown);

test("the page links to the notices of the engine and of every library", () =>
  User.visit("desktop", async (user, page) => {
    const link = await page.getByRole("link", { name: "Notices and licences" }).getAttribute("href");
    const notices = readFileSync(join(site, link), "utf8");
    const { packages } = JSON.parse(readFileSync("tools/web/package-lock.json"));
    const libraries = Object.keys(packages).filter((folder) => folder && !packages[folder].dev);
    assert.ok(libraries.includes("node_modules/preact"));
    for (const folder of libraries) {
      const file = readdirSync(`tools/web/${folder}`).find((name) => name.startsWith("LICENSE"));
      assert.ok(notices.includes(readFileSync(`tools/web/${folder}/${file}`, "utf8").trim()), folder);
    }
    assert.match(notices, /Robber's Son[^]*Wells[^]*non-commercial[^]*Petri Lehtinen[^]*Rich Felker/);
  }));

test("the first load is under 1 MB gzipped", async (context) => {
  const files = new Set();
  const before = (browser) =>
    browser.on("request", (request) => request.url().startsWith(origin) && files.add(request.url()));
  await User.visit("desktop", (user) => user.press("Play the bot"), { before });
  const bytes = [...files, `${origin}worker.js`]
    .map((url) => readFileSync(join(site, url.slice(origin.length) || "index.html")))
    .reduce((sum, contents) => sum + gzipSync(contents).length, 0);
  context.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 300_000 && bytes < 1_000_000);
});
