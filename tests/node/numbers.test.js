import assert from "node:assert/strict";
import { test } from "node:test";
import { readDecimal, readWholeNumber } from "../../www/js/web/numbers.js";

test("a whole number is read however its thousands and digits are typed", () => {
  const texts = ["5050", " 05050 ", "5,050", "5.050", "5 050", "5\u202f050", "5'050", "５，０５０"];
  for (const text of texts) assert.equal(readWholeNumber(text), 5050, text);
});

test("anything else is not a number", () => {
  for (const text of [
    "",
    " ",
    "4.5",
    "4,5",
    "0.500",
    "-5",
    "1e3",
    "0x10",
    "5 0",
    "50,50",
    "5 cards",
    "4²",
    "4₂",
    "④",
    "0,045",
    "005,050",
    "1,000.000",
  ]) {
    assert.ok(Number.isNaN(readWholeNumber(text)), text);
  }
});

test("a decimal may be full-width, but has no raised digit", () => {
  assert.deepEqual(["０．５", "1²", "½"].map(readDecimal), [0.5, Number.NaN, Number.NaN]);
});
