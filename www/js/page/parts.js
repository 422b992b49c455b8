/**
 * The scripts that load when they are first needed. Nothing can be fetched from `file://`, so each
 * is a classic script that leaves what it offers in one shared object.
 */

/** @import { Door } from "../element/door.js" */

/** @typedef {(door: Door) => void | Promise<void>} Panel Brings a panel of the page to life. */

/**
 * @typedef {object} Parts
 * @property {Panel} why
 * @property {Panel} check
 * @property {Panel} embed
 * @property {Panel} figures
 * @property {{ script: string, page: string }} handouts the text of the files that the page hands out
 * @property {true} languages adds every catalogue
 */

/**
 * @template {keyof Parts} Name
 * @param {Name} name
 * @param {Parts[Name]} part
 */
export function offerPart(name, part) {
  globalThis.bulgarianSolitaireParts = { ...globalThis.bulgarianSolitaireParts, [name]: part };
}

/** The one-file page has every part inside it, and needs only to be read to its end. */
export const isOneFile = () => document.documentElement.hasAttribute("data-one-file");

/** @param {string} name */
function runScript(name) {
  // A site that enforces Trusted Types takes a script's address only from a policy.
  const rules = { createScriptURL: () => `pkg/parts/${name}.js` };
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy(`solitaire-${name}`, rules);
  const src = (policy ?? rules).createScriptURL("");
  return new Promise((onload) => {
    document.head.append(
      Object.assign(document.createElement("script"), { src, onload, onerror: onload }),
    );
  });
}

/**
 * @template {keyof Parts} Name
 * @param {Name} name
 * @returns {Promise<Parts[Name]>}
 */
export async function loadPart(name) {
  const offered = () => globalThis.bulgarianSolitaireParts?.[name];
  if (!offered() && !isOneFile()) await runScript(name);
  if (!offered() && document.readyState === "loading") {
    await new Promise((read) => addEventListener("DOMContentLoaded", read));
  }
  const part = offered();
  if (!part)
    throw new Error("This part of the page did not load. Check the connection, and try again.");
  return /** @type {Parts[Name]} */ (part);
}
