/**
 * A wrong round as three positions side by side: before it, the right one, and what was printed.
 */
import { svgElement as svg } from "../web/dom.js";

const WIDTH = 220;
const HEIGHT = 110;

/** A position with more piles than this is described only in words. */
const MOST_PILES = 60;

/** A negative pile is drawn at most this many cards below the floor. */
const DEEPEST = 3;

/**
 * For each pile, whether the other position lacks it. Order does not matter.
 * @param {string[]} piles
 * @param {string[]} others
 */
function differences(piles, others) {
  const unmatched = others.map(Number);
  return piles.map((pile) => {
    const match = unmatched.indexOf(Number(pile));
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0;
  });
}

/**
 * @param {string} name
 * @param {string[]} piles as they were printed
 * @param {boolean[]} marked
 * @param {{ stride: number, pitch: number, tallest: number, depth: number }} scale
 */
function position(name, piles, marked, { stride, pitch, tallest, depth }) {
  const width = 0.84 * stride;
  const gap = pitch > 4 ? 1 : 0;
  const countsAt = HEIGHT + depth * pitch + 15;
  const columns = piles.map((pile, index) => {
    const size = Number(pile);
    const x = WIDTH / 2 + (index + 0.5 - piles.length / 2) * stride;
    const block = (/** @type {number} */ beneath, /** @type {number} */ cards) =>
      `M${x - width / 2} ${HEIGHT - beneath * pitch}h${width}v${gap - cards * pitch}h${-width}z`;
    // A pile that is empty, negative or off the scale is an outline.
    const isHollow = size <= 0 || size > tallest;
    const outline = block(0, Math.max(-DEEPEST, Math.min(tallest, size)) || 0.5);
    const cards =
      gap && !isHollow
        ? Array.from({ length: size }, (_, beneath) => block(beneath, 1)).join("")
        : outline;
    // A long number goes on a row of its own.
    const y = countsAt + (pile.length * 7 > stride && (index % 2 || pile.length > 3) ? 12 : 0);
    const count = svg("text", { x, y }, pile.slice(0, 24));
    return svg(
      "g",
      { class: marked[index] ? "differs" : "" },
      svg("path", { d: cards, class: isHollow ? "hollow" : "" }),
      count,
    );
  });
  const attributes = {
    viewBox: `0 0 ${WIDTH} ${countsAt + 36}`,
    role: "img",
    "aria-label": `${name}: ${piles.join(", ")}`,
  };
  const floor = svg("line", { x2: WIDTH, y1: HEIGHT + 1, y2: HEIGHT + 1 });
  return svg(
    "svg",
    attributes,
    floor,
    ...columns,
    svg("text", { x: WIDTH / 2, y: countsAt + 30 }, name),
  );
}

/** @param {{ before: string[], expected: string[], printed: string[] }} round */
export function faultPicture({ before, expected: right, printed }) {
  const most = Math.max(before.length, right.length, printed.length);
  if (most > MOST_PILES) return [];
  const proper = Math.max(...[...before, ...right].map(Number));
  const tallest = Math.max(...printed.map(Number).filter((size) => size <= 2 * proper), proper);
  const depth = Math.min(DEEPEST, -Math.min(0, ...printed.map(Number)));
  const scale = {
    stride: Math.min(34, WIDTH / most),
    pitch: Math.min(14, (HEIGHT - 2) / tallest),
    tallest,
    depth,
  };
  return [
    position(
      "Before",
      before,
      before.map((pile) => Number(pile) <= 0),
      scale,
    ),
    position("Expected", right, differences(right, printed), scale),
    position("Printed", printed, differences(printed, right), scale),
  ];
}
