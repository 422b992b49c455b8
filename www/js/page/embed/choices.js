/** The settings that the game on the board and the panel's fields ask for. */
import { inColumns } from "../../controller/order.js";
import { isFromPuzzle, readGoal } from "../../controller/puzzle.js";
import { READERS } from "../../controller/settings.js";
import { untilOf } from "../../controller/state.js";
import { attempt, Problem } from "../../language/problem.js";
import { gameSettings, puzzleSettings } from "../link-settings.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Piles } from "../../wasm/piles.js" */
/** @import { Say } from "../../language/translator.js" */

/** @typedef {{ until: string, goal: string, keepsRound: boolean, controls: string }} Fields */

/**
 * @typedef {object} Chosen
 * @property {Record<string, string>} settings those that the whole page can show too
 * @property {Piles} [piles] those that it opens on, unless it is a puzzle
 * @property {string[]} problems a sentence for each choice that was not used
 */

/**
 * @param {string} name of a field
 * @param {string} reason
 */
const unused = (name, reason) => `"${name}" was not used. ${reason}`;

/**
 * The game on the board. If "Stop at round" is empty, the board's `until` is kept.
 * @param {State} state
 * @param {Fields} fields
 * @param {Say} say
 * @returns {Chosen}
 */
function chosenGame(state, fields, say) {
  const { game, round } = state;
  const problems = [];
  const typed = fields.until.trim() ? attempt(() => READERS.until(fields.until)) : undefined;
  if (typed instanceof Problem)
    problems.push(unused("Stop at round", say(typed.key, typed.values)));
  const until = typeof typed === "number" ? typed : untilOf(state);
  const stop = Number.isFinite(until) && { until: `${until}` };

  if (isFromPuzzle(state)) {
    const piles = inColumns({ game, round: game.rounds });
    problems.push(
      "The piles are the staircase, because a try could give the puzzle's answer away.",
    );
    return {
      settings: { ...gameSettings(state, false), piles: piles.join(), ...stop },
      piles,
      problems,
    };
  }

  const conflicts = fields.keepsRound && round > until;
  if (conflicts) {
    const reason = `It conflicts with "Stop at round": round ${round} comes after round ${until}.`;
    problems.push(unused("Open at this round", reason));
  }
  const settings = gameSettings(state, fields.keepsRound && !conflicts);
  // This stays true if the teacher changes the piles in the snippet.
  if (settings.round && round === game.rounds) settings.round = "end";
  return {
    settings: { ...settings, ...stop },
    piles: game.at(settings.round ? round : 0),
    problems,
  };
}

/**
 * The puzzle's goal, or the reason why it cannot be used.
 * @param {State} state
 * @param {string} text
 * @param {Fields} fields
 * @param {Say} say
 */
function goalOrReason({ game }, text, { controls, until }, say) {
  const goal = readGoal(text, game);
  if (goal instanceof Problem) return say(goal.key, goal.values);
  if (controls !== "full") return 'It conflicts with "Controls": the puzzle needs all of them.';
  if (until.trim()) return 'It conflicts with "Stop at round": a puzzle plays the whole game.';
  return goal;
}

/**
 * A puzzle, if the teacher has typed a goal or is in the puzzle. Otherwise the game.
 * @param {State} state
 * @param {Fields} fields
 * @param {Say} say
 * @returns {Chosen}
 */
export function chosenSettings(state, fields, say) {
  const game = chosenGame(state, fields, say);
  const text = fields.goal.trim() || (isFromPuzzle(state) ? `${state.puzzle.goal}` : "");
  if (!text) return game;
  const goal = goalOrReason(state, text, fields, say);
  if (typeof goal === "string")
    return { ...game, problems: [unused("Puzzle", goal), ...game.problems] };
  const conflicts = [
    state.settings.predict && unused("Predict", "A puzzle plays the whole game."),
    fields.keepsRound && unused("Open at this round", "A puzzle opens on the staircase."),
  ];
  return {
    settings: puzzleSettings(state.game, goal),
    problems: conflicts.flatMap((text) => text || []),
  };
}
