/** No export exists to cause a panic. These tests break what the wasm is entitled to assume. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withCardMoved } from "#glue";
import { inProject } from "../../tools/shell.js";
import init, { Solitaire } from "../../www/pkg/solitaire.js";
import "./helpers.js";

/** What the console is told when some work stops the wasm. */
function messageOfPanic(t, work) {
  const logged = t.mock.method(console, "error", () => {});
  assert.throws(work, WebAssembly.RuntimeError);
  return logged.mock.calls.flatMap((call) => call.arguments).join();
}

test("a panic in the element's wasm reaches the console", (t) => {
  const message = messageOfPanic(t, () => withCardMoved(Uint32Array.of(3), 7, 0));
  assert.match(message, /panicked at src.position\.rs:.*index out of bounds/s);
});

test("a panic in the library reaches the console", async (t) => {
  await init();
  t.mock.method(crypto, "getRandomValues", () => assert.fail("switched off"));
  assert.match(messageOfPanic(t, Solitaire.new_random), /no source of randomness/);
});

test("the checker's wasm starts by setting the same hook", () => {
  const wasm = readFileSync(inProject(".build", "check", "optimised.wasm"));
  const module = new WebAssembly.Module(wasm);
  const names = (entries) => entries.map(({ name }) => name).join(" ");
  assert.match(names(WebAssembly.Module.exports(module)), /__wbindgen_start/);
  assert.match(names(WebAssembly.Module.imports(module)), /__wbg_error_/);
  assert.ok(wasm.includes("panicked at "));
});
