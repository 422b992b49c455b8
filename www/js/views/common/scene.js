/** What a picture is drawn from, and what every view provides. */
import { isDrawnAsCards, isInPuzzle, isSolved, isWin } from "../../controller/puzzle.js";
import { isAnswering, lastVisibleRoundOf, marksMisplaced } from "../../controller/state.js";

/** @import { Choices, State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Game } from "../../wasm/game.js" */
/** @import { Piles } from "../../wasm/piles.js" */
/** @import { Survey } from "../../wasm/surveys.js" */
/** @import { Cards, Shape } from "../../shapes/shapes.js" */

/**
 * @typedef {object} Moment The game `t` of the way from `round` to the next, on a board.
 * @property {Game} game
 * @property {number} round
 * @property {number} t
 * @property {number} width
 * @property {number} height
 * @property {Say} say
 * @property {number} lastVisibleRound the last round of which anything may be shown
 * @property {boolean} [sorted]
 * @property {boolean} [listOrder] keeps even a finished staircase in the order of the list
 * @property {boolean} [unmarked] leaves out the marks on cards that are out of place
 * @property {boolean} [glides] whether the rounds are too fast to show each card's move
 * @property {number} [countsAlpha] in a glide that is too fast for the counts to be read
 * @property {boolean} [marksWin] whether the start is shown as a win
 * @property {boolean} [isPuzzle] keeps the steps of the staircase in their places, in every round
 * @property {boolean} [invites] at the staircase, highlights the top cards as the ones to move
 * @property {boolean} [movable] leaves floor for a new pile
 * @property {Piles} [guess] a wrong answer, to draw beside the piles
 * @property {number} [scaleOf] a round whose scale to keep to, so that pictures can be compared
 * @property {{ piles: number, tallest: number }} [room] what those pictures need, if not the whole game
 * @property {boolean} [isExercise] leaves out the outline of the staircase
 * @property {boolean} [bare] leaves out the diagram's plot
 */

/** @typedef {Moment & Choices & Survey} Scene All that a picture depends on. */

/**
 * @typedef {object} View
 * @property {(scene: Scene) => Shape[]} shapes
 * @property {(scene: Scene) => Shape[]} [backdrop] lies behind, and is the same in every round
 * @property {(scene: Scene) => string} describe the text alternative, at rest
 * @property {(scene: Scene) => Cards[]} [piles] where each pile rests, in game order
 * @property {(scene: Scene) => Shape[]} [blank] a panel of an exercise, for the reader to draw in
 * @property {(scene: Scene) => { width: number, height: number }} [roomForCounts] the size at which every pile has its count
 */

/**
 * The scene of a state at rest.
 * @param {State} state
 * @param {Pick<Scene, "width" | "height" | "say"> & Partial<Scene>} board
 * @returns {Scene}
 */
export function sceneOf(state, board) {
  const { game, round, settings, survey, hand, followed, camera, pointed, omitted } = state;
  const isPuzzle = isInPuzzle(state);
  return {
    ...{ game, round, t: 0, lastVisibleRound: lastVisibleRoundOf(state), sorted: settings.sorted },
    ...{
      hand,
      followed,
      camera,
      pointed,
      omitted,
      ...survey,
      movable: settings.controls === "full",
    },
    unmarked: !marksMisplaced(state),
    isPuzzle,
    invites: isPuzzle && isDrawnAsCards(game) && !isSolved(state.puzzle),
    marksWin: !round && !board.t && !board.round && game.rounds > 0 && isWin(state),
    guess: isAnswering(state) ? state.question.guess : undefined,
    ...board,
  };
}
