/** On the map: panning, zooming, and choosing a position to play from. */
import { button, html } from "../../dom.js";
import { mapView } from "../../views/map.js";
import { moved, viewpointOf, WHOLE_MAP } from "../../views/map-camera.js";
import { layoutOf } from "../../views/map-layout.js";

/** @import { Widget } from "../widget.js" */
/** @import { Tool } from "./index.js" */

/** A map that shows whole at this scale or more needs no zoom. */
const READABLE = 0.9;

const ZOOM_STEP = 1.7;
const PAN_STEP = 80;

/** A click may miss a box by this much. The game's position is kept this far inside the board. */
const CLICK_REACH = 14;
const VISIBLE_MARGIN = 24;

/**
 * @param {Widget} widget
 * @returns {Tool}
 */
export function exploreTool(widget) {
  const { player, stage } = widget;
  const { places, indexOf } = layoutOf(player.game.cards);
  const scene = { camera: WHOLE_MAP };
  const viewpoint = () => viewpointOf(stage.scene);
  const middle = () => viewpoint().board.map((length) => length / 2);
  const currentPoint = () => viewpoint().pointOf(places[indexOf(player.piles)]);
  const isVisible = (/** @type {number[]} */ point) =>
    middle().every(
      (half, axis) =>
        Math.abs(point[axis] - half) <= half - VISIBLE_MARGIN * +(scene.camera.scale > 0),
    );

  /** @type {NonNullable<Tool["drag"]>} */
  function drag(from, to, zoom) {
    scene.camera = moved(stage.scene, from, to, zoom);
    widget.update();
  }
  /** Zooms on the game's position, unless the reader has panned away from it. */
  const zoom = (/** @type {number} */ factor) => () =>
    drag(
      isVisible(currentPoint()) || !scene.camera.scale ? currentPoint() : middle(),
      middle(),
      factor,
    );
  const pan = (/** @type {number[]} */ way) => () => drag(way, [0, 0], 1);
  const [zoomIn, zoomOut] = [zoom(ZOOM_STEP), zoom(1 / ZOOM_STEP)];

  const zoomButtons = html(
    "div",
    { class: "zoom" },
    button("+", zoomIn, { "aria-label": "Zoom in" }),
    button("−", zoomOut, { "aria-label": "Zoom out" }),
  );
  const list = html("select", { onchange: () => widget.setPiles(places[+list.value].piles) });
  const byRounds = [...places.entries()].sort(([, a], [, b]) => b.rounds - a.rounds);
  list.append(...byRounds.map(([value, { label }]) => html("option", { value }, label)));
  let shown = -1;

  /** @type {Tool} */
  const tool = {
    overlay: [zoomButtons],
    row: [
      html("label", {}, "Start from", list),
      html("p", {}, `${mapView.legend} 3² is two piles of 3.`),
    ],
    scene,
    keys: {
      "+": zoomIn,
      "=": zoomIn,
      "-": zoomOut,
      ShiftArrowLeft: pan([-PAN_STEP, 0]),
      ShiftArrowRight: pan([PAN_STEP, 0]),
      ShiftArrowUp: pan([0, -PAN_STEP]),
      ShiftArrowDown: pan([0, PAN_STEP]),
    },
    pick([x, y]) {
      const { pointOf, scale } = viewpoint();
      const misses = places.map((place) => {
        const [middleX, middleY] = pointOf(place);
        return Math.hypot(
          Math.max(0, Math.abs(x - middleX) - (place.width * scale) / 2),
          y - middleY,
        );
      });
      const least = Math.min(...misses);
      if (least < CLICK_REACH) widget.setPiles(places[misses.indexOf(least)].piles);
    },
    update() {
      zoomButtons.hidden = viewpoint().whole >= READABLE && !scene.camera.scale;
      tool.drag = zoomButtons.hidden ? undefined : drag;
      // A finger scrolls the page until the reader has zoomed in.
      stage.node.style.touchAction = scene.camera.scale ? "none" : tool.drag ? "pan-y" : "";
      if (shown === indexOf(player.piles)) return;
      shown = indexOf(player.piles);
      list.value = `${shown}`;
      if (!isVisible(currentPoint()))
        scene.camera = moved(stage.scene, currentPoint(), middle(), 1);
    },
  };
  return tool;
}
