import assert from "node:assert/strict";
import { test } from "node:test";
import { isInPuzzle, isWin, takesTry } from "../../www/js/controller/puzzle.js";
import { durationOfTry, roundsLeftOfTry } from "../../www/js/controller/try-pace.js";
import { problemsOf } from "../../www/js/element/parts/problems.js";
import { describeRounds, puzzleWords } from "../../www/js/element/parts/puzzle-words.js";
import { report } from "../../www/js/element/parts/report.js";
import { gameSettings, sentSettings } from "../../www/js/page/link-settings.js";
import { sceneOf } from "../../www/js/views/common/scene.js";
import { pilesView } from "../../www/js/views/piles/index.js";
import { roundsPicture } from "../../www/js/views/rounds.js";
import { answerTo } from "../../www/js/wasm/puzzle.js";
import { playing, say, sentencesOf } from "./helpers.js";

const STAIRCASE = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const puzzleWith = (goal, more) => playing({ piles: null, goal: `${goal}`, ...more });

/** Moves a card between columns, counted from 1. On a staircase, those are the piles' sizes. */
function move({ actions }, from, to) {
  actions.choose({ hand: { from: from - 1, to: to - 1 } });
  actions.dropCard();
}

function question({ controller }) {
  const { headline, lines } = puzzleWords(controller.state, say);
  return [headline, lines].flat().join(" ");
}

const status = ({ controller }) => sentencesOf(controller.state).join(" ");

function problem({ controller }) {
  const { goal } = problemsOf(controller.state);
  return goal && say(goal.key, goal.values);
}

test("each miss brings the next sentence, the best is kept, and a win shows its ending", () => {
  const game = playing({ round: "39" });
  assert.equal(question(game), "Move one card. How long can you make the game last?");
  for (const [from, to, sentence] of [
    [5, 7, /Each square is a round\. Its new pile has 9 cards/],
    [1, 9, /Pile 1 lost a card, so it is empty in round 1\..* only 8 cards/],
    [2, 8, /Pile 8 gained a card, so it lasts into round 9\..* 10 cards/],
    [1, 3, /8 cards is empty a round early, and one of 10 a round late/],
    [1, 3, /8 cards comes straight after one of 10/],
    [1, 3, /Each square/],
    [1, 3, /lost a card/],
    [3, 0, /The card on the floor is one more pile in round 1/],
  ]) {
    move(game, from, to);
    assert.match(question(game), /^\d+ rounds? How long .* Best so far: 59 of 72$/);
    assert.match(status(game), sentence);
    assert.ok(takesTry(game.controller.state));
  }
  move(game, 9, 0);
  assert.equal(puzzleWords(game.controller.state, say).move, "From pile 9 to the floor.");
  assert.equal(
    question(game),
    "Solved in 9 tries! Round 71: 2 3 4 5 6 7 8 10 Round 72: 1 2 3 4 5 6 7 9 8",
  );
  assert.equal(status(game), "Game over after 72 rounds. No game of 45 cards is longer!");
});

/** The rounds whose squares have some paint, found from where they are drawn. */
function squaresOf({ shapes, height }, hasPaint) {
  const outlines = shapes
    .filter((shape) => shape.lines && hasPaint(shape))
    .flatMap(({ lines }) => lines);
  const aboveKey = outlines.filter(([, top]) => top < height - 20);
  return aboveKey.map(([x, top]) => 1 + Math.round(x / 20) + 9 * Math.round(top / 20));
}

test("for every move and every round, the picture marks the new piles of the played game", () => {
  for (let goal = 1; goal <= 72; goal++) {
    const tried = puzzleWith(40);
    const { from, to } = answerTo(45, goal);
    move(tried, from, to);
    const { game } = tried.controller.state;
    const played = { 8: [], 9: [], 10: [] };
    let piles = game.start;
    for (let round = 1; round <= goal; round++) {
      piles = [...piles.map((pile) => pile - 1).filter(Boolean), piles.length];
      played[piles.at(-1)].push(round);
      const picture = roundsPicture({ game, round, goal: 40, earlier: [], say });
      assert.deepEqual(
        {
          8: squaresOf(picture, ({ dashed }) => dashed),
          9: squaresOf(picture, ({ fill }) => fill === "card"),
          10: squaresOf(picture, ({ fill }) => fill === "stray"),
        },
        played,
      );
      assert.deepEqual(
        squaresOf(picture, ({ weight }) => weight === 2),
        [40],
      );
    }
    assert.equal(played[8][0], from);
    assert.equal(played[10][0] ?? 10, to + 1);
  }
});

test("a screen reader gets the picture's facts", () => {
  const game = puzzleWith(40);
  move(game, 5, 7);
  move(game, 4, 8);
  assert.deepEqual(describeRounds(game.controller.state, say), [
    "The new pile had 8 cards in rounds 4, 13, 22, 31 and 40.",
    "The new pile had 10 cards in rounds 9, 19, 29 and 39.",
    "Earlier tries ended in round 59.",
  ]);
});

test("the result of a try waits until it has played, or until the reader does anything", (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const winningTry = () => {
    const game = puzzleWith(40);
    game.controller.hasMotion = () => true;
    move(game, 4, 8);
    assert.equal(status(game), "Playing. A tap or a key skips to the end.");
    assert.match(question(game), /^0 rounds Can you/);
    assert.ok(!isWin(game.controller.state));
    return game;
  };
  for (const skip of ["step", "back", "togglePlay", "skipTry"]) {
    const game = winningTry();
    game.actions[skip]();
    assert.match(question(game), /^Solved at the first try!/, skip);
    assert.equal(game.controller.state.round, 40);
  }
  for (const interrupt of [
    ({ actions }) => actions.goTo(3),
    ({ actions }) => actions.deal(),
    ({ actions }) => actions.choose({ hand: { to: 0 } }),
    ({ controller }) => controller.set({ view: "diagram" }),
    ({ controller }) => controller.set({ controls: "steps" }),
    ({ controller }) => controller.setConnected(false),
  ]) {
    const game = winningTry();
    interrupt(game);
    assert.ok(!game.controller.state.isTryPlaying, `${interrupt}`);
  }
  const { controller } = winningTry();
  t.mock.timers.tick(durationOfTry(40) - 10);
  assert.ok(!isWin(controller.state));
  t.mock.timers.tick(20);
  assert.ok(isWin(controller.state));
});

test("only three goals in a row at the first try crack the puzzle", () => {
  const game = puzzleWith(40);
  const cracked = [0, 0, 1, 0, 0, 0].map((misses) => {
    const { goal } = game.controller.state.puzzle;
    for (const rounds of misses ? [(goal % 72) + 1, goal] : [goal]) {
      const { from, to } = answerTo(45, rounds);
      move(game, from, to);
    }
    const words = status(game);
    game.actions.anotherPuzzle();
    return words.includes("main idea of the proof");
  });
  assert.deepEqual(cracked, [false, false, false, false, false, true]);
});

test("Undo returns to a win", () => {
  const game = puzzleWith(40);
  move(game, 4, 8);
  game.actions.goTo(0);
  move(game, 1, 5);
  game.actions.undo();
  assert.match(question(game), /^Solved at the first try!/);
  assert.equal(game.controller.state.puzzle.goal, 40);
});

test("in every try, a lifted card has a place on the floor at both sides", () => {
  for (let goal = 1; goal <= 72; goal++) {
    const game = puzzleWith(40);
    move(game, ...Object.values(answerTo(45, goal)));
    game.actions.goTo(0);
    game.actions.choose({ hand: { by: "taps", from: 2, to: 2 } });
    for (const width of [280, 366, 900]) {
      const shapes = pilesView.shapes(sceneOf(game.controller.state, { width, height: 300, say }));
      const places = shapes.filter(({ stroke }) => stroke === "edge");
      assert.deepEqual(
        places.map((place) => place.width > 8),
        [true, true],
        `${goal} ${width}`,
      );
    }
  }
});

test("a deck of bars has the puzzle only with a goal, and says nothing of squares", () => {
  const game = puzzleWith(100, { cards: "136" });
  move(game, 2, 3);
  assert.match(status(game), /Pile 2 lost a card/);
  assert.deepEqual(describeRounds(game.controller.state, say), []);
  assert.ok(takesTry(playing({ piles: "120", round: "end" }).controller.state));
});

test("a try takes about four seconds at most, never goes back, and slows for its last rounds", () => {
  const lengthOf = (rounds) => {
    const left = [];
    while (left.at(-1) !== 0) left.push(roundsLeftOfTry(rounds, 10 * left.length));
    const steps = left.slice(1).map((each, index) => left[index] - each);
    assert.equal(left[0], rounds);
    assert.ok(steps.every((step) => step >= 0));
    if (rounds === 72) {
      // Half a column in a frame would look like motion in the other direction.
      assert.ok(Math.max(...steps) < 0.3);
      assert.ok(steps.slice(-100).every((step) => step < 0.06));
    }
    assert.ok(Math.abs(10 * steps.length - durationOfTry(rounds)) <= 10);
    return 10 * steps.length;
  };
  const [one, short, longest, largest] = [1, 10, 72, 9900].map(lengthOf);
  assert.ok(one < 1000 && one < short && short < 2500 && longest > 3800 && largest < 4300);
});

test("only a move at the staircase is a try, and any other move leaves the puzzle", () => {
  const game = playing();
  const facts = () => [
    game.controller.state.puzzle.tries.length,
    isInPuzzle(game.controller.state),
  ];
  move(game, 1, 6);
  game.actions.goTo(Infinity);
  assert.deepEqual(facts(), [0, false]);
  move(game, 1, 9);
  move(game, 4, 8);
  assert.deepEqual(facts(), [2, true]);
  game.actions.goTo(3);
  assert.deepEqual(facts(), [2, true]);
  assert.equal(question(game), "40 rounds", "it asks only where a move is a try");
  move(game, 2, 5);
  assert.deepEqual(facts(), [2, false]);
  assert.match(status(game), /^This start takes/);
  game.actions.undo();
  assert.deepEqual([...facts(), game.controller.state.round], [2, true, 3]);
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
    const wins = [];
    for (let from = 1; from <= steps; from++) {
      for (let to = 0; to <= steps; to++) {
        const game = puzzleWith(goal, { cards: `${cards}` });
        assert.deepEqual(game.controller.state.game.start, STAIRCASE.slice(0, steps));
        move(game, from, to);
        const { state } = game.controller;
        assert.equal(Boolean(report(state, say).isSuccess), isWin(state));
        if (isWin(state)) wins.push({ from, to });
      }
    }
    assert.deepEqual(wins, [answerTo(cards, goal)]);
  }
  assert.match(question(puzzleWith(40)), /exactly 40 rounds\?$/);
});

test("an impossible goal gets a message, and the game in progress is kept", () => {
  for (const goal of ["73", "0", "-1", "4.5", "forty", ""]) {
    const message = goal ? /With 45 cards, one move gives from 1 to 72 rounds/ : /^It is empty\.$/;
    assert.match(problem(puzzleWith(goal)), message);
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
  while (solved.length < 72) {
    const { goal } = game.controller.state.puzzle;
    const { from, to } = answerTo(45, goal);
    move(game, from, to);
    assert.match(
      question(game),
      solved.length < 2 ? /^Solved at the first try!/ : /^You have cracked it!/,
    );
    solved.push({ goal, isExtreme: [from, to].some((size) => size < 2 || size > 8) });
    game.actions.anotherPuzzle();
  }
  assert.deepEqual(game.controller.state.puzzle, { cards: 45, goal: 72, tries: [] });
  assert.equal(new Set(solved.map(({ goal }) => goal)).size, 72);
  assert.ok(solved.slice(1, 37).every(({ isExtreme }) => !isExtreme));
});

test("a solved goal is not asked again, after a move, a deal or the same link", () => {
  for (const goOn of [
    (game) => move(game, 9, 2),
    (game) => [game.actions.deal(), game.actions.goTo(Infinity)],
    (game) => [game.controller.set({ piles: "44 1" }), game.actions.goTo(Infinity)],
    (game) => game.controller.set({ goal: "40" }),
  ]) {
    const game = puzzleWith(40);
    move(game, 4, 8);
    goOn(game);
    assert.doesNotMatch(question(game), /exactly 40/);
    const { goal, tries } = game.controller.state.puzzle;
    assert.equal(tries.filter((each) => each.goal === goal).length, Number(goal === 40));
  }
});

test("the puzzle is sent without its answer, and a game that only ends is sent as that game", () => {
  const game = playing({ piles: "11 12 22" });
  game.actions.goTo(Infinity);
  assert.deepEqual(sentSettings(game.controller.state, false), { piles: "11,12,22" });
  move(game, 9, 0);
  assert.deepEqual(sentSettings(game.controller.state), { goal: "72" });
  game.actions.goTo(5);
  assert.deepEqual(sentSettings(game.controller.state), { goal: "72" });
  assert.deepEqual(sentSettings(puzzleWith(7, { cards: "10" }).controller.state), {
    cards: "10",
    goal: "7",
  });
});

test("a saved link to a try opens on it, and claims no count of tries", () => {
  const game = playing({ piles: "1,2,3,4,4,6,8,8,9", goal: "40" });
  assert.match(status(game), /^This start takes 59 rounds/);
  assert.equal(game.controller.state.puzzle.tries[0].rounds, 59);
  game.actions.goTo(Infinity);
  move(game, 4, 8);
  assert.match(question(game), /^Solved! /);
});

test("Step keeps the question, and a view that takes no move does not ask for one", () => {
  const game = puzzleWith(72);
  game.actions.step();
  assert.match(status(game), /^Your move/);
  assert.match(question(game), /^Move one card/);
  for (const view of ["diagram", "map", "lengths"]) {
    const { controller } = puzzleWith(40, { view });
    assert.equal(status({ controller }), "Start. The puzzle is in the view “Piles”.");
    controller.setConnected(false);
  }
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
    assert.equal(marked(playing(gameSettings(game.controller.state))), index);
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
  assert.ok(takesTry(playing({ round: "39" }).controller.state));
  for (const texts of [
    { piles: "19 4 8 10 5" },
    { piles: "1" },
    { piles: "136", round: "end" },
    { controls: "basic" },
    { view: "diagram" },
    { predict: "" },
    { until: "50" },
  ]) {
    assert.ok(
      !takesTry(playing({ round: "39", ...texts }).controller.state),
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
