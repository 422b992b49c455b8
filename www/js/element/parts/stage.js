/** The board. It redraws once a frame while anything moves, and does nothing at rest. */
import { isWin } from "../../controller/puzzle.js";
import { shownView } from "../../controller/state.js";
import { reducedMotion } from "../../host/autoplay.js";
import { morph } from "../../shapes/morph.js";
import { sceneOf } from "../../views/common/scene.js";
import { VIEWS } from "../../views/index.js";
import { isMapHidden } from "../../views/map/index.js";
import { html, setAttributes, setText, svgElement } from "../../web/dom.js";
import { bindGestures } from "../input/gestures.js";
import { handlersFor } from "../input/index.js";
import { lagAfterMove, lagAfterTime, momentOf, motionOf } from "./lag.js";
import { createPainter } from "./painter.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Morph } from "../../shapes/morph.js" */
/** @import { Board } from "./part.js" */

/** How long a sort or a change of view takes at speed 1, and a deal or a win. */
const MORPH_MS = 800;
const DEAL_MS = 1300;

/** The picture is drawn for this font, and grows with the element's, down to this width. */
const BASE_FONT = 15;
const NARROWEST = 280;
const WIDEST_IN_PRINT = 680;

/**
 * The motion with which a new game appears, if any.
 * @param {State} state
 * @returns {Morph | undefined}
 */
function entranceOf(state) {
  if (state.origin === "deal" || state.origin === "choice") return { from: "deck", t: 0 };
  if (state.origin === "hand" && !state.round && isWin(state)) return { from: "win", t: 0 };
}

/**
 * @param {Actions} actions
 * @param {() => void} onRest called when the picture has caught up with the game
 */
export function createStage(actions, onRest) {
  const svg = svgElement("svg");
  const backdrop = svg.appendChild(svgElement("g"));
  const paintBackdrop = createPainter(backdrop);
  const paint = createPainter(svg);
  // The style sheet shows this only while the keyboard's focus is on the board.
  const keyHint = html("p", { class: "key-hint", id: "key-hint" });
  const node = html("div", { class: "stage" }, svg, keyHint);
  /** @type {State} */
  let state;
  /** @type {Say} */
  let say;
  /** The size to draw for while the real one is unknown, as on a hidden slide that gets printed. */
  let size = { width: 640, height: 300 };
  /** @type {Morph | undefined} */
  let morphing;
  /** @type {unknown[]} All that the backdrop was drawn from. */
  let backdropOf = [];
  let lag = 0;
  let frame = 0;
  let lastTime = 0;

  function scene() {
    const moment = momentOf(state, lag);
    const glides = Boolean(lag || state.playing) && motionOf(state, moment.round).glides;
    return sceneOf(state, { ...size, say, ...moment, glides });
  }
  const view = () => VIEWS[shownView(state)];

  function draw() {
    const now = scene();
    setAttributes(svg, { viewBox: `0 0 ${size.width} ${size.height}` });
    const sources = [view(), now.game, now.map, now.camera, isMapHidden(now), size, say];
    if (sources.some((source, index) => source !== backdropOf[index])) {
      const shapes = view().backdrop?.(now) ?? [];
      // As a layer of its own, it is not painted again when something moves over it.
      backdrop.style.willChange = shapes.length ? "transform" : "";
      paintBackdrop(shapes);
      backdropOf = sources;
    }
    const shapes = view().shapes(now);
    const to = morphing && view().piles?.(now);
    if (!morphing || !to) return paint(shapes);
    paint(morph(morphing, to, shapes, now.width));
  }

  /** Whether the picture must show the state at once. */
  const isStill = () =>
    reducedMotion() || !state.isConnected || state.isOnPaper || state.hand || state.question.guess;

  /** @param {number} elapsed milliseconds since the last frame */
  function advance(elapsed) {
    const time = isStill() ? Infinity : elapsed;
    lag = lagAfterTime(lag, time * motionOf(state, momentOf(state, lag).round).speed);
    const length = Array.isArray(morphing?.from) ? MORPH_MS : DEAL_MS;
    if (morphing) morphing.t += (time * (state.settings.speed ?? 1)) / length;
    if (morphing && morphing.t >= 1) morphing = undefined;
    draw();
    if (!lag && !morphing) return;
    frame ||= requestAnimationFrame((now) => {
      const sinceLast = Math.max(0, now - lastTime);
      frame = 0;
      lastTime = now;
      advance(sinceLast);
      if (!lag) onRest();
    });
  }

  /** Decides how the picture gets from the state that it shows to another. @param {State} next */
  function startTransition(next) {
    if (next.game !== state.game) {
      lag = 0;
      morphing = entranceOf(next);
    } else if (
      next.round !== state.round ||
      (next.halfway !== state.halfway && shownView(next) === shownView(state))
    ) {
      lag = lagAfterMove(lag, state, next);
      morphing = undefined;
    } else if (
      shownView(next) !== shownView(state) ||
      next.settings.sorted !== state.settings.sorted
    ) {
      lag = 0;
      const from = view().piles?.(scene());
      morphing = from && { from, t: 0 };
    }
  }

  /**
   * Draws for the size that the board has. A wide picture would be shrunk to fit the paper.
   * @param {boolean} isPrinting
   */
  function fit(isPrinting) {
    const { clientWidth, clientHeight } = node;
    if (!clientWidth || !state) return;
    const font = Number.parseFloat(getComputedStyle(node).fontSize);
    const forScreen = Math.min(font / BASE_FONT, Math.max(1, clientWidth / NARROWEST));
    const scale = Math.max(forScreen, isPrinting ? clientWidth / WIDEST_IN_PRINT : 0);
    size = { width: Math.round(clientWidth / scale), height: Math.round(clientHeight / scale) };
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
      isBehind: lag !== 0,
      isEnding: state.game.isOver(state.round) && !state.game.isOver(momentOf(state, lag).round),
    }),
    /**
     * @param {State} next
     * @param {Say} nextSay
     */
    show(next, nextSay) {
      if (state && !state.isOnPaper) startTransition(next);
      state = next;
      say = nextSay;
      const handlers = handlersFor(state, actions);
      setAttributes(svg, {
        "aria-label": view().describe(sceneOf(state, { ...size, say })),
        tabindex: state.settings.controls === "none" ? -1 : 0,
      });
      setText(keyHint, handlers.keyHint ? say(handlers.keyHint) : "");
      svg.classList.toggle("draggable", Boolean(handlers.drag));
      svg.style.cursor = handlers.cursor ?? "";
      svg.style.setProperty("--_card-cursor", handlers.cardCursor ?? null);
      // A finger that goes up or down scrolls the page, until the reader has zoomed in.
      const touch = handlers.zooms ? "pan-y" : "pan-y pinch-zoom";
      svg.style.touchAction = handlers.drag
        ? state.camera && handlers.zooms
          ? "none"
          : touch
        : "";
      // While the board moves, its next frame shows this state.
      if (frame && lag && !isStill()) return;
      lastTime = performance.now();
      advance(0);
    },
  };
}
