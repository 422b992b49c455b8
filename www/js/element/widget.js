/** Everything in the shadow root: it shows the controller's state, and calls the reader's actions. */
import { html, setAttributes } from "../web/dom.js";
import { bindKeys } from "./keys.js";
import { createControls } from "./parts/controls.js";
import { createFields } from "./parts/fields.js";
import { createNotice } from "./parts/notice.js";
import { createProblems } from "./parts/problems.js";
import { createQuestion } from "./parts/question.js";
import { createStage } from "./parts/stage.js";
import { createStatus } from "./parts/status.js";
import { createTabs } from "./parts/tabs.js";
import { createToolRow } from "./parts/tool-rows.js";

/** @import { Actions } from "../controller/actions.js" */
/** @import { State } from "../controller/state.js" */
/** @import { Say } from "../language/speech.js" */

/**
 * A piece of the widget. It is given what it shows, and holds no other part.
 * @typedef {{ node: Element, show(state: State, say: Say): void }} Part
 */

/** @typedef {{ say: Say, isDark: boolean }} Surroundings */

/**
 * @param {Actions} actions
 * @param {(name: string) => void} chooseView
 * @param {() => void} redecorate asks for the surroundings to be read again
 */
export function createWidget(actions, chooseView, redecorate) {
  function toggleFullScreen() {
    if (box.matches(":fullscreen")) return box.ownerDocument.exitFullscreen();
    // With the focus on the board, Space and a clicker play the game and not this button.
    box.requestFullscreen().then(() => box.querySelector("svg")?.focus());
  }
  const onfullscreenchange = () => parts[0].show(shown, speaker);
  const parts = [
    createTabs({ chooseView, toggleFullScreen }),
    createStage(actions),
    createNotice(actions),
    createToolRow(actions),
    createProblems(),
    createStatus(),
    createQuestion(actions),
    createControls(actions),
    createFields(actions),
  ];
  const [tabs, stage, notice, tools, problems, ...desk] = parts.map((part) => part.node);
  const board = html("div", { class: "board" }, stage, notice);
  const widget = html(
    "div",
    { class: "widget" },
    html("div", { class: "scene" }, tabs, board, tools, problems),
    html("div", { class: "desk" }, ...desk),
  );
  // It can take the focus, so that a click beside the board does not lose the keys.
  const box = html(
    "div",
    { class: "box", role: "group", tabindex: -1, onfullscreenchange },
    widget,
  );
  // A transition on the sizer reports every change of the inherited text colour, at no cost while there is none.
  const sizer = html("div", { class: "sizer", ontransitionend: redecorate });
  const node = html("div", { class: "frame" }, sizer, box);
  /** @type {State} */
  let shown;
  /** @type {Say} */
  let speaker;
  bindKeys(box, () => shown, actions);

  return {
    node,
    /**
     * @param {State} state
     * @param {Surroundings} surroundings
     */
    show(state, { say, isDark }) {
      const { theme, controls } = state.settings;
      [shown, speaker] = [state, say];
      setAttributes(node, { "data-controls": controls, lang: say.lang });
      setAttributes(box, { "aria-label": say("name") });
      box.classList.toggle("dark", theme ? theme === "dark" : isDark);
      box.classList.toggle("painted", Boolean(theme));
      for (const part of parts) part.show(state, say);
    },
  };
}
