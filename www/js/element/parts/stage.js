/** The board. It redraws once a frame while anything moves, and does nothing at rest. */

import { isInPuzzle } from "../../controller/puzzle.js";
import { shownView } from "../../controller/state.js";
import { lookOfTry } from "../../controller/try-pace.js";
import { morph } from "../../shapes/morph.js";
import { sceneOf } from "../../views/common/scene.js";
import { VIEWS } from "../../views/index.js";
import { html, setAttributes, setText, svgElement } from "../../web/dom.js";
import { bindGestures } from "../input/gestures.js";
import { handlersFor } from "../input/index.js";
import { setPointerStyle } from "../input/pointer-style.js";
import { createBackdrop } from "./backdrop.js";
import { momentOf, motionOf } from "./lag.js";
import { AT_REST, isStill, motionAfterChange, motionAfterTime } from "./motion.js";
import { createPainter } from "./painter.js";
import { DEFAULT_SIZE, pictureSizeOf } from "./picture-size.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Board } from "./part.js" */

/** A fast try reports its round no more often than this. Each report can cost a frame. */
const REPORT_MS = 100;

/**
 * @param {Actions} actions
 * @param {() => void} onCaughtUp called when the picture has caught up with the game
 * @param {() => void} onRound called in the puzzle, when it shows another round before that
 */
export function createStage(actions, onCaughtUp, onRound) {
  const svg = svgElement("svg");
  const drawBackdrop = createBackdrop(svg);
  const paint = createPainter(svg);
  // The style sheet shows this only while the keyboard's focus is on the board.
  const keyHint = html("p", { class: "key-hint", id: "key-hint" });
  const node = html("div", { class: "stage" }, svg, keyHint);
  /** @type {State} */
  let state;
  /** @type {Say} */
  let say;
  let size = DEFAULT_SIZE;
  let motion = AT_REST;
  let frame = 0;
  let lastTime = 0;
  let reported = { round: -1, time: 0 };

  const shownRound = () => Math.round(state.round - motion.lag);

  function scene(lag = motion.lag) {
    const moment = momentOf(state, lag);
    const glides = Boolean(lag || state.playing) && motionOf(state, moment.round).glides;
    const look = state.isTryPlaying ? lookOfTry(state.round, lag) : { glides };
    return sceneOf(state, { ...size, say, ...moment, ...look });
  }
  const view = () => VIEWS[shownView(state)];

  function draw() {
    const now = scene();
    setAttributes(svg, { viewBox: `0 0 ${size.width} ${size.height}` });
    drawBackdrop(view(), now);
    const shapes = view().shapes(now);
    const to = motion.morph && view().piles?.(now);
    paint(motion.morph && to ? morph(motion.morph, to, shapes, now.width) : shapes);
  }

  /** @param {number} elapsed milliseconds since the last frame */
  function advance(elapsed) {
    motion = motionAfterTime(motion, state, elapsed);
    draw();
    if (!motion.lag && !motion.morph) return;
    frame ||= requestAnimationFrame((now) => {
      const sinceLast = Math.max(0, now - lastTime);
      frame = 0;
      lastTime = now;
      advance(sinceLast);
      if (!motion.lag) onCaughtUp();
      else if (
        isInPuzzle(state) &&
        shownRound() !== reported.round &&
        now - reported.time > REPORT_MS
      ) {
        reported = { round: shownRound(), time: now };
        onRound();
      }
    });
  }

  /** Draws for the size that the board has. @param {boolean} isPrinting */
  function fit(isPrinting) {
    if (!node.clientWidth || !state) return;
    size = pictureSizeOf(node, isPrinting);
    draw();
  }

  new ResizeObserver(() => fit(matchMedia("print").matches)).observe(node);
  bindGestures(svg, () => handlersFor(state, actions), scene, actions.letGo);
  setAttributes(svg, {
    role: "img",
    "aria-describedby": "key-hint",
    onblur: () => state.hand && actions.letGo(),
  });

  return {
    node,
    fit,
    focus: () => svg.focus({ preventScroll: true }),
    /** @returns {Board} */
    board: () => ({
      isBehind: motion.lag !== 0,
      isEnding:
        state.game.isOver(state.round) && !state.game.isOver(momentOf(state, motion.lag).round),
      round: shownRound(),
    }),
    /**
     * @param {State} next
     * @param {Say} nextSay
     */
    show(next, nextSay) {
      if (state && !state.isOnPaper) {
        motion = motionAfterChange(motion, state, next, () => view().piles?.(scene(0)));
      }
      state = next;
      reported.round = -1;
      say = nextSay;
      const handlers = handlersFor(state, actions);
      setAttributes(svg, {
        "aria-label": view().describe(sceneOf(state, { ...size, say })),
        tabindex: state.settings.controls === "none" ? -1 : 0,
      });
      setText(keyHint, handlers.keyHint ? say(handlers.keyHint) : "");
      setPointerStyle(svg, handlers, Boolean(state.camera));
      // While the board moves, its next frame shows this state.
      if (frame && motion.lag && !isStill(state)) return;
      lastTime = performance.now();
      advance(0);
    },
  };
}
