/**
 * The whole game as an SVG that plays by itself, with no script.
 *
 * Each motion is sampled from the board's own frames. A view returns its shapes in the same order
 * throughout a motion, so each shape becomes one node that SMIL moves from sample to sample.
 */
import { MOTION_MS, ROUND_MS } from "../controller/pace.js";
import { times } from "../shapes/motion.js";
import { text } from "../shapes/shapes.js";
import { short, svgNode } from "../shapes/svg.js";
import { LAST_ROUND_LENGTH } from "../views/piles/ending.js";
import { escaped, tag } from "../web/markup.js";
import {
  FIGURE,
  MARGIN,
  refuseOversize,
  refuseUnpredicted,
  roomFor,
  roundName,
  shifted,
} from "./picture.js";
import { markupOf, paintOf, svgDocument } from "./svg-file.js";

/** @import { Cards, Shape, Text } from "../shapes/shapes.js" */
/** @import { Scene, View } from "../views/common/scene.js" */

/** Seconds: for each round, for the motion within it, and to look at the start and the end. */
const ROUND = ROUND_MS / 1000;
const MOTION = MOTION_MS / 1000;
const OPENING = 1.5;
const CLOSING = 4;

const SAMPLES = 16;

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
 * @param {(string | number)[]} values
 * @param {number} begins
 */
function tween(name, what, values, begins) {
  if (values.every((value) => value === values[0])) return "";
  const timing = { begin: when(begins), dur: `${MOTION}s`, fill: "freeze" };
  return tag(name, { ...what, values: values.join(";"), ...timing });
}

/**
 * The attributes that place a node at its first sample, and the elements that take it through the
 * rest.
 * @param {(Cards | Text)[]} samples
 * @param {number[]} alphas
 * @param {number} begins
 */
function motionOf(samples, alphas, begins) {
  const places = samples.map(({ x, y }) => `${Math.round(x)} ${Math.round(y)}`);
  const angles = samples.map((shape) => Math.round(shape.angle ?? 0));
  const moving = { attributeName: "transform", type: "translate" };
  const turning = { ...moving, type: "rotate", additive: "sum" };
  const turns = tween("animateTransform", turning, angles, begins);
  const moves = tween("animateTransform", moving, places, begins);
  const fades = tween("animate", { attributeName: "opacity" }, alphas.map(short), begins);
  const opacity = alphas[0] < 1 ? short(alphas[0]) : undefined;
  return {
    attributes: { transform: moves ? undefined : `translate(${places[0]})`, opacity },
    tweens: moves + turns + fades,
    steadyAngle: turns ? 0 : angles[0],
  };
}

/**
 * One shape through one motion. A label whose text changes becomes one node for each text.
 * @param {Shape[]} samples
 * @param {number} begins
 * @param {Map<string, string>} drawings the id of each stack's drawing, which is written only once
 */
function track(samples, begins, drawings) {
  const [first] = samples;
  const alphas = samples.map(({ alpha = 1 }) => alpha);
  if (first.kind === "cards") {
    const { attributes, tweens, steadyAngle } = motionOf(
      /** @type {Cards[]} */ (samples),
      alphas,
      begins,
    );
    const drawing = markupOf([{ ...first, x: 0, y: 0, angle: steadyAngle, alpha: 1 }]).join("");
    if (!drawing) return "";
    if (!drawings.has(drawing)) drawings.set(drawing, `s${drawings.size}`);
    return tag("use", { href: `#${drawings.get(drawing)}`, ...attributes }, tweens);
  }
  if (first.kind !== "text") return markupOf([first]).join("");
  const labels = /** @type {Text[]} */ (samples);
  const node = svgNode(first);
  const { x, y, ...font } = node.attributes;
  const texts = [...new Set(labels.map((label) => label.text))].filter(Boolean);
  const written = texts.map((words) => {
    const shown = labels.map((label, index) => (label.text === words ? alphas[index] : 0));
    const { attributes, tweens } = motionOf(labels, shown, begins);
    return tag("text", { ...font, ...paintOf(node), ...attributes }, escaped(words) + tweens);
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
  refuseUnpredicted(subject, rounds);
  refuseOversize(game, rounds);

  const room = roomFor(game, 0, rounds + 1);
  /** @type {(round: number, t: number, title: string) => Shape[]} */
  const frame = (round, t, title) => {
    const scene = { ...subject, round, t, ...FIGURE, room, marksWin: false };
    const heading = text(0, 8, title, { anchor: "start", size: 15, fill: "ink" });
    return shifted([...view.shapes(scene), heading], MARGIN, MARGIN);
  };
  const still = (/** @type {number} */ round, /** @type {string} */ title) =>
    markupOf(frame(round, 0, title)).join("");

  // The last round of a game is two motions: the round itself, and the ending.
  const motions = times(rounds, (round) => {
    const landed = round + 1 === game.rounds ? 1 / LAST_ROUND_LENGTH : 1;
    const flight = { round, from: 0, to: landed };
    return landed < 1 ? [flight, { round, from: landed, to: 1 }] : [flight];
  }).flat();
  /** @type {Map<string, string>} */
  const drawings = new Map();
  const hidden = { class: "moving", display: "none" };
  const played = motions.map(({ round, from, to }, index) => {
    const begins = OPENING + index * ROUND;
    // At exactly its start, the view would return the shapes of what came before.
    const frames = times(SAMPLES + 1, (sample) =>
      frame(round, from + (to - from) * (sample / SAMPLES || 1e-6), nameOf(round + 1)),
    );
    const tracks = frames[0].map((_, shape) =>
      track(
        frames.map((shapes) => shapes[shape]),
        begins,
        drawings,
      ),
    );
    return tag("g", hidden, showing(begins, ROUND) + tracks.join(""));
  });

  const ends = OPENING + motions.length * ROUND;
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
      tag("defs", {}, [...drawings].map(([drawing, id]) => tag("g", { id }, drawing)).join("")),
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
