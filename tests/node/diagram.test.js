import assert from "node:assert/strict";
import { test } from "node:test";
import { BETWEEN_BEATS, frameOf } from "../../www/js/views/diagram/frame.js";
import { diagramView } from "../../www/js/views/diagram/index.js";
import { cardCentres, gameOf, positionsUpTo, scene, wordsOf } from "./helpers.js";

const diagram = (...parts) => diagramView.shapes(scene(...parts));
const places = (shapes) => [...new Set(cardCentres(shapes))];

test("the diagram's round begins at its position and ends at the next", () => {
  for (const piles of positionsUpTo(13)) {
    const game = gameOf(piles);
    assert.deepEqual(places(diagram(game, 0, 1e-9)), places(diagram(game, 0)), `${piles}`);
    assert.deepEqual(places(diagram(game, 0, 1)), places(diagram(game, 1)), `${piles}`);
  }
});

test("the cards that wrap round pass outside the others, which stay on their levels", () => {
  for (const piles of ["20 5 1 9 10", "1^12", "4 3 2 1"]) {
    const game = gameOf(piles);
    const { unit } = frameOf(scene(game, 0));
    const centres = (shapes) => cardCentres(shapes).map((at) => at.split(",").map(Number));
    const others = (t) => centres(diagram(game, 0, t).filter(({ fill }) => fill !== "accent"));
    const heights = (t) =>
      others(t)
        .map(([, y]) => y)
        .sort();
    for (let t = 0.01; t < BETWEEN_BEATS; t += 0.01) {
      assert.deepEqual(heights(t), heights(0.01));
      for (const [x, y] of centres(diagram(game, 0, t).filter(({ fill }) => fill === "accent"))) {
        // Cards are squares on their corners, so this is the distance at which two would touch.
        const gaps = others(t).map(
          ([otherX, otherY]) => Math.abs(x - otherX) + Math.abs(y - otherY),
        );
        assert.ok(Math.min(...gaps) > 2 * unit - 0.3, `${piles} ${t}`);
      }
    }
  }
});

test("a followed card is always drawn on one of the moving cards, and can be picked there", () => {
  for (const piles of positionsUpTo(7)) {
    const game = gameOf(piles);
    for (const centre of cardCentres(diagram(game, 0))) {
      const place = frameOf(scene(game, 0)).placeAt(centre.split(",").map(Number));
      const followed = game.follow(0, ...place);
      const marked = (t) =>
        diagram(game, 0, t, { followed }).filter(({ stroke }) => stroke === "ink");
      assert.deepEqual(cardCentres(marked(0)), [centre]);
      for (const t of [0.3, 0.8]) {
        assert.ok(places(diagram(game, 0, t)).includes(cardCentres(marked(t))[0]));
      }
    }
  }
});

test("the diagram speaks of gaps only where some are dashed", () => {
  const speaks = (piles) =>
    wordsOf(diagram(gameOf(piles), 0)).some((words) => words.includes("gaps"));
  assert.deepEqual(["7 2 1", "6 3 2 1", "5050"].map(speaks), [true, false, false]);
});

test("each row of numbers is named, on a phone too", () => {
  const words = (piles) => wordsOf(diagram(gameOf(piles), 0, 0, { width: 336, height: 300 }));
  assert.ok(["level", "cards in each pile"].every((name) => words("7 2 1").includes(name)));
  assert.ok(
    ["level", "piles: 20, 10, 9, 5, 1"].every((name) => words("20 5 1 9 10").includes(name)),
  );
});
