/** The part of a view that does not move, such as the map's lines. It is drawn only when it changes. */
import { isMapHidden } from "../../views/map/index.js";
import { svgElement } from "../../web/dom.js";
import { createPainter } from "./painter.js";

/** @import { VIEWS } from "../../views/index.js" */
/** @import { Scene } from "../../views/common/scene.js" */

/** @param {SVGElement} svg */
export function createBackdrop(svg) {
  const layer = svg.appendChild(svgElement("g"));
  const paint = createPainter(layer);
  /** @type {unknown[]} */
  let drawnFrom = [];
  /**
   * @param {(typeof VIEWS)[keyof typeof VIEWS]} view
   * @param {Scene} scene
   */
  return (view, scene) => {
    const { game, map, camera, width, height, say } = scene;
    const sources = [view, game, map, camera, isMapHidden(scene), width, height, say];
    if (sources.every((source, index) => source === drawnFrom[index])) return;
    drawnFrom = sources;
    const shapes = view.backdrop?.(scene) ?? [];
    // As a layer of its own, it is not painted again when something moves over it.
    layer.style.willChange = shapes.length ? "transform" : "";
    paint(shapes);
  };
}
