import assert from "node:assert/strict";
import { test } from "node:test";
import { pilesView } from "../../www/js/views/piles.js";
import { cardCentres, gameOf, positionsUpTo, scene, wordsOf } from "./helpers.js";

const stacksOf = (at) => pilesView.shapes(at).filter((shape) => shape.kind === "cards");

test("a round's last frame is the next position, sorted or not", () => {
  for (const start of positionsUpTo(12)) {
    const game = gameOf(start);
    for (const sorted of [false, true]) {
      const [last, next] = [scene(game, 0, 1, { sorted }), scene(game, 1, 0, { sorted })];
      assert.deepEqual(cardCentres(stacksOf(last)), cardCentres(stacksOf(next)), `${start}`);
    }
  }
});

test("the scale never shrinks, and every card stays on the board", () => {
  for (const start of ["45", "1^45", "20 5 1 9 10", "19 4 8 10 5"]) {
    const game = gameOf(start);
    let last = { width: 0, pitch: 0 };
    for (let time = 0; time < game.rounds + 12; time += 0.125) {
      const stacks = stacksOf(scene(game, Math.floor(time), time % 1));
      assert.ok(stacks[0].width >= last.width && stacks[0].pitch >= last.pitch, `${start} ${time}`);
      last = stacks[0];
      for (const { x, y, pitch, count } of stacks) {
        assert.ok(x > 0 && x < 700 && y - pitch * count > -1, `${start} ${time}`);
      }
    }
  }
});

test("the largest deck takes a few hundred shapes, not thousands", () => {
  for (const t of [0, 0.5]) assert.ok(pilesView.shapes(scene(gameOf("1^5050"), 0, t)).length < 600);
});

test("no card in flight ever passes through a pile", () => {
  const starts = [...positionsUpTo(11), "20 5 1 9 10", "1 1 30 1 1 11", "1^45", "9 1 9 1 9 16"];
  for (const [start, sorted] of starts.flatMap((piles) => [
    [piles, false],
    [piles, true],
  ])) {
    const game = gameOf(start);
    const count = game.start.length;
    for (let t = 0.01; t < 1; t += 0.02) {
      const stacks = stacksOf(scene(game, 0, t, { sorted }));
      for (const card of stacks.slice(-count)) {
        for (const pile of stacks.slice(0, count).filter((each) => each.count)) {
          const isBeside = Math.abs(card.x - pile.x) >= pile.width - 0.01;
          const isAbove = card.y <= pile.y - pile.count * pile.pitch + 0.01;
          assert.ok(isBeside || isAbove, `${start} ${sorted} ${t}`);
        }
      }
    }
  }
});

test("on the narrowest phone every pile of 45 cards has its count, clear of the others", () => {
  const deals = Array.from({ length: 12 }, (_, tall) => `${tall + 10} 1^${25 - tall} 10`);
  for (const start of ["1^45", "10 10 10 1^15", "2 1 11 2 1^6 2 1 1 5 2 4 2 2 1^4", ...deals]) {
    const game = gameOf(start);
    for (let round = 0; round < 4; round++) {
      const shapes = pilesView.shapes(scene(game, round, 0, { width: 280, movable: true }));
      const labels = shapes.filter(({ text }) => /^\d+$/.test(text));
      assert.deepEqual(wordsOf(labels).map(Number), game.at(round));
      for (const [index, label] of labels.entries()) {
        const next = labels.slice(index + 1).find(({ y }) => y === label.y);
        const room = (0.56 * label.size * (label.text + next?.text).length) / 2;
        assert.ok(!next || next.x - label.x >= room, `${start} ${round}`);
      }
    }
  }
});

test("a staircase of one card is not said to run from 1 to 1", () => {
  assert.ok(
    wordsOf(pilesView.shapes(scene(gameOf("1"), 0))).includes("the staircase: one pile of 1"),
  );
});
