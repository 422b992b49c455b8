/**
 * The whole game as an SVG that plays by itself, with no script.
 *
 * Each round is sampled from the board's own frames. A view returns its shapes in the same order
 * throughout a round, so each shape becomes one node that SMIL moves from sample to sample.
 */
import { ROUND_MS } from "../controller/metronome.js";
import { MOTION_MS } from "../element/parts/trail.js";
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { short, svgNode } from "../shapes/svg.js";
import { escaped, tag } from "../web/markup.js";
import { FIGURE, MARGIN, refuseOversize, refuseSpoiler, roundName, shifted } from "./picture.js";
import { nodeMarkup, paintOf, svgDocument } from "./svg-file.js";

/** @import { Shape } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/index.js" */

/** Seconds: for each round, for the motion within it, and to look at the start and the end. */
const ROUND = ROUND_MS / 1000;
const MOTION = MOTION_MS / 1000;
const OPENING = 1.5;
const CLOSING = 4;

const SAMPLES = 12;

/** With reduced motion the start stands still, as it does in programs that know no SMIL. */
const STILL_STYLE =
  "@media (prefers-reduced-motion:reduce){.moving{display:none!important}.start{display:inline!important}}";

/** A time on the clock that loops the game. @param {number} seconds */
const when = (seconds) => `clock.begin+${short(seconds)}s`;

/**
 * Shows the node that holds it for some time.
 * @param {number} from
 * @param {number} length
 */
const showing = (from, length, to = "inline") =>
  tag("set", { attributeName: "display", to, begin: when(from), dur: `${short(length)}s` });

/**
 * Moves the node that holds it through some values, unless they are all the same.
 * @param {string} name
 * @param {Record<string, string>} what
 * @param {string[]} values
 * @param {number} begins
 */
function tween(name, what, values, begins) {
  if (values.every((value) => value === values[0])) return "";
  const timing = { begin: when(begins), dur: `${MOTION}s`, fill: "freeze" };
  return tag(name, { ...what, values: values.join(";"), ...timing });
}

/**
 * One shape through one round. A label whose text changes becomes one node for each text.
 * @param {Shape[]} samples
 * @param {number} begins
 * @param {Map<string, string>} outlines the id of each outline, which is written only once
 */
function track(samples, begins, outlines) {
  const [first] = samples;
  if (first.kind === "lines") return nodeMarkup(svgNode(first));
  if (first.kind === "cards" && first.count === 0) return "";
  const places = samples.map((shape) =>
    ("x" in shape ? [shape.x, shape.y] : []).map(Math.round).join(" "),
  );
  const motion = tween(
    "animateTransform",
    { attributeName: "transform", type: "translate" },
    places,
    begins,
  );
  const nodes = samples.map((shape) => svgNode({ ...shape, ...{ x: 0, y: 0 } }));

  const variants = new Map(nodes.map((node) => [node.text, node]));
  const written = [...variants.values()].map((node) => {
    const alphas = samples.map(
      ({ alpha = 1 }, index) => `${nodes[index].text === node.text ? short(alpha) : 0}`,
    );
    const fading = tween("animate", { attributeName: "opacity" }, alphas, begins);
    const common = { ...paintOf(node), transform: motion ? undefined : `translate(${places[0]})` };
    if (node.text !== undefined) {
      const { x, y, opacity, ...font } = node.attributes;
      return node.text && tag("text", { ...font, ...common }, escaped(node.text) + motion + fading);
    }
    const outline = `${node.attributes.d}`;
    if (!outlines.has(outline)) outlines.set(outline, `s${outlines.size}`);
    return tag("use", { href: `#${outlines.get(outline)}`, ...common }, motion + fading);
  });
  return written.join("");
}

/**
 * @param {View} view the piles
 * @param {Scene} subject
 */
export function animatedFile(view, subject) {
  const { game, say } = subject;
  const nameOf = (/** @type {number} */ round) => roundName({ ...subject, round });
  // A game that begins on its cycle goes once round it.
  const rounds = game.rounds || game.period;
  refuseSpoiler(subject, rounds);
  refuseOversize(game, rounds);

  const frame = (
    /** @type {number} */ round,
    /** @type {number} */ t,
    /** @type {string} */ title,
  ) => {
    const scene = { ...subject, round, t, ...FIGURE, scaleOf: 0 };
    const heading = text(FIGURE.width, 4, title, { anchor: "end", size: 15, fill: "ink" });
    return shifted([...view.shapes(scene), heading], MARGIN, MARGIN);
  };
  const still = (/** @type {number} */ round, /** @type {string} */ title) =>
    frame(round, 0, title).map(svgNode).map(nodeMarkup).join("");

  /** @type {Map<string, string>} */
  const outlines = new Map();
  const hidden = { class: "moving", display: "none" };
  const played = times(rounds, (round) => {
    const begins = OPENING + round * ROUND;
    // At exactly 0 the view would return the shapes of a position at rest.
    const frames = times(SAMPLES + 1, (index) =>
      frame(round, index / SAMPLES || 1e-6, nameOf(round + 1)),
    );
    const tracks = frames[0].map((_, index) =>
      track(
        frames.map((shapes) => shapes[index]),
        begins,
        outlines,
      ),
    );
    return tag("g", hidden, showing(begins, ROUND) + tracks.join(""));
  });

  const ends = OPENING + rounds * ROUND;
  const result = say("over", { rounds: game.rounds });
  const description = `${say("gameAlt", { start: game.start, end: game.at(rounds) })} ${result}`;
  const clock = {
    id: "clock",
    attributeName: "opacity",
    to: 1,
    begin: "0s;clock.end",
    dur: `${short(ends + CLOSING)}s`,
  };
  return svgDocument(
    {
      width: FIGURE.width + 2 * MARGIN,
      height: FIGURE.height + 2 * MARGIN,
      title: say("name"),
      description,
    },
    [
      tag("style", {}, STILL_STYLE),
      tag("defs", {}, [...outlines].map(([d, id]) => tag("path", { id, d })).join("")),
      tag(
        "g",
        { class: "start" },
        tag("set", clock) +
          showing(OPENING, ends + CLOSING - OPENING, "none") +
          still(0, nameOf(0)),
      ),
      ...played,
      tag("g", hidden, showing(ends, CLOSING) + still(rounds, result)),
    ],
  );
}
