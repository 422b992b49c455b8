/** The Embed panel: the game on the board as a tag, a frame, a link and a file. */
import { CHECKER_TAG } from "../../checker/internals.js";
import { isFromPuzzle } from "../../controller/puzzle.js";
import { untilOf } from "../../controller/state.js";
import { catalogueScript, scriptName } from "../../language/script.js";
import { html, setText, setValue } from "../../web/dom.js";
import { linkTo, writeLink } from "../../web/link.js";
import { isOneFile, offer } from "../../web/on-demand.js";
import { bindCopy } from "../../web/share.js";
import { find, whileOpen } from "../find.js";
import { bindDownloads } from "../saving/buttons.js";
import { oneFilePage } from "../saving/files.js";
import { chosenSettings } from "./choices.js";
import { bindLanguageChoice } from "./language-choice.js";
import { checkerSnippets, frameSnippet, isLocal, ONE_FILE_NAME, tagSnippet } from "./snippets.js";

/** @param {string} name */
function snippetBox(name) {
  const box = find(`embed-${name}`, HTMLTextAreaElement);
  bindCopy(
    find(`copy-${name}`, HTMLElement),
    () => box.value,
    () => box,
  );
  return box;
}

offer("embed", async ({ controller, translatorOf }) => {
  const language = await bindLanguageChoice();
  const [controls, theme, transcript] = ["embed-controls", "embed-theme", "embed-transcript"].map(
    (id) => find(id, HTMLSelectElement),
  );
  const keepsRound = find("embed-round", HTMLInputElement);
  const until = find("embed-until", HTMLInputElement);
  const goal = find("embed-goal", HTMLInputElement);
  const [link, tag, frame] = ["link", "tag", "frame"].map(snippetBox);
  const page = new URL(location.href);
  find("embed-local", HTMLElement).hidden = !isLocal(page);
  // The one-file page has no embed.html beside it. With `controls` in its address, it is the frame.
  const isOwnFrame = isOneFile() || !page.pathname.startsWith("/");
  const checkerBoxes = ["tag", "frame", "link"].map((name) => snippetBox(`checker-${name}`));

  function chosen() {
    const fields = {
      until: until.value,
      goal: goal.value,
      keepsRound: keepsRound.checked,
      controls: controls.value,
    };
    return chosenSettings(controller.state, fields, translatorOf("en"));
  }

  /**
   * The game and the choices, as the tag gets them. It names its language, whatever the notes' is.
   */
  function tagSettings() {
    const settings = chosen().settings;
    if (transcript.value) settings.transcript = transcript.value;
    if (controls.value !== "full") settings.controls = controls.value;
    if (theme.value) settings.theme = theme.value;
    return { ...settings, lang: language.value };
  }

  /**
   * The same for the link and the one file. With any choice made, `controls` makes them the game
   * alone.
   */
  function pageSettings() {
    const isPlain =
      controls.value === "full" && !theme.value && !transcript.value && language.value === "en";
    return isPlain ? chosen().settings : frameSettings();
  }

  const frameSettings = () => ({ ...tagSettings(), controls: controls.value });
  const framePage = isOwnFrame ? page : new URL("embed.html", page);

  const refreshDownload = bindDownloads({
    "save-script"({ scripts }) {
      const catalogue = globalThis.bulgarianSolitaireLanguages?.get(language.value);
      const addition = catalogue ? catalogueScript(language.value, catalogue) : "";
      return { name: scriptName(language.value), text: addition + scripts.element };
    },
    "save-checker": ({ scripts }) => ({ name: `${CHECKER_TAG}.js`, text: scripts.checker }),
    "save-page": (parts) => ({
      name: ONE_FILE_NAME,
      text: oneFilePage(parts, writeLink(pageSettings())),
    }),
  });

  function showFields() {
    const { state } = controller;
    setText(
      find("embed-round-name", HTMLElement),
      `Open at this round (now ${state.round}), not at the start`,
    );
    setText(find("embed-problem", HTMLElement), chosen().problems.join("\n"));
    find("embed-english", HTMLElement).hidden = !transcript.value || language.value === "en";
    until.placeholder = Number.isFinite(untilOf(state)) ? `${untilOf(state)}` : "none";
    goal.placeholder = isFromPuzzle(state) ? `${state.puzzle.goal}` : "none";
  }

  function showChecker() {
    const { game } = controller.state;
    const snippets = checkerSnippets(page, isOwnFrame, { game, theme: theme.value });
    setText(find("embed-deck", HTMLElement), game.cards === 1 ? "1 card" : `${game.cards} cards`);
    for (const [index, box] of checkerBoxes.entries()) setValue(box, snippets[index]);
  }

  /** What a reader sees where no script runs. */
  function fallbackText() {
    const { game } = controller.state;
    const { settings, piles } = chosen();
    const say = translatorOf(language.value);
    if (piles) return say("fallback", { piles });
    return say("puzzleFallback", { steps: game.steps, goal: Number(settings.goal) });
  }

  whileOpen("embed", controller, () => {
    showFields();
    showChecker();
    const settings = tagSettings();
    const fallback = fallbackText();
    const snippet = tagSnippet(settings, fallback);
    if (snippet === tag.value) return;

    tag.value = snippet;
    link.value = linkTo("controls" in pageSettings() ? framePage : page, pageSettings());
    const title = translatorOf(language.value)("name");
    frame.value = frameSnippet(framePage, frameSettings(), title, fallback);
    find("embed-preview", HTMLElement).replaceChildren(html("bulgarian-solitaire", settings));
    refreshDownload();
  });
});
