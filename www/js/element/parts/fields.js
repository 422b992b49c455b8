/** The fields for a deck to deal and for a start, with what is wrong with either. */
import { button, html, numbersBox, setAttributes, setText, setValue } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Part } from "../widget.js" */

/**
 * @param {Pick<Actions, "type" | "deal" | "setPiles">} actions
 * @returns {Part}
 */
export function createFields({ type, deal, setPiles }) {
  const described = { "aria-describedby": "refusal" };
  const cards = numbersBox((text) => type("cards", text), deal, {
    ...described,
    inputmode: "numeric",
  });
  const piles = numbersBox((text) => type("piles", text), setPiles, described);
  const [cardsName, pilesName] = [html("span"), html("span")];
  const set = button(setPiles);
  const alert = html("p", { role: "alert", id: "refusal" });
  return {
    node: html(
      "div",
      { class: "fields full" },
      html("label", { class: "cards" }, cardsName, cards),
      html("label", {}, pilesName, piles),
      set,
      alert,
    ),
    show({ game, drafts, refusal }, say) {
      setText(cardsName, say("cardsField"));
      setText(pilesName, say("pilesField"));
      setText(set, say("set"));
      setValue(cards, drafts.cards ?? `${game.cards}`);
      setValue(piles, drafts.piles ?? game.start.join(" "));
      setAttributes(cards, { "aria-invalid": refusal?.field === "cards" });
      setAttributes(piles, { "aria-invalid": refusal?.field === "piles" });
      setText(alert, refusal ? say(refusal.problem.key, refusal.problem.values) : "");
    },
  };
}
