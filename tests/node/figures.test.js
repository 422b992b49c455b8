import assert from "node:assert/strict";
import { test } from "node:test";
import { positionPicture } from "../../www/js/figures/picture.js";
import { stripPicture } from "../../www/js/figures/strip.js";
import { svgFile } from "../../www/js/figures/svg-file.js";
import { tikzFile } from "../../www/js/figures/tikz.js";
import { VIEWS } from "../../www/js/views/index.js";
import { gameOf, scene, surveyOf, wordsOf } from "./helpers.js";

const strip = (piles, length = "6", isExercise = false, more = {}) =>
  stripPicture(VIEWS.piles, scene(gameOf(piles), 0, 0, more), length, isExercise);
const counts = ({ shapes }) =>
  wordsOf(shapes)
    .filter((words) => /^\d+$/.test(words))
    .map(Number);

test("a strip has a count under every pile", () => {
  for (const piles of [
    "2 1 11 2 1 1 1 1 1 1 2 1 1 5 2 4 2 2 1 1 1 1",
    "1^45",
    "120 120 1^200",
    "45",
  ]) {
    const game = gameOf(piles);
    assert.deepEqual(
      counts(strip(piles)),
      [0, 1, 2, 3, 4, 5].flatMap((round) => game.at(round)),
    );
  }
});

test("an exercise shows only its start, and is laid out like its answer sheet", () => {
  const [exercise, answers] = [strip("7 2 1", "4", true), strip("7 2 1", "4")];
  assert.deepEqual(wordsOf(exercise.shapes), [
    "Start",
    "7",
    "2",
    "1",
    "Round 1",
    "Round 2",
    "Round 3",
  ]);
  assert.equal(exercise.shapes.filter(({ kind }) => kind === "cards").length, 3);
  assert.doesNotMatch(exercise.description, /6/);
  assert.deepEqual([exercise.width, exercise.height], [answers.width, answers.height]);
});

test("a bad length names the range", () => {
  for (const length of ["abc", "1000", "1", "2.5", "", "1e1"]) {
    assert.throws(() => strip("45", length), /from 2 to 60 rounds/);
  }
});

test("with Predict on, only the exercise can be made", () => {
  assert.throws(() => strip("45", "6", false, { lastVisibleRound: 0 }), /Predict/);
  assert.deepEqual(counts(strip("45", "6", true, { lastVisibleRound: 0 })), [45]);
});

test("a followed card is marked in a diagram, and in each panel of its strip", () => {
  const game = gameOf("7 2 1");
  const at = scene(game, 0, 0, { followed: game.follow(0, 0, 6) });
  const marked = ({ shapes }) => shapes.filter(({ stroke }) => stroke === "ink").length;
  assert.equal(marked(positionPicture(VIEWS.diagram, at)), 1);
  assert.equal(marked(stripPicture(VIEWS.diagram, at, "6", false)), 6);
});

test("a TikZ strip fits an article's line, after a paragraph's indent", () => {
  const picture = strip("20 5 1 9 10");
  const [, unit] = tikzFile(picture).match(/x=([\d.]+)pt/);
  assert.ok(unit * picture.width <= 345 - 15);
});

test("a strip with too many cards for TeX is refused", () => {
  assert.throws(() => tikzFile(strip("10^12", "60")), /too many cards for TeX/);
});

test("an exported map has every label if it is small, and is too much for TeX if it is large", async () => {
  for (const cards of [1, 10, 12, 21]) {
    const at = scene(gameOf(`${cards}`), 0, 0, await surveyOf(cards, "map"));
    // The marker and the legend are the two more.
    assert.equal(wordsOf(positionPicture(VIEWS.map, at).shapes).length, at.map.size + 2);
  }
  const river = positionPicture(VIEWS.map, scene(gameOf("45"), 0, 0, await surveyOf(45, "map")));
  assert.match(svgFile(river), />89,134 positions</);
  assert.throws(() => tikzFile(river), /SVG or PNG/);
});

test("a strip keeps the order of the list at the end, where the board sorts", () => {
  const game = gameOf("1 3 2");
  assert.deepEqual(counts(strip("1 3 2", "2")), [1, 3, 2, 2, 1, 3]);
  assert.deepEqual(counts(positionPicture(VIEWS.piles, scene(game, 0))), [1, 2, 3]);
});

test("a diagram exercise is a grid with room for every answer, and its answers have sizes", () => {
  for (const [piles, levels] of [
    ["7 2 1", 7],
    ["4 3 3", 5],
  ]) {
    const game = gameOf(piles);
    const [exercise, answers] = [true, false].map((isExercise) =>
      stripPicture(VIEWS.diagram, scene(game, 0), "4", isExercise),
    );
    assert.ok(!exercise.shapes.some(({ dashed }) => dashed));
    const blank = exercise.rows.at(-1);
    assert.ok(!blank.shapes.some(({ kind }) => kind === "cards"));
    assert.ok(blank.shapes.some(({ lines }) => lines?.length === 2 * levels));
    const sizes = answers.shapes.filter(({ fill, bold }) => fill === "ink" && !bold);
    assert.deepEqual(
      sizes.map(({ text }) => Number.parseInt(text, 10)),
      [0, 1, 2, 3].flatMap((round) => game.at(round).toSorted((a, b) => b - a)),
    );
  }
});

test("a diagram too small for a size at each pile lists them", () => {
  const small = scene(gameOf("20 5 1 9 10"), 0, 0, { width: 300 });
  assert.ok(wordsOf(VIEWS.diagram.shapes(small)).includes("piles: 20, 10, 9, 5, 1"));
});

test("a long TikZ strip is a paragraph for each row, with counts of 7 pt or more", () => {
  for (const [view, piles] of [
    ["piles", "20 5 1 9 10"],
    ["piles", "1^45"],
    ["diagram", "20 5 1 9 10"],
  ]) {
    const picture = stripPicture(VIEWS[view], scene(gameOf(piles), 0), "40", false);
    const file = tikzFile(picture);
    assert.equal(file.split("\\end{tikzpicture}\n\n").length, picture.rows.length);
    const scales = [...file.matchAll(/text=bsink,scale=([\d.]+)/g)].map(([, scale]) => +scale);
    assert.ok(scales.length > 40 && Math.min(...scales) >= 0.7, `${view} ${piles}`);
  }
});

test("a diagram strip of a very tall pile stays a size that a program can open", () => {
  const { width, height } = stripPicture(VIEWS.diagram, scene(gameOf("5050"), 0), "2", false);
  assert.ok(width < 2000 && height < 2000, `${width} by ${height}`);
});

test("in a strip of diagrams, no count touches the next", () => {
  for (const piles of ["20 5 1 9 10", "12 11 11 11", "15 15 15", "45", "7 2 1"]) {
    const { shapes } = stripPicture(VIEWS.diagram, scene(gameOf(piles), 0), "6", false);
    const sizes = shapes.filter(({ fill, text }) => fill === "ink" && /^\d+$/.test(text));
    assert.ok(sizes.length > 6);
    for (const [index, { x, y, size, angle }] of sizes.slice(1).entries()) {
      const turn = (angle * Math.PI) / 180;
      const before = sizes[index];
      const apart = (y - before.y) * Math.cos(turn) - (x - before.x) * Math.sin(turn);
      const isBeside = !angle && Math.abs(x - before.x) > 0.64 * size * before.text.length;
      assert.ok(Math.abs(apart) >= size || isBeside, piles);
    }
  }
});
