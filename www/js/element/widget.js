/**
 * Everything in the shadow root: it shows the controller's state, and calls the reader's actions.
 */

import { keepTouches } from "../host/touches.js";
import { html, setAttributes } from "../web/dom.js";
import { bindKeys } from "./input/keys.js";
import { createControls } from "./parts/controls.js";
import { createNotice } from "./parts/notice.js";
import { createProblems } from "./parts/problems.js";
import { createPuzzle } from "./parts/puzzle.js";
import { createQuestion } from "./parts/question.js";
import { createSetUp } from "./parts/set-up.js";
import { createStage } from "./parts/stage.js";
import { createStatus } from "./parts/status.js";
import { createTabs } from "./parts/tabs.js";
import { createToolRow } from "./parts/tool-rows.js";
import { createTranscript, longTranscriptOf } from "./parts/transcript.js";

/** @import { Actions } from "../controller/actions.js" */
/** @import { State } from "../controller/state.js" */
/** @import { Say } from "../language/translator.js" */

/** @typedef {{ say: Say, isDark: boolean, printsBackground: boolean, isInFrame: boolean }} Surroundings */

/**
 * Tells the controller what the reader uses, so that the hints can suit that device.
 * @param {HTMLElement} box
 * @param {Actions} actions
 */
function watchInput(box, { noteInput }) {
  noteInput(matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  // Wait until the press has ended, because a hint of another length could move what is being
  // pressed.
  box.addEventListener("pointerup", ({ pointerType }) =>
    noteInput(pointerType === "mouse" ? "mouse" : "touch"),
  );
  box.addEventListener(
    "keyup",
    // A phone's own keyboard sends keys too, but only to a field.
    ({ target }) => target instanceof HTMLInputElement || noteInput("keys"),
    true,
  );
}

/**
 * @param {Actions} readerActions
 * @param {() => void} readSurroundings called when the theme may have changed
 */
export function createWidget(readerActions, readSurroundings) {
  function toggleFullScreen() {
    if (box.matches(":fullscreen")) return box.ownerDocument.exitFullscreen();
    // With the focus on the board, Space and a presentation remote play the game and not this
    // button.
    box.requestFullscreen().then(stage.focus);
  }
  const stage = createStage(readerActions, showParts, showRound);
  const actions = {
    ...readerActions,
    togglePlay: () => readerActions.togglePlay(stage.board().isBehind),
  };
  const setUp = createSetUp(actions, stage.node);
  const tabs = createTabs(actions, toggleFullScreen, () => box.focus({ preventScroll: true }));
  const notice = createNotice(actions);
  const puzzle = createPuzzle();
  const tools = createToolRow(actions);
  const transcript = createTranscript();
  const problems = createProblems();
  const status = createStatus(actions);
  const question = createQuestion(actions);
  const controls = createControls(actions, setUp.open);
  const parts = [
    tabs,
    notice,
    puzzle,
    transcript,
    tools,
    problems,
    status,
    question,
    controls,
    setUp,
  ];
  const boardNode = html("div", { class: "board" }, puzzle.node, stage.node, notice.node);
  const boardAndLines = html("div", { class: "board-and-lines" }, boardNode, transcript.node);
  const widget = html(
    "div",
    { class: "widget" },
    html("div", { class: "scene" }, tabs.node, boardAndLines, tools.node, problems.node),
    html("div", { class: "footer" }, status.node, question.node, controls.node),
    setUp.node,
  );
  // The box can take the focus, so that the keys still work after a click beside the board.
  const box = html(
    "div",
    { class: "box", role: "group", tabindex: -1, onfullscreenchange: showParts },
    widget,
  );
  // A transition on the sizer reports every change of the inherited text colour, at no cost while
  // there is none.
  const sizer = html("div", { class: "sizer", ontransitionend: readSurroundings });
  const node = html("div", { class: "frame" }, sizer, box);
  /** @type {State} */
  let shown;
  /** @type {Say} */
  let shownSay;
  bindKeys(box, () => shown, actions);
  // The board has its own handlers: its click may be the one that began the try.
  box.addEventListener(
    "click",
    ({ target }) => stage.node.contains(/** @type {Node} */ (target)) || actions.skipTry(),
  );
  watchInput(box, actions);
  keepTouches(box, "input, dialog, .transcript, .draggable");

  /** Shows the few parts that follow the board from one round to the next. */
  function showRound() {
    for (const part of [puzzle, controls, transcript]) part.show(shown, shownSay, stage.board());
  }

  /** Shows everything but the board. Some of it waits for the board to catch up. */
  function showParts() {
    // This is the control that has the focus, or the slot that holds it.
    const focused = [...box.querySelectorAll(":focus-within")].at(-1);
    const board = stage.board();
    for (const part of parts) part.show(shown, shownSay, board);
    // The keys still play the game once a control that had the focus has gone.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) stage.focus();
  }

  return {
    node,
    actions,
    isSetUpOpen: () => setUp.node.hasAttribute("open"),
    closeSetUp: setUp.close,
    /**
     * Prepares for paper, or for the screen again. A long transcript is printed under the board, so
     * that it can go on over pages. Tells whether there is one.
     * @param {boolean} isPrinting
     */
    setPrinting(isPrinting) {
      const lines = isPrinting ? longTranscriptOf(shown) : "";
      node.querySelector(".long-transcript")?.remove();
      if (lines) node.append(html("pre", { class: "long-transcript" }, lines));
      return Boolean(lines);
    },
    fitBoard: stage.fit,
    /**
     * @param {State} state
     * @param {Surroundings} surroundings
     */
    show(state, { say, isDark, printsBackground, isInFrame }) {
      const { theme } = state.settings;
      shown = state;
      shownSay = say;
      setAttributes(node, { "data-controls": state.settings.controls, lang: say.lang });
      setAttributes(box, { "aria-label": say("name") });
      box.classList.toggle("dark", theme ? theme === "dark" : isDark);
      box.classList.toggle("prints-background", printsBackground);
      node.classList.toggle("with-transcript", Boolean(state.settings.transcript));
      node.classList.toggle("fits-window", !isInFrame);
      box.classList.toggle("painted", Boolean(theme));
      stage.show(state, say);
      showParts();
    },
  };
}
