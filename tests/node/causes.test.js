import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, initSync } from "#check-glue";
import { inProject } from "../../tools/shell.js";
import { fieldsOf } from "../../www/js/wasm/structs.js";
import init, { Solitaire } from "../../www/pkg/solitaire.js";
import { run } from "../planted/solitaire.js";

initSync({ module: readFileSync(inProject(".build", "check", "optimised.wasm")) });
await init();

const DEALS = Number(process.env.DEALS ?? 20);

const TAKING = "does not give exactly one card";
const EMPTY = "an emptied pile stays";
const REMOVING = "that still has cards is removed";
const NEW_PILE = "does not get one card for each pile";
const WEAK = ["something other than the staircase", "the loop never runs"];
const STRICT = "does not pass at the first staircase";

/** For each bug, the words that are true of it. */
const TRUE_OF = {
  "loop starts at 1": ["first pile never gives", TAKING],
  "loop ends one short": ["last pile never gives", TAKING],
  "loop steps by 2": [TAKING],
  "spares piles of 1": [TAKING],
  "always lowers pile 0": [TAKING],
  "takes two": ["gives two cards", TAKING],
  "adds a card": [TAKING],
  "lowers a copy": ["no pile gives a card", TAKING],
  "removes while taking": ["the pile after an emptied one", TAKING],
  "never removes": ["never removed", EMPTY],
  "counts empty piles": ["empty piles are counted", EMPTY],
  "removes one zero": ["only one empty pile", EMPTY],
  "removes looping forwards": ["side by side", EMPTY],
  "removal stops above index 0": ["at one end", EMPTY],
  "removes index 0": ["at index 0", REMOVING],
  "removes the last pile": [REMOVING],
  "removes piles of 1": ["one card left", REMOVING],
  "forgets the new pile": ["no new pile", NEW_PILE],
  "adds the new pile first": ["one card short", NEW_PILE],
  "counts after removing": ["counted after", NEW_PILE],
  "counter starts at 1": ["one card too many", NEW_PILE],
  "counter is not reset": ["not set back", NEW_PILE],
  "keeps the first count": ["in the first round", NEW_PILE],
  "sets the counter to 1": ["always has one card", NEW_PILE],
  "overwrites the last pile": [REMOVING],
  "plays on a copy": ["nothing changes"],
  "prints before playing": ["before it is played"],
  "nine piles": ["with 9 piles.", ...WEAK],
  "nine piles, largest 9": ["9 piles and a largest of 9", ...WEAK],
  "all different": ["are all different", ...WEAK],
  "none above 9": ["no pile above 9", ...WEAK],
  "has a 1 and a 9": ["a pile of 1 and a pile of 9", ...WEAK],
  "stops after 20 rounds": ["fixed number of rounds", ...WEAK],
  "test is inverted": ["the loop never runs"],
  "wants ascending": ["wants the piles in ascending", STRICT],
  "wants descending": ["ever passes", STRICT],
  "compares by identity": ["ever passes", STRICT],
  "waits for a repeat": ["one round late", STRICT],
  "count starts at 1": ["begins at 1"],
  "count misses the last round": ["one round is not counted"],
};

function judged(output) {
  return fieldsOf(check("", output, undefined, false));
}

test("no planted bug is given a false cause, and no right run a fault", (t) => {
  const tally = { true: 0, absent: 0, false: 0, passed: 0, declined: 0, "not shown": 0 };
  const falsehoods = [];
  for (const [bug, words] of Object.entries(TRUE_OF)) {
    const before = { ...tally };
    for (let seed = 0; seed < DEALS; seed++) {
      const [deal, isLabelled] = [Solitaire.deal(45, seed).piles(), seed % 2 === 0];
      const output = run(deal, bug, isLabelled);
      const { verdict, message, cause } = judged(output);
      const unordered = (text) =>
        text
          .replace(/\b0,? /g, "")
          .split("\n")
          .map((line) => line.match(/-?\d+/g)?.sort());
      const isShown = `${unordered(output)}` !== `${unordered(run(deal, "", isLabelled))}`;
      assert.ok(isShown || verdict === "correct", `${bug} ${seed} ${message}`);
      const truth = cause ? `${words.some((each) => cause.includes(each))}` : "absent";
      const outcome = {
        wrong: truth,
        correct: isShown ? "passed" : "not shown",
        unreadable: "declined",
      }[verdict];
      tally[outcome]++;
      if (outcome === "false") falsehoods.push(`${bug}, seed ${seed}: ${cause}`);
    }
    const own = Object.entries(tally).filter(([name, count]) => count > before[name]);
    if (process.env.DEALS)
      t.diagnostic(
        `${bug}: ${own.map(([name, count]) => `${count - before[name]} ${name}`).join(", ")}`,
      );
  }
  t.diagnostic(
    `${Object.keys(TRUE_OF).length} bugs, ${DEALS} deals each: ${JSON.stringify(tally)}`,
  );
  assert.deepEqual(falsehoods, []);
  assert.ok(tally.true > 2 * (tally.absent + tally.declined));
  assert.equal(tally.passed, 0);
});
