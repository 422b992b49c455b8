/** The Figures panel: the game on the board, for notes that cannot run anything. */
import { countDeck } from "../census.js";
import { animatedFile } from "../figures/animated.js";
import { positionPicture, stripPicture } from "../figures/picture.js";
import { pngAddress } from "../figures/png.js";
import { svgFile } from "../figures/svg-file.js";
import { tikzFile } from "../figures/tikz.js";
import { refusalOf, VIEWS } from "../views/index.js";
import { messageOf } from "../words.js";
import { find, whileOpen } from "./find.js";
import { bindCopy, save, saveAddress } from "./share.js";

/** @import { Board } from "./board.js" */

/** @typedef {{ kind: string, format: string, rounds: number }} Choice */

/**
 * A file, with a picture of it. A PNG has no `text`: its `image` is the file.
 * @typedef {{ name: string, text?: string, image: string, description: string }} Figure
 */

/** @param {string} svg */
const svgAddress = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * Throws an `Error` that says why, if there can be no such figure.
 * @param {Board} board
 * @param {Choice} choice
 * @param {() => boolean} isWanted
 * @returns {Promise<Figure>}
 */
async function makeFigure(board, { kind, format, rounds }, isWanted) {
  const { game, round, options } = board;
  const subject = { game, round, sorted: options.sorted };
  if (kind === "game") {
    const text = animatedFile(subject);
    const description = "The whole game, animated.";
    return { name: "bulgarian-solitaire-game.svg", text, image: svgAddress(text), description };
  }
  const view = VIEWS[options.view];
  if (options.view === "lengths" && !refusalOf(view, game)) await countDeck(game.cards, isWanted);
  const picture =
    kind === "strip" ? stripPicture(view, subject, rounds) : positionPicture(view, subject);
  const [name, { description }] = [`bulgarian-solitaire-${kind}.${format}`, picture];
  if (format === "png") return { name, image: pngAddress(picture), description };
  const svg = svgFile(picture);
  return {
    name,
    text: format === "tex" ? tikzFile(picture) : svg,
    image: svgAddress(svg),
    description,
  };
}

/** @param {Board} board */
export function bindFigurePanel(board) {
  const [kind, format] = ["figure-kind", "figure-format"].map((id) => find(id, HTMLSelectElement));
  const rounds = find("figure-rounds", HTMLInputElement);
  const preview = find("figure-preview", HTMLImageElement);
  const source = find("figure-text", HTMLTextAreaElement);
  const [alert, result, copy] = ["figure-problem", "figure-result", "copy-figure"].map((id) =>
    find(id, HTMLElement),
  );
  /** @type {Figure | undefined} */
  let figure;
  let latest = "";

  whileOpen("figures", board, async () => {
    const choice = { kind: kind.value, format: format.value, rounds: Number(rounds.value) };
    // The whole game is slow to make, and the same in every round.
    const { piles, sorted, predict } = board.settings;
    const subject = choice.kind === "game" ? [piles, sorted, predict] : board.settings;
    const request = JSON.stringify([choice, subject]);
    if (request === latest) return;
    latest = request;
    rounds.parentElement?.toggleAttribute("hidden", choice.kind !== "strip");
    format.parentElement?.toggleAttribute("hidden", choice.kind === "game");
    const outcome = await makeFigure(board, choice, () => request === latest).catch(messageOf);
    if (request !== latest) return;
    figure = typeof outcome === "string" ? undefined : outcome;
    alert.textContent = typeof outcome === "string" ? outcome : "";
    result.hidden = !figure;
    if (!figure) return;
    Object.assign(preview, { src: figure.image, alt: figure.description });
    source.value = figure.text ?? "";
    // A strip, a map or the whole game would show the reader what they are about to predict.
    preview.hidden = Boolean(predict);
    source.hidden = Boolean(predict) || !figure.text;
    copy.hidden = !figure.text;
    find("figure-veiled", HTMLElement).hidden = !predict;
  });

  bindCopy(
    copy,
    () => source.value,
    () => Object.assign(source, { hidden: false }),
  );
  find("save-figure", HTMLElement).addEventListener("click", () => {
    if (figure?.text) save(figure.name, figure.text);
    else if (figure) saveAddress(figure.name, figure.image);
  });
}
