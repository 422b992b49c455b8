import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../www/js/game.js";
import { Player } from "../../www/js/player.js";
import "./helpers.js";

const playerOf = (piles) => new Player(new Game(piles), { changed() {}, isWatched: () => true });

test("the state changes at once, and the picture catches up", () => {
  const player = playerOf("20 5 1 9 10");
  player.goTo(1);
  assert.deepEqual([player.piles, player.moment], [[19, 4, 8, 9, 5], { round: 0, t: 0 }]);
  player.catchUp(450);
  assert.deepEqual(player.moment, { round: 0, t: 0.5 });
  player.goTo(0);
  player.catchUp(225);
  assert.deepEqual(player.moment, { round: 0, t: 0.25 });
  assert.equal(player.catchUp(Infinity), false);
});

test("Play stops at the end, and starts again from the beginning", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const player = playerOf("1 1 1");
  player.play();
  for (let tick = 0; tick < 5; tick++) t.mock.timers.tick(1100);
  assert.deepEqual([player.round, player.playing], [2, false]);
  player.play();
  assert.deepEqual([player.round, player.playing], [0, true]);
});
