/** On the map: pointing, walking, panning, zooming, and choosing a position to play from. */
import { deepestZoom, isVisible, moved, showing, spotOf } from "../../controller/camera.js";
import { lastVisibleRoundOf, mayRestart, pilesNow } from "../../controller/state.js";
import { isMapHidden } from "../../views/map/index.js";
import { placeAt, viewportOf } from "../../views/map/viewport.js";

/** @import { State } from "../../controller/state.js" */
/** @import { DeckMap } from "../../wasm/deck-map.js" */
/** @import { HandlersOfView } from "./index.js" */

const ZOOM_STEP = 2;
const PAN_STEP = 0.15;
const MIDDLE = [0.5, 0.5];

/**
 * The map, unless it is hidden or not yet ready.
 * @param {State} state
 */
export const openMap = (state) =>
  isMapHidden({ game: state.game, lastVisibleRound: lastVisibleRoundOf(state) })
    ? undefined
    : state.survey.map;

/**
 * The place that the reader points at, or else the game's.
 * @param {State} state
 * @param {DeckMap} map
 */
const focusOf = (state, map) => state.pointed ?? map.placeOf(pilesNow(state));

/**
 * The choice to zoom on that place, or on the middle if the reader has panned away from it.
 * @param {State} state
 * @param {number} steps in, or out if negative
 */
export function zoomed(state, steps) {
  const map = openMap(state);
  if (!map) return {};
  const spot = spotOf(map, state.camera, focusOf(state, map));
  const from = isVisible(spot) ? spot : MIDDLE;
  return { camera: moved(map, state.camera, from, MIDDLE, ZOOM_STEP ** steps) };
}

/**
 * The keys that walk from place to place: to the busiest predecessor, to the next position, and
 * along a row.
 * @param {State} state
 * @param {DeckMap} map
 * @param {(place: number | undefined) => void} goTo
 */
function walkingKeys(state, map, goTo) {
  const here = () => focusOf(state, map);
  const predecessors = (from = here()) =>
    map.where((place) => map.next(place) === from && map.rounds(place));
  /** The places of a row are listed from left to right. */
  const along = (/** @type {number} */ step) => () => {
    const rounds = map.rounds(here());
    const row = map.where((place) => map.rounds(place) === rounds);
    goTo(row[row.indexOf(here()) + step]);
  };
  return {
    ArrowUp: () => goTo(predecessors().sort((a, b) => map.flow(b) - map.flow(a))[0]),
    ArrowDown: () => goTo(map.next(here())),
    ...(state.pointed !== undefined && { ArrowLeft: along(-1), ArrowRight: along(1) }),
  };
}

/** @type {HandlersOfView} */
export function mapHandlers(state, { choose, startFrom }) {
  const map = openMap(state);
  const { camera, pointed } = state;
  if (!map) return {};
  const zoom = (/** @type {number} */ steps) => () => choose(zoomed(state, steps));
  const pan =
    (/** @type {number[]} */ ...way) =>
    () =>
      choose({ camera: moved(map, camera, way, [0, 0], 1) });
  const start = (place = focusOf(state, map)) => mayRestart(state) && startFrom(map.piles(place));
  const walkTo = (place = focusOf(state, map)) =>
    choose({ pointed: place, camera: showing(map, camera, place) });
  return {
    cursor: pointed === undefined ? "" : "pointer",
    zooms: deepestZoom(map) > 1,
    keys: {
      "+": zoom(1),
      "=": zoom(1),
      "-": zoom(-1),
      ShiftArrowLeft: pan(-PAN_STEP, 0),
      ShiftArrowRight: pan(PAN_STEP, 0),
      ShiftArrowUp: pan(0, -PAN_STEP),
      ShiftArrowDown: pan(0, PAN_STEP),
    },
    boardKeys: {
      ...walkingKeys(state, map, walkTo),
      ...(pointed !== undefined && { Enter: start }),
    },
    hover(scene, point) {
      const place = placeAt(scene, map, point)?.place;
      if (place !== pointed) choose({ pointed: place });
    },
    // A finger cannot hover, so on a place with no label its first tap only points.
    pick({ scene, point, isTouch }) {
      const { place, hasLabel } = placeAt(scene, map, point, isTouch) ?? {};
      if (hasLabel || (place === pointed && place !== undefined)) start(place);
      else choose({ pointed: place });
    },
    drag(scene, { from, to, zoom: factor }) {
      const { spotAt } = viewportOf(scene, map);
      choose({ camera: moved(map, camera, spotAt(from), spotAt(to), factor) });
    },
  };
}
