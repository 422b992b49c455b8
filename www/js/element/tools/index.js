/** What the reader can do in the view that is on the board. */
import { button, html } from "../../dom.js";
import { dealPiles } from "../../game.js";
import { STANDARD_CARDS } from "../../given.js";
import { refusalOf, VIEWS } from "../../views/index.js";
import { countTool } from "./count.js";
import { exploreTool } from "./explore.js";
import { followTool } from "./follow.js";
import { bindGestures } from "./gestures.js";

/** @import { Scene } from "../../views/index.js" */
/** @import { Widget } from "../widget.js" */

/**
 * @typedef {object} Tool
 * @property {Node[]} [overlay] stands on the board
 * @property {Node[]} [row] stands under the controls
 * @property {Partial<Scene>} [scene] what it adds to the picture
 * @property {Record<string, () => void>} [keys]
 * @property {() => void} [update]
 * @property {(point: number[]) => void} [pick] a click or a tap on the board
 * @property {(from: number[], to: number[], zoom: number) => void} [drag] a pan, or a pinch
 */

/** @type {Record<string, (widget: Widget) => Tool>} */
const TOOLS = { diagram: followTool, map: exploreTool, lengths: countTool };

/** The deck whose map can be read as it stands. */
const MAP_CARDS = 10;

/**
 * In place of a view that cannot show so many cards: why not, and a smaller deck.
 * @param {Widget} widget
 * @param {string} refusal
 * @returns {Tool}
 */
function offerTool(widget, refusal) {
  const [cards, name] =
    widget.settings.view === "map" ? [MAP_CARDS, "ten"] : [STANDARD_CARDS, STANDARD_CARDS];
  const offer = button(`Try ${name} cards`, () => {
    widget.setPiles(dealPiles(cards));
    widget.stage.node.focus();
  });
  return { overlay: [html("div", { class: "notice" }, html("p", {}, refusal), offer)] };
}

export class Toolbox {
  node = html("div", { class: "row tools" });
  overlay = html("div", { class: "overlay" });
  /** @type {Tool} */
  tool = {};
  /** The view and the deck that the tool was made for. */
  #madeFor = "";
  #widget;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    bindGestures(widget.stage.node, () => this.usable);
  }

  /** @returns {Tool} the tool, or one that does nothing while the reader is not to use it */
  get usable() {
    const { settings, prediction } = this.#widget;
    return settings.controls === "none" || prediction.isAsking ? {} : this.tool;
  }

  update() {
    const widget = this.#widget;
    const { game } = widget.player;
    const wanted = `${widget.settings.view} ${game.cards}`;
    if (wanted !== this.#madeFor) {
      this.#madeFor = wanted;
      const refusal = refusalOf(VIEWS[widget.settings.view], game);
      this.tool = refusal
        ? offerTool(widget, refusal)
        : (TOOLS[widget.settings.view]?.(widget) ?? {});
      this.overlay.replaceChildren(...(this.tool.overlay ?? []));
      this.node.replaceChildren(...(this.tool.row ?? []));
      widget.stage.node.style.touchAction = "";
      widget.stage.node.classList.toggle("pickable", Boolean(this.tool.pick));
    }
    this.tool.update?.();
  }
}
