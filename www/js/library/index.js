/** The npm package's main entry, and `solitaire.js`. */
import { Solitaire as Generated } from "#library-glue";
import { loadWasm } from "../wasm/load.js";

let isReady = false;

/** Compiles the rules. */
export default async function init() {
  await loadWasm();
  isReady = true;
}

// Without this, a call before `init()` fails with "Cannot read properties of undefined". Every game
// comes from one of these, so no other method can be reached before then.
for (const name of ["new_random", "new_from", "deal", "parse"]) {
  const make = Reflect.get(Generated, name);
  Reflect.set(Generated, name, (/** @type {unknown[]} */ ...values) => {
    if (isReady) return make(...values);
    throw new Error(`Call "await init()" once before Solitaire.${name}().`);
  });
}

/**
 * The annotation makes `tsc` check the generated class against the published types.
 * @type {Omit<typeof import("../../../types/solitaire.js").Solitaire, "prototype">}
 */
export const Solitaire = new Proxy(Generated, {
  construct() {
    throw new Error(
      "Solitaire has no constructor. Use Solitaire.new_random() or Solitaire.new_from([20, 5, 1, 9, 10]).",
    );
  },
});
