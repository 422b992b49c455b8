import assert from "node:assert/strict";
import { test } from "node:test";
import { hasAnotherGoal, isAsking, isInPuzzle, isWin } from "../../www/js/controller/puzzle.js";
import { problemsOf } from "../../www/js/element/parts/problems.js";
import { puzzleWords } from "../../www/js/element/parts/puzzle.js";
import { report } from "../../www/js/element/parts/report.js";
import { addressSettings } from "../../www/js/page/link-settings.js";
import { answerTo } from "../../www/js/wasm/puzzle.js";
import { playing, say, sentencesOf } from "./helpers.js";

const STAIRCASE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const puzzleWith = (goal, more) => playing({ piles: null, goal: `${goal}`, ...more });

/** Moves a card between columns, counted from 1. On a staircase, those are the piles' sizes. */
function move({ actions }, from, to) {
  actions.choose({ hand: { from: from - 1, to: to - 1 } });
  actions.dropCard();
}

const question = ({ controller }) => puzzleWords(controller.state, say).join(" ");
const status = ({ controller }) => sentencesOf(controller.state).join(" ");

function problem({ controller }) {
  const { goal } = problemsOf(controller.state);
  return goal && say(goal.key, goal.values);
}

test("tries are listed, the best is kept, the third brings a hint, and a win says why", () => {
  const game = playing({ round: "39" });
  assert.equal(question(game), "Move one card. How long can you make the game last?");
  for (const [from, to, best, hasHint] of [
    [5, 7, 59, false],
    [1, 9, 59, false],
    [2, 8, 59, true],
  ]) {
    move(game, from, to);
    assert.match(question(game), RegExp(`Best so far: ${best} of 72$`));
    assert.equal(status(game).includes("change one pile"), hasHint);
    game.actions.tryAgain();
    assert.deepEqual(game.controller.state.game.start, STAIRCASE);
  }
  move(game, 9, 0);
  assert.deepEqual(
    game.controller.state.puzzle.tries.map(({ from, to, rounds }) => `${from} ${to} ${rounds}`),
    ["5 7 59", "1 9 1", "2 8 20", "9 0 72"],
  );
  assert.match(question(game), /^Solved in 4 tries! .* every 9 rounds, .* every 10\. .* 72\.$/);
});

test("only a start that is one card from the staircase counts, and only for its deck", () => {
  const game = playing();
  const tries = () => game.controller.state.puzzle.tries.length;
  move(game, 1, 6);
  assert.deepEqual([tries(), isInPuzzle(game.controller.state)], [0, false]);
  game.actions.goTo(Infinity);
  move(game, 1, 9);
  move(game, 4, 8);
  assert.deepEqual([tries(), isInPuzzle(game.controller.state)], [1, true]);
  game.actions.dealDeck(10);
  assert.deepEqual(game.controller.state.puzzle, { cards: 10, goal: 12, tries: [] });
});

test("a goal opens on the staircase, and exactly one move wins it", () => {
  for (const [cards, steps, goal] of [
    [45, 9, 40],
    [45, 9, 72],
    [10, 4, 1],
    [3, 2, 2],
  ]) {
    const game = puzzleWith(goal, { cards: `${cards}` });
    const wins = [];
    for (let from = 1; from <= steps; from++) {
      for (let to = 0; to <= steps; to++) {
        assert.deepEqual(game.controller.state.game.start, STAIRCASE.slice(0, steps));
        move(game, from, to);
        const { state } = game.controller;
        assert.equal(Boolean(report(state, say).isSuccess), isWin(state));
        if (isWin(state)) wins.push({ from, to });
        game.actions.tryAgain();
      }
    }
    assert.deepEqual(wins, [answerTo(cards, goal)]);
  }
  assert.match(question(puzzleWith(40)), /exactly 40 rounds\?$/);
});

test("an impossible goal gets a message, and the game in progress is kept", () => {
  for (const goal of ["73", "0", "-1", "4.5", "forty", ""]) {
    assert.match(problem(puzzleWith(goal)), /With 45 cards, one move gives from 1 to 72 rounds/);
    const game = puzzleWith(40);
    move(game, 5, 7);
    game.controller.set({ goal });
    assert.deepEqual(
      [game.controller.state.game.rounds, game.controller.state.puzzle.goal],
      [59, 40],
    );
    game.controller.set({ goal: "41" });
    assert.equal(problem(game), undefined);
    assert.deepEqual(game.controller.state.game.start, STAIRCASE);
  }
  assert.match(problem(puzzleWith(13, { piles: "7 2 1" })), /from 1 to 12 rounds/);
  assert.match(problem(puzzleWith(5, { cards: "46" })), /46 has no puzzle.* 55\.$/);
  assert.match(problem(puzzleWith(1, { cards: "1" })), /1 has no puzzle.* 3\.$/);
  for (const more of [{ controls: "steps" }, { predict: "" }, { until: "3" }]) {
    assert.match(problem(puzzleWith(40, more)), /needs all the controls/);
  }
});

test("a goal stays through a deal, and applies to piles that are set later", () => {
  const game = puzzleWith(5);
  game.actions.deal();
  game.actions.goTo(Infinity);
  assert.match(question(game), /exactly 5 rounds/);
  game.controller.setPiles([7, 2, 1]);
  assert.equal(game.controller.state.puzzle.goal, 5);
});

test("another puzzle is never a solved one, and uses the extremes only when no other is left", () => {
  const game = puzzleWith(72);
  const solved = [];
  do {
    if (solved.length) game.actions.anotherPuzzle();
    const { goal } = game.controller.state.puzzle;
    const { from, to } = answerTo(45, goal);
    assert.ok(!hasAnotherGoal(game.controller.state));
    move(game, from, to);
    assert.match(question(game), /^Solved at the first try!/);
    solved.push({ goal, isExtreme: [from, to].some((size) => size < 2 || size > 8) });
  } while (hasAnotherGoal(game.controller.state));
  assert.equal(new Set(solved.map(({ goal }) => goal)).size, 72);
  assert.equal(solved.length, 72);
  assert.ok(solved.slice(1, 37).every(({ isExtreme }) => !isExtreme));
});

test("the address brings back the puzzle or a try, but no count of tries", () => {
  const reloaded = ({ controller }) =>
    playing({ piles: null, ...addressSettings(controller.state) });
  const game = puzzleWith(40);
  assert.deepEqual(addressSettings(game.controller.state), { goal: "40" });
  move(game, 5, 7);
  const again = reloaded(game);
  assert.equal(status(again), status(game));
  assert.equal(again.controller.state.puzzle.tries[0].rounds, 59);
  again.actions.tryAgain();
  move(again, 4, 8);
  assert.match(question(again), /^Solved! /);
});

test("the card that was moved is the one that is marked, after a reload too", () => {
  const marked = ({ controller }) => controller.state.game.surpluses(0).indexOf(1);
  for (const [to, index] of [
    [0, 0],
    [10, 9],
    [4, 3],
  ]) {
    const game = puzzleWith(72);
    move(game, 9, to);
    assert.equal(marked(game), index);
    assert.equal(marked(playing(addressSettings(game.controller.state))), index);
  }
  const unsorted = playing({ piles: "10 7 7 6 5 4 3 2 1" });
  move(unsorted, 1, 6);
  assert.equal(marked(unsorted), 5);
});

test("a lifted card, and a move that changes nothing, are no success", () => {
  const game = playing({ round: "39" });
  assert.ok(report(game.controller.state, say).isSuccess);
  game.actions.choose({ hand: { by: "taps", from: 8, to: 8 } });
  assert.ok(!report(game.controller.state, say).isSuccess);
  move(game, 9, 8);
  assert.match(status(game), /^That is still the staircase/);
  assert.ok(!report(game.controller.state, say).isSuccess);
});

test("there is no puzzle where it cannot be played", () => {
  assert.ok(isAsking(playing({ round: "39" }).controller.state));
  for (const texts of [
    { piles: "19 4 8 10 5" },
    { piles: "1" },
    { controls: "basic" },
    { view: "diagram" },
    { predict: "" },
    { until: "50" },
  ]) {
    assert.ok(
      !isAsking(playing({ round: "39", ...texts }).controller.state),
      JSON.stringify(texts),
    );
  }
});

test("a longest game is named by its position, unless Predict is on", () => {
  const words = (texts) => status(playing({ piles: "8 8 7 6 5 4 3 2 1 1", ...texts }));
  assert.equal(words(), "This start takes 72 rounds. No game of 45 cards is longer!");
  assert.equal(words({ round: "72" }), "Game over after 72 rounds. No game of 45 cards is longer!");
  assert.doesNotMatch(words({ predict: "", controls: "none" }), /72|longer/);
});
