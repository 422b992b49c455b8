import assert from "node:assert/strict";
import { test } from "node:test";
import { cardHeight } from "../../www/js/shapes/shapes.js";
import { pilesView } from "../../www/js/views/piles/index.js";
import { cardCentres, gameOf, positionsUpTo, scene, wordsOf } from "./helpers.js";

const stacksOf = (at) => pilesView.shapes(at).filter((shape) => shape.kind === "cards");

test("a round's last frame is the next position, sorted or not", () => {
  for (const start of positionsUpTo(12)) {
    const game = gameOf(start);
    for (const more of [{}, { sorted: true }, { glides: true }]) {
      const places = (round, t) => [...new Set(cardCentres(stacksOf(scene(game, round, t, more))))];
      assert.deepEqual(places(0, 1), places(1, 0), `${start}`);
    }
  }
});

test("cards shrink only while the piles multiply, and every card stays on the board", () => {
  for (const start of ["45", "1^45", "20 5 1 9 10", "19 4 8 10 5"]) {
    const game = gameOf(start);
    let last = Infinity;
    for (let time = 0; time < game.rounds + 12; time += 0.125) {
      const round = Math.floor(time);
      const stacks = stacksOf(scene(game, round, time % 1)).filter(
        (it) => it.count && it.alpha !== 0,
      );
      const columns = (at) => Math.max(game.extent(at).piles, game.surpluses(at).length);
      const multiplies = [round - 1, round].some((at) => at < 0 || columns(at + 1) > columns(at));
      assert.ok(multiplies || stacks[0].width >= last - 1e-9, `${start} ${time}`);
      last = stacks[0].width;
      for (const stack of stacks) {
        const top = stack.y - stack.pitch * (stack.count - 1) - cardHeight(stack);
        assert.ok(stack.x > 0 && stack.x < 700 && top > -1, `${start} ${time}`);
      }
    }
  }
});

test("on a phone every card of 45 can be counted, and has a playing card's shape", () => {
  for (const start of ["45", "1^45", "20 5 1 9 10", "23 1^22"]) {
    for (const stack of stacksOf(scene(gameOf(start), 0, 0, { width: 336, height: 300 }))) {
      assert.ok(stack.pitch >= 4 && stack.pitch < cardHeight(stack), start);
      assert.equal(cardHeight(stack), 1.4 * stack.width);
    }
  }
});

test("the largest deck takes a few hundred shapes, not thousands", () => {
  for (const t of [0, 0.5]) assert.ok(pilesView.shapes(scene(gameOf("1^5050"), 0, t)).length < 600);
});

test("each card of a round is seen apart from the others, until it comes in to land", () => {
  for (const start of ["20 5 1 9 10", "1 1 30 1 1 11", "1^45", "9 1 9 1 9 16", "5^9"]) {
    const game = gameOf(start);
    const flying = (t) => stacksOf(scene(game, 0, t)).filter(({ fill }) => fill === "accent");
    const target = flying(1)[0].x;
    for (let t = 0.01; t < 1; t += 0.02) {
      assert.equal(flying(t).length, game.start.length);
      const away = flying(t).filter(({ x, width }) => Math.abs(x - target) > 1.5 * width);
      for (const [index, card] of away.entries()) {
        for (const { x, y } of away.slice(index + 1)) {
          assert.ok(Math.hypot(card.x - x, card.y - y) > 0.6 * card.width, `${start} ${t}`);
        }
      }
    }
  }
});

test("a fast round changes no colour, and moves at an even speed", () => {
  const game = gameOf("20 5 1 9 10");
  const frames = [0.2, 0.4, 0.6, 0.8].map((t) => stacksOf(scene(game, 30, t, { glides: true })));
  for (const stacks of [...frames, stacksOf(scene(game, 5, 0, { glides: true }))]) {
    assert.ok(stacks.every(({ fill }) => fill !== "accent"));
  }
  const [a, b, c, d] = frames.map((stacks) => stacks.find(({ fill }) => fill === "stray").x);
  assert.ok(b < a && Math.abs(b - a - (d - c)) < 1e-6);
});

test("in a fast round, each count moves with its pile", () => {
  for (const start of ["20 5 1 9 10", "1 1 2 3 4 5 6 7 8 8"]) {
    for (const sorted of [false, true]) {
      for (let time = 0.125; time < 30; time += 0.25) {
        const at = scene(gameOf(start), Math.floor(time), time % 1, { glides: true, sorted });
        const piles = stacksOf(at).filter(({ fill }) => fill);
        const counts = pilesView.shapes(at).filter(({ text, alpha }) => text && alpha !== 0);
        assert.ok(counts.length >= at.game.at(at.round + 1).length - 1);
        for (const { x } of counts.filter((count) => count.x > 15 && count.x < 685)) {
          assert.ok(
            piles.some((pile) => Math.abs(pile.x - x) < 1e-6),
            `${start} ${time}`,
          );
        }
      }
    }
  }
});

test("cards that are out of place lean, and each has a dashed gap", () => {
  for (const start of positionsUpTo(15)) {
    const game = gameOf(start);
    const stacks = stacksOf(scene(game, 0));
    const leaning = stacks.filter(({ angle, fill }) => angle && fill === "stray");
    const gaps = stacks.filter(({ dashed }) => dashed);
    assert.deepEqual([leaning.length, gaps.length], Array(2).fill(game.misplaced(0)), `${start}`);
  }
  assert.deepEqual(
    [5, 30, 39].map((round) => gameOf("20 5 1 9 10").misplaced(round)),
    [0, 1, 0],
  );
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

test("a pile of 20 stands at least four times as high as a pile of 1, on any board", () => {
  for (const [width, height] of [
    [336, 290],
    [470, 220],
    [1000, 430],
    [1300, 520],
  ]) {
    const stacks = pilesView.piles(scene(gameOf("20 5 1 9 10"), 0, 0, { width, height }));
    const [tall, , short] = stacks.map((it) => cardHeight(it) + (it.count - 1) * it.pitch);
    assert.ok(tall / short >= 4, `${width}: ${tall / short}`);
  }
});

test("the counts of a large deck have a clear gap between them, at any width", () => {
  const game = gameOf(
    "39 122 308 46 342 82 302 226 156 6 182 320 267 71 61 148 798 99 31 272 118 182 2 114 135 32 102 76 67 249 95",
  );
  for (let width = 280; width < 1900; width += 20) {
    const shapes = pilesView.shapes(scene(game, 0, 0, { width, movable: true }));
    const labels = shapes.filter(({ text }) => text);
    if (width > 400) assert.deepEqual(wordsOf(labels).map(Number), game.start);
    for (const [index, { x, y, text, size }] of labels.entries()) {
      const next = labels.slice(index + 1).find((other) => other.y === y);
      const gap = next?.x - x - (0.58 * size * (text + next?.text).length) / 2;
      assert.ok(!next || gap >= (size > 10 ? 0.7 : 0.3) * size, `${width}: ${text}`);
    }
  }
});
