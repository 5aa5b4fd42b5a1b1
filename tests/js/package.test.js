import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

const { CHECKOUT } = process.env;
const packed = (name) => readFileSync(`node_modules/carc/${name}`, "utf8");

function runExamples(page) {
  const examples = [...page.matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length > 0);
  for (const [, input] of examples)
    assert.notEqual(execFileSync(process.execPath, ["--input-type=module"], { input }).length, 0);
}

test("the manual's examples run", () => runExamples(packed("README.md")));

test("the listing of a server runs", () =>
  runExamples(readFileSync(`${CHECKOUT}/docs/hosting.md`, "utf8")));

test("the project's README's example runs", () =>
  runExamples(readFileSync(`${CHECKOUT}/README.md`, "utf8")));

test("the types accept right calls and refuse wrong ones", () => {
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--lib", "es2022", "typed.ts"];
  execFileSync(`${CHECKOUT}/tools/js/node_modules/.bin/tsc`, flags, { stdio: "inherit" });
});

test("it has no dependency, and carries the notices of all that it holds", () => {
  assert.doesNotMatch(packed("package.json"), /dependencies/i);
  assert.match(
    packed("NOTICE"),
    /Robber's Son[^]*non-commercial[^]*Wells[^]*non-commercial[^]*Rich Felker/,
  );
  assert.ok(
    packed("NOTICE").includes(readFileSync(`${CHECKOUT}/build/js/jansson/LICENSE`, "utf8")),
  );
  assert.ok(packed("binary.js").includes(packed("NOTICE")));
});

test("the WebAssembly is under 400 KB gzipped, without the bot's weights", (context) => {
  const wasm = Buffer.from(/base64 = "(.*)"/.exec(packed("binary.js"))[1], "base64");
  const size = (bytes) => gzipSync(bytes, { level: 9 }).length;
  const weights = size(readFileSync(`${CHECKOUT}/data/weights/expert.bin`));
  context.diagnostic(`gzipped: ${size(wasm)} bytes, of which ${weights} are weights`);
  assert.ok(size(wasm) - weights < 400_000);
});
