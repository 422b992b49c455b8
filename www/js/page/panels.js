/** The folding panels: loading their scripts, and going to one. */
import { CHECKER_TAG, REPLAY } from "../checker/internals.js";
import { problemWith } from "../language/problem.js";
import { html, messageOf } from "../web/dom.js";
import { readLink } from "../web/link.js";
import { loadOffer, loadScript } from "../web/on-demand.js";
import { rememberPlace } from "./address.js";
import { find, showBoard } from "./find.js";

/** @import { Internals } from "../element/internals.js" */

/**
 * Starts a panel when it first opens. Its controls are disabled until then. Returns a function
 * that waits for that, if the panel is open.
 * @param {string} name
 * @param {() => unknown} start
 */
function startOnOpening(name, start) {
  const panel = find(name, HTMLDetailsElement);
  const alert = html("p", { role: "alert" });
  /** @type {Promise<void> | undefined} */
  let starting;
  async function attemptStart() {
    alert.remove();
    try {
      await start();
      for (const fields of panel.querySelectorAll("fieldset")) fields.disabled = false;
    } catch (error) {
      starting = undefined;
      alert.textContent = messageOf(error);
      panel.firstElementChild?.after(alert);
    }
  }
  function startIfOpen() {
    if (panel.open) starting ??= attemptStart();
    return starting;
  }
  panel.addEventListener("toggle", startIfOpen);
  startIfOpen();
  return startIfOpen;
}

/** @param {Internals} internals */
function startChecker({ actions }) {
  Reflect.set(find("checker", HTMLElement), REPLAY, (/** @type {number[]} */ piles) => {
    actions.startFrom(piles);
    showBoard();
  });
  return loadScript(CHECKER_TAG, () => customElements.get(CHECKER_TAG));
}

/**
 * @param {Internals} internals
 */
export function bindPanels(internals) {
  const onDemand = (/** @type {"why" | "embed" | "figures"} */ name) => async () =>
    (await loadOffer(name))(internals);
  const starters = {
    why: onDemand("why"),
    transcript: () => {},
    check: () => startChecker(internals),
    embed: onDemand("embed"),
    figures: onDemand("figures"),
    marking: () => {},
  };
  const waits = Object.entries(starters).map(([name, start]) => startOnOpening(name, start));

  /**
   * Opens a panel, and waits until it has its place. The panels above it grow as they start.
   * @param {string} name
   */
  async function openPanel(name) {
    if (document.fullscreenElement) await document.exitFullscreen();
    find(name, HTMLDetailsElement).open = true;
    await Promise.all(waits.map((wait) => wait()));
  }

  /**
   * Takes the reader to a panel that they have asked for.
   * @param {string} name
   */
  async function goToPanel(name) {
    await openPanel(name);
    const panel = find(name, HTMLElement);
    panel.querySelector("summary")?.focus({ preventScroll: true });
    panel.scrollIntoView();
  }

  /**
   * Makes a link or a button go to a panel. The game is kept, and the browser's Back returns.
   * @param {HTMLElement} link
   * @param {string} name
   */
  function linkToPanel(link, name) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      rememberPlace();
      goToPanel(name);
    });
  }

  /**
   * Shows a panel in a frame in which the reader has not acted. `scrollIntoView` would scroll the
   * page around the frame too, and `focus` would take that page's keys.
   * @param {string} name
   */
  async function showInFrame(name) {
    await openPanel(name);
    scrollBy(0, find(name, HTMLElement).getBoundingClientRect().top);
  }

  /** Goes to the panel that an address names with `open`. @param {string} address */
  function openLinkedPanel(address) {
    const link = readLink(new URL(address));
    const text = link.get("open");
    const name = text?.trim().toLowerCase() ?? "";
    const names = Object.keys(starters);
    const say = internals.translatorOf("en");
    const { key, values } = problemWith(text ?? "", "badChoice", { choices: names.join(", ") });
    const isBad = text !== undefined && !names.includes(name);
    find("link-problem", HTMLElement).textContent = isBad
      ? say("badSetting", { name: "open", problem: say(key, values) })
      : "";
    const cards = link.get("cards");
    if (name === "check" && cards) find("checker", HTMLElement).setAttribute("cards", cards);
    if (names.includes(name)) (window === window.top ? goToPanel : showInFrame)(name);
  }

  return { linkToPanel, openLinkedPanel };
}
