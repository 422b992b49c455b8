/**
 * The element's only interface that is not public. This project's own page reads the game and the
 * views through it, and so needs no copy of either. It is free to change in any release.
 */

export const INTERNALS = Symbol.for("bulgarian-solitaire.internal");

export { SLOTS } from "./parts/part.js";

/**
 * @typedef {object} Internals
 * @property {import("../controller/controller.js").Controller} controller
 * @property {import("../controller/actions.js").Actions} actions
 * @property {typeof import("../views/index.js").VIEWS} views
 * @property {typeof import("../views/common/scene.js").sceneOf} sceneOf
 * @property {typeof import("../wasm/decks.js").limitOf} limitOf
 * @property {typeof import("./parts/painter.js").painted} painted
 * @property {typeof import("../language/translator.js").translatorOf} translatorOf
 */

/**
 * @param {Element} element `controller` and `actions` are there once it is ready
 * @returns {Internals}
 */
export const internalsOf = (element) => Reflect.get(element, INTERNALS);
