/**
 * The puzzle's picture. Each round is a square, and a row has as many as the staircase has steps. So
 * the rounds with a short new pile make a column, and those with a tall one a diagonal that runs into it.
 */
import { times } from "../shapes/motion.js";
import { polylines, text } from "../shapes/shapes.js";

/** @import { Say } from "../language/translator.js" */
/** @import { Paint } from "../shapes/shapes.js" */
/** @import { Game } from "../wasm/game.js" */

/**
 * @typedef {object} RoundsScene
 * @property {Game} game a try, or the staircase
 * @property {number} round the one that the board shows
 * @property {number} goal
 * @property {number[]} earlier the rounds in which other tries ended
 * @property {Say} say
 */

const WIDTH = 180;
const LARGEST_SQUARE = 30;

/** The height of the key under the squares, and the size of its words and samples. */
const KEY_HEIGHT = 19;
const KEY_SIZE = 12;

/**
 * The short and the tall new pile look like the gap and the card that are marked on the board.
 * @type {Record<string, Paint>}
 */
const PAINTS = {
  toCome: { fill: "ink", alpha: 0.07 },
  usual: { fill: "card", alpha: 0.28 },
  tall: { fill: "stray", alpha: 0.6 },
  short: { stroke: "stray", dashed: true, weight: 1.3 },
  earlier: { stroke: "edge" },
};

/**
 * The outline of a square, with a margin. Round corners would be slow to write in every round.
 * @param {number[]} middle
 * @param {number} side
 */
function square([x, y], side) {
  const half = 0.44 * side;
  const [left, right, top, bottom] = [x - half, x + half, y - half, y + half];
  return [left, top, right, top, right, bottom, left, bottom, left, top];
}

/** @param {RoundsScene} scene */
export function roundsPicture({ game, round, goal, earlier, say }) {
  const { steps, longest } = game;
  const side = Math.min(LARGEST_SQUARE, WIDTH / steps);
  const middleOf = (/** @type {number} */ each) =>
    [(each - 1) % steps, Math.floor((each - 1) / steps)].map((index) => (index + 0.5) * side);
  /** @type {(rounds: number[], paint: Paint, size?: number) => ReturnType<typeof polylines>} */
  const squares = (rounds, paint, size = side) =>
    polylines(
      rounds.map((each) => square(middleOf(each), size)),
      paint,
    );

  const played = Math.min(round, game.rounds);
  const [short, usual, tall] = [steps - 1, steps, steps + 1].map((size) =>
    game.roundsWithNewPile(size).filter((each) => each <= played),
  );
  const toCome = times(longest - played, (index) => played + 1 + index);
  const isReached = played === goal && goal === game.rounds;
  const marked = [...short, ...tall].sort((a, b) => a - b);
  const numbers = [...new Set([goal, ...earlier, ...marked])].map((each) => {
    const [x, y] = middleOf(each);
    const size = side * (each < 100 ? 0.56 : 0.42);
    const fill = each === goal || marked.includes(each) ? "ink" : "faint";
    return text(x, y + 0.36 * size, each, { size, fill });
  });

  const keyY = (steps - 1) * side + KEY_HEIGHT - KEY_SIZE / 2 - 1;
  /** @type {(x: number, cards: number, paint: Paint) => import("../shapes/shapes.js").Shape[]} */
  const key = (x, cards, paint) => [
    polylines([square([x + KEY_SIZE / 2 + 1, keyY], KEY_SIZE)], paint),
    text(x + KEY_SIZE + 4, keyY + 0.36 * KEY_SIZE, say("countOfCards", { cards }), {
      size: KEY_SIZE,
      anchor: "start",
    }),
  ];
  const shapes = [
    ...(game.move
      ? [...key(0, steps - 1, PAINTS.short), ...key(0.47 * WIDTH, steps + 1, PAINTS.tall)]
      : []),
    squares(toCome, PAINTS.toCome),
    squares(usual, PAINTS.usual),
    squares(tall, PAINTS.tall),
    squares(
      earlier.filter((each) => !short.includes(each)),
      PAINTS.earlier,
    ),
    squares(short, PAINTS.short),
    squares([goal], { stroke: isReached ? "settled" : "accent", weight: 2 }, 1.15 * side),
    ...numbers,
  ];
  return { width: WIDTH, height: (steps - 1) * side + KEY_HEIGHT, shapes };
}
