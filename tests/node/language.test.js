import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { translations } from "../../tools/build/languages.js";
import { inProject } from "../../tools/shell.js";
import english from "../../www/js/language/en.js";
import { translatorOf } from "../../www/js/language/translator.js";

const catalogues = await translations();
globalThis.bulgarianSolitaireLanguages = new Map(catalogues);

const factsIn = (sentence) => [...new Set(sentence.match(/(?<={)\w+/g))].sort();

test("every language has every sentence and no other, with the same facts", () => {
  assert.ok(catalogues.length >= 5);
  for (const [lang, catalogue] of catalogues) {
    assert.deepEqual(Object.keys(catalogue).sort(), Object.keys(english).sort(), lang);
    for (const [key, sentence] of Object.entries(english)) {
      assert.deepEqual(factsIn(catalogue[key]), factsIn(sentence), `${lang} ${key}`);
    }
  }
});

test("every sentence is used", () => {
  const files = readdirSync(inProject("www", "js"), { recursive: true });
  const source = files
    .filter((file) => file.endsWith(".js") && !/translations|\ben\.js/.test(file))
    .map((file) => readFileSync(inProject("www", "js", file), "utf8"))
    .concat(readFileSync(inProject("src", "wasm", "element.rs"), "utf8"))
    .join();
  assert.deepEqual(
    Object.keys(english).filter((key) => !source.includes(`"${key}"`)),
    [],
  );
});

test("plurals, lists and numbers follow the language", () => {
  for (const [lang, key, values, expected] of [
    ["en", "over", { rounds: 0 }, "Game over after 0 rounds."],
    ["fr", "over", { rounds: 0 }, "Partie finie en 0 tour."],
    ["fr", "over", { rounds: 2 }, "Partie finie en 2 tours."],
    ["de-CH", "mapTitle", { count: 89134 }, "89.134 Stellungen"],
    ["DE", "average", { average: 58.02, longest: 72 }, "58,0 Runden im Mittel, höchstens 72"],
    ["es", "now", { piles: [5] }, "Ahora, una pila de 5."],
    ["bg", "now", { piles: [5, 3, 1] }, "Сега има купчини от 5, 3 и 1."],
    ["zh-Hans", "now", { piles: [5, 3, 1] }, "现在各堆张数为5、3和1。"],
    ["sv", "now", { piles: [5, 3, 1] }, "Now piles of 5, 3 and 1."],
  ]) {
    assert.equal(translatorOf(lang)(key, values), expected);
  }
  assert.match(
    translatorOf("en")("now", { piles: Array(45).fill(1) }),
    /1, 1 and 15 more piles\.$/,
  );
});

test("a user's text stays text", () => {
  assert.match(translatorOf("en")("notANumber", { text: "{text}$&#" }), /^"{text}\$&#" is not/);
});

test("the element's script can be imported where there is no page, and does nothing", async () => {
  await import("../../www/pkg/bulgarian-solitaire.js");
  assert.equal(globalThis.customElements, undefined);
});
