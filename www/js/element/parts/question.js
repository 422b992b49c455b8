/** Predict's field for the next position. It stays in place from one round to the next. */
import { asksQuestions } from "../../controller/state.js";
import { button, html, numbersBox, setAttributes, setText, setValue } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { Part } from "./part.js" */

/**
 * @param {Pick<Actions, "typeAnswer" | "check" | "showMe">} actions
 * @returns {Part}
 */
export function createQuestion(actions) {
  const field = numbersBox(actions.typeAnswer, actions.check, { "aria-describedby": "hint" });
  const check = button(actions.check);
  const showMe = button(actions.showMe);
  const hint = html("p", { role: "alert", id: "hint" });
  const node = html(
    "div",
    { class: "question" },
    hint,
    html("div", { class: "row" }, field, html("div", { class: "row" }, check, showMe)),
  );
  let asksSeen = 0;
  return {
    node,
    show(state, say) {
      const { text = "", asks = 0, hint: problem } = state.question;
      node.hidden = !asksQuestions(state);
      const name = say("nextPosition");
      setAttributes(field, { "aria-label": name, placeholder: name, "aria-invalid": !!problem });
      setValue(field, text);
      setText(check, say("check"));
      setText(showMe, say("showMe"));
      setText(hint, problem ? say(problem.key, problem.values) : "");
      if (asks > asksSeen) field.focus();
      asksSeen = asks;
    },
  };
}
