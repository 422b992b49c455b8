import assert from "node:assert/strict";
import { test } from "node:test";
import { pilesNow } from "../../www/js/controller/state.js";
import { lagAfterMove, lagAfterTime, momentOf } from "../../www/js/element/parts/lag.js";
import { playing, say, sentencesOf } from "./helpers.js";

const sentence = ({ key, values }) => say(key, values);

function clock(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  return (ms) => {
    for (let gone = 0; gone < ms; gone += 10) t.mock.timers.tick(10);
  };
}

test("the state changes at once, and the picture catches up", () => {
  let lag = lagAfterMove(0, { round: 0 }, { round: 1 });
  assert.deepEqual(momentOf({ round: 1 }, lag), { round: 0, t: 0 });
  lag = lagAfterMove(lagAfterTime(lag, 450), { round: 1 }, { round: 0 });
  assert.deepEqual(momentOf({ round: 0 }, lag), { round: 0, t: 0.5 });
  assert.deepEqual(momentOf({ round: 0 }, lagAfterTime(lag, 225)), { round: 0, t: 0.25 });
  assert.equal(lagAfterTime(lag, Infinity), 0);
  assert.equal(lagAfterMove(lag, { round: 0 }, { round: 9 }), 0);
});

test("Play stops at the end, and starts again from the beginning", (t) => {
  const wait = clock(t);
  const { controller } = playing({ piles: "1 1 1" });
  controller.play();
  wait(5500);
  assert.deepEqual([controller.state.round, controller.state.playing], [2, false]);
  controller.play();
  assert.deepEqual([controller.state.round, controller.state.playing], [0, true]);
});

test("past the end of a deck that cycles, Play goes once round the cycle", (t) => {
  const wait = clock(t);
  const { controller, actions } = playing({ piles: "19 4 8 10 5", round: "25" });
  actions.togglePlay();
  wait(20_000);
  assert.deepEqual([controller.state.round, controller.state.reached], [35, 35]);
});

test("a change of speed takes hold at once", (t) => {
  const wait = clock(t);
  const { controller } = playing({ speed: "0.25" });
  controller.play();
  wait(100);
  controller.set({ speed: "16" });
  wait(200);
  assert.ok(controller.state.round >= 3);
});

/** The times between the rounds of a game that is played to its end. */
function intervals(t, texts, start) {
  t.mock.timers.reset();
  const wait = clock(t);
  const game = playing({ piles: "1 1 2 3 4 5 6 7 8 8", ...texts });
  const moments = [];
  game.controller.listen(() => moments.push(Date.now()));
  start(game);
  wait(90_000);
  return moments.slice(1).map((moment, index) => moment - moments[index]);
}

test("with no speed given, only the Play button quickens and slows", (t) => {
  const button = ({ actions }) => actions.togglePlay();
  const varied = intervals(t, {}, button);
  assert.equal(varied.length, 71);
  assert.ok(varied[0] === 1100 && varied[30] < 200 && varied.at(-1) > 800, `${varied}`);
  const steady = Array(71).fill(1100);
  assert.deepEqual(intervals(t, { speed: "1" }, button), steady);
  assert.deepEqual(
    intervals(t, {}, ({ controller }) => controller.play()),
    steady,
  );
});

test("bad piles are refused in the reader's own terms, and the game is kept", () => {
  for (const [text, message] of [
    ["5,050", '"5,050" is ambiguous. Write 5050 for one pile, or 5, 50 for two.'],
    ["2000000", "That is more than 5,050 cards, the most that can be drawn."],
    ["5000 51", "That is more than 5,050 cards, the most that can be drawn."],
    ["0", "No cards. A game needs at least one."],
    ["[5] [4]", '"[4]" makes this two positions. Give one, such as [5, 3].'],
    ["[5", '"[5" has a bracket without its pair. Write piles like [5, 3].'],
    ["-5", '"-5" is negative. A pile is a whole number of cards, such as 5.'],
    ["1e3", '"1e3" is not a plain number. Write it in digits alone, such as 1000.'],
  ]) {
    const { controller } = playing({ round: "3" });
    const { game } = controller.state;
    controller.setPiles(text);
    assert.equal(sentence(controller.state.problems.piles), message);
    assert.deepEqual([controller.state.game === game, controller.state.round], [true, 3]);
  }
});

test("a list that is no position is refused, and not rounded", () => {
  const { controller } = playing();
  for (const piles of [[1.5], [4, null], [Number.NaN], [], 45, [2 ** 32 + 1]]) {
    controller.setPiles(piles);
    assert.ok(controller.state.problems.piles, `${piles}`);
    assert.equal(controller.state.game.cards, 45);
  }
});

test("a card moved by hand starts a game, and the status tells its length", () => {
  const { controller, actions } = playing({ piles: "1 2 2 3 4 5 6 7 8 7" });
  const move = (from, to) => {
    actions.choose({ hand: { from, to } });
    actions.dropCard();
    return sentencesOf(controller.state).join(" ");
  };
  assert.equal(move(1, 9), "This start takes 72 rounds. No game of 45 cards is longer!");
  controller.set({ piles: "20 5 1 9 10" });
  assert.equal(move(0, 5), "This start takes 57 rounds.");
  controller.set({ piles: "5 3", sorted: "" });
  assert.equal(move(0, 1), "This start takes 2 rounds.");
  assert.deepEqual(pilesNow(controller.state), [2, 6]);
});

test("the diagram can go by beats, forwards and back", () => {
  const { controller, actions } = playing({ view: "diagram" });
  actions.choose({ beats: true });
  const stops = ["step", "step", "step", "back", "back", "back", "back"].map((move) => {
    actions[move]();
    return controller.state.round + (controller.state.halfway ? 0.5 : 0);
  });
  assert.deepEqual(stops, [0.5, 1, 1.5, 1, 0.5, 0, 0]);
});

test("settings start a game, go to a round, or keep the game in progress", () => {
  for (const [texts, outcome] of [
    [{ piles: "5 3", round: "1" }, "new game of 8 at 1"],
    [{ piles: "5 3", cards: "x" }, "new game of 8 at 3"],
    [{ piles: null, cards: "10", round: null }, "new game of 10 at 0"],
    [{ piles: null }, "new game of 45 at 3"],
    [{ cards: "45" }, "new game of 45 at 3"],
    [{ round: "7" }, "same game of 45 at 7"],
    [{ piles: null, cards: "x", round: "7" }, "same game of 45 at 3"],
    [{ piles: "x", round: "7" }, "same game of 45 at 3"],
    [{ piles: "" }, "same game of 45 at 3"],
    [{ cards: "10" }, "same game of 45 at 3"],
    [{ round: "x" }, "same game of 45 at 3"],
  ]) {
    const { controller } = playing({ round: "3" });
    const before = controller.state.game;
    controller.set(texts);
    const { game, round } = controller.state;
    const found = `${game === before ? "same" : "new"} game of ${game.cards} at ${round}`;
    assert.equal(found, outcome, JSON.stringify(texts));
  }
});

test("round can be the end, of this game or of the next", () => {
  const { controller } = playing({ round: " End" });
  const rounds = [controller.state.round];
  for (const change of [
    () => controller.set({ piles: "7 2 1" }),
    () => controller.set({ piles: "19 4 8 10 5" }),
    () => controller.deal(),
    () => controller.setPiles("1 1 1"),
    () => controller.setRound("end"),
  ]) {
    change();
    rounds.push(controller.state.round);
  }
  assert.deepEqual(rounds, [39, 3, 20, 0, 0, 2]);
});
