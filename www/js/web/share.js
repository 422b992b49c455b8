/** Copying text and downloading files, with a fallback for frames that forbid both. */
import { html } from "../web/dom.js";

/** How long a button shows what it did. */
const FEEDBACK_MS = 2000;

/** A download has begun well within this time, after which its address is released. */
const DOWNLOAD_MS = 60_000;

/**
 * A function that copies some text, and says so on a button. Where that is refused, the text is
 * selected for copying by hand.
 * @param {HTMLElement} button
 * @param {() => string} text
 * @param {() => HTMLTextAreaElement} reveal shows the same text, and returns its box
 */
export function createCopier(button, text, reveal, success = "Copied") {
  const label = button.textContent;
  button.setAttribute("aria-live", "polite");
  return async () => {
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = success;
    } catch {
      const box = reveal();
      box.focus();
      box.select();
      button.textContent = "Selected: now copy it";
    }
    setTimeout(() => button.replaceChildren(label ?? ""), FEEDBACK_MS);
  };
}

/**
 * Makes a button copy some text.
 * @param {Parameters<typeof createCopier>} parts
 */
export const bindCopy = (...parts) => parts[0].addEventListener("click", createCopier(...parts));

/**
 * Offers what is at an address as a download.
 * @param {string} name
 * @param {string} href
 */
export const saveAddress = (name, href) => html("a", { href, download: name }).click();

/**
 * Offers text as a download.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  // With a more specific type, some browsers add their own ending to the name.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  saveAddress(name, href);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
