/** The board. It redraws once a frame while anything moves, and does nothing at rest. */
import { setAttributes } from "../dom.js";
import { asDeck, morph } from "../shapes/morph.js";
import { refusalOf, VIEWS } from "../views/index.js";
import { createPainter, svgElement } from "./painter.js";

/** @import { Cards } from "../shapes/shapes.js" */
/** @import { Scene } from "../views/index.js" */
/** @import { Widget } from "./widget.js" */

/** How long a deal, a sort or a change of view takes at speed 1. */
const MORPH_MS = 800;

/** The width to draw for while the real one is unknown, as on a hidden slide that gets printed. */
const FALLBACK_WIDTH = 640;

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Stage {
  node = svgElement("svg");
  #paint = createPainter(this.node);
  #width = FALLBACK_WIDTH;
  #resizes = new ResizeObserver(() => this.#resized());
  #resizeFrame = 0;
  #frame = 0;
  #lastTime = 0;
  /** @type {{ from: Cards[] | "deck", t: number } | undefined} */
  #morph;
  /** The round that the morph belongs to. Any other ends it. */
  #morphRound = -1;
  #widget;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    setAttributes(this.node, { role: "img" });
  }

  /** The view that is drawn. One that shows where the game goes would give a prediction away. */
  get view() {
    const { settings, prediction } = this.#widget;
    const chosen = VIEWS[settings.view];
    return prediction.isAsking && !chosen.piles ? VIEWS.piles : chosen;
  }

  /** @returns {Scene} */
  get scene() {
    const { player, settings, toolbox, prediction } = this.#widget;
    const size = { width: this.#width, height: VIEWS[settings.view].height(this.#width) };
    const options = { sorted: settings.sorted, bare: prediction.isAsking, ...toolbox.tool.scene };
    return { game: player.game, ...player.moment, ...size, ...options };
  }

  connect() {
    this.#width = this.node.clientWidth || this.#width;
    this.#resizes.observe(this.node);
  }

  disconnect() {
    this.#resizes.disconnect();
  }

  /** Makes the game that starts next come out of a deck. */
  dealNext() {
    this.#morph = { from: "deck", t: 0 };
    this.#morphRound = -1;
  }

  /** Makes the piles travel from where they are to wherever the next update puts them. */
  rearrange() {
    this.#widget.player.catchUp(Infinity);
    const from = this.view.piles?.(this.scene);
    this.#morph = from && { from, t: 0 };
    this.#morphRound = this.#widget.player.round;
  }

  update() {
    const { player, settings } = this.#widget;
    if (this.#morphRound < 0) this.#morphRound = player.round;
    if (this.#morphRound !== player.round) this.#morph = undefined;
    const label =
      refusalOf(this.view, player.game) ??
      this.view.describe({ ...this.scene, round: player.round, t: 0 });
    setAttributes(this.node, {
      "aria-label": label,
      tabindex: settings.controls === "none" ? -1 : 0,
    });
    if (!this.#frame) this.#lastTime = performance.now();
    this.#advance(0);
  }

  #resized() {
    const width = this.node.clientWidth;
    if (!width) return;
    this.#width = width;
    // Drawing changes the height. Done at once, that would be a loop to the observer.
    this.#resizeFrame ||= requestAnimationFrame(() => {
      this.#resizeFrame = 0;
      this.#widget.update();
    });
  }

  /** @param {number} elapsed milliseconds since the last frame */
  #advance(elapsed) {
    const { player, host } = this.#widget;
    const time = reducedMotion() || !host.isConnected ? Infinity : elapsed;
    if (this.#morph) this.#morph.t += (time * player.speed) / MORPH_MS;
    if (this.#morph && this.#morph.t >= 1) this.#morph = undefined;
    if (player.catchUp(time) || this.#morph) this.#requestFrame();
    this.#draw();
  }

  #requestFrame() {
    this.#frame ||= requestAnimationFrame((time) => {
      const elapsed = Math.max(0, time - this.#lastTime);
      this.#frame = 0;
      this.#lastTime = time;
      this.#advance(elapsed);
    });
  }

  #draw() {
    const { scene, view } = this;
    const viewBox = `0 0 ${scene.width} ${scene.height}`;
    if (this.node.getAttribute("viewBox") !== viewBox) this.node.setAttribute("viewBox", viewBox);
    const shapes = refusalOf(view, scene.game) ? [] : view.shapes(scene);
    const to = this.#morph && view.piles?.(scene);
    if (!this.#morph || !to) return this.#paint(shapes);
    const { from, t } = this.#morph;
    this.#paint(morph(from === "deck" ? asDeck(to, scene.width) : from, to, shapes, t));
  }
}
