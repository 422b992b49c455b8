import assert from "node:assert/strict";
import { test } from "node:test";
import { lastListedRoundOf } from "../../www/js/controller/state.js";
import { gameOf, playing, sentencesOf } from "./helpers.js";

const words = (controller) => sentencesOf(controller.state).join(" ");

test("no control passes until, in any view, but a program does", () => {
  for (const view of ["piles", "diagram"]) {
    const { controller, actions } = playing({ until: "2", view });
    actions.choose({ beats: true });
    for (let press = 0; press < 9; press++) actions.step();
    assert.deepEqual([controller.state.round, controller.state.halfway], [2, false]);
    assert.equal(words(controller), "Round 2. The example ends here.");
    actions.goTo(Infinity);
    assert.equal(controller.state.round, 2);
    controller.goTo(9);
    actions.step();
    assert.equal(controller.state.round, 9);
  }
});

test("Play stops at until, and from there starts again", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { controller, actions } = playing({ until: "2", round: "2" });
  actions.togglePlay();
  assert.deepEqual([controller.state.round, controller.state.playing], [0, true]);
  for (let tick = 0; tick < 4; tick++) t.mock.timers.tick(2000);
  assert.deepEqual([controller.state.round, controller.state.playing], [2, false]);
});

test("an exercise takes an answer with a 0, and gives its score at until", () => {
  const { controller, actions } = playing({ until: "2", predict: "" });
  actions.typeAnswer("19 4 0 8 9 5");
  actions.check();
  assert.match(words(controller), /^Round 1. An empty pile is no longer a pile/);
  for (const answer of ["1", "Round 0: 18 3 7 8 4 5"]) {
    actions.typeAnswer(answer);
    actions.check();
  }
  assert.equal(words(controller), "Round 2. Right at the first try: 1 of 2.");
});

test("a bad until or transcript is named, and the game is kept", () => {
  const { controller } = playing({ round: "3", until: "-1", transcript: "json" });
  const { problems, round } = controller.state;
  assert.deepEqual(
    [problems.until.key, problems.transcript.key, round],
    ["badRound", "badChoice", 3],
  );
});

test("a transcript has the command's lines, up to a round", () => {
  const game = gameOf("1 1 1");
  assert.deepEqual(game.transcript(1, "lab"), ["Start: [1, 1, 1]", "1: [3]"]);
  assert.deepEqual(game.transcript(7, "lab").slice(2), ["2: [2, 1]", "Rounds: 2"]);
  assert.deepEqual(game.transcript(2, "plain"), ["3", "2 1", "Game over after 2 rounds."]);
});

test("until takes hold during Play, whether it is ahead, behind or removed", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  for (const [before, during, stop] of [
    [null, "5", 5],
    [null, "0", 1],
    ["3", null, 39],
  ]) {
    const { controller, actions } = playing({ until: before });
    actions.togglePlay();
    controller.set({ until: during });
    for (let tick = 0; tick < 50; tick++) t.mock.timers.tick(2000);
    assert.deepEqual([controller.state.round, controller.state.playing], [stop, false]);
  }
});

test("an example of a cycle has its lines, its End and its Play up to until", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const { controller, actions } = playing({ piles: "4 3", until: "4" });
  const end = lastListedRoundOf(controller.state);
  assert.deepEqual(controller.state.game.transcript(4, "lab", { end }), [
    "Start: [4, 3]",
    "1: [3, 2, 2]",
    "2: [2, 1, 1, 3]",
    "3: [1, 2, 4]",
    "4: [1, 3, 3]",
  ]);
  actions.togglePlay();
  for (let tick = 0; tick < 9; tick++) t.mock.timers.tick(2000);
  assert.equal(controller.state.round, 4);
  actions.goTo(0);
  actions.goTo(Infinity);
  assert.equal(controller.state.round, 4);
});

test("until belongs to the example, and not to a game that the reader starts", () => {
  const moveCard = (actions) => {
    actions.choose({ hand: { by: "keys", from: 0, to: 1 } });
    actions.dropCard();
  };
  const stopsAtTwo = ({ controller, actions }) => {
    actions.goTo(0);
    for (const _ of [1, 2, 3]) actions.step();
    return controller.state.round === 2;
  };
  for (const start of [({ deal }) => deal(), ({ startFrom }) => startFrom([45]), moveCard]) {
    const tag = playing({ until: "2" });
    start(tag.actions);
    assert.equal(stopsAtTwo(tag), false);
    tag.controller.set({ until: "2" });
    assert.equal(stopsAtTwo(tag), true, "a new until is for the game on the board");
    start(tag.actions);
    tag.controller.setPiles("7 2 1");
    assert.equal(stopsAtTwo(tag), true, "a program's piles are an example");
  }
  const undone = playing({ until: "2" });
  moveCard(undone.actions);
  undone.actions.undo();
  assert.equal(stopsAtTwo(undone), true);
  const withoutExample = playing({ piles: null, until: "2" });
  withoutExample.actions.deal();
  assert.equal(stopsAtTwo(withoutExample), true);
});
