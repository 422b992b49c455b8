/** The buttons and the slider. */
import { showsPlay } from "../../controller/play.js";
import { isInPuzzle, takesTry } from "../../controller/puzzle.js";
import {
  isAtUntil,
  lastListedRoundOf,
  lastVisibleRoundOf,
  untilOf,
} from "../../controller/state.js";
import { button, html, setAttributes, setText } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Part } from "./part.js" */

/**
 * @param {Pick<Actions, "deal" | "step" | "back" | "togglePlay" | "goTo">} actions
 * @param {() => void} openSetUp
 * @returns {Part}
 */
export function createControls(actions, openSetUp) {
  const deal = button(actions.deal, { class: "deal" });
  const step = button(actions.step, { class: "step primary" });
  const back = button(actions.back, { class: "back" });
  const play = button(actions.togglePlay, { class: "full" });
  const slider = html("input", {
    type: "range",
    oninput: () => actions.goTo(slider.valueAsNumber),
  });
  const place = html("span", { "aria-hidden": "true" });
  const setUp = button(openSetUp, { "aria-haspopup": "dialog" });
  const timeline = html("div", { class: "timeline full" }, slider, place, setUp);
  const node = html("div", { class: "controls" }, deal, step, back, play, timeline);
  return {
    node,
    show(state, say, board) {
      const { game, round, reached, halfway, settings, isTryPlaying } = state;
      // With no Deal, Back stands to the left of Step.
      const [first, second] = settings.controls === "steps" ? [back, step] : [step, back];
      if (first.nextSibling !== second) first.after(second);
      setText(deal, say("deal"));
      setText(step, say("step"));
      setText(back, say("back"));
      setText(play, say(showsPlay(state, board.isBehind) ? "pause" : "play"));
      setText(setUp, say("setUp"));
      // Unlike `disabled`, this lets the button keep the focus.
      setAttributes(back, { "aria-disabled": !round && !halfway });
      setAttributes(step, { "aria-disabled": isAtUntil(state) });
      // In the puzzle, the next thing to do is to move a card.
      step.classList.toggle("primary", !(isInPuzzle(state) && takesTry(state)));
      const end = Math.min(lastListedRoundOf(state), untilOf(state));
      const isLengthKnown = lastVisibleRoundOf(state) >= end && !isTryPlaying;
      const lastKnown = isLengthKnown ? end : reached;
      // While a try plays, the slider has the same scale whatever the result.
      const max = isTryPlaying ? game.longest : lastKnown;
      const value = isTryPlaying ? board.round : Math.min(round, max);
      setAttributes(slider, { "aria-label": say("slider"), max });
      slider.valueAsNumber = value;
      setText(place, `${value} / ${isLengthKnown ? max : "?"}`);
      place.style.minWidth = `${2 * `${isInPuzzle(state) ? game.longest : max}`.length + 3}ch`;
    },
  };
}
