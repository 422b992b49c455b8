/** The npm package's main entry. */
import { Solitaire as Generated } from "#library-glue";

export { loadRules as default } from "../rules/wasm.js";

/**
 * The annotation holds the generated class to the published types.
 * @type {Omit<typeof import("../../../types/solitaire.js").Solitaire, "prototype">}
 */
export const Solitaire = Generated;
