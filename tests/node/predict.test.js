import assert from "node:assert/strict";
import { test } from "node:test";
import { VIEWS } from "../../www/js/views/index.js";
import { gameOf, playing, scene, sentencesOf, surveyOf } from "./helpers.js";

function answer(actions, text) {
  actions.typeAnswer(text);
  actions.check();
}

test("no control goes past the round that has been reached, and a program's commands do", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { controller, actions } = playing({ predict: "", view: "diagram" });
  actions.choose({ beats: true });
  answer(actions, "19 4 8 9 5");
  answer(actions, "45");
  for (const move of [
    () => actions.goTo(30),
    () => actions.goTo(Infinity),
    actions.step,
    actions.togglePlay,
  ]) {
    actions.goTo(0);
    move();
    for (let tick = 0; tick < 5; tick++) t.mock.timers.tick(1100);
    assert.deepEqual([controller.state.reached, controller.state.halfway], [1, false]);
  }
  controller.goTo(30);
  assert.equal(controller.state.round, 30);
});

test("switching Predict on hides the rounds that were seen before", () => {
  const { controller, actions } = playing({ round: "39" });
  actions.goTo(0);
  controller.set({ predict: "" });
  actions.goTo(Infinity);
  assert.equal(controller.state.round, 0);
});

test("nothing that a view shows or says depends on what lies ahead", async () => {
  const survey = { ...(await surveyOf(10, "map")), ...(await surveyOf(10, "lengths")) };
  const game = gameOf("7 2 1");
  // The same game up to round 1, with another future.
  const other = Object.assign(gameOf("7 2 1"), { rounds: game.rounds + 3 });
  other.energy = (round) => game.energy(round === other.rounds ? round : Math.min(round, 1));
  for (const [name, view] of Object.entries(VIEWS)) {
    const [shown, otherShown] = [game, other].map((each) => {
      const at = scene(each, 1, 0, { ...survey, lastVisibleRound: 1 });
      return JSON.stringify([view.backdrop?.(at), view.shapes(at), view.describe(at)]);
    });
    assert.equal(shown, otherShown, name);
    assert.doesNotMatch(shown, /5 3 2|5, 3 and 2|5, 2 and 3/, name);
  }
});

test("a double press is one round, and the end tells the score", (t) => {
  t.mock.timers.enable({ apis: ["Date"] });
  const { controller, actions } = playing({ piles: "1 1 1 1 1 1", predict: "" });
  answer(actions, "6");
  actions.check();
  assert.deepEqual(sentencesOf(controller.state)[0], "Round 1.");
  t.mock.timers.tick(1000);
  actions.step();
  actions.showMe();
  actions.showMe();
  assert.equal(controller.state.round, 2);
  answer(actions, "x");
  answer(actions, "4 2");
  answer(actions, "3 3");
  assert.deepEqual(controller.state.answer, { round: 4, right: false });
  answer(actions, "1 2 3");
  assert.deepEqual(sentencesOf(controller.state), [
    "Game over after 4 rounds.",
    "Right at the first try: 2 of 4.",
  ]);
});
