/** Counting a deck's games in slices, so that the page stays alive meanwhile. */
import { Count } from "#glue";

/** The largest deck that is counted in a browser: 12,132,164 positions. */
export const MAX_COUNTED_CARDS = 78;

/** How long a count works before it lets the page have a turn. */
const SLICE_MS = 12;

/**
 * @typedef {object} Census
 * @property {number} positions
 * @property {number} unreachable how many of them no round leads to
 * @property {string} average rounds, to one decimal
 * @property {number[]} byRounds how many positions take 0 rounds, 1 round, and so on
 */

/** @typedef {(share: number) => boolean} Watcher Hears of progress, and says whether to go on. */

/** @type {Map<number, Census>} The decks counted so far. */
export const counted = new Map();

/**
 * Runs a count and reads its result, or gives nothing if it is abandoned. Either way it is freed.
 * @template Result
 * @param {Count} count
 * @param {Watcher} goesOn
 * @param {() => Result} read
 */
async function finish(count, goesOn, read) {
  try {
    let sliceEnds = performance.now() + SLICE_MS;
    while (count.advance()) {
      if (performance.now() < sliceEnds) continue;
      await new Promise((resume) => setTimeout(resume));
      if (!goesOn(count.progress())) return undefined;
      sliceEnds = performance.now() + SLICE_MS;
    }
    return read();
  } finally {
    count.free();
  }
}

/**
 * Counts a deck, unless that is done already.
 * @param {number} cards
 * @param {Watcher} goesOn
 */
export async function countDeck(cards, goesOn) {
  if (counted.has(cards)) return;
  const count = new Count(cards);
  await finish(count, goesOn, () => {
    const [positions, unreachable, tenths, ...byRounds] = count.census();
    counted.set(cards, { positions, unreachable, average: (tenths / 10).toFixed(1), byRounds });
  });
}

/**
 * A fair deal among the games of exactly this length.
 * @param {number} cards
 * @param {number} rounds
 * @param {Watcher} goesOn
 */
export function dealOfLength(cards, rounds, goesOn) {
  const count = new Count(cards, rounds);
  return finish(count, goesOn, () => count.deal());
}
