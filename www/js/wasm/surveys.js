/**
 * Work that visits every position of a deck. It goes in slices, so that the page keeps responding,
 * and all elements on a page share the work and its results.
 */
import { CensusJob, MapJob } from "#glue";
import { readMap } from "./deck-map.js";
import { fieldsOf } from "./structs.js";

/** @import { DeckMap } from "./deck-map.js" */

/** How long the work goes on before it lets the page have a turn. */
const SLICE_MS = 12;

/** A map takes up to 11 MB, so only the latest results are kept. */
const RESULTS_KEPT = 6;

/**
 * @typedef {object} Census
 * @property {number} positions
 * @property {number} unreachable how many of them no round leads to
 * @property {number} average rounds
 * @property {number[]} byRounds how many positions take 0 rounds, 1 round, and so on
 */

/**
 * What is known of all the positions of a deck: how far the work is, or its result.
 * @typedef {{ progress?: number, census?: Census, map?: DeckMap }} Survey
 */
/** @typedef {(survey: Survey) => void} Watcher */

/** @type {Map<string, { survey: Survey, watchers: Set<Watcher> }>} */
const shared = new Map();

const nextTurn = () => new Promise((resume) => setTimeout(resume));

/**
 * What a finished job has found.
 * @param {CensusJob | MapJob} job
 * @returns {Survey}
 */
function resultOf(job) {
  if (job instanceof MapJob) return { map: readMap(fieldsOf(job.intoMap())) };
  const census = fieldsOf(job.intoCensus());
  return { census: { ...census, byRounds: [...census.byRounds] } };
}

/**
 * Runs a job to its end, and returns it. If it is no longer wanted, it is freed instead.
 * @template {CensusJob | MapJob} Job
 * @param {Job} job
 * @param {(progress: number) => unknown} goesOn
 */
async function finish(job, goesOn) {
  let sliceEnds = performance.now() + SLICE_MS;
  for (let progress = job.advance(); progress !== undefined; progress = job.advance()) {
    if (performance.now() < sliceEnds) continue;
    await nextTurn();
    if (!goesOn(progress)) return job.free();
    sliceEnds = performance.now() + SLICE_MS;
  }
  return job;
}

/**
 * Begins a survey, which goes on for as long as anyone watches.
 * @param {string} name
 * @param {boolean} isMap
 * @param {number} cards
 */
function begin(name, isMap, cards) {
  /** @type {{ survey: Survey, watchers: Set<Watcher> }} */
  const work = { survey: { progress: 0 }, watchers: new Set() };
  const report = (/** @type {Survey} */ survey) => {
    work.survey = survey;
    for (const watcher of work.watchers) watcher(survey);
  };
  const job = isMap ? new MapJob(cards) : new CensusJob(cards, undefined, 0);
  finish(job, (progress) => {
    report({ progress });
    if (!work.watchers.size) shared.delete(name);
    return work.watchers.size;
  }).then(async (finished) => {
    if (!finished) return;
    // Finishing a map, reading it and drawing it each take as long as a slice.
    await nextTurn();
    const survey = resultOf(finished);
    await nextTurn();
    report(survey);
  });
  if (shared.size >= RESULTS_KEPT) shared.delete([...shared.keys()][0]);
  shared.set(name, work);
  return work;
}

/**
 * Asks for a deck's map or census. Returns what is known now, and how to stop hearing more.
 * @param {string} view `map` or `lengths`
 * @param {number} cards
 * @param {Watcher} watcher
 */
export function watchSurvey(view, cards, watcher) {
  const name = view + cards;
  const { survey, watchers } = shared.get(name) ?? begin(name, view === "map", cards);
  watchers.add(watcher);
  return { survey, stop: () => watchers.delete(watcher) };
}

/**
 * A fair deal among the games of exactly this length, which the deck must have.
 * @param {number} cards
 * @param {number} rounds
 * @param {() => boolean} isWanted
 */
export const dealOfLength = async (cards, rounds, isWanted) =>
  (await finish(new CensusJob(cards, rounds, Math.random()), isWanted))?.intoDeal();
