/**
 * The scripts that load when they are first needed. Nothing can be fetched from `file://`, so each
 * is a classic script that leaves what it offers in one shared object.
 */

/**
 * Called by such a script, to hand over what it has.
 * @template {keyof Offers} Name
 * @param {Name} name
 * @param {Offers[Name]} value
 */
export function offer(name, value) {
  globalThis.bulgarianSolitaireOffers = { ...globalThis.bulgarianSolitaireOffers, [name]: value };
}

/** The one-file page has every script inside it, and needs only to be read to its end. */
export const isOneFile = () => document.documentElement.hasAttribute("data-one-file");

/** @param {string} name of a script in `pkg` */
function runScript(name) {
  // A site that enforces Trusted Types takes a script's address only from a policy.
  const rules = { createScriptURL: () => `pkg/${name}.js` };
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy(`solitaire-${name}`, rules);
  const src = (policy ?? rules).createScriptURL("");
  return new Promise((onload) => {
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload, onerror: onload }),
    );
  });
}

/**
 * Runs a script unless it has run, and returns what it provides.
 * @template Value
 * @param {string} name of a script in `pkg`
 * @param {() => Value | undefined} provided
 */
export async function loadScript(name, provided) {
  if (!provided() && !isOneFile()) await runScript(name);
  if (!provided() && document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const value = provided();
  if (!value) throw new Error("This section did not load. Check the connection, and try again.");
  return value;
}

/**
 * @template {keyof Offers} Name
 * @param {Name} name
 */
export const loadOffer = (name) =>
  /** @type {Promise<Offers[Name]>} */ (
    loadScript(`on-demand/${name}`, () => globalThis.bulgarianSolitaireOffers?.[name])
  );
