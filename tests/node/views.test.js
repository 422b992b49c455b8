import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../www/js/game.js";
import { diagramView } from "../../www/js/views/diagram.js";
import { frameOf } from "../../www/js/views/diagram-frame.js";
import { mapView } from "../../www/js/views/map.js";
import { layoutOf } from "../../www/js/views/map-layout.js";
import { cardCentres, positionsUpTo, scene } from "./helpers.js";

const diagram = (...parts) => diagramView.shapes(scene(...parts));
const places = (shapes) => [...new Set(cardCentres(shapes))];

test("the diagram's round begins at its position and ends at the next", () => {
  for (const piles of positionsUpTo(13)) {
    const game = new Game(piles);
    assert.deepEqual(places(diagram(game, 0, 1e-9)), places(diagram(game, 0)), `${piles}`);
    assert.deepEqual(places(diagram(game, 0, 1)), places(diagram(game, 1)), `${piles}`);
  }
});

test("in the first beat every card stays on its level", () => {
  const game = new Game("20 5 1 9 10");
  const heights = (t) =>
    cardCentres(diagram(game, 0, t))
      .map((at) => at.split(",")[1])
      .sort();
  for (const t of [0.1, 0.3, 0.5]) assert.deepEqual(heights(t), heights(0));
});

test("a followed card is always drawn on one of the moving cards, and can be picked there", () => {
  for (const piles of positionsUpTo(7)) {
    const game = new Game(piles);
    for (const centre of cardCentres(diagram(game, 0))) {
      const place = frameOf(scene(game, 0)).placeAt(...centre.split(",").map(Number));
      const followed = game.follow(0, ...place);
      const marked = (t) =>
        diagram(game, 0, t, { followed }).filter(({ stroke }) => stroke === "ink");
      assert.deepEqual(cardCentres(marked(0)), [centre]);
      for (const t of [0.3, 0.8]) {
        assert.ok(places(diagram(game, 0, t)).includes(cardCentres(marked(t))[0]));
      }
    }
  }
});

test("on every map no two boxes overlap, and no two arrows cross", () => {
  for (let cards = 1; cards <= 21; cards++) {
    const { places: all, width, columns } = layoutOf(cards);
    for (const left of all) {
      assert.ok(left.column >= 0.5 - 1e-9 && left.column <= columns - 0.5 + 1e-9);
      const toTheRight = (other) =>
        other !== left && other.rounds === left.rounds && other.column >= left.column;
      for (const right of all.filter(toTheRight)) {
        assert.ok(
          ((right.column - left.column) * width) / columns > (left.width + right.width) / 2,
        );
        if (left.rounds) assert.ok(all[left.next].column <= all[right.next].column);
      }
    }
  }
});

test("ten cards' map is readable on the narrowest board, and marks what it should", () => {
  const shapes = mapView.shapes(
    scene(new Game("5 5"), 0, 0, { width: 280, height: mapView.height() }),
  );
  const labels = shapes.filter(({ kind }) => kind === "text");
  assert.equal(new Set(labels.map(({ text }) => `${new Game(text).start}`)).size, 42);
  assert.ok(labels.every(({ size }) => size >= 11));
  assert.equal(shapes.filter(({ dashed }) => dashed).length, 14);
  assert.equal(
    shapes.filter(({ kind, stroke }) => kind === "line" && stroke === "accent").length,
    7,
  );
});
