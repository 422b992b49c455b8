/** The challenge, in the corner of the board that a staircase leaves empty. */
import { hasChallenge, isTrying, needsHint, triesOf } from "../../controller/challenge.js";
import { isAtStaircase } from "../../controller/state.js";
import { html, setText } from "../../web/dom.js";
import { SLOTS } from "./part.js";

/** @import { Part } from "./part.js" */

/** @returns {Part} */
export function createChallenge() {
  const [task, question] = [html("strong"), html("span")];
  const invitation = html("p", {}, task, " ", question);
  const best = html("p", { class: "best" });
  const hintWords = html("span");
  const hint = html("p", { class: "hint" }, hintWords, " ", html("slot", { name: SLOTS.hint }));
  return {
    node: html("div", { class: "challenge", "aria-live": "polite" }, invitation, best, hint),
    show(state, say, board) {
      const { game, round, playing } = state;
      const tries = triesOf(state);
      const isAtRest = !playing && !board.isBehind;
      const isAsking = isAtRest && hasChallenge(state) && isAtStaircase(state);
      const hasMoved = isAtRest && isTrying(state) && round === 0 && game.misplaced(0) === 1;
      const hasWon = tries?.best === game.longest;
      invitation.hidden = !isAsking || hasWon;
      best.hidden = !tries || !(isAsking || hasMoved);
      hint.hidden = !hasMoved || !needsHint(state);
      // A screen reader says the text that is added.
      setText(task, invitation.hidden ? "" : say("moveOneCard"));
      setText(question, invitation.hidden ? "" : say("challenge"));
      setText(best, tries && !best.hidden ? say("best", { ...tries, longest: game.longest }) : "");
      setText(hintWords, hint.hidden ? "" : say("hint"));
      best.classList.toggle("success", hasWon);
    },
  };
}
