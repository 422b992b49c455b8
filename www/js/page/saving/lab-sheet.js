/** The lab sheet as one file. The build and the page both make it, from `lesson.html`. */
import { bindDownloads } from "./buttons.js";

export const LAB_SHEET_NAME = "bulgarian-solitaire-lesson.html";

const NOTICE = "<!-- The rest of this file is the game and the checker. Do not change it. -->";

/**
 * @param {string} prose the lesson, up to the end of its body and with no script
 * @param {string[]} scripts
 */
export const labSheetOf = (prose, scripts) =>
  `${prose}\n${NOTICE}\n${scripts.map((script) => `<script>${script}</script>\n`).join("")}</body>\n</html>\n`;

/** Makes the link "Download the lab sheet" save it. */
export const bindLabSheet = () =>
  bindDownloads({
    "save-lesson": ({ lesson, script, checker }) => ({
      name: LAB_SHEET_NAME,
      text: labSheetOf(lesson, [script, checker]),
    }),
  });
