/** The ways to picture a game. Each is a set of pure functions from a scene to shapes or words. */
import { diagramView } from "./diagram/index.js";
import { lengthsView } from "./lengths.js";
import { mapView } from "./map/index.js";
import { pilesView } from "./piles/index.js";

/** @import { GameAttributes } from "../../../types/bulgarian-solitaire.js" */
/** @import { ViewName } from "../controller/settings.js" */

/**
 * The annotations make `tsc` check that the settings and the published types name these views.
 * @satisfies {Record<ViewName, object>}
 */
export const VIEWS = /** @satisfies {Record<NonNullable<GameAttributes["view"]>, object>} */ ({
  piles: pilesView,
  diagram: diagramView,
  map: mapView,
  lengths: lengthsView,
});
