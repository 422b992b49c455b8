/** In place of a map or a histogram: how far the counting is, or why there is none. */
import { mayRestart, shownView } from "../../controller/state.js";
import { limitOf, standardCards } from "../../wasm/decks.js";
import { button, html, setAttributes, setText } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Part } from "./part.js" */

/**
 * @param {Pick<Actions, "choose" | "dealDeck">} actions
 * @returns {Part}
 */
export function createNotice({ choose, dealDeck }) {
  const words = html("p");
  const progress = html("progress");
  let act = () => {};
  const offer = button(() => act());
  const node = html("div", { class: "notice" }, words, progress, offer);
  return {
    node,
    show(state, say) {
      const { survey, stopped, game } = state;
      const limit = limitOf(shownView(state));
      const { cards } = game;
      node.hidden = !limit || Boolean(survey.map ?? survey.census);
      if (node.hidden) return;
      const isTooLarge = cards > limit;
      node.classList.toggle("busy", !isTooLarge && !stopped);
      setText(
        words,
        say(isTooLarge ? "tooManyPositions" : stopped ? "stopped" : "counting", { cards, limit }),
      );
      setText(
        offer,
        say(isTooLarge ? "tryDeck" : stopped ? "countAgain" : "stop", { cards: standardCards() }),
      );
      setAttributes(progress, {
        "aria-label": words.textContent ?? "",
        value: survey.progress ?? 0,
      });
      progress.hidden = isTooLarge;
      offer.hidden = isTooLarge && !mayRestart(state);
      act = () => (isTooLarge ? dealDeck(standardCards()) : choose({ stopped: !stopped }));
    },
  };
}
