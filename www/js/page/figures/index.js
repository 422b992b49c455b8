/** The Figures panel: the game on the board, for notes that cannot run anything. */
import { lastVisibleRoundOf } from "../../controller/state.js";
import { html, messageOf } from "../../web/dom.js";
import { offer } from "../../web/on-demand.js";
import { bindCopy, save, saveAddress } from "../../web/share.js";
import { find, whileOpen } from "../find.js";
import { makeFigure } from "./make.js";

/** @import { State } from "../../controller/state.js" */
/** @import { Internals } from "../../element/internals.js" */
/** @import { Choice, Figure } from "./make.js" */

/** @returns {Choice} */
function readChoice() {
  const [kind, format, lang] = ["figure-kind", "figure-format", "embed-lang"].map(
    (id) => find(id, HTMLSelectElement).value,
  );
  const [length, exercise] = ["figure-rounds", "figure-exercise"].map((id) =>
    find(id, HTMLInputElement),
  );
  return { kind, format, lang, length: length.value, isExercise: exercise.checked };
}

/**
 * All that a figure is made from. The whole game is slow to make, and the same in every round.
 * @param {State} state
 * @param {Choice} choice
 */
function sourcesOf(state, choice) {
  const { game, round, halfway, settings, followed, survey } = state;
  const ofTheBoard = [round, halfway, settings.view, followed, survey.map, survey.census];
  return [
    JSON.stringify(choice),
    game,
    settings.sorted,
    lastVisibleRoundOf(state),
    ...(choice.kind === "game" ? [] : ofTheBoard),
  ];
}

/**
 * The figure, or why there is none, or nothing while its deck is still being counted.
 * @param {Internals} internals
 * @param {Choice} choice
 */
function attemptFigure(internals, choice) {
  const { game, settings, survey } = internals.controller.state;
  const limit = internals.limitOf(settings.view);
  if (choice.kind === "position" && limit && !survey.map && !survey.census) {
    const say = internals.translatorOf("en");
    return game.cards > limit ? say("tooManyPositions", { cards: game.cards, limit }) : undefined;
  }
  try {
    return makeFigure(internals, choice);
  } catch (error) {
    return messageOf(error);
  }
}

/** @param {Figure} figure */
async function download({ name, text = "", address }) {
  try {
    if (address) saveAddress(name, await address());
    else save(name, text);
  } catch (error) {
    find("figure-problem", HTMLElement).textContent = messageOf(error);
  }
}

/**
 * Prints the figure without the page. Each row is a picture, so a page breaks only between rows.
 * @param {HTMLElement} preview
 */
async function printAlone(preview) {
  await Promise.allSettled([...preview.querySelectorAll("img")].map((row) => row.decode()));
  const { classList } = document.body;
  classList.add("prints-figure");
  addEventListener("afterprint", () => classList.remove("prints-figure"), { once: true });
  window.print();
}

offer("figures", (internals) => {
  const preview = find("figure-preview", HTMLElement);
  const source = find("figure-text", HTMLTextAreaElement);
  const [alert, note] = ["figure-problem", "figure-note"].map((id) => find(id, HTMLElement));
  const copy = find("copy-figure", HTMLButtonElement);
  const print = find("print-figure", HTMLButtonElement);
  const format = find("figure-format", HTMLSelectElement);
  /** @type {Figure | string | undefined} */
  let outcome;
  /** @type {unknown[]} */
  let madeFrom = [];
  let isDownloadDue = false;

  function refresh() {
    // Only SVG can be animated.
    format.disabled = find("figure-kind", HTMLSelectElement).value === "game";
    if (format.disabled) format.value = "svg";
    const choice = readChoice();
    const sources = sourcesOf(internals.controller.state, choice);
    if (sources.every((each, index) => each === madeFrom[index])) return;
    madeFrom = sources;
    outcome = attemptFigure(internals, choice);
    const figure = typeof outcome === "object" ? outcome : undefined;
    find("strip-choices", HTMLElement).classList.toggle("unused", choice.kind !== "strip");
    alert.textContent = typeof outcome === "string" ? outcome : "";
    note.textContent = outcome
      ? (figure?.note ?? "")
      : "The figure is ready once the deck is counted.";
    preview.replaceChildren(
      ...(figure?.previews ?? []).map((attributes) => html("img", attributes)),
    );
    source.value = figure?.text ?? "";
    copy.disabled = source.classList.toggle("unused", !figure?.text);
    print.disabled = !figure || choice.kind === "game";
    if (isDownloadDue && figure) download(figure);
    isDownloadDue &&= !outcome;
  }

  whileOpen("figures", internals.controller, refresh);
  find("embed-lang", HTMLElement).addEventListener("change", refresh);
  bindCopy(
    copy,
    () => source.value,
    () => source,
  );
  print.addEventListener("click", () => printAlone(preview));
  find("save-figure", HTMLElement).addEventListener("click", () => {
    refresh();
    isDownloadDue = !outcome;
    if (typeof outcome === "object") download(outcome);
    else if (!outcome) internals.actions.choose({ stopped: false });
  });
});
