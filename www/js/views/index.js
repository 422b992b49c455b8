/** The ways to picture a game. Each is a set of pure functions from a scene to shapes or words. */
import { diagramView } from "./diagram/index.js";
import { lengthsView } from "./lengths.js";
import { mapView } from "./map/index.js";
import { pilesView } from "./piles/index.js";

export const VIEWS = { piles: pilesView, diagram: diagramView, map: mapView, lengths: lengthsView };
