import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { inProject } from "../../tools/shell.js";
import init, { Solitaire } from "../../www/pkg/solitaire.js";
import { cases } from "./helpers.js";

await init();

test("known games play as recorded", () => {
  for (const { start, rounds, period, first, last } of cases("games")) {
    const game = Solitaire.new_from(start);
    assert.deepEqual(game.fate(), { rounds, period });
    const positions = [];
    while (!game.over()) {
      game.round();
      positions.push(game.piles());
    }
    assert.deepEqual(
      [positions.length, positions.slice(0, 10), game.piles()],
      [rounds, first, last],
    );
  }
});

test("known inputs are read or refused", () => {
  for (const { text, piles } of cases("inputs")) {
    if (piles) assert.deepEqual(Solitaire.parse(text).piles(), piles);
    else assert.throws(() => Solitaire.parse(text), { name: "Error" }, text);
  }
});

test("a seed gives the same deal as it does natively", () => {
  for (const { cards, seed, piles } of cases("seeds")) {
    assert.deepEqual(Solitaire.deal(cards, seed).piles(), piles);
  }
});

test("a deal without a seed is whole", () => {
  const total = (game) => game.piles().reduce((sum, pile) => sum + pile);
  assert.equal(Solitaire.parse("5 3").cards(), 8);
  assert.equal(total(Solitaire.new_random()), 45);
  assert.equal(total(Solitaire.deal(1_000_000)), 1_000_000);
});

test("arrays and typed arrays are taken, without their zeros", () => {
  for (const piles of [[3, 0, 2], Uint8Array.of(3, 0, 2), Float64Array.of(3, 0, 2)]) {
    assert.equal(`${Solitaire.new_from(piles)}`, "[3, 2]");
  }
});

test("values that wasm would wrap or round are refused", () => {
  for (const bad of [
    -1,
    1.5,
    Number.NaN,
    "3",
    2 ** 32 + 1,
    null,
    3n,
    Symbol("x"),
    Object.create(null),
  ]) {
    assert.throws(() => Solitaire.new_from([4, bad]), /A pile must be a whole number/);
    assert.throws(() => Solitaire.deal(bad), /cards must be a whole number/);
    assert.throws(() => Solitaire.deal(45, bad), /A seed must be a whole number/);
  }
  assert.throws(() => Solitaire.new_from("1 2"), /must be an array/);
  assert.throws(() => Solitaire.new_from([]), /No cards/);
  assert.throws(() => Solitaire.parse(45), /must be a string/);
});

test("use before init(), and new, say what to do instead", async () => {
  const fresh = await import("../../www/pkg/solitaire.js?fresh");
  for (const name of ["new_random", "new_from", "deal", "parse"]) {
    assert.throws(() => fresh.Solitaire[name](), /Call "await init\(\)" once before/);
  }
  assert.throws(() => new Solitaire(), /Use Solitaire.new_random\(\) or/);
  assert.ok(Solitaire.new_random() instanceof Solitaire);
});

for (const page of ["README.md", "docs/library.md"]) {
  test(`the JavaScript in ${page} prints what its comments say`, () => {
    const examples = [...readFileSync(inProject(page), "utf8").matchAll(/```js\n(.*?)```/gs)];
    assert.ok(examples.length > 0);
    for (const [, code] of examples) {
      const options = { input: code, cwd: inProject("www", "pkg"), encoding: "utf8" };
      const printed = execFileSync(process.execPath, ["--input-type=module"], options);
      const promised = code.match(/(?<=console\.log.* \/\/ ).*/g);
      assert.deepEqual(printed.trim().split("\n"), promised);
    }
  });
}

test("a value that looks like a valid number is refused by its type", () => {
  assert.throws(() => Solitaire.deal(10, 5n), /A seed must be .*, not the BigInt "5"/);
  assert.throws(() => Solitaire.deal([10]), /cards must be .*, not the object "10"/);
  assert.throws(() => Solitaire.deal("10"), /cards must be .*, not the text "10"/);
});

test("a freed game throws the message that its types give", () => {
  const game = Solitaire.new_random();
  game.free();
  const message = "null pointer passed to rust";
  assert.throws(() => game.round(), { message });
  assert.ok(readFileSync(inProject("types", "solitaire.d.ts"), "utf8").includes(`"${message}"`));
});

test("the comment in minimal.html shows how to deal 10 cards", () => {
  const page = readFileSync(inProject("www", "minimal.html"), "utf8");
  const [, call] = page.match(/new_random\(\)\); \/\/.* (Solitaire\..*)/);
  assert.equal(new Function("Solitaire", `return ${call}`)(Solitaire).cards(), 10);
});
