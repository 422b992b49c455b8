/** The Embed panel: the game on the board as a tag, a frame, a link and a file. */
import { CHECKER_TAG } from "../../checker/internals.js";
import { READERS } from "../../controller/settings.js";
import { attempt, Problem } from "../../language/problem.js";
import { catalogueScript, scriptName } from "../../language/script.js";
import { html, setText } from "../../web/dom.js";
import { linkTo, writeLink } from "../../web/link.js";
import { isOneFile, offer } from "../../web/on-demand.js";
import { bindCopy } from "../../web/share.js";
import { find, whileOpen } from "../find.js";
import { settingsOf } from "../link-settings.js";
import { bindDownloads } from "../saving/buttons.js";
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
  const [link, tag, frame] = ["link", "tag", "frame"].map(snippetBox);
  const page = new URL(location.href);
  find("embed-local", HTMLElement).hidden = !isLocal(page);
  // The one-file page has no embed.html beside it. With `controls` in its address, it is the frame.
  const isOwnFrame = isOneFile() || !page.pathname.startsWith("/");
  for (const [name, text] of Object.entries(checkerSnippets(page, isOwnFrame))) {
    snippetBox(`checker-${name}`).value = text;
  }

  /** The round in "Stop at round", or why it is not one. If that is empty, the board's is kept. */
  const readUntil = () =>
    until.value.trim()
      ? attempt(() => READERS.until(until.value))
      : controller.state.settings.until;

  /** The settings that the whole page can show too. */
  function gameSettings() {
    const { game, round } = controller.state;
    const settings = settingsOf(controller.state, keepsRound.checked);
    // This stays true if the teacher changes the piles in the snippet.
    if (settings.round && round === game.rounds) settings.round = "end";
    const last = readUntil();
    if (Number.isFinite(last)) settings.until = `${last}`;
    return settings;
  }

  /**
   * The game and the choices, as the tag gets them. It names its language, whatever the notes' is.
   */
  function tagSettings() {
    const settings = gameSettings();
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
    return isPlain ? gameSettings() : frameSettings();
  }

  const frameSettings = () => ({ ...tagSettings(), controls: controls.value });
  const framePage = isOwnFrame ? page : new URL("embed.html", page);

  const refreshDownload = bindDownloads({
    "save-script"({ script }) {
      const catalogue = globalThis.bulgarianSolitaireLanguages?.get(language.value);
      const addition = catalogue ? catalogueScript(language.value, catalogue) : "";
      return { name: scriptName(language.value), text: addition + script };
    },
    "save-checker": ({ checker }) => ({ name: `${CHECKER_TAG}.js`, text: checker }),
    "save-page": (files) => ({
      name: ONE_FILE_NAME,
      text: files.page(writeLink(pageSettings())),
    }),
  });

  whileOpen("embed", controller, () => {
    const { game, round } = controller.state;
    const settings = tagSettings();
    setText(
      find("embed-round-name", HTMLElement),
      `Open at this round (now ${round}), not at the start`,
    );
    const last = readUntil();
    const problem = last instanceof Problem ? translatorOf("en")(last.key, last.values) : "";
    setText(
      find("embed-problem", HTMLElement),
      problem && `"Stop at round" was not used. ${problem}`,
    );
    until.placeholder = Number.isFinite(last) ? `${last}` : "none";
    const say = translatorOf(language.value);
    const fallback = say("fallback", { piles: game.at(keepsRound.checked ? round : 0) });
    const snippet = tagSnippet(settings, fallback);
    if (snippet === tag.value) return;

    tag.value = snippet;
    link.value = linkTo("controls" in pageSettings() ? framePage : page, pageSettings());
    frame.value = frameSnippet(framePage, frameSettings(), say("name"), fallback);
    find("embed-preview", HTMLElement).replaceChildren(html("bulgarian-solitaire", settings));
    refreshDownload();
  });
});
