import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../www/js/game.js";
import { pilesView } from "../../www/js/views/piles.js";
import { cardCentres, positionsUpTo, scene } from "./helpers.js";

const stacksOf = (at) => pilesView.shapes(at).filter((shape) => shape.kind === "cards");

test("a round's last frame is the next position, sorted or not", () => {
  for (const start of positionsUpTo(12)) {
    const game = new Game(start);
    for (const sorted of [false, true]) {
      const [last, next] = [scene(game, 0, 1, { sorted }), scene(game, 1, 0, { sorted })];
      assert.deepEqual(cardCentres(stacksOf(last)), cardCentres(stacksOf(next)), `${start}`);
    }
  }
});

test("the scale never shrinks, and every card stays on the board", () => {
  for (const start of ["45", "1^45", "20 5 1 9 10", "19 4 8 10 5"]) {
    const game = new Game(start);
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
  for (const t of [0, 0.5])
    assert.ok(pilesView.shapes(scene(new Game("1^5050"), 0, t)).length < 600);
});
