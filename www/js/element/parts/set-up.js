/**
 * The Set up dialog. It is modal, and what is typed exists only in its fields: it is either used
 * whole or dropped.
 */
import { READERS } from "../../controller/settings.js";
import { attempt, Problem } from "../../language/problem.js";
import { times } from "../../shapes/motion.js";
import { cardsIn, parsePiles } from "../../wasm/piles.js";
import { button, html, numbersBox, setAttributes, setText } from "../../web/dom.js";

/** @import { Actions } from "../../controller/actions.js" */
/** @import { State } from "../../controller/state.js" */
/** @import { Say } from "../../language/translator.js" */
/** @import { Part } from "./part.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The least distance from the dialog to an edge of the window, in pixels. */
const MARGIN = 8;

/**
 * Moves a dialog over an element, as far as it stays in the window. In a tall frame, the middle
 * of the window can be far from what the reader sees.
 * @param {HTMLDialogElement} dialog
 * @param {Element} element
 */
function centreOver(dialog, element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  const start = (/** @type {number} */ middle, /** @type {number} */ size) =>
    `clamp(${MARGIN}px, ${middle - size / 2}px, 100% - ${size + MARGIN}px)`;
  dialog.style.left = start(left + width / 2, dialog.offsetWidth);
  dialog.style.top = start(top + height / 2, dialog.offsetHeight);
}

/** @param {string} text */
const totalOf = (text) => attempt(() => cardsIn(parsePiles(text)));

/**
 * @param {Pick<Actions, "startFrom" | "dealDeck" | "pause" | "changeSetting">} actions
 * @param {Element} board what the dialog opens over
 * @returns {Part & { open(): void, close(): void }}
 */
export function createSetUp({ startFrom, dealDeck, pause, changeSetting }, board) {
  /** @type {State} */
  let state;
  /** @type {Say} */
  let say;
  /** What Piles last held, which comes back if Cards is changed to its total again. */
  let typedPiles = "";
  /** A start that was typed begins again, even if it is the one on the board. */
  let hasTyped = false;
  const described = { "aria-describedby": "refusal" };
  const cards = numbersBox(typeCards, submit, { ...described, inputmode: "numeric" });
  const piles = numbersBox(typePiles, submit, described);
  const speed = html("select");
  const sorted = html("input", { type: "checkbox" });
  const [cardsName, pilesName, speedName, sortedName] = times(4, () => html("span"));
  const alert = html("p", { role: "alert", id: "refusal" });
  const close = () => node.close();
  const cancel = button(close);
  const set = button(submit, { class: "primary" });
  const node = html(
    "dialog",
    {},
    html("label", {}, cardsName, cards),
    html("label", {}, pilesName, piles),
    alert,
    html("label", {}, speedName, speed),
    html("label", {}, sortedName, sorted),
    html("div", { class: "row" }, cancel, set),
  );

  /**
   * @param {HTMLInputElement} [field] the one at fault
   * @param {Problem} [problem]
   */
  function refuse(field, problem) {
    for (const each of [cards, piles]) setAttributes(each, { "aria-invalid": each === field });
    setText(alert, problem ? say(problem.key, problem.values) : "");
    field?.focus();
  }

  /**
   * The two fields always agree: if the piles have another total, they are cleared for a deal.
   * @param {string} text
   */
  function typeCards(text) {
    piles.value = totalOf(typedPiles) === attempt(() => READERS.cards(text)) ? typedPiles : "";
    refuse();
  }

  /** @param {string} text */
  function typePiles(text) {
    const total = totalOf(text);
    if (!(total instanceof Problem)) cards.value = `${total}`;
    typedPiles = text;
    hasTyped = true;
    refuse();
  }

  function submit() {
    const { settings } = state;
    const isDeal = !piles.value.trim();
    if (isDeal && !cards.value.trim()) return refuse(cards, new Problem("noStart"));
    const start = attempt(() => (isDeal ? READERS.cards(cards.value) : parsePiles(piles.value)));
    if (start instanceof Problem) return refuse(isDeal ? cards : piles, start);
    close();
    const changesSpeed = speed.value !== `${settings.speed ?? ""}`;
    const changesOrder = sorted.checked !== settings.sorted;
    if (changesSpeed) changeSetting("speed", speed.value || null);
    if (changesOrder) changeSetting("sorted", sorted.checked ? "1" : null);
    if (typeof start === "number") dealDeck(start);
    else if (start && hasTyped) startFrom(start);
  }

  function open() {
    pause();
    const { game, settings } = state;
    setText(cardsName, say("cardsField"));
    setText(pilesName, say("pilesField"));
    setText(speedName, say("speed"));
    setText(sortedName, say("sorted"));
    setText(cancel, say("cancel"));
    setText(set, say("set"));
    setAttributes(node, { "aria-label": say("setUp") });
    typedPiles = game.start.join(" ");
    hasTyped = false;
    cards.value = `${game.cards}`;
    piles.value = typedPiles;
    piles.placeholder = say("randomDeal");
    // A tag or a link can ask for a speed that is not in the list.
    const speeds = [...new Set([...SPEEDS, settings.speed ?? 1])].sort((a, b) => a - b);
    speed.replaceChildren(
      html("option", { value: "" }, say("automatic")),
      ...speeds.map((value) => html("option", { value }, `${value.toLocaleString(say.lang)}×`)),
    );
    speed.value = `${settings.speed ?? ""}`;
    sorted.checked = settings.sorted;
    refuse();
    node.showModal();
    centreOver(node, board);
    piles.focus();
    piles.select();
  }

  // A modal dialog that cannot be seen would still block the whole page. A message makes it taller.
  new ResizeObserver(([{ contentRect }]) =>
    contentRect.width ? centreOver(node, board) : close(),
  ).observe(node);

  return {
    node,
    open,
    close,
    show(next, nextSay) {
      const isOutdated = next.game !== state?.game || next.settings.controls !== "full";
      state = next;
      say = nextSay;
      if (isOutdated) close();
    },
  };
}
