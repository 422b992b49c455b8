import assert from "node:assert/strict";
import { test } from "node:test";
import { moved, spotOf } from "../../www/js/controller/camera.js";
import { mapView } from "../../www/js/views/map/index.js";
import { placeAt, viewportOf } from "../../www/js/views/map/viewport.js";
import { gameOf, playing, scene, surveyOf, wordsOf } from "./helpers.js";

const PHONE = { width: 336, height: 300 };
const linesIn = (shapes) => shapes.flatMap(({ lines }) => lines ?? []);

test("ten cards' map is whole on a narrow board, and marks what it should", async () => {
  const at = scene(gameOf("5 5"), 0, 0, {
    ...(await surveyOf(10, "map")),
    width: 280,
    height: 330,
  });
  const shapes = mapView.backdrop(at);
  assert.equal(new Set(wordsOf(shapes).map((label) => `${gameOf(label).start}`)).size, 42);
  assert.equal(shapes.filter(({ dashed }) => dashed).length, 14);
  assert.equal(linesIn(shapes.filter(({ stroke }) => stroke === "accent")).length, 7);
});

test("zooming brings out finer streams and then labels, on a phone", async () => {
  const { map } = await surveyOf(45, "map");
  const game = gameOf("20 5 1 9 10");
  const at = (zoom) => {
    const spot = spotOf(map, undefined, map.placeOf(game.start));
    return scene(game, 0, 0, {
      ...PHONE,
      map,
      camera: moved(map, undefined, spot, [0.5, 0.5], zoom),
    });
  };
  const finest = (zoom) =>
    mapView.backdrop(at(zoom)).filter(({ stroke, lines }) => lines && stroke === "route").length;
  assert.ok(linesIn(mapView.backdrop(at(1))).length > 5000);
  assert.deepEqual(wordsOf(mapView.backdrop(at(1))), ["89,134 positions"]);
  assert.ok(finest(4) > finest(1));
  assert.ok(wordsOf(mapView.backdrop(at(8))).includes("20 10 9 5 1"));
  assert.ok(mapView.shapes({ ...at(1), t: 0.5 }).length < 3, "only the marker moves");
});

test("a place knows its piles and its games, and can be pointed at", async () => {
  const { map } = await surveyOf(45, "map");
  const end = map.placeOf([9, 8, 7, 6, 5, 4, 3, 2, 1]);
  assert.deepEqual([map.size, map.cycles, map.games(end), map.rounds(end)], [89_134, 1, 89_134, 0]);
  const at = scene(gameOf("45"), 0, 0, { map });
  const { x, y } = viewportOf(at, map);
  assert.equal(placeAt(at, map, [x(end), y(end) + 2]).place, end);
  assert.equal(placeAt(at, map, [5, 300]), undefined);
});

test("each cycle has its river, and all of a river's games pass through its cycle", async () => {
  const { map } = await surveyOf(8, "map");
  assert.deepEqual(
    [map.cycles, map.games(map.placeOf([4, 2, 2])), map.games(map.placeOf([4, 3, 1]))],
    [2, 7, 15],
  );
});

test("elements share a deck's count", async () => {
  const all = Array.from({ length: 8 }, () => playing({ piles: "60", view: "lengths" }).controller);
  const { census } = await surveyOf(60, "lengths");
  assert.equal(census.positions, 966_467);
  assert.ok(all.every(({ state }) => state.survey.census === census));
});

test("on a zoomed map, the box that is drawn on top is the one that is hit", async () => {
  const { map } = await surveyOf(45, "map");
  const game = gameOf("20 5 1 9 10");
  const spot = spotOf(map, undefined, map.placeOf(game.start));
  const camera = moved(map, undefined, spot, [0.5, 0.5], 16);
  const base = scene(game, 0, 0, { ...PHONE, map, camera });
  const { x, y } = viewportOf(base, map);
  const isVisible = (place) => x(place) > 0 && x(place) < PHONE.width && map.rounds(place) === 41;
  const places = map.where(isVisible).slice(0, 16);
  assert.equal(places.length, 16);
  for (const pointed of places) {
    for (const across of [-15, 0, 15]) {
      const hit = placeAt({ ...base, pointed }, map, [x(pointed) + across, y(pointed)], true);
      assert.deepEqual(hit, { place: pointed, hasLabel: true });
    }
  }
});

test("a second tap chooses the place that was pointed at, even beside the game's label", async () => {
  const { map } = await surveyOf(45, "map");
  const game = gameOf("20 5 1 9 10");
  const here = map.placeOf(game.start);
  const camera = moved(map, undefined, spotOf(map, undefined, here), [0.5, 0.5], 16);
  const base = scene(game, 0, 0, { ...PHONE, map, camera });
  const { x, y } = viewportOf(base, map);
  const isBeside = (place) =>
    place !== here && map.rounds(place) === 39 && Math.abs(x(place) - x(here)) < 60;
  const places = map.where(isBeside).filter((_, index) => index % 5 === 0);
  assert.ok(places.length > 3);
  for (const pointed of places) {
    const towardsGame = 12 * Math.sign(x(here) - x(pointed));
    const tap = [x(pointed) + towardsGame, y(pointed)];
    assert.equal(placeAt({ ...base, pointed }, map, tap, true).place, pointed);
    assert.equal(mapView.shapes({ ...base, pointed }).at(-1).x, x(pointed));
  }
});
