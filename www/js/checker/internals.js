/** What only this project's own page uses of the checker. It is free to change in any release. */

export const CHECKER_TAG = "bulgarian-solitaire-check";

/** A function under this key of the tag makes the checker offer "Watch it on the board". */
export const REPLAY = Symbol.for("bulgarian-solitaire.replay");
