import assert from "node:assert/strict";
import { test } from "node:test";
import { hasChallenge, isTrying, needsHint, triesOf } from "../../www/js/controller/challenge.js";
import { report } from "../../www/js/element/parts/status.js";
import { playing, say } from "./helpers.js";

function move({ actions }, from, to) {
  actions.choose({ hand: { from, to } });
  actions.dropCard();
}

test("the best try is kept, and the third brings a hint", () => {
  const game = playing({ round: "39" });
  const seen = [
    [4, 6],
    [0, 8],
    [1, 7],
    [8, -1],
  ].map(([from, to]) => {
    move(game, from, to);
    const { state } = game.controller;
    game.actions.goTo(Infinity);
    return [state.game.rounds, triesOf(state).best, needsHint(state)];
  });
  assert.deepEqual(seen, [
    [59, 59, false],
    [1, 59, false],
    [20, 59, true],
    [72, 72, false],
  ]);
});

test("only a start that is one card from the staircase counts, and only for its deck", () => {
  const game = playing();
  move(game, 0, 5);
  assert.deepEqual(
    [triesOf(game.controller.state), isTrying(game.controller.state)],
    [undefined, false],
  );
  game.actions.goTo(Infinity);
  move(game, 0, 8);
  move(game, 3, 7);
  assert.deepEqual(triesOf(game.controller.state), { cards: 45, count: 1, best: 1 });
  assert.ok(isTrying(game.controller.state));
  game.actions.dealDeck(10);
  assert.equal(triesOf(game.controller.state), undefined);
});

test("there is no challenge where it cannot be played", () => {
  assert.ok(hasChallenge(playing({ round: "39" }).controller.state));
  for (const texts of [
    { piles: "19 4 8 10 5" },
    { piles: "1" },
    { controls: "basic" },
    { view: "diagram" },
    { predict: "" },
    { until: "50" },
  ]) {
    assert.ok(
      !hasChallenge(playing({ round: "39", ...texts }).controller.state),
      JSON.stringify(texts),
    );
  }
});

test("a longest game is named by its position, unless Predict is on", () => {
  const words = (texts) =>
    report(playing({ piles: "8 8 7 6 5 4 3 2 1 1", ...texts }).controller.state, say).join(" ");
  assert.equal(words(), "This start takes 72 rounds. No game of 45 cards is longer!");
  assert.equal(words({ round: "72" }), "Game over after 72 rounds. No game of 45 cards is longer!");
  assert.doesNotMatch(words({ predict: "", controls: "none" }), /72|longer/);
});
